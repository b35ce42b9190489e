// Package flora grows what never moves and hides nothing that does: the tufts of lawns and pens,
// flower beds, and the meadows and woods around the park. Each plant is a function of its cell, and
// is painted once into the ground.
package flora

import (
	"math"

	"zooroute/assets/skin"
	"zooroute/game/park"
	"zooroute/scenes/noise"
	"zooroute/scenes/zoo/layout"
	"zooroute/ui/iso"
)

// Flora is the plants of one park.
type Flora struct {
	view  park.View
	seed  int
	tufts map[park.PenID][]*iso.Sprite
	signs []iso.Ground
	sale  [park.Plots]bool

	meadow, woods                          []scatter
	grass, flowers, bush, berries, pebbles *iso.Sprite
	clumps                                 *iso.Sprite

	// These last for one call of Place.
	stage            *iso.Stage
	detailed, winter bool
}

// Show grows the plants of a park from now on.
func (f *Flora) Show(v park.View, s *skin.Skin, atlas *iso.Atlas) {
	scenery := s.Manifest().Scenery
	*f = Flora{
		view: v, seed: int(v.Seed()%1000) * 1000, tufts: map[park.PenID][]*iso.Sprite{},
		meadow: scattersOf(scenery.Biomes["plain"], atlas), woods: scattersOf(scenery.Biomes["forest"], atlas),
		grass: atlas.Sprite("nature/grass"), flowers: atlas.Sprite("nature/flowers"),
		bush: atlas.Sprite("nature/bush"), berries: atlas.Sprite("nature/berry_bush"),
		pebbles: atlas.Sprite("nature/rocks"), clumps: atlas.Sprite("park/flowers"),
	}
	for _, pen := range v.Pens() {
		_, small := layout.Plants(s, pen.Habitat)
		for _, name := range small {
			f.tufts[pen.ID] = append(f.tufts[pen.ID], atlas.Sprite(name))
		}
	}
	for p := range park.Plots {
		if f.sale[p] = v.ForSale(p); f.sale[p] {
			f.signs = append(f.signs, layout.SaleSign(v, p))
		}
	}
}

// Place puts on a stage every plant that reaches into a part of the plane.
func (f *Flora) Place(stage *iso.Stage, box layout.Box, scale float64) {
	const detailScale = .3                     // the least at which small plants show
	const spread, height, below = 170, 190, 90 // of the largest tree and its shadow, from its cell
	f.stage, f.detailed, f.winter = stage, scale >= detailScale, stage.Look == iso.WinterLook
	near := box.Grown(2*spread, 2*height)
	growth := max(growthAt(near.Low.Unproject()), growthAt(near.High.Unproject()),
		growthAt(iso.Vec{X: near.Low.X, Y: near.High.Y}.Unproject()),
		growthAt(iso.Vec{X: near.High.X, Y: near.Low.Y}.Unproject()))
	low := box.Low.Sub(iso.Vec{X: spread, Y: below}.Mul(growth))
	high := box.High.Add(iso.Vec{X: spread, Y: height}.Mul(growth))
	index := func(pixels, step float64) int { return int(math.Floor(pixels / step)) }
	left, right := index(low.X, iso.CellWidth/2), index(high.X, iso.CellWidth/2)
	top, bottom := index(low.Y, iso.CellHeight/2), index(high.Y, iso.CellHeight/2)
	for row := top; row <= bottom; row++ { // row is X+Y, and column X-Y
		for column := left + (left+row)&1; column <= right; column += 2 {
			f.grow(park.Cell{X: (row + column) / 2, Y: (row - column) / 2})
		}
	}
}

func (f *Flora) grow(c park.Cell) {
	switch tile := f.view.Tile(c); {
	case tile.Surface == park.Flowers:
		f.growBed(c, tile.Piece != 0)
	case tile.Surface != park.Lawn, tile.Piece != 0:
	case !tile.Owned:
		f.growCountry(c)
	case tile.Pen != 0:
		f.growFloor(c, f.tufts[tile.Pen])
	case !f.detailed:
	case f.view.Wear(c) < park.TrailWear:
		f.growLawn(c)
	}
}

func (f *Flora) luck(c park.Cell, salt int) float64 { return noise.Hash(c.X, c.Y, f.seed+salt) }

// spot is somewhere in a cell, clear of its edges.
func (f *Flora) spot(c park.Cell, salt int) iso.Ground {
	return layout.CellArea(c).Grown(-.14).At(f.luck(c, salt), f.luck(c, salt+500))
}

// plant adds any variant of a sprite, of uneven size.
func (f *Flora) plant(sprite *iso.Sprite, at iso.Ground, size float64) {
	if f.winter && sprite == f.flowers {
		return
	}
	luck := noise.Hash(int(at.X*64), int(at.Y*64), f.seed)
	f.put(sprite, int(luck*997), at, size*(.88+.26*luck))
}

func (f *Flora) put(sprite *iso.Sprite, frame int, at iso.Ground, size float64) {
	f.stage.Add(iso.Prop{
		Sprite: sprite, Frame: frame, At: at, Pose: iso.Pose{Size: size}, Paint: iso.Paint{Unlit: 1}, Still: true,
	})
}
