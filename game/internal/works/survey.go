package works

import (
	"cmp"
	"slices"

	"zooroute/game/calendar"
	"zooroute/game/internal/route"
	"zooroute/game/work"
	"zooroute/world"
)

// Chart is what the player knows of the map and its traffic.
type Chart struct {
	Depot  world.Point
	Places []world.Point // that a truck has reason to go to
	Time   func(world.Cost) calendar.Tick

	// Zoos lists the gates that the people of a town at a place choose among, if there is one.
	Zoos func(place world.Point) []world.Point
	// Visitors is how many would come from it to the player's, given its way to each of those.
	Visitors func(place world.Point, ways []world.Route) int64
}

// Survey finds what a work would save, a few cells at a time.
type Survey struct {
	chart   Chart
	quote   work.Quote
	trips   comparison
	outings []comparison // by saving; nil until the trips are known
}

// comparison is the same search without a span and with it.
type comparison struct{ before, after *fan }

func compare(from world.Point, span world.Span, ends []world.Point) comparison {
	return comparison{newFan(from, world.Span{}, ends), newFan(from, span, ends)}
}

func (c comparison) advance(finder *route.Finder, budget *route.Budget) (done bool) {
	return c.before.advance(finder, budget) && c.after.advance(finder, budget)
}

// mostPlaces and mostSavings bound a survey on a large map.
const mostPlaces, mostSavings = 24, 4

// NewSurvey starts on a draft.
func NewSurvey(chart Chart, draft work.Work) *Survey {
	ends := append([]world.Point{draft.Span.From, draft.Span.To}, nearest(chart.Places, draft.Span.From)...)
	return &Survey{chart: chart, quote: work.Quote{Work: draft}, trips: compare(chart.Depot, draft.Span, ends)}
}

func nearest(places []world.Point, to world.Point) []world.Point {
	places = slices.Clone(places)
	slices.SortStableFunc(places, func(a, b world.Point) int { return a.Distance(to) - b.Distance(to) })
	return places[:min(len(places), mostPlaces)]
}

// Advance returns world.ErrUnfinished until it has the quote, or world.ErrNoRoute if no truck can reach
// either bank. The finder must do nothing else meanwhile.
func (s *Survey) Advance(finder *route.Finder, budget *route.Budget) (_ work.Quote, err error) {
	if !s.trips.advance(finder, budget) {
		return work.Quote{}, world.ErrUnfinished
	}
	if s.quote.Work.Yard, err = s.trips.before.nearerBank(); err != nil {
		return work.Quote{}, err
	}
	if s.outings == nil {
		s.listSavings()
	}
	for _, outing := range s.outings {
		if !outing.advance(finder, budget) {
			return work.Quote{}, world.ErrUnfinished
		}
	}
	for i, outing := range s.outings {
		if saving := &s.quote.Savings[i]; len(outing.before.ends) > 0 {
			before := s.chart.Visitors(saving.To, outing.before.routes)
			saving.Visitors = max(0, s.chart.Visitors(saving.To, outing.after.routes)-before)
		}
	}
	return s.quote, nil
}

func (s *Survey) listSavings() {
	var savings []work.Saving
	for i := 2; i < len(s.trips.before.ends); i++ { // after the banks
		old, now := s.trips.before.routes[i], s.trips.after.routes[i]
		saving := work.Saving{
			To: s.trips.before.ends[i], Old: old.Path, New: now.Path,
			Before: s.chart.Time(old.Cost), After: s.chart.Time(now.Cost),
		}
		if len(now.Path) > 0 && (saving.Opens() || saving.Before-saving.After >= calendar.Second) {
			savings = append(savings, saving)
		}
	}
	slices.SortStableFunc(savings, func(a, b work.Saving) int { return cmp.Compare(b.Percent(), a.Percent()) })
	s.quote.Savings, s.outings = savings[:min(len(savings), mostSavings)], []comparison{}
	for _, saving := range s.quote.Savings {
		s.outings = append(s.outings, compare(saving.To, s.quote.Work.Span, s.chart.Zoos(saving.To)))
	}
}
