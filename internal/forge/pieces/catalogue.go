// Package pieces models what the player builds a park from: the pieces of assets/data/pieces.json,
// and the fences, bridges and flowers that are drawn by the cell.
//
// One unit is one cell. A piece is centred on its footprint, which is longer along X, and faces +Z.
// Whatever is tall stands at the back, towards -X and -Z, so that it hides little.
package pieces

import (
	"image"
	"math"
	"slices"

	"zooroute/internal/forge/flora"
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/skin"
)

// Catalogue lists the pieces, and what else a park is built from.
func Catalogue() skin.Catalogue {
	c := skin.Catalogue{Sprites: slices.Concat(fences(), grounds(), townMonuments(), rideParts())}
	all := slices.Concat(
		keepsakes(), monuments(), trophies(),
		souvenirs(), basics(), savanna(), forest(), jungle(), desert(), polar(), wetland(),
		shops(), amenities(), gardens(), orchard(), services(), prizes(), follies(),
	)
	for _, p := range all {
		c.Sprites = append(c.Sprites, p.sprite())
	}
	return c
}

// piece is how one piece looks. It has a model, a leafy model, or only a loan. With a model, its
// loan shows in the skins that repainted the older sprite.
type piece struct {
	id    string
	cells image.Point // if more than one
	model sdf.Model
	leafy func(sdf.Pen, flora.Season)
	loan  skin.Loan
	views views
	snow  float64 // as sdf.Style.Snow; 0 looks the same in winter
	sway  float64
	flat  bool
	use   use
}

// views is how many frames a piece has.
type views int

const (
	// twoSides faces +Z, then is mirrored to face +X: turning it would bring its back to the front.
	twoSides views = iota
	allRound
	fourSides
)

// The depths of snow.
const (
	dusting = .16
	snowy   = .36
)

// use is what is done at a piece, at which point of its model, and how far others may spread from it.
type use struct {
	pose string
	at   geom.Vec
	room float64
}

func sit(x, y, z float64) use   { return use{pose: "sit", at: v(x, y, z)} }
func climb(x, y, z float64) use { return use{pose: "climb", at: v(x, y, z)} }
func sleep(x, y, z float64) use { return use{pose: "sleep", at: v(x, y, z)} }
func play(x, y, z float64) use  { return use{pose: "play", at: v(x, y, z)} }
func eat(x, z float64) use      { return use{pose: "eat", at: v(x, 0, z)} }
func swim(x, z float64) use     { return use{pose: "swim", at: v(x, 0, z)} }

func (u use) within(room float64) use { u.room = room; return u }

func cells(x, y int) image.Point { return image.Pt(x, y) }

// whole borrows every frame of a sprite.
func whole(sprite string, scale float64) skin.Loan { return skin.Loan{Sprite: sprite, Scale: scale} }

// frame borrows one, counting from 1.
func frame(sprite string, n int, scale float64) skin.Loan {
	return skin.Loan{Sprite: sprite, Frame: n, Scale: scale}
}

func (p piece) sprite() skin.Sprite {
	s := skin.Sprite{Name: "pieces/" + p.id, Snow: p.snow, Footprint: p.cells, Lean: true}
	s.Style = sdf.Style{Ink: .65, Sparse: true}
	s.Lies, s.Sway, s.Borrows = p.flat, p.sway, p.loan
	if p.model != nil {
		s.Frames = p.views.of(p.model)
	}
	if p.leafy != nil {
		in := func(season flora.Season) []sdf.Model { return p.views.of(func(m sdf.Pen) { p.leafy(m, season) }) }
		s.Frames, s.Spring, s.Autumn, s.Winter = in(flora.Summer), in(flora.Spring), in(flora.Autumn), in(flora.Winter)
		s.Style.Ink = .5
	}
	if p.use.pose != "" {
		const pixelsUp = sdf.PixelsPerUnit * .866 // the camera looks down by 30°
		s.Use = skin.Use{Pose: p.use.pose, Lift: int(math.Round(p.use.at.Y * pixelsUp)), Room: p.use.room}
		s.Use.At = p.views.places(p.use.at)[:max(len(s.Frames), 1)]
	}
	return s
}

func (n views) of(model sdf.Model) []sdf.Model {
	switch n {
	case allRound:
		return []sdf.Model{model}
	case fourSides:
		return []sdf.Model{model, model.Posed(1, 3), model.Posed(1, 2), model.Posed(1, 1)}
	}
	return []sdf.Model{model, func(m sdf.Pen) { model(m.Yaw(90).Both()[1]) }}
}

// places follows a point of the model through the views.
func (n views) places(p geom.Vec) [][2]float64 {
	if n == fourSides {
		return [][2]float64{{p.X, p.Z}, {p.Z, 0 - p.X}, {0 - p.X, 0 - p.Z}, {0 - p.Z, p.X}} // -x would write "-0"
	}
	return [][2]float64{{p.X, p.Z}, {p.Z, p.X}}
}

// v keeps coordinates short.
func v(x, y, z float64) geom.Vec { return geom.V(x, y, z) }
