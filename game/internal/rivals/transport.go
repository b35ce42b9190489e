package rivals

import (
	"cmp"
	"slices"

	"zooroute/game/line"
	"zooroute/game/park"
	"zooroute/game/visitors"
	"zooroute/game/work"
	"zooroute/world"
)

// Transport is a rival's view of its line and its works, and their commands.
type Transport interface {
	Line() line.Line // the zero value before it is bought
	Works() []work.Work
	Flows() []visitors.Flow
	Makers(park.Good) []world.Site

	RunLine(line.Round)
	BuildBeside(slow world.Span) (begun bool)
}

// Connect takes a rival's turn at transport. It runs one line, and builds one work to speed it up.
func (r *Rivals) Connect(home world.Site, zoo Transport) {
	works, l := zoo.Works(), zoo.Line()
	switch {
	case len(works) > 0 && works[0].Stage() != work.Finished:
		supply(works[0], zoo)
	case !l.Running():
		r.openLine(zoo)
	case len(works) == 0:
		r.build(home, l.Ways[0], zoo)
	}
}

// openLine serves the largest town that knows the zoo, and among equals the one that sends it fewest.
func (r *Rivals) openLine(zoo Transport) {
	if flows := zoo.Flows(); len(flows) > 0 {
		best := slices.MaxFunc(flows, func(a, b visitors.Flow) int {
			return cmp.Or(cmp.Compare(r.Site(a.City).Size, r.Site(b.City).Size), cmp.Compare(b.Visitors, a.Visitors))
		})
		zoo.RunLine(line.To(r.Site(best.City).Gate))
	}
}

// build leaves alone every crossing that is nearer to the player, whose choice that is.
func (r *Rivals) build(home world.Site, way []world.Point, zoo Transport) {
	var tried world.Span
	for _, p := range way {
		if kind := r.World.Crossing(p); kind == world.NoCrossing || kind.Built() || tried.Area().Contains(p) {
			continue
		}
		tried, _ = r.World.SpanOver(p)
		if p.Distance(home.Gate) < p.Distance(r.Site(world.Home).Gate) && zoo.BuildBeside(tried) {
			return
		}
	}
}

// supply adds a work's yard and a maker of its good to the line, which keeps its town.
func supply(w work.Work, zoo Transport) {
	round, makers := zoo.Line().Round, zoo.Makers(w.Good)
	if len(makers) == 0 || round.Index(w.Yard) >= 0 {
		return
	}
	stops := []world.Point{makers[0].Gate, w.Yard}
	if len(round.Stops) > 0 && round.Stops[0].Cell != makers[0].Gate {
		stops = append(stops, round.Stops[0].Cell)
	}
	zoo.RunLine(line.To(stops...))
}
