package game

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"zooroute/game/boost"
	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/game/request"
	"zooroute/game/rumour"
	"zooroute/game/visitors"
	"zooroute/sets"
	"zooroute/world"
)

// Limits that no accepted data and no play can pass, and that keep every sum and loop safe.
const (
	maxTick   calendar.Tick = 1 << 38
	maxAmount               = 1 << 50
	maxCoins  ledger.Coins  = 1 << 50
	maxCount                = 10_000
)

// auditor checks a state that came from outside, and keeps the first fault.
type auditor struct {
	*Game
	ids   map[int64]bool
	fault error
}

func (a *auditor) require(ok bool, field, format string, args ...any) bool {
	if !ok && a.fault == nil {
		a.fault = fmt.Errorf("%s: %s", field, fmt.Sprintf(format, args...))
	}
	return ok
}

func between[T ~int | ~int64 | ~uint8](a *auditor, field string, value, low, high T) bool {
	return a.require(low <= value && value <= high, field, "%d is not between %d and %d", value, low, high)
}

func among[T ~string](a *auditor, field string, value T, allowed ...T) bool {
	return a.require(slices.Contains(allowed, value), field, "%.40q is not one of %q", value, allowed)
}

func index(field string, i int) string { return fmt.Sprintf("%s[%d]", field, i) }

func (g *Game) audit() error {
	a := &auditor{Game: g, ids: map[int64]bool{}}
	// Each part relies on those before it.
	for _, part := range []func(){a.frame, a.records, a.board, a.zoos} {
		if part(); a.fault != nil {
			break
		}
	}
	return a.fault
}

func (a *auditor) frame() {
	s, sites := &a.state, a.world.Sites()
	a.require(len(sites) > 1, "world.sites", "there is no site to trade with")
	a.require(a.world.Drivable(a.world.ZoneCell(world.TruckDepot)), "world.zones", "there is no depot")
	a.require(s.Name == CleanName(s.Name), "state.name", "%.40q is not a possible name", s.Name)
	between(a, "state.tick", s.Tick, 0, maxTick)
	between(a, "state.began", s.Began, 0, s.Tick)
	between(a, "state.last_news", s.LastNews, 0, s.Tick)
	between(a, "state.clock", s.Clock, 0, lastWallTime)
	a.require(slices.IsSorted(s.Days), "state.days", "they are out of order")
	between(a, "state.last_id", s.LastID, 0, maxAmount)
	a.require(!a.career.SettledBefore().After(a.instant()), "career.settled_before", "it is later than the game's clock")
	a.require(len(s.Found) == len(sites), "state.found", "%d entries for %d sites", len(s.Found), len(sites))
	side := sectorsPerSide(a.world)
	a.require(len(s.Sectors) == side*side, "state.sectors", "%d entries for %d sectors", len(s.Sectors), side*side)
	for i, stretch := range s.Stretches {
		paved := len(stretch) > 0 && !slices.ContainsFunc(stretch, func(p world.Point) bool { return a.world.Road(p) != world.PavedRoad })
		a.require(paved, index("state.stretches", i), "it is not a paved road")
	}
}

func (a *auditor) records() {
	s := &a.state
	between(a, "state.level", s.Level, 1, maxCount)
	between(a, "state.reset_experience", s.ResetExperience, 0, math.MaxInt64)
	between(a, "state.ticket_change", s.TicketChange, 0, maxCoins)
	a.require(s.Holdings != nil, "state.holdings", "they are missing")
	for _, member := range slices.Sorted(maps.Keys(s.Holdings)) {
		field := fmt.Sprintf("state.holdings.%.40s", member)
		between(a, field, s.Holdings[member], 1, int(fauna.GoldenCoat))
		a.require(isMember(member), field, "it cannot be part of a set")
	}
	a.require(s.Tally != nil, "state.tally", "it is missing")
	for _, verb := range slices.Sorted(maps.Keys(s.Tally)) {
		between(a, fmt.Sprintf("state.tally.%.40s", verb), s.Tally[verb], 0, maxAmount)
	}
	a.require(s.Firsts != nil, "state.firsts", "they are missing")
	for _, first := range slices.Sorted(maps.Keys(s.Firsts)) {
		between(a, fmt.Sprintf("state.firsts.%.40s", first), s.Firsts[first], 0, s.Tick)
	}
	for i, prize := range s.Prizes {
		among(a, index("state.prizes", i)+".kind", prize.Kind, RewardBadge, RewardItem)
	}
	for i, topic := range s.Boosts.Learnt {
		among(a, index("state.boosts.learnt", i), topic, boost.Kinds()...)
	}
	if study := s.Boosts.Study; study != (boost.Study{}) {
		among(a, "state.boosts.study.topic", study.Topic, boost.Kinds()...)
		a.span("state.boosts.study", study.Since, study.Due)
	}
}

