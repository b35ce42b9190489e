package terrain

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/ui/iso"
	"zooroute/world"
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
	patches []patch // scratch
}

// slot says which tile of the scaled plane a square of the texture holds.
type slot struct {
	tile  image.Point
	valid bool
	wet   bool // it may show water, which moves
}

// patch is a rectangle of the texture, and the position of its corner on the scaled plane.
type patch struct {
	area image.Rectangle
	from image.Point
}

func (c *cache) forget() { clear(c.slots) }

// forgetCells drops the tiles that show any part of some cells.
func (c *cache) forgetCells(area image.Rectangle) {
	at := func(x, y int) iso.Vec { return iso.Ground{X: float64(x), Y: float64(y)}.Project() }
	c.forgetBox(
		iso.Vec{X: at(area.Min.X, area.Max.Y).X, Y: at(area.Min.X, area.Min.Y).Y},
		iso.Vec{X: at(area.Max.X, area.Min.Y).X, Y: at(area.Max.X, area.Max.Y).Y})
}

// forgetBox drops the tiles that show any part of a box of the plane.
func (c *cache) forgetBox(low, high iso.Vec) {
	tiles := tilesUnder(low.Mul(c.scale), high.Mul(c.scale))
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

// refresh lists the parts of the view that are not yet in the texture, for the caller to paint.
func (c *cache) refresh(camera *iso.Camera, wet func(cells image.Rectangle) bool) []patch {
	if grid := camera.Viewport().Div(tileSide).Add(image.Pt(2, 2)); grid != c.grid {
		if c.texture != nil {
			c.texture.Deallocate()
		}
		bounds := image.Rectangle{Max: grid.Mul(tileSide)}
		c.texture = ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true})
		c.grid, c.slots = grid, make([]slot, grid.X*grid.Y)
	}
	if camera.Scale() != c.scale {
		c.scale = camera.Scale()
		c.forget()
	}
	c.patches = c.patches[:0]
	for tile := range tilesInView(camera).Cells() {
		if held, square := c.at(image.Point(tile)); !held.valid || held.tile != image.Point(tile) {
			*held = slot{image.Point(tile), true, wet(c.cellsUnder(image.Point(tile)))}
			c.patches = join(c.patches, patch{square, held.tile.Mul(tileSide)})
		}
	}
	// Whole rows join up too, so that a new screen is at most four patches.
	joined := c.patches[:0]
	for _, p := range c.patches {
		joined = join(joined, p)
	}
	return joined
}

// visitRuns covers the view with rows of tiles that are all wet or all dry.
func (c *cache) visitRuns(camera *iso.Camera, visit func(run patch, wet bool)) {
	tiles := tilesInView(camera)
	for y := tiles.Min.Y; y < tiles.Max.Y; y++ {
		for x := tiles.Min.X; x < tiles.Max.X; {
			first, area := c.at(image.Pt(x, y))
			row := c.slots[area.Min.Y/tileSide*c.grid.X:][:c.grid.X]
			right := c.grid.X * tileSide
			for x++; x < tiles.Max.X && area.Max.X < right && row[area.Max.X/tileSide].wet == first.wet; x++ {
				area.Max.X += tileSide
			}
			visit(patch{area, first.tile.Mul(tileSide)}, first.wet)
		}
	}
}

func tilesInView(camera *iso.Camera) world.Rect {
	corner := camera.Origin().Mul(-1)
	tiles := tilesUnder(corner, corner.Add(iso.VecOf(camera.Viewport())))
	return world.Rect{Min: world.Point(tiles.Min), Max: world.Point(tiles.Max)}
}

// at is where the texture keeps a tile.
func (c *cache) at(tile image.Point) (*slot, image.Rectangle) {
	place := tile.Mod(image.Rectangle{Max: c.grid})
	return &c.slots[place.Y*c.grid.X+place.X], image.Rect(0, 0, tileSide, tileSide).Add(place.Mul(tileSide))
}

func (c *cache) cellsUnder(tile image.Point) image.Rectangle {
	at := func(dx, dy int) image.Point {
		return iso.VecOf(tile.Add(image.Pt(dx, dy))).Mul(tileSide / c.scale).Unproject().Cell()
	}
	return image.Rect(at(0, 0).X, at(1, 0).Y, at(1, 1).X+1, at(0, 1).Y+1)
}

// join adds a patch to a list, as part of an earlier one if together they make a rectangle.
func join(patches []patch, next patch) []patch {
	for i, p := range patches {
		both := p.area.Union(next.area)
		aligned := next.from.Sub(p.from) == next.area.Min.Sub(p.area.Min)
		if aligned && both.Min == p.area.Min && surface(both) == surface(p.area)+surface(next.area) {
			patches[i].area = both
			return patches
		}
	}
	return append(patches, next)
}

func surface(r image.Rectangle) int { return r.Dx() * r.Dy() }

// corner is the texel under the screen's top left pixel.
func (c *cache) corner(camera *iso.Camera) image.Point {
	return camera.Origin().Mul(-1).Round().Mod(c.texture.Bounds())
}
