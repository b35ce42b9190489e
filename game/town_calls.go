package game

import (
	"slices"

	"zooroute/game/request"
	"zooroute/game/town"
	"zooroute/world"
)

// urgency orders what sites are waiting for, from the most pressing.
type urgency int

const (
	giftToChoose urgency = iota
	animalAtHand
	nearestChapter // so that the requests never crowd every story out
	openRequest
	otherChapter
	trifle // a request that is hardly better than a sale
	inHand // a truck or a line is seeing to it
)

// Calls lists the open requests and chapters: those that ask for attention, at most town.MostCalls, and
// those that can wait. None of them ever expires.
func (g *Game) Calls() (now, later []town.Call) {
	var calls [inHand + 1][]town.Call
	add := func(u urgency, c town.Call) {
		c.Ready = u <= animalAtHand
		calls[u] = append(calls[u], c)
	}
	for _, r := range slices.Backward(g.Requests()) { // the harder pay more
		u := openRequest
		if g.Fulfilling(r.ID) {
			u = inHand
		} else if g.leftToKeepers(r) || g.outgrown(r) {
			u = trifle
		} else if len(g.Candidates(r.ID)) > 0 {
			u = animalAtHand
		}
		add(u, town.Call{Site: r.Site, Request: r.ID})
	}
	cities := g.FoundSites(world.City)
	slices.SortStableFunc(cities, g.known.NearerHome)
	for _, city := range cities {
		if u, calling := g.chapterUrgency(city); calling {
			if u == otherChapter && len(calls[nearestChapter]) == 0 {
				u = nearestChapter
			}
			add(u, town.Call{Site: city.Index})
		}
	}
	all := slices.Concat(calls[:]...)
	most := min(len(all), town.MostCalls)
	return all[:most:most], all[most:]
}

// outgrown reports whether an easy request, whose pay never rises, has become small beside the zoo's takings.
func (g *Game) outgrown(r request.Request) bool {
	const shareOfADay = 5
	return !r.Bred() && r.Pair == "" && r.Coins*shareOfADay < g.DailyTickets(g.Player())
}

func (g *Game) chapterUrgency(city world.Site) (u urgency, calling bool) {
	switch m, _ := g.Mayor(city.Index); {
	case m.Phase == town.Thanking:
		return giftToChoose, true
	case m.Phase != town.Asking:
		return 0, false
	case g.Presenting(city.Index) || m.Served:
		return inHand, true
	case len(g.Presentable(city.Index)) > 0:
		return animalAtHand, true
	}
	return otherChapter, true
}
