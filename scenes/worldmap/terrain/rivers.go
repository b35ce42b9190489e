package terrain

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/scenes/noise"
	"zooroute/ui/iso"
	"zooroute/world"
)

// A bank needs finer measures than one for each cell, so every cell near a river has a swatch of
// them. Swatches share their edges with their neighbours'. The first is blank, for all other cells.
const (
	swatchSteps    = 4
	swatchSide     = swatchSteps + 1
	swatchesInRow  = 256
	swatchRowBytes = 4 * swatchSide * swatchesInRow
)

// shape is a channel of the swatches. Each holds ½ less the distance to an outline, in cells.
type shape int

const (
	stream shape = iota
	shallows
	whiteWater
	sandbank
)

// rivers is the shape of a world's rivers, which never changes.
type rivers struct {
	reaches  map[world.Point][]Reach
	swatches []byte
	count    int
	sheet    *ebiten.Image
}

func (c *cells) bakeRivers(pause func()) {
	const pauseEvery = 256
	c.rivers = rivers{reaches: map[world.Point][]Reach{}, swatches: make([]byte, swatchRowBytes*swatchSide), count: 1}
	bends := traceRivers(c.world)
	var broads []world.Point
	for i, b := range bends {
		reaches := b.reaches()
		for _, r := range reaches {
			c.carve(r)
		}
		c.adorn(b, reaches[0])
		if b.broad && !c.world.Falls(b.cell) {
			reaches, broads = []Reach{broadReach(c.world, b.cell)}, append(broads, b.cell)
		}
		c.rivers.reaches[b.cell] = reaches
		if i%pauseEvery == 0 {
			pause()
		}
	}
	c.flood(broads)
	pause()
	for _, b := range bends {
		for p := range world.Around(b.cell, 1).Cells() {
			if c.world.Biome(p) != world.Ocean && c.world.Barrier(p) != world.River {
				c.keepDry(p)
			}
		}
	}
}

// keepDry pushes the water back from the middle of a cell, where trucks drive.
func (c *cells) keepDry(p world.Point) {
	const radius = .22
	swatch := c.swatch(p)
	for j := 1; j < swatchSteps; j++ { // the edges belong to the neighbours too
		for i := 1; i < swatchSteps; i++ {
			off := math.Hypot(float64(i)/swatchSteps-.5, float64(j)/swatchSteps-.5)
			sample := swatch.at(stream, i, j)
			*sample = min(*sample, toByte(float32(farFromShape-radius+off)))
		}
	}
}

// adorn adds what a cell has besides its stream.
func (c *cells) adorn(b *bend, r Reach) {
	disc := func(s shape, at iso.Ground, radius float64) { c.stroke(s, at, at, radius, radius) }
	flow := iso.Ground{X: float64(c.world.Flow(b.cell).X), Y: float64(c.world.Flow(b.cell).Y)}
	if r.Spring {
		disc(stream, r.From, .42)
	}
	switch {
	case c.world.Crossing(b.cell) == world.Ford:
		span, _ := c.world.SpanOver(b.cell)
		disc(stream, b.at, .56)
		c.stroke(shallows, iso.Centre(image.Point(span.From)), iso.Centre(image.Point(span.To)), .62, .62)
	case Plunges(c.world, b.cell):
		foot := r.To.Moved(FallsDrop, FallsDrop)
		disc(stream, foot.Moved(flow.X*.2, flow.Y*.2), .55)
		disc(whiteWater, foot, .42)
	case c.world.Falls(b.cell):
		c.stroke(whiteWater, r.Bend, b.down.at, .4, .3)
	}
	if b.down.down == nil {
		c.meetSea(b, r, flow)
	}
}

// meetSea widens a stream through the surf. A long river drops sandbanks to either side, in open water.
func (c *cells) meetSea(b *bend, last Reach, flow iso.Ground) {
	const longRiver = 5
	mouth := iso.Centre(image.Point(b.cell))
	offshore := func(ahead, aside float64) iso.Ground {
		return mouth.Moved(flow.X*ahead-flow.Y*aside, flow.Y*ahead+flow.X*aside)
	}
	c.stroke(stream, mouth.Towards(last.To, .5), offshore(1, 0), last.Width[1], .68)
	for _, side := range [...]int{-1, 1} {
		aside, luck := float64(side), noise.Hash(b.cell.X, b.cell.Y, 24+side)
		from, to := offshore(1.65+.4*luck, aside*.6), offshore(2.7+.2*luck, aside*(.9+.5*luck))
		outer := c.world.Barrier(world.Point(offshore(0, aside).Cell())) != world.River
		if outer && (b.broad || b.run >= longRiver) && c.openSea(from) && c.openSea(to) {
			c.stroke(sandbank, from, to, .27, .1)
		}
	}
}

