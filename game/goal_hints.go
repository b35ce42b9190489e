package game

import (
	"cmp"
	"slices"

	"zooroute/game/career"
	"zooroute/game/fair"
	"zooroute/game/fauna"
	"zooroute/game/goal"
	"zooroute/game/reserve"
)

// FeatHint tells where a feat can be worked on. It may search routes: ask on a click, not every frame.
func (g *Game) FeatHint(m fair.Measure) Hint {
	switch m {
	case fair.Hearts, fair.Stars:
		return Hint{Place: goal.InZoo}
	case fair.Coats:
		return Hint{Place: goal.InNursery}
	case fair.Stories:
		return Hint{Place: goal.InRequests}
	case fair.Landmarks:
		for _, reserves := range [...]bool{true, false} {
			if l, hidden := g.wilds.Hidden(reserves); hidden {
				return Hint{Place: goal.AtReserve, OnMap: true, Cell: l.Cell}
			}
		}
		return g.exploringHint()
	case fair.Reserves:
		growing := slices.DeleteFunc(g.Reserves(), func(v reserve.View) bool { return v.Stage == reserve.FullGrown })
		if len(growing) == 0 {
			return g.FeatHint(fair.Landmarks)
		}
		for _, v := range growing {
			if slices.ContainsFunc(g.Releasable(v.Landmark), v.Wants) {
				return Hint{Place: goal.AtReserve, OnMap: true, Cell: v.Cell}
			}
		}
		nearest := slices.MaxFunc(growing, func(a, b reserve.View) int { return cmp.Compare(a.Stage, b.Stage) })
		return Hint{Place: goal.AtReserve, OnMap: true, Cell: nearest.Cell}
	case fair.Roadworks:
		if spot, ok := g.PavingSpot(); ok {
			return Hint{Place: goal.AtRoad, OnMap: true, Cell: spot}
		}
		return Hint{Place: goal.InWorks}
	}
	return Hint{Place: goal.InAlbum}
}

// reserveHint points at the reserve where a goal is nearest to hand, found or not.
func (g *Game) reserveHint(measure goal.Measure) Hint {
	verb, found := career.Verb(measure), g.Reserves()
	if verb == career.FruitGiven && len(g.Larder()) > 0 {
		return Hint{Place: goal.InNursery}
	}
	if measure == goal.Species || measure == goal.Legendary {
		if v, _, ok := g.permitWorthUsing(found); ok {
			return Hint{Place: goal.AtReserve, OnMap: true, Cell: v.Cell}
		}
	}
	ready := slices.IndexFunc(found, func(v reserve.View) bool {
		switch verb {
		case career.AnimalAdopted:
			return v.Offer.Species != ""
		case career.Verb(goal.Species), career.Verb(goal.Legendary):
			return slices.ContainsFunc(v.Residents, func(r reserve.Resident) bool {
				rare := measure == goal.Species || isLegendary(g.rules.Bestiary.Of(fauna.Animal{Species: r.Species}))
				return rare && g.Held(string(r.Species)) == 0
			})
		case career.FruitGiven:
			return len(v.Crop) > 0
		case career.ExpeditionMade, career.ResidentSighted:
			return len(v.Photos) < len(v.Residents)
		}
		return slices.ContainsFunc(g.Releasable(v.Landmark), v.Wants)
	})
	if len(found) > 0 {
		return Hint{Place: goal.AtReserve, OnMap: true, Cell: found[max(ready, 0)].Cell}
	}
	if l, hidden := g.wilds.Hidden(true); hidden {
		return Hint{Place: goal.AtReserve, OnMap: true, Cell: l.Cell}
	}
	return g.exploringHint()
}
