package skin

import (
	"slices"

	"zooroute/internal/forge/sdf"
)

// Piece is what the manifest says of a sprite that the player places in a park.
// The game's package skin explains each field.
type Piece struct {
	Lies    bool    `json:"flat,omitzero"`
	Sway    float64 `json:"sway,omitzero"`
	Use     Use     `json:"use,omitzero"`
	Borrows Loan    `json:"borrows,omitzero"`
}

// Use is what is done at a piece, and where.
type Use struct {
	Pose string       `json:"pose"`
	At   [][2]float64 `json:"at"`
	Lift int          `json:"lift,omitzero"`
	Room float64      `json:"room,omitzero"`
}

// Loan names another sprite that can stand in for this one.
type Loan struct {
	Sprite string  `json:"sprite"`
	Frame  int     `json:"frame,omitzero"` // counting from 1
	Scale  float64 `json:"scale,omitzero"`
}

// borrowed reports whether the sprite has no pictures of its own.
func (s Sprite) borrowed() bool { return s.Frames == nil && s.Flat == nil }

// Model returns a frame of one of the catalogue's sprites, to be part of a larger model.
func (c Catalogue) Model(name string, frame int) sdf.Model {
	return c.Sprites[slices.IndexFunc(c.Sprites, func(s Sprite) bool { return s.Name == name })].Frames[frame]
}
