package download

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"strings"

	"zooroute/assets/skin"
)

// stage is a pack's turn in the background download.
type stage int

const (
	boot stage = iota
	icons
	sounds
	scenery
	details
	fallback
	seasons
	music
	pieces
	spare // no turn: it is fetched only if it is asked for
)

type file struct {
	path string
	data []byte
}

// bundle is the files of one pack.
type bundle struct {
	stage stage
	name  string
	files []file
}

// address changes with the contents.
func (b bundle) address(contents []byte) string {
	prefix := "skin/"
	if b.stage == spare {
		prefix = sparePrefix
	}
	return fmt.Sprintf("%s%s-%.5x.pack", prefix, strings.ReplaceAll(b.name, "/", "-"), sha256.Sum256(contents))
}

// optional reports whether the first frame may go without the pack. Those that it asked for
// are fetched as the cover fades.
func (b bundle) optional() bool {
	return b.stage != icons
}

// plan shares the files out between the boot pack and the others, which are in download order.
func plan(files []file) (first []file, late []bundle) {
	names := map[skin.Name]bool{}
	for _, f := range files {
		names[skin.NameOf(f.path)] = true
	}
	for _, f := range files {
		stage, name := place(f.path, names)
		if stage == boot {
			first = append(first, f)
			continue
		}
		i := slices.IndexFunc(late, func(b bundle) bool { return b.stage == stage && b.name == name })
		if i < 0 {
			i, late = len(late), append(late, bundle{stage: stage, name: name})
		}
		late[i].files = append(late[i].files, f)
	}
	slices.SortStableFunc(late, func(a, b bundle) int { return cmp.Compare(a.stage, b.stage) })
	return first, late
}

// place names the pack of a file, given the names of them all.
func place(file string, names map[skin.Name]bool) (stage, string) {
	folder, _, _ := strings.Cut(file, "/")
	name := skin.NameOf(file)
	// A sprite travels with its shadow, its glow and the season in which a game starts.
	sprite := string(name)
	for _, suffix := range []string{skin.Shadow, skin.Glow, skin.Spring} {
		sprite = strings.TrimSuffix(sprite, suffix)
	}
	species := strings.TrimSuffix(string(name.Base()), skin.Baby) // with its young
	switch ext := path.Ext(file); {
	case name.Posed(): // an animal keeps its still until they come
		return spare, species
	case name.Mask():
		return spare, "coats/" + path.Base(species)
	case name.Animal(), name.Portrait():
		return details, species
	case folder == "music", folder == "ambience", strings.HasSuffix(sprite, "_loop"):
		return music, sprite
	case folder == "calls":
		return details, folder
	case ext == ".ogg", ext == ".mp3", ext == ".wav", ext == ".webm":
		return sounds, "sounds"
	case sprite == "fonts/fallback": // large, and only for names in other scripts
		return fallback, sprite
	case ext == ".json", folder == "fonts", strings.HasSuffix(sprite, "_texture"):
		return boot, ""
	case folder == "atlas": // it is all seen at once
		return details, folder
	case folder == "fair" && strings.HasPrefix(sprite, "fair/float_"): // hours go by before they are wanted
		return pieces, "fair/floats"
	case folder == "pieces", folder == "happenings": // many and small, so each takes its seasons along
		return pieces, string(name.Base())
	case name.Whole() != "": // a ride's parts arrive together
		return pieces, string(name.Whole())
	case folder == "landmarks": // large, and a screen shows few: each season of each travels alone
		return pieces, sprite
	case skin.Name(sprite).Seasonal():
		return seasons, "seasons"
	case folder == "people", folder == "wildlife", folder == "effects", folder == "interface", folder == "mayors",
		sprite == "logo":
		return details, sprite
	case names[name+skin.Spring]: // its summer look
		return details, sprite
	case folder == "icons":
		return icons, sprite
	}
	return scenery, sprite
}