func (c *cells) openSea(g iso.Ground) bool {
	p := world.Point(g.Cell())
	return c.world.Biome(p) == world.Ocean && c.world.Crossing(p) == world.NoCrossing
}

func (c *cells) carve(r Reach) {
	const pieces = 4
	for i := range pieces {
		from, to := float64(i)/pieces, float64(i+1)/pieces
		c.stroke(stream, r.At(from), r.At(to), r.HalfWidth(from), r.HalfWidth(to))
	}
}

// stroke adds to a shape a line with round ends, whose radius goes from one to the other.
func (c *cells) stroke(s shape, from, to iso.Ground, fromRadius, toRadius float64) {
	reach := max(fromRadius, toRadius) + .5
	low := iso.Ground{X: min(from.X, to.X) - reach, Y: min(from.Y, to.Y) - reach}.Cell()
	high := iso.Ground{X: max(from.X, to.X) + reach + 1, Y: max(from.Y, to.Y) + reach + 1}.Cell()
	area := image.Rectangle{Min: low, Max: high}.Intersect(image.Rect(0, 0, c.world.Size(), c.world.Size()))
	dx, dy := to.X-from.X, to.Y-from.Y
	perSquare := 1 / max(dx*dx+dy*dy, 1e-9)
	for p := range (world.Rect{Min: world.Point(area.Min), Max: world.Point(area.Max)}).Cells() {
		swatch := c.ownSwatch(p)
		for j := range swatchSide {
			for i := range swatchSide {
				x, y := float64(p.X)+float64(i)/swatchSteps-from.X, float64(p.Y)+float64(j)/swatchSteps-from.Y
				t := min(max((x*dx+y*dy)*perSquare, 0), 1)
				x, y = x-t*dx, y-t*dy
				if inside := noise.Lerp(fromRadius, toRadius, t) + .5; x*x+y*y < inside*inside {
					sample := swatch.at(s, i, j)
					*sample = max(*sample, toByte(float32(inside-math.Sqrt(x*x+y*y))))
				}
			}
		}
	}
}

// swatchNumber is what the first three channels of reliefPlane hold, lowest byte first.
func (c *cells) swatchNumber(p world.Point) int {
	texel := c.texel(reliefPlane, p)
	return int(texel[0]) | int(texel[1])<<8 | int(texel[2])<<16
}

// swatch is the sheet's bytes from the corner of one swatch on.
type swatch []byte

func (w swatch) at(s shape, i, j int) *byte { return &w[j*swatchRowBytes+4*i+int(s)] }

func (c *cells) swatch(p world.Point) swatch {
	n := c.swatchNumber(p)
	return c.rivers.swatches[swatchSide*(n/swatchesInRow*swatchRowBytes+4*(n%swatchesInRow)):]
}

// ownSwatch is swatch for a cell that is about to be drawn on.
func (c *cells) ownSwatch(p world.Point) swatch {
	if r := &c.rivers; c.swatchNumber(p) == 0 {
		if r.count%swatchesInRow == 0 {
			r.swatches = append(r.swatches, make([]byte, swatchRowBytes*swatchSide)...)
		}
		copy(c.texel(reliefPlane, p)[:], []byte{byte(r.count), byte(r.count >> 8), byte(r.count >> 16)})
		r.count++
	}
	return c.swatch(p)
}

func (r *rivers) upload() {
	if r.swatches != nil {
		bounds := image.Rect(0, 0, swatchRowBytes/4, len(r.swatches)/swatchRowBytes)
		r.sheet = ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true})
		r.sheet.WritePixels(r.swatches)
	}
}

// farFromShape is the most that a swatch measures.
const farFromShape = .5

// distance mirrors the shader's shapes function.
func (c *cells) distance(s shape, g iso.Ground) float64 {
	p := world.Point(g.Cell())
	if !c.world.Contains(p) || c.swatchNumber(p) == 0 {
		return farFromShape
	}
	x, y := noise.Fract(g.X)*swatchSteps, noise.Fract(g.Y)*swatchSteps
	swatch, i := c.swatch(p), int(x)
	row := func(j int) float64 {
		return noise.Lerp(float64(*swatch.at(s, i, j)), float64(*swatch.at(s, i+1, j)), noise.Fract(x))
	}
	return farFromShape - noise.Lerp(row(int(y)), row(int(y)+1), noise.Fract(y))/255
}

// FromRiver is the distance to the nearest drawn bank, in cells up to ½. In the water it is negative.
func (c *cells) FromRiver(g iso.Ground) float64 { return c.distance(stream, g) }

// Reaches is the drawn course of a river cell.
func (c *cells) Reaches(p world.Point) []Reach { return c.rivers.reaches[p] }
