package pack

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"zooroute/assets/skin"
)

// bootBudget is the size, before compression, past which icons wait for the
// next pack.
const bootBudget = 1200 << 10

// stage names a pack.
type stage string

const (
	boot    stage = "boot"
	world   stage = "map"
	animals stage = "animals"
	sounds  stage = "sounds"
	seasons stage = "seasons"
	music   stage = "music"
)

// lateStages returns the packs that follow the boot pack, in download order.
func lateStages() []stage { return []stage{world, animals, sounds, seasons, music} }

type file struct {
	path string
	data []byte
}

// plan shares the files out among the packs.
func plan(files []file) map[stage][]file {
	packs := map[stage][]file{}
	var icons []file
	room := bootBudget
	for _, f := range files {
		s := stageOf(f.path)
		if s == boot && strings.HasPrefix(f.path, "icons/") {
			icons = append(icons, f)
			continue
		}
		if s == boot {
			room -= len(f.data)
		}
		packs[s] = append(packs[s], f)
	}
	// The interface's own icons are the small ones, and the most of them fit.
	slices.SortStableFunc(icons, func(a, b file) int { return cmp.Compare(len(a.data), len(b.data)) })
	for _, icon := range icons {
		s := boot
		if room -= len(icon.data); room < 0 {
			s = world
		}
		packs[s] = append(packs[s], icon)
	}
	return packs
}

func stageOf(file string) stage {
	folder, _, nested := strings.Cut(file, "/")
	switch ext := path.Ext(file); {
	case folder == "music", folder == "ambience", strings.HasSuffix(string(skin.NameOf(file)), "_loop"):
		return music
	case ext == ".ogg", ext == ".mp3", ext == ".wav":
		return sounds
	case skin.NameOf(file).Seasonal():
		return seasons
	case folder == "animals", folder == "portraits", ext == ".webm":
		return animals
	case skin.NameOf(file) == "fonts/fallback": // large, and only for names in other scripts
		return world
	case !nested, folder == "fonts", folder == "icons":
		return boot
	}
	return world
}
