package gallery

import (
	"fmt"
	"slices"
	"strings"

	"zooroute/assets/skin"
)

// section is a tab of the gallery. Most are a folder of the skin.
type section string

const (
	pieces  section = "pieces"
	ground  section = "ground"
	general section = "interface"
	sounds  section = "sounds"
	colours section = "colours"
)

func sections() []section {
	return []section{
		"animals", "poses", "nature", "landmarks", "town", "zoo", pieces, "people", "vehicles", "effects",
		ground, general, sounds, colours,
	}
}

// packShelf is the section of a pack in use.
type packShelf struct {
	section section
	name    string
	adds    bool // anything but files
}

// sections lists the tabs, the top pack's first.
func (g *Gallery) sections() (all []section) {
	for _, p := range slices.Backward(g.packs) {
		all = append(all, p.section)
	}
	return append(all, sections()...)
}

func (g *Gallery) packOf(s section) (packShelf, bool) {
	if i := slices.IndexFunc(g.packs, func(p packShelf) bool { return p.section == s }); i >= 0 {
		return g.packs[i], true
	}
	return packShelf{}, false
}

// shelvePacks gives each pack a shelf: what it adds, then those of its files that are in use.
func (g *Gallery) shelvePacks() {
	g.packs, g.exhibits = nil, map[skin.Name]exhibit{}
	if g.Packs == nil || len(g.Packs.Stack) == 0 {
		return
	}
	for i, exhibits := range exhibitsOf(g.Packs.Stack, g.Packs.Rules, g.Skin) {
		var items []skin.Name
		for _, e := range exhibits {
			items, g.exhibits[e.item()] = append(items, e.item()), e
		}
		p := g.Packs.Stack[i]
		for _, in := range sections() {
			for _, name := range g.shelves[in] {
				if file, own := g.Skin.File(name); own && p.Files[file] != nil && !derived(g.Skin, name) {
					items = append(items, name)
				}
			}
		}
		if shelf := (packShelf{section(fmt.Sprint("pack", i)), p.Name, len(exhibits) > 0}); len(items) > 0 {
			g.packs, g.shelves[shelf.section] = append(g.packs, shelf), items
		}
	}
}

// shelve sorts a skin's files into sections, with one item for a sprite and its siblings.
func shelve(s *skin.Skin) map[section][]skin.Name {
	shelves := map[section][]skin.Name{}
	for _, name := range s.Names() {
		if name == name.Base() || !s.Has(name.Base()) {
			in := sectionOf(s, name)
			shelves[in] = append(shelves[in], name)
		}
	}
	return shelves
}

func sectionOf(s *skin.Skin, name skin.Name) section {
	file, _ := s.File(name)
	folder, _, _ := strings.Cut(string(name), "/")
	switch {
	case skin.IsSound(file):
		return sounds
	case folder == "wildlife", folder == "portraits":
		return "animals"
	case folder == "mayors", folder == "monuments":
		return "town"
	case folder == "rides":
		return pieces
	case folder == "park", folder == "fences", folder == "decorations":
		return "zoo"
	case slices.Contains(sections(), section(folder)) && section(folder) != colours:
		return section(folder)
	case strings.HasSuffix(folder, "_texture"), folder == "world_tile_highlight", folder == "shine_hover",
		folder == "atlas":
		return ground
	}
	return general
}

// family lists the files that draw an item, its own first.
func family(s *skin.Skin, item skin.Name) (files []string) {
	for _, name := range s.Names() {
		if file, _ := s.File(name); (name == item || name.Base() == item) && !slices.Contains(files, file) {
			files = append(files, file)
		}
	}
	return files
}
