package build

import (
	"zooroute/game/park"
	"zooroute/scenes/zoo/layout"
	"zooroute/ui/iso"
)

// brush draws flat marks on the ground, which neither night nor weather dims.
type brush struct {
	batch       *iso.Batch
	camera      *iso.Camera
	solid, soft *iso.Sprite
}

func (t *Tools) brush(batch *iso.Batch, camera *iso.Camera) brush {
	return brush{batch, camera, t.play.Atlas.Sprite("effects/dot"), t.play.Atlas.Sprite("effects/halo")}
}

func unlit(c iso.Colour) iso.Paint { return iso.Paint{Tint: c, Unlit: 1} }

func corner(c park.Cell) iso.Ground { return iso.Ground{X: float64(c.X), Y: float64(c.Y)} }

// square fills a square of the ground, given its side in cells.
func (b brush) square(mid iso.Ground, side float64, colour iso.Colour) {
	if !b.camera.Sees(mid, iso.CellWidth) {
		return
	}
	scale := b.camera.Scale() * side
	along, across := iso.Ground{X: 1}.Project().Mul(scale), iso.Ground{Y: 1}.Project().Mul(scale)
	b.batch.Patch(b.solid, b.camera.ToScreen(mid.Moved(-side/2, -side/2)), along, across, unlit(colour))
}

func (b brush) fill(cells []park.Cell, colour iso.Colour) {
	for _, c := range cells {
		b.square(layout.Centre(c), 1, colour)
	}
}

// line has its width in logical pixels. Soft strokes laid over one another give it smooth edges.
func (b brush) line(from, to iso.Ground, width float64, colour iso.Colour) {
	const passes, spread = 3, 2
	start, end := b.camera.ToScreen(from), b.camera.ToScreen(to)
	for range passes {
		b.batch.Line(b.soft, start, end, spread*width*b.camera.Density(), unlit(colour))
	}
}

// outline draws the border of a set of cells.
func (b brush) outline(cells []park.Cell, width float64, colour iso.Colour) {
	var in [park.Side][park.Side]bool
	for _, c := range cells {
		in[c.Y][c.X] = true
	}
	ends := [...]park.Cell{{X: 0, Y: 1}, {X: 1, Y: 1}, {X: 1, Y: 0}, {X: 0, Y: 0}} // of the sides, in a Turn's order
	for _, c := range cells {
		for side, next := range c.Neighbours() {
			if !next.Inside() || !in[next.Y][next.X] {
				b.line(corner(c.Add(ends[side])), corner(c.Add(ends[(side+1)%4])), width, colour)
			}
		}
	}
}

// dashes draws the border of a rectangle, a dash to a cell.
func (b brush) dashes(r park.Rect, width float64, colour iso.Colour) {
	const gap = .2
	low, high := corner(r.Min), corner(r.Max)
	for x := low.X; x < high.X; x++ {
		for _, y := range [...]float64{low.Y, high.Y} {
			b.line(iso.Ground{X: x + gap, Y: y}, iso.Ground{X: x + 1 - gap, Y: y}, width, colour)
		}
	}
	for y := low.Y; y < high.Y; y++ {
		for _, x := range [...]float64{low.X, high.X} {
			b.line(iso.Ground{X: x, Y: y + gap}, iso.Ground{X: x, Y: y + 1 - gap}, width, colour)
		}
	}
}

// cross marks a cell by shape, for those who do not see its red.
func (b brush) cross(c park.Cell, colour iso.Colour) {
	const arm, width = .2, 3.5
	mid := layout.Centre(c)
	b.line(mid.Moved(-arm, 0), mid.Moved(arm, 0), width, colour)
	b.line(mid.Moved(0, -arm), mid.Moved(0, arm), width, colour)
}