// isMember asks package sets, which alone knows the format.
func isMember(id string) bool {
	return sets.Definition{Code: "any", Version: 1, Members: []string{id}}.Validate() == nil
}

// board checks all that is on offer around the map.
func (a *auditor) board() {
	s := &a.state
	between(a, "state.market.offers", len(s.Market.Offers), 0, maxCount*len(s.Found))
	for i, offer := range s.Market.Offers {
		field := index("state.market.offers", i)
		a.site(field+".site", offer.Site, world.Zoo, world.City, world.Lab)
		a.animal(field+".animal", offer.Animal, fauna.OnShow)
		between(a, field+".price", offer.Price, 0, maxCoins)
	}
	for i, flow := range s.Flows {
		field := index("state.flows", i)
		a.site(field+".city", flow.City, world.City)
		a.site(field+".zoo", flow.Zoo, world.Zoo)
		between(a, field+".visitors", flow.Visitors, 0, visitors.MaxFlow)
		between(a, field+".coaches", flow.Coaches, 0, maxCount)
	}
	for i, city := range s.Census.Due {
		a.site(index("state.census.due", i), city, world.City)
	}
	for i, opinion := range s.Census.Opinions {
		between(a, index("state.census.opinions", i)+".appeal", opinion.Appeal, 0, math.MaxInt64)
	}
	difficulties := request.Difficulties()
	if between(a, "state.requests", len(s.Requests), len(difficulties), len(difficulties)) {
		for i, wish := range s.Requests {
			field := index("state.requests", i)
			a.id(field+".id", int64(wish.ID))
			among(a, field+".difficulty", wish.Difficulty, difficulties[i])
			a.site(field+".site", wish.Site, world.Zoo, world.City)
			a.require(isMember(string(wish.Species)), field+".species", "it is not a species")
			a.require(wish.Pair == "" || isMember(string(wish.Pair)), field+".pair", "it is not a species")
			between(a, field+".coat", wish.Coat, fauna.CommonCoat, fauna.GoldenCoat)
			between(a, field+".coins", wish.Coins, 0, maxCoins)
			between(a, field+".swap_at", wish.SwapAt, 0, 2*maxTick)
		}
	}
	between(a, "state.rumours", len(s.Rumours), 0, maxCount)
	for i, r := range s.Rumours {
		field := index("state.rumours", i)
		a.id(field+".id", int64(r.ID))
		among(a, field+".kind", r.Kind, rumour.Site, rumour.Rescue, rumour.Decoration)
		a.cell(field+".cell", r.Cell)
		a.site(field+".site", r.Site, world.Zoo, world.City, world.Lab)
		if r.Kind == rumour.Rescue {
			a.animal(field+".animal", r.Animal, fauna.OnShow)
		} else {
			a.require(r.Animal == fauna.Animal{}, field+".animal", "only a rescue has one")
		}
	}
}

func (a *auditor) id(field string, id int64) {
	between(a, field, id, 1, a.state.LastID)
	a.require(!a.ids[id], field, "%d is used twice", id)
	a.ids[id] = true
}

func (a *auditor) span(field string, since, due calendar.Tick) {
	between(a, field+".since", since, 0, a.state.Tick)
	between(a, field+".due", due, since+1, 2*maxTick)
}

func (a *auditor) site(field string, site world.SiteIndex, types ...world.SiteType) bool {
	return between(a, field, int(site), 0, len(a.world.Sites())-1) &&
		a.require(slices.Contains(types, a.Site(site).Type), field, "site %d is not one of %v", site, types)
}

func (a *auditor) cell(field string, p world.Point) bool {
	return a.require(a.world.Contains(p), field, "%v is off the map", p) &&
		a.require(a.world.Drivable(p), field, "no truck can be at %v", p)
}

func (a *auditor) animal(field string, animal fauna.Animal, places ...fauna.Place) {
	a.id(field+".id", int64(animal.ID))
	a.require(isMember(string(animal.Species)), field+".species", "%.40q is not a species", animal.Species)
	a.require(animal.Name != "" && animal.Name == CleanName(animal.Name), field+".name", "%.40q is not a possible name", animal.Name)
	among(a, field+".sex", animal.Sex, fauna.Female, fauna.Male)
	among(a, field+".age", animal.Age, fauna.Baby, fauna.Adult)
	among(a, field+".place", animal.Place, places...)
	between(a, field+".coat", animal.Coat, fauna.CommonCoat, fauna.GoldenCoat)
	between(a, field+".since", animal.Since, 0, a.state.Tick)
	between(a, field+".stars", animal.Stars, 0, maxCount)
}
