package packs

import (
	"io/fs"
	"slices"

	"zooroute/assets"
	"zooroute/assets/pack"
	"zooroute/assets/skin"
)

// ID is a bundled pack's name, or where the player's pack is kept.
type ID string

// The bundled packs. Default is under all others, and is not listed.
const (
	Default ID = "default"
	Pixel   ID = "pixel"
	Example ID = assets.ExamplePack
)

// bundled lists the packs that ship with the game, switched off.
func bundled() []ID { return []ID{Pixel, Example} }

// Bundled reports whether a pack ships with the game.
func (id ID) Bundled() bool { return id == Default || slices.Contains(bundled(), id) }

// openBundled blocks, in a browser, until the pack has arrived.
func (id ID) openBundled() (fs.FS, error) {
	if id == Example {
		return assets.Pack(string(id))
	}
	return assets.OtherSkin(string(id))
}

// Entry is what is known of a pack without reading it.
type Entry struct {
	ID   ID     `json:"id"`
	Name string `json:"name"`
	skin.Credits
	Holds pack.Contents `json:"holds,omitzero"`
	// Dropped is the pack's name as it was dropped, by which its next version is known.
	Dropped string `json:"dropped,omitempty"`
}
