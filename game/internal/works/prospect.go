package works

import (
	"cmp"
	"slices"

	"zooroute/game/internal/route"
	"zooroute/game/work"
	"zooroute/world"
)

// Prospect looks for the places where a work would do most, a few cells at a time. It searches once
// from the depot and once from each place, and not once for each span.
type Prospect struct {
	builders *Builders
	chart    Chart
	kinds    []world.Crossing

	area  world.Rect
	row   int // the next to look along
	ideas []work.Idea
	banks []world.Point // two for each idea
	home  *fan
	place *fan
	done  int // places
}

// prospectRadius bounds the ground that is looked over, around the depot.
const prospectRadius = 64

// Prospect starts to look for works of some kinds.
func (b *Builders) Prospect(chart Chart, kinds []world.Crossing) *Prospect {
	area := world.Rect{Min: chart.Depot, Max: chart.Depot}.Grow(prospectRadius)
	chart.Places = slices.DeleteFunc(nearest(chart.Places, chart.Depot), func(p world.Point) bool {
		return !area.Contains(p)
	})
	return &Prospect{builders: b, chart: chart, kinds: kinds, area: area, row: area.Min.Y}
}

// Advance reports whether the result is ready. The finder must do nothing else meanwhile.
func (p *Prospect) Advance(finder *route.Finder, budget *route.Budget) (done bool) {
	for ; p.row < p.area.Max.Y; p.row++ {
		if *budget <= 0 {
			return false
		}
		p.lookAlongRow()
		*budget -= 2 * prospectRadius
	}
	if p.home == nil {
		p.home = p.fanFrom(p.chart.Depot, slices.Concat(p.banks, p.chart.Places))
	}
	if !p.home.advance(finder, budget) {
		return false
	}
	for ; p.done < len(p.chart.Places); p.done, p.place = p.done+1, nil {
		if p.place == nil {
			p.place = p.fanFrom(p.chart.Places[p.done], p.banks)
		}
		if !p.place.advance(finder, budget) {
			return false
		}
		p.weigh()
	}
	return true
}

func (p *Prospect) fanFrom(from world.Point, ends []world.Point) *fan {
	f := newFan(from, world.Span{}, ends)
	f.query.Radius = 2 * prospectRadius
	return f
}

// lookAlongRow takes each span at its first cell, so that it is listed once.
func (p *Prospect) lookAlongRow() {
	w := p.builders.World
	for x := p.area.Min.X; x < p.area.Max.X; x++ {
		cell := world.Point{X: x, Y: p.row}
		if !w.Explored(cell) || !w.Drivable(cell.Sub(world.Point{X: 1})) && !w.Drivable(cell.Sub(world.Point{Y: 1})) {
			continue
		}
		for _, kind := range p.kinds {
			if !w.Crosses(kind, cell) {
				continue
			}
			if span, err := p.builders.SpanAt(kind, cell, world.ExploredOnly); err == nil && span.Area().Min == cell {
				p.ideas, p.banks = append(p.ideas, work.Idea{Span: span}), append(p.banks, span.From, span.To)
				break
			}
		}
	}
}

// weigh adds what each idea does for the place that has just been searched from.
func (p *Prospect) weigh() {
	w := p.builders.World
	before, known := p.home.cost(len(p.banks) + p.done)
	if !known || before == 0 {
		return
	}
	arrival, _ := w.FairCost(p.chart.Places[p.done])
	for i := range p.ideas {
		idea, after := &p.ideas[i], before
		across := p.builders.CellCost(idea.Span.Kind) * world.Cost(idea.Span.Length())
		for _, way := range [...][2]int{{2 * i, 2*i + 1}, {2*i + 1, 2 * i}} {
			there, reached := p.home.cost(way[0])
			if onward, joined := p.place.cost(way[1]); reached && joined {
				after = min(after, there+across+onward+arrival)
			}
		}
		percent := int(100 * (before - after) / before)
		idea.Worth += percent
		if percent > idea.Percent {
			idea.Percent, idea.To = percent, p.chart.Places[p.done]
		}
	}
}

// Ideas lists the useful works, the best first, with no two so close that one would do for both.
func (p *Prospect) Ideas() (best []work.Idea) {
	const apart, leastPercent = 8, 10
	ideas := slices.Clone(p.ideas)
	slices.SortStableFunc(ideas, func(a, b work.Idea) int { return cmp.Compare(b.Worth, a.Worth) })
	for _, idea := range ideas {
		near := func(other work.Idea) bool { return work.Middle(other.Span).Distance(work.Middle(idea.Span)) < apart }
		if idea.Percent >= leastPercent && !slices.ContainsFunc(best, near) {
			best = append(best, idea)
		}
	}
	return best
}
