package game

import (
	"cmp"
	"slices"

	"zooroute/game/career"
	"zooroute/game/fauna"
	"zooroute/game/request"
	"zooroute/game/surplus"
	"zooroute/world"
)

// partingsByHand is how many animals the player sells or releases before the standing order is suggested.
const partingsByHand = 4

// SetSurplus gives the standing order for surplus young.
type SetSurplus struct {
	Fate surplus.Fate    `json:"fate"`
	Keep surplus.Keeping `json:"keep,omitempty"`
}

func (c SetSurplus) plan(g *Game, _ *Zoo) (func(), error) {
	if !slices.Contains(surplus.Fates(), c.Fate) || !slices.Contains(surplus.Keepings(), c.Keep) {
		return nil, refuse(NoSuchChoice)
	}
	return func() { g.state.Surplus, g.state.Keeping = c.Fate, c.Keep }, nil
}

// SurplusFate is the standing order, and whether it is time to suggest one.
func (g *Game) SurplusFate() (fate surplus.Fate, due bool) {
	partings := g.Tally(career.AnimalSold) + g.Tally(career.AnimalReleased)
	due = g.state.Surplus != surplus.Keep || partings >= partingsByHand || len(g.Player().tries()) > 0
	return g.state.Surplus, due
}

// SurplusKeeping is which animals the standing order leaves.
func (g *Game) SurplusKeeping() surplus.Keeping { return g.state.Keeping }

// Surplus lists the animals that the standing order may take. It spares the species of the player's aim,
// and whatever a request or a mayor is asking for. The young of a species that keeps trying would crowd
// their parents out, so of those it spares only one for each who asks, and a pair that waits to try again.
func (g *Game) Surplus() []fauna.Animal {
	z := g.Player()
	spare := g.state.Keeping.Of(g.uncrated(z.Animals), g.rules.Park.HerdAnimals)
	if len(spare) == 0 {
		return nil
	}
	promised, trying := map[fauna.AnimalID]bool{}, map[fauna.SpeciesID]bool{}
	for _, city := range g.FoundSites(world.City) {
		if welcome := g.Presentable(city.Index); len(welcome) > 0 {
			promised[welcome[0].ID] = true
		}
	}
	for _, try := range z.tries() {
		if mother, here := z.Animal(try.Mother); here {
			promised[try.Mother], promised[try.Father], trying[mother.Species] = true, true, true
		}
	}
	for _, r := range g.Requests() {
		for _, a := range slices.Backward(spare) { // the eldest first
			if !promised[a.ID] && r.Accepts(a) && !g.leftToKeepers(r) {
				promised[a.ID] = true
				if trying[a.Species] {
					break
				}
			}
		}
	}
	return slices.DeleteFunc(spare, func(a fauna.Animal) bool {
		return promised[a.ID] || a.Species == g.state.Aim.Species && !trying[a.Species]
	})
}

// leftToKeepers reports whether the standing order answers a request by itself. An easy one is only a better sale.
func (g *Game) leftToKeepers(r request.Request) bool {
	return !r.Bred() && r.Pair == "" && g.state.Surplus.Sells()
}

// partWithSurplus sends one animal off, if that leaves a truck for the player, or there is only one.
func (g *Game) partWithSurplus() {
	z := g.Player()
	if g.state.Surplus == surplus.Keep || len(z.Queue) > 0 || z.parkedTrucks() < min(2, len(z.Trucks)) {
		return
	}
	for _, a := range g.Surplus() {
		if trip, ok := g.partingOf(a); ok {
			_ = g.doFor(z, trip) // only a missing route refuses it, and the animal then stays
			return
		}
	}
}

// partingOf prefers a reserve that the animal helps to grow, then any that takes it, then an easy request,
// then a buyer.
func (g *Game) partingOf(a fauna.Animal) (trip Trip, ok bool) {
	if g.state.Surplus.Releases() {
		for _, v := range g.Reserves() {
			if g.checkRelease(v, a) == nil && (trip == nil || v.Wants(a)) {
				trip = Release{Animal: a.ID, Reserve: v.Landmark}
			}
		}
	}
	for _, r := range g.Requests() {
		if trip == nil && g.leftToKeepers(r) && r.Accepts(a) && !g.Fulfilling(r.ID) {
			trip = FillRequest{Request: r.ID, Animal: a.ID}
		}
	}
	if trip == nil && g.state.Surplus.Sells() {
		return g.bestSale(a)
	}
	return trip, trip != nil
}

// bestSale goes to the highest bidder among the nearest few that a truck can reach. It searches no route.
func (g *Game) bestSale(a fauna.Animal) (Trip, bool) {
	const nearest = 5
	buyers := slices.DeleteFunc(g.known.Customers(), func(s world.Site) bool { return g.rumours.Pins.Marks(s.Index) })
	if len(buyers) == 0 {
		return nil, false
	}
	slices.SortStableFunc(buyers, g.known.NearerHome)
	best := slices.MaxFunc(buyers[:min(nearest, len(buyers))], func(x, y world.Site) int {
		return cmp.Compare(g.Appraise(a, x.Index).Price, g.Appraise(a, y.Index).Price)
	})
	return SellAnimal{Animal: a.ID, Buyer: best.Index}, true
}
