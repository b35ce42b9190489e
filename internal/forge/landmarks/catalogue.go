// Package landmarks models the reserves and the lesser landmarks of the map, and lists the small
// pictures that the game moves over them.
//
// One unit is one cell, and a model is squared to the screen: +X is right, and +Z is towards the
// viewer. Trucks stop at the origin, so whatever is tall stands behind it.
package landmarks

import (
	"cmp"
	"image"
	"slices"

	game "zooroute/assets/skin"
	"zooroute/internal/forge/flora"
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/skin"
)

const folder = "landmarks/"

// Catalogue lists the landmarks, each reserve's growth, and their moving parts.
func Catalogue() skin.Catalogue {
	c := skin.Catalogue{Sprites: movingParts()}
	for _, l := range all() {
		c.Sprites = append(c.Sprites, l.sprite())
		if l.reserve() {
			c.Sprites = append(c.Sprites, l.growth())
		}
	}
	return c
}

func all() []landmark {
	return []landmark{
		baobabPlain(), kopje(), ancientWood(), waterfall(), lagoon(), mangrove(),
		oasis(), canyon(), bambooValley(), lostTemple(), glacier(), hotSprings(),
		lighthouse(), windmill(), observatory(), balloon(), treehouse(), shipwreck(),
		standingStones(), stoneHead(), fossil(), geyser(), giantMushrooms(), crystalCave(),
	}
}

// landmark is how one landmark looks.
type landmark struct {
	id      string
	model   func(sdf.Pen, scene)
	garden  garden // of a reserve
	extras  []extra
	snow    float64 // as sdf.Style.Snow
	freezes bool    // its winter is a model of its own, with ice and frost
	turns   bool    // so is its autumn
	frames  int     // if its model moves
}

// scene is the moment that a model is drawn at.
type scene struct {
	garden
	season flora.Season
	stage  int     // of growth
	phase  float64 // of its motion, from 0 to 1
}

func (s scene) frozen() bool { return s.season == flora.Winter }

// The depths of snow.
const (
	dusting = .1
	snowy   = .36
	buried  = .55
)

func (l landmark) reserve() bool { return l.garden.fruit != 0 }

func style() sdf.Style { return sdf.Style{Ink: .6, Sparse: true, Sketchy: true, Lucent: true} }

func (l landmark) at(s scene) sdf.Model {
	s.garden = l.garden
	return func(m sdf.Pen) { l.model(m.Yaw(-45), s) }
}

func (l landmark) sprite() skin.Sprite {
	frames := cmp.Or(l.frames, 1)
	in := func(season flora.Season) []sdf.Model {
		return skin.Variants(frames, func(i int) sdf.Model {
			return l.at(scene{season: season, phase: float64(i) / float64(frames)})
		})
	}
	s := skin.Sprite{Name: folder + l.id, Style: style(), Frames: in(flora.Summer), Snow: l.snow, Lean: true}
	if l.freezes {
		s.Winter = in(flora.Winter)
	}
	if l.turns {
		s.Autumn = in(flora.Autumn)
	}
	extras := l.extras
	if l.reserve() {
		s.Footprint, extras = image.Pt(3, 3), slices.Concat(extras, l.garden.extras())
	}
	for _, e := range extras {
		s.Extras = append(s.Extras, game.Extra(e))
	}
	return s
}

// Colours that several landmarks share.
const (
	sand      paint.Hex = 0xfbe3a6
	turf      paint.Hex = 0x7ccb50
	moss      paint.Hex = 0x62b84e
	rope      paint.Hex = 0xf5e2b0
	snow      paint.Hex = 0xeef7ff
	bone      paint.Hex = 0xfff6dc
	lamplight paint.Hex = 0xffd86a
)

// v keeps coordinates short.
func v(x, y, z float64) geom.Vec { return geom.V(x, y, z) }

// on is a pen on a point.
func on(m sdf.Pen, p geom.Vec) sdf.Pen { return m.At(p.X, p.Y, p.Z) }
