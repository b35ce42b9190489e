package terrain

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/scenes/noise"
	"zooroute/scenes/view"
	"zooroute/ui/iso"
	"zooroute/world"
)

// The data texture is four planes side by side, with one texel for each cell.
const (
	coverPlane = iota // land, nearness to land, grass, desert: smooth shares
	traitPlane
	markPlane
	reliefPlane // the number of a swatch of the rivers, and the share of peaks
	planes
)

// The channels of traitPlane, markPlane and reliefPlane.
const (
	grassChannel, fogChannel, seasonChannel, cliffChannel = 0, 1, 2, 3
	linkChannel, kindChannel, heatChannel, squareChannel  = 0, 1, 2, 3
	peakChannel                                           = 3
)

// A revealed cell's fog lifts by fogStep each update, out of 255. The ground is repainted
// less often: the clouds above it hide the steps.
const fogStep, repaintEvery = 5, 8

// cells keeps the data texture in step with the world, rewriting only what changed.
type cells struct {
	world   *view.Land
	pixels  []byte
	texture *ebiten.Image
	rivers  rivers
	town    map[world.Point]paving
	lifting []world.Point
	heat    func(world.Point) float64
	scratch []byte
	cache   cache
}

func (b *Baked) upload() *cells {
	c, side := b.cells, b.cells.world.Size()
	bounds := image.Rect(0, 0, planes*side, side)
	c.texture = ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true})
	c.rivers.upload()
	c.Reset()
	return c
}

// Reset reads every cell again.
func (c *cells) Reset() {
	c.lifting = c.lifting[:0]
	for p := range c.world.Bounds().Cells() {
		c.texel(traitPlane, p)[fogChannel] = 255
		if c.world.Explored(p) {
			c.texel(traitPlane, p)[fogChannel] = 0
			c.mark(p)
		}
	}
	c.texture.WritePixels(c.pixels)
	c.cache.forget()
}

// Changed reads a cell again, and the neighbours whose roads join it.
func (c *cells) Changed(p world.Point) {
	if !c.world.Explored(p) {
		return
	}
	if c.texel(traitPlane, p)[fogChannel] == 255 && !slices.Contains(c.lifting, p) {
		c.lifting = append(c.lifting, p)
	}
	area := around(p).Inset(-1).Intersect(image.Rect(0, 0, c.world.Size(), c.world.Size()))
	for q := range (world.Rect{Min: world.Point(area.Min), Max: world.Point(area.Max)}).Cells() {
		before := *c.texel(markPlane, q)
		if c.world.Explored(q) {
			c.mark(q)
		}
		if *c.texel(markPlane, q) != before {
			c.upload(markPlane, around(q).Inset(1))
			c.cache.forgetCells(around(q).Inset(1))
		}
	}
}

// Update thins the fog over newly explored cells.
func (c *cells) Update() {
	var area image.Rectangle
	c.lifting = slices.DeleteFunc(c.lifting, func(p world.Point) bool {
		fog := &c.texel(traitPlane, p)[fogChannel]
		*fog -= min(*fog, fogStep)
		area = area.Union(around(p).Inset(1))
		if *fog%(repaintEvery*fogStep) == 0 {
			c.cache.forgetCells(around(p))
		}
		return *fog == 0
	})
	c.upload(traitPlane, area)
}

// SetHeat overlays a value from 0 to 1 on each explored cell, or nothing if heat is nil.
func (c *cells) SetHeat(heat func(world.Point) float64) {
	c.heat = heat
	c.Reset()
}

// Fog is how hidden a cell looks, from 0 to 1. It trails the world while the fog lifts.
func (c *cells) Fog(p world.Point) float64 {
	if !c.world.Contains(p) {
		return 1
	}
	return float64(c.texel(traitPlane, p)[fogChannel]) / 255
}

// Inland is 0 on open water, ½ near the drawn shore and 1 well away from it. A river's
// banks are shores, and a sandbank is no more than one.
func (c *cells) Inland(g iso.Ground) float64 {
	return max(min(max(c.ashore(g), min(.5-c.distance(sandbank, g), .5)), .5+2*c.FromRiver(g)), 0)
}

func (c *cells) ashore(g iso.Ground) float64 {
	g = g.Moved(-.5, -.5)
	corner := world.Point(g.Cell())
	at := func(dx, dy int) float64 {
		if p := corner.Add(world.Point{X: dx, Y: dy}); c.world.Contains(p) {
			return float64(c.texel(coverPlane, p)[0]) / 255
		}
		return 0
	}
	u := noise.Fract(g.X)
	return noise.Lerp(noise.Lerp(at(0, 0), at(1, 0), u), noise.Lerp(at(0, 1), at(1, 1), u), noise.Fract(g.Y))
}

// nearWater allows for the warp of the coast. Far out it says yes rather than look at every cell.
func (c *cells) nearWater(area image.Rectangle) bool {
	const mostCells = 400
	if area = area.Inset(-1); surface(area) > mostCells {
		return true
	}
	for p := range (world.Rect{Min: world.Point(area.Min), Max: world.Point(area.Max)}).Cells() {
		if c.world.Biome(p) == world.Ocean {
			return true
		}
	}
	return false
}

func (c *cells) texel(plane int, p world.Point) *[4]byte {
	side := c.world.Size()
	return (*[4]byte)(c.pixels[4*((p.Y*planes+plane)*side+p.X):])
}

func (c *cells) upload(plane int, area image.Rectangle) {
	if area.Empty() {
		return
	}
	side := c.world.Size()
	area = area.Add(image.Pt(plane*side, 0))
	c.scratch = c.scratch[:0]
	for y := area.Min.Y; y < area.Max.Y; y++ {
		c.scratch = append(c.scratch, c.pixels[4*(y*planes*side+area.Min.X):][:4*area.Dx()]...)
	}
	c.texture.SubImage(area).(*ebiten.Image).WritePixels(c.scratch)
}

func around(p world.Point) image.Rectangle { return image.Rect(p.X-1, p.Y-1, p.X+2, p.Y+2) }
