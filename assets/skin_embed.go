//go:build !js

package assets

import (
	"embed"
	"io/fs"
)

//go:embed skins/default
var skins embed.FS

// DefaultSkin returns the skin that every other one is laid over.
func DefaultSkin() (fs.FS, error) { return fs.Sub(skins, "skins/default") }
