package pack

import "zooroute/assets/pack/internal/merge"

// Change is something that a pack writes, such as "species.okapi.rarity" in "data/species.json".
// Every set is in "data/sets", under its code.
type Change struct{ File, Path string }

func (c Change) String() string { return c.File + ": " + c.Path }

// Removed is the value of what a pack takes out. It covers every longer path.
const Removed = merge.Removed

// DataChanges returns what the pack's data writes, each value as JSON on one line. The things of a list go by
// their ids, and any other list is one value.
func (p Pack) DataChanges() map[Change]string {
	changes := map[Change]string{}
	for _, f := range p.dataFiles() {
		file := DataFolder + f.Role
		if merge.ShapeOf(f.Role) == merge.SetFile {
			file = DataFolder + "sets"
		}
		for path, value := range f.Outline().Leaves {
			changes[Change{file, path}] = value
		}
	}
	return changes
}

// Leaves returns the values of any other JSON file, by their dotted paths. A faulty file has none.
func Leaves(text []byte) map[string]string { return merge.File{Text: text}.Outline().Leaves }
