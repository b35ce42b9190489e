package terrain

import (
	"image"
	"math"

	"zooroute/scenes/noise"
	"zooroute/scenes/view"
	"zooroute/ui/iso"
	"zooroute/world"
)

// Reach is a river's way through one cell: a curve from upstream to downstream. Where two
// rivers meet, the cell has one for each.
type Reach struct {
	From, Bend, To iso.Ground
	Width          [2]float64 // from the middle to a bank, at each end, in cells
	Spring         bool       // the river rises at From
}

// At is the middle of the stream a fraction t of the way along.
func (r Reach) At(t float64) iso.Ground {
	return r.From.Towards(r.Bend, t).Towards(r.Bend.Towards(r.To, t), t)
}

// Heading is one cell's movement downstream.
func (r Reach) Heading(t float64) iso.Ground {
	from, to := r.From.Towards(r.Bend, t), r.Bend.Towards(r.To, t)
	length := max(from.Distance(to), 1e-9)
	return iso.Ground{X: (to.X - from.X) / length, Y: (to.Y - from.Y) / length}
}

// HalfWidth is the distance from the middle to a bank.
func (r Reach) HalfWidth(t float64) float64 { return noise.Lerp(r.Width[0], r.Width[1], t) }

// Beside is a point across the stream: 0 is the middle, and 1 and -1 are the banks.
func (r Reach) Beside(t, across float64) iso.Ground {
	heading, out := r.Heading(t), across*r.HalfWidth(t)
	return r.At(t).Moved(-heading.Y*out, heading.X*out)
}

// FallsDrop is how far the foot of a waterfall lies from its lip, in cells along both axes. The ground
// is flat, so a drop is a step down the screen.
const FallsDrop = .5

// Plunges reports whether a cell's falls face the viewer. The others show as rapids.
func Plunges(w *view.Land, p world.Point) bool { return w.Falls(p) && w.Flow(p).X+w.Flow(p).Y > 0 }

// A bank stays within farthestBank of its cell's centre, which leaves the next cell's road dry.
const farthestBank, brookWidth, riverWidth = .76, .3, .44

// bend is a river cell's point of the course.
type bend struct {
	cell    world.Point
	at      iso.Ground
	feeders []*bend
	main    *bend // the feeder that has come farthest
	down    *bend // at the mouth, a cell of the sea, which has none
	run     int   // cells from the spring, counting this one
	pinned  bool
	broad   bool
}

func (b *bend) halfWidth() float64 {
	const grownAfter = 24
	swell := .8 + .25*noise.Smooth(float64(b.cell.X)*.6, float64(b.cell.Y)*.6, 21)
	if b.broad {
		return riverWidth * .8
	}
	return noise.Lerp(brookWidth, riverWidth, noise.Step(0, grownAfter, float64(b.run))) * swell
}

// backwater reports whether a cell only swells the bank of the river that it flows into.
func (b *bend) backwater() bool { return !b.broad && b.main == nil && b.down.main != b }

func (b *bend) reaches() (reaches []Reach) {
	to, out := b.at.Towards(b.down.at, .5), (b.halfWidth()+b.down.halfWidth())/2
	if b.main == nil {
		return []Reach{{b.at, b.at.Towards(to, .5), to, [2]float64{out, out}, !b.broad && !b.backwater()}}
	}
	for _, up := range b.feeders {
		in := (up.halfWidth() + b.halfWidth()) / 2
		reaches = append(reaches, Reach{From: up.at.Towards(b.at, .5), Bend: b.at, To: to, Width: [2]float64{in, out}})
	}
	return reaches
}

// traceRivers turns the rivers' steps from cell to cell into winding lines.
func traceRivers(w *view.Land) (bends []*bend) {
	byCell := map[world.Point]*bend{}
	at := func(p world.Point) *bend {
		if byCell[p] == nil {
			byCell[p] = &bend{cell: p, at: iso.Centre(image.Point(p))}
		}
		return byCell[p]
	}
	for p := range w.Bounds().Cells() {
		if w.Barrier(p) == world.River {
			b, down := at(p), at(p.Add(w.Flow(p)))
			b.down, down.feeders = down, append(down.feeders, b)
			bends = append(bends, b)
			if b.broad = broad(w, p); b.broad { // its line only leads narrow rivers in and out
				middle, _ := mainstream(w, p)
				b.at, b.pinned = middle, true
			}
		}
	}
	for _, b := range bends {
		if len(b.feeders) == 0 {
			b.measure(len(bends))
		}
		b.pinned = b.pinned || w.Crossing(b.cell) == world.Ford
		if Plunges(w, b.cell) { // the lip to one side, so that the pool below fits its cell
			flow := w.Flow(b.cell)
			for _, end := range [...]*bend{b, b.down} {
				end.at, end.pinned = end.at.Moved(-FallsDrop/2*float64(flow.Y), -FallsDrop/2*float64(flow.X)), true
			}
		}
	}
	for _, b := range bends {
		if b.backwater() {
			b.at = b.at.Towards(b.down.at, .4)
		}
	}
	smooth(bends)
	return bends
}

// measure counts the cells down from a spring, until a longer river takes over.
func (b *bend) measure(longest int) {
	for b.run = 1; b.down != nil && b.down.run <= b.run && b.run <= longest; b = b.down {
		b.down.run, b.down.main = b.run+1, b
	}
}

// smooth rounds corners and pulls a staircase straight, then sets the line winding.
func smooth(bends []*bend) {
	const passes = 4
	next := make([]iso.Ground, len(bends))
	for pass := range passes + 1 {
		for i, b := range bends {
			if next[i] = b.at; b.pinned || b.main == nil {
				continue
			}
			at, centre := b.at.Towards(b.main.at.Towards(b.down.at, .5), .5), iso.Centre(image.Point(b.cell))
			if pass == passes {
				at = b.meandered()
			}
			room := farthestBank - b.halfWidth()
			next[i] = centre.Moved(min(max(at.X-centre.X, -room), room), min(max(at.Y-centre.Y, -room), room))
		}
		for i, b := range bends {
			b.at = next[i]
		}
	}
}

// meandered swings a bend to one side and the other in turn: most on a straight, where the bends lie far apart.
func (b *bend) meandered() iso.Ground {
	const wavelength, swing = 4.8, .52
	x, y := (b.down.at.X-b.main.at.X)/2, (b.down.at.Y-b.main.at.Y)/2
	phase := float64(b.run)/wavelength + .6*noise.Smooth(b.at.X*.2, b.at.Y*.2, 22)
	aside := swing * math.Sin(2*math.Pi*phase) * (x*x + y*y)
	return b.at.Moved(-y*aside, x*aside)
}
