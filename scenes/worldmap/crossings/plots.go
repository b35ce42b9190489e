package crossings

import (
	"slices"

	"zooroute/game/work"
	"zooroute/ui/iso"
	"zooroute/world"
)

// Plots lists the cells that huts and works stand on, where nothing should grow.
func (c *Crossings) Plots(works []work.Work) (cells []world.Point) {
	add := func(spots ...iso.Ground) {
		for _, at := range spots {
			cells = append(cells, world.Point(at.Cell()))
		}
	}
	for _, span := range c.Land.Spans() {
		if span.Kind == world.Pass {
			add(c.site(span).hut())
		}
	}
	for _, w := range works {
		if w.Stage() == work.Finished {
			continue
		}
		s := c.site(w.Span)
		plot := s.plot(w)
		if add(plot.cabin, plot.crane, centre(w.Span.From), centre(w.Span.To)); w.Span.Kind == world.OwnFerry {
			add(plot.slip)
		} else if w.Span.Kind == world.Bridge {
			cells = slices.AppendSeq(cells, w.Span.Cells())
		}
	}
	return cells
}

// plot is where the things of a yard stand.
type plot struct{ cabin, crane, slip iso.Ground }

func (s site) plot(w work.Work) plot {
	yard := s.banks()[0]
	if w.Yard == s.span.To {
		yard = s.banks()[1]
	}
	// Behind the way they hide nothing, but a bend may have put water there.
	side := -1.
	if !s.dry(s.from(yard, -1, -1)) && s.dry(s.from(yard, -1, 1)) {
		side = 1
	}
	return plot{
		cabin: s.from(yard, -.8, .8*side), crane: s.from(yard, .02, .62*side), slip: s.from(yard, -.6, -.75*side),
	}
}

// hut is best at the end of a pass that the peaks do not hide.
func (s site) hut() iso.Ground {
	banks := s.banks()
	for _, at := range [...]iso.Ground{s.from(banks[1], 0, -.7), s.from(banks[1], 0, .7), s.from(banks[1], -.7, -.7)} {
		if s.dry(at) {
			return at
		}
	}
	return s.from(banks[0], -.2, .7)
}

func (s site) dry(at iso.Ground) bool {
	p := world.Point(at.Cell())
	return s.Land.Drivable(p) && s.Land.Crossing(p) == world.NoCrossing
}
