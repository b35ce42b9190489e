// Package miniature shrinks a park to the few cells that its zoo has on the world map. Like a
// model maker, it keeps the ground plan exact, makes animals and landmarks too large so that they
// can be told apart, and leaves out whatever would then be in their way.
package miniature

import (
	"math"

	"zooroute/assets/skin"
	"zooroute/game/park"
	"zooroute/scenes/worldmap/terrain"
	"zooroute/ui/iso"
	"zooroute/world"
)

// Model is a park in small, in the map's cells.
type Model struct {
	Fit        terrain.Fit
	Standing   []iso.Prop // tall enough to hide something
	Low        []iso.Prop // fences, pools and tufts, which can be painted into the ground
	Blooms     []iso.Prop // like Low, and gone in winter
	Lamps      []Lamp
	Walks      [][2]iso.Ground // stretches of path, the longest first
	PersonSize float64
	Festive    bool // it has fireworks
	Tenants    []Tenant

	revision uint64
	stars    int
	perches  []perch
}

// Lamp is a street lamp, which is among the standing props.
type Lamp struct {
	At   iso.Ground
	Size float64
}

// maker is a model being made.
type maker struct {
	*Model
	park  park.View
	skin  *skin.Skin
	atlas *iso.Atlas
	shown park.Rect
	cell  float64 // the usual side of a park's cell on the map
	// Figure is the size of plants, fences and people, which shrink less than the cells.
	figure float64
	taken  []claim
}

// New models a park that has some stars, within the walls of a site.
func New(v park.View, stars int, walls world.Rect, s *skin.Skin, atlas *iso.Atlas) *Model {
	m := maker{Model: &Model{revision: v.Revision(), stars: stars}, park: v, skin: s, atlas: atlas}
	m.Fit, m.shown = fit(v, walls)
	m.cell = math.Sqrt((m.Fit.Left + m.Fit.Right) / 2 * m.Fit.Back)
	m.figure = min(.38+1.8*m.cell, 1)
	m.PersonSize = .85 * m.figure
	// What comes first has first claim on the room.
	m.addPerches()
	m.addPieces()
	m.addFences()
	m.addWalks()
	m.addTrimmings()
	m.addGreenery()
	return m.Model
}

// Shows reports whether the model is still that of a park.
func (m *Model) Shows(v park.View, stars int) bool {
	return m.revision == v.Revision() && m.stars == stars
}

// Box is the part of the plane that the model's ground and shadows may cover.
func (m *Model) Box() (low, high iso.Vec) {
	margin := iso.Vec{X: iso.CellWidth, Y: iso.CellHeight}
	low, high = m.Fit.Box()
	return low.Sub(margin), high.Add(margin)
}

// middle is where the middle of some cells shows.
func (m *maker) middle(r park.Rect) iso.Ground {
	return m.Fit.OnMap(iso.Ground{X: float64(r.Min.X+r.Max.X) / 2, Y: float64(r.Min.Y+r.Max.Y) / 2})
}

func (m *maker) corner(c park.Cell) iso.Ground {
	return m.Fit.OnMap(iso.Ground{X: float64(c.X), Y: float64(c.Y)})
}

func (m *maker) centre(c park.Cell) iso.Ground { return m.middle(park.Between(c, c)) }

func (m *maker) prop(name skin.Name, frame int, at iso.Ground, size float64) iso.Prop {
	return iso.Prop{Sprite: m.atlas.Sprite(name), Frame: frame, At: at, Pose: iso.Pose{Size: size}}
}
