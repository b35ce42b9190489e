package terrain

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/ui/iso"
)

// tileSide is the side of the squares in which the cache is repainted, in screen pixels.
const tileSide = 64

// cache keeps the painted ground of one screen. It wraps around, so that panning repaints
// only the tiles that come into view. Its size depends on the screen and never on the map.
type cache struct {
	texture *ebiten.Image
	grid    image.Point // in tiles
	slots   []slot
	scale   float64
}

// slot says which tile of the scaled plane a square of the texture holds.
type slot struct {
	tile  image.Point
	valid bool
}

func (c *cache) forget() { clear(c.slots) }

// forgetCells drops the tiles that show any part of some cells.
func (c *cache) forgetCells(area image.Rectangle) {
	at := func(x, y int) iso.Vec { return iso.Ground{X: float64(x), Y: float64(y)}.Project().Mul(c.scale) }
	tiles := tilesUnder(
		iso.Vec{X: at(area.Min.X, area.Max.Y).X, Y: at(area.Min.X, area.Min.Y).Y},
		iso.Vec{X: at(area.Max.X, area.Min.Y).X, Y: at(area.Max.X, area.Max.Y).Y})
	for i := range c.slots {
		if c.slots[i].tile.In(tiles) {
			c.slots[i].valid = false
		}
	}
}

func tilesUnder(low, high iso.Vec) image.Rectangle {
	return image.Rect(
		int(math.Floor(low.X/tileSide)), int(math.Floor(low.Y/tileSide)),
		int(math.Ceil(high.X/tileSide)), int(math.Ceil(high.Y/tileSide)))
}

// refresh calls paint for each tile in view that is not yet in the texture, with the
// square to fill and the position of its corner on the scaled plane.
func (c *cache) refresh(camera *iso.Camera, paint func(square image.Rectangle, from image.Point)) {
	if grid := camera.Viewport().Div(tileSide).Add(image.Pt(2, 2)); grid != c.grid {
		if c.texture != nil {
			c.texture.Deallocate()
		}
		c.texture = ebiten.NewImageWithOptions(image.Rectangle{Max: grid.Mul(tileSide)}, &ebiten.NewImageOptions{Unmanaged: true})
		c.grid, c.slots = grid, make([]slot, grid.X*grid.Y)
	}
	if camera.Scale() != c.scale {
		c.scale = camera.Scale()
		c.forget()
	}
	corner := camera.Origin().Mul(-1)
	tiles := tilesUnder(corner, corner.Add(iso.VecOf(camera.Viewport())))
	for y := tiles.Min.Y; y < tiles.Max.Y; y++ {
		for x := tiles.Min.X; x < tiles.Max.X; x++ {
			wanted := slot{image.Pt(x, y), true}
			place := wanted.tile.Mod(image.Rectangle{Max: c.grid})
			if held := &c.slots[place.Y*c.grid.X+place.X]; *held != wanted {
				*held = wanted
				paint(image.Rect(0, 0, tileSide, tileSide).Add(place.Mul(tileSide)), wanted.tile.Mul(tileSide))
			}
		}
	}
}

// corner is the texel under the screen's top left pixel.
func (c *cache) corner(camera *iso.Camera) image.Point {
	return camera.Origin().Mul(-1).Round().Mod(c.texture.Bounds())
}
