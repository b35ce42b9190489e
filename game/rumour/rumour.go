// Package rumour describes the pins that draw the player into the fog, and finds the way
// to them without knowing what the fog hides.
package rumour

import (
	"zooroute/game/fauna"
	"zooroute/world"
)

// ID identifies a rumour.
type ID int64

// Kind is what a rumour tells of.
type Kind string

// The kinds of rumour.
const (
	Site       Kind = "site"
	Rescue     Kind = "rescue"
	Decoration Kind = "decoration"
	Reserve    Kind = "reserve"
	Landmark   Kind = "landmark" // a lesser one
)

// Rumour is a pin on the map. It stays until a truck has been there.
type Rumour struct {
	ID     ID              `json:"id"`
	Kind   Kind            `json:"kind"`
	Cell   world.Point     `json:"cell"`
	Site   world.SiteIndex `json:"site,omitempty"`
	Animal fauna.Animal    `json:"animal,omitzero"`
	Item   string          `json:"item,omitempty"`
}

// OfLandmark reports whether the pin stands on a reserve or a lesser landmark.
func (r Rumour) OfLandmark() bool { return r.Kind == Reserve || r.Kind == Landmark }

// Rules are the figures of rumours.
type Rules struct {
	QuietSeconds      int      `json:"quiet_seconds"` // with nothing new, before one appears
	Max               int      `json:"max"`           // rescues and decorations at a time
	Reach             int      `json:"reach"`         // cells from a site
	DecorationPercent int      `json:"decoration_percent"`
	Items             []string `json:"items"` // the decorations that lie about the map
}
