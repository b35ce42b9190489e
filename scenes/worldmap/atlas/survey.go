package atlas

import (
	"image"
	"math"
	"math/bits"

	"zooroute/ui/iso"
	"zooroute/world"
)

const (
	// mostSamples is about the longest side of a survey. A wider view is sampled more coarsely.
	mostSamples = 200
	// farOffshore is how far from a coast distances are measured, in samples.
	farOffshore = 12
)

// plot is the ground of a survey: every step-th cell of an area.
type plot struct {
	step int             // a power of two
	area image.Rectangle // in samples
}

// plotFor covers what is explored of a view. It stays the same through a small pan.
func plotFor(n *notes, view world.Rect) plot {
	const snap = 32
	size, step := n.world.Size(), 1
	for min(view.Max.X-view.Min.X, size) > mostSamples*step {
		step *= 2
	}
	area := image.Rectangle{Min: n.extent.Min.Div(step), Max: n.extent.Max.Div(step)}.Inset(-farOffshore)
	if size > mostSamples*step {
		seen := rectangleOf(view)
		seen = image.Rectangle{Min: seen.Min.Div(snap * step), Max: seen.Max.Div(snap * step).Add(image.Pt(1, 1))}
		seen = image.Rectangle{Min: seen.Min.Mul(snap), Max: seen.Max.Mul(snap)}.Inset(-farOffshore)
		if seen.Overlaps(area) {
			area = area.Intersect(seen)
		}
	}
	return plot{step, area}
}

func (p plot) count() int { return p.area.Dx() * p.area.Dy() }

// index finds the sample that stands for a cell.
func (p plot) index(cell world.Point) (int, bool) {
	shift := bits.TrailingZeros(uint(p.step))
	s := image.Pt(cell.X>>shift, cell.Y>>shift)
	return (s.Y-p.area.Min.Y)*p.area.Dx() + s.X - p.area.Min.X, s.In(p.area)
}

// cell is the one that a sample reads.
func (p plot) cell(i int) world.Point {
	s := p.area.Min.Add(image.Pt(i%p.area.Dx(), i/p.area.Dx()))
	return world.Point{X: s.X*p.step + p.step/2, Y: s.Y*p.step + p.step/2}
}

// sample is zero in the fog.
type sample struct {
	known, land, peak, cliff bool
	biome                    world.Biome
	region                   world.RegionIndex
}

// survey is the lie of the land. It is made from explored cells alone, so nothing drawn from it, not even a
// ripple off a coast, can give away what fog hides.
type survey struct {
	plot
	samples       []sample
	offshore      []float32 // the distance to the nearest known land, in samples
	inland        []float32 // and to the nearest known sea
	rivers, roads network
}

func newSurvey(n *notes, p plot) *survey {
	s, w := &survey{plot: p, samples: make([]sample, p.count())}, n.world
	for i := range s.samples {
		switch cell := p.cell(i); {
		case w.Explored(cell):
			region, land := w.RegionAt(cell)
			peak := w.Barrier(cell) == world.Peak
			s.samples[i] = sample{true, land, peak, w.Cliff(cell), w.Biome(cell), region.Index}
		case !w.Contains(cell):
			s.samples[i].known = n.boundless()
		}
	}
	s.offshore = s.distances(func(at sample) bool { return at.land })
	s.inland = s.distances(func(at sample) bool { return at.known && !at.land })
	s.rivers, s.roads = riversOf(n, p), roadsOf(n, p)
	return s
}

func (s *survey) at(g iso.Ground) sample {
	if i, ok := s.index(world.Point(g.Cell())); ok {
		return s.samples[i]
	}
	return sample{}
}

// clear is how many cells a point is from any known land, as far as that is measured.
func (s *survey) clear(g iso.Ground) float64 {
	if i, ok := s.index(world.Point(g.Cell())); ok {
		return float64(s.offshore[i]) * float64(s.step)
	}
	return farOffshore * float64(s.step)
}

// distances sweeps down the plot and back, with a knight's moves as well as a king's to keep circles round.
func (s *survey) distances(to func(sample) bool) []float32 {
	const diagonal, knight = math.Sqrt2, 2.236
	moves := [...]struct {
		dx, dy int
		length float32
	}{
		{-1, 0, 1}, {0, -1, 1}, {-1, -1, diagonal}, {1, -1, diagonal},
		{-2, -1, knight}, {2, -1, knight}, {-1, -2, knight}, {1, -2, knight},
	}
	d, width, height := make([]float32, s.count()), s.area.Dx(), s.area.Dy()
	for i, at := range s.samples {
		if !to(at) {
			d[i] = farOffshore
		}
	}
	for _, way := range [...]int{1, -1} {
		for n := range d {
			i := n*way + (len(d)-1)*(1-way)/2
			if d[i] == 0 {
				continue
			}
			x, y := i%width, i/width
			for _, m := range moves {
				if u, v := x+m.dx*way, y+m.dy*way; u >= 0 && u < width && v >= 0 && v < height {
					d[i] = min(d[i], d[v*width+u]+m.length)
				}
			}
		}
	}
	return d
}
