package storybook

import (
	"slices"

	"zooroute/game/internal/route"
	"zooroute/game/work"
	"zooroute/world"
)

const (
	shortcutReach = 3 // cells from a public crossing, within which a work is looked for
	shortcutTries = 6 // searches for one town
)

// landChanges rises with each work, each paving and each season, since new roads change ways too.
func (b *Book) landChanges() int {
	return 1 + len(b.World.Spans()) + b.Pavings() + int(b.Now()/b.Calendar.Season())
}

// lookAtWay ends a chapter whose town the player has brought nearer. Otherwise it looks for a work that
// would, so that a mayor never asks for one that cannot be built. It sees only what the player has explored.
func (b *Book) lookAtWay(tale *Tale) {
	home, gate := b.Site(world.Home).Gate, b.Site(tale.Town).Gate
	q := world.Query{From: home, To: gate, Access: world.ExploredOnly, FairWeather: true}
	tale.Looked = b.landChanges()
	way, err := b.Finder.Find(q, route.Whole())
	if err != nil {
		return
	}
	if slices.ContainsFunc(way.Path, func(p world.Point) bool { return b.World.Crossing(p).Built() }) {
		b.meet(tale)
		return
	}
	tale.Shortcut = b.shortcut(q, way)
	paved := slices.ContainsFunc(way.Path, func(p world.Point) bool { return b.World.Road(p) == world.PavedRoad })
	if paved && tale.Shortcut == (world.Span{}) {
		b.meet(tale)
	}
	b.Revise()
}

// shortcut is the best of a few works beside the fords, passes and ferries of a way, if any beats it.
func (b *Book) shortcut(q world.Query, way world.Route) (best world.Span) {
	spans, least := b.spansBeside(way.Path), way.Cost
	for _, q.With = range spans[:min(len(spans), shortcutTries)] {
		if other, err := b.Finder.Find(q, route.Whole()); err == nil && other.Cost < least {
			best, least = q.With, other.Cost
		}
	}
	return best
}

// spansBeside lists where a work could stand in for a path's public crossings, the nearest to them first.
func (b *Book) spansBeside(path []world.Point) (spans []world.Span) {
	var crossings []world.Span
	for _, p := range path {
		if span, ok := b.World.SpanOver(p); ok && !slices.Contains(crossings, span) {
			crossings = append(crossings, span)
		}
	}
	for away := 1; away <= shortcutReach; away++ {
		for _, public := range crossings {
			aside := world.Point{X: away * public.Step().Y, Y: away * public.Step().X}
			for _, p := range [...]world.Point{public.Area().Min.Add(aside), public.Area().Min.Sub(aside)} {
				for _, kind := range work.Kinds() {
					if span, err := b.World.SpanAt(kind, p, world.ExploredOnly); err == nil {
						spans = append(spans, span)
						break
					}
				}
			}
		}
	}
	return spans
}
