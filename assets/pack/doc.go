// Package pack carries the default skin to a browser, so that play starts
// before all of it has arrived.
//
// [Split] turns a skin into a few zip files. The boot pack holds what the first
// frame needs and an index of the other packs. [Load] waits for the boot pack
// alone, and fetches the others in the background, the most needed first.
package pack

// Boot is the address of the boot pack, relative to the page. The other packs
// have their contents' hash in their names, so no cache can mix two builds.
const Boot = "skin/boot.pack"

// indexFile starts with a dot so that no file of a skin can collide with it.
const indexFile = ".index.json"

// listing is the index's entry for one pack.
type listing struct {
	URL   string           `json:"url"`
	Sizes map[string]int64 `json:"sizes"` // by path
}
