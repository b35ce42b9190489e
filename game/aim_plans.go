package game

import (
	"slices"

	"zooroute/game/aim"
	"zooroute/game/boost"
	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/game/internal/planner"
	"zooroute/game/nursery"
	"zooroute/game/park"
	"zooroute/game/reserve"
)

// planMemory keeps the plan of the player's aim for one moment, since every forecast consults it.
type planMemory struct {
	moment
	aim.Plan
}

type moment struct {
	aim      aim.Aim
	tick     calendar.Tick
	revision int
}

// PlanFor lists the steps to any aim, from what the player has and knows. Ask when the game has changed,
// not every frame.
func (g *Game) PlanFor(a aim.Aim) aim.Plan {
	if a != g.state.Aim.Aim {
		return g.situation().Plan(a)
	}
	if now := (moment{a, g.Now(), g.Revision()}); g.planned.moment != now {
		g.planned = planMemory{now, g.situation().Plan(a)}
	}
	return aim.Plan{Steps: slices.Clone(g.planned.Steps), Look: g.planned.Look}
}

// Advice is PlanFor as a player is shown it: kin are paired only where no other two would do as well.
func (g *Game) Advice(a aim.Aim) aim.Plan {
	plan := g.PlanFor(a)
	for i := range plan.Steps {
		step := &plan.Steps[i]
		pair := g.unrelated(step.Parents)
		if step.UnderWay || pair == step.Parents {
			continue
		}
		if step.Parents = pair; step.Kind == aim.Please {
			step.Animal = pair.Female
			if r, _ := g.grounds.View().Resident(pair.Female.ID); r.Hearts == park.MaxHearts {
				step.Animal = pair.Male
			}
		}
	}
	return plan
}

// Efforts is roughly how long each of some aims would take, or -1 where there is no way. It is far
// cheaper than their plans.
func (g *Game) Efforts(aims ...aim.Aim) []calendar.Tick {
	efforts, situation := make([]calendar.Tick, len(aims)), g.situation()
	for i, a := range aims {
		effort, possible := situation.Effort(a)
		efforts[i] = effort
		if !possible {
			efforts[i] = -1
		}
	}
	return efforts
}

// CommandFor is the command that takes a step. There is none for one that is waited for, or that takes
// several. It may still be refused, as for want of coins.
func (g *Game) CommandFor(s aim.Step) (Command, bool) {
	if s.UnderWay {
		return nil, false
	}
	switch s.Kind {
	case aim.Buy:
		return OrderAnimal{Animal: s.Animal.ID}, true
	case aim.Adopt, aim.Clear:
		return Expedition{To: s.Reserve, Adopt: s.Animal.Species}, true
	case aim.Visit, aim.Search:
		return Expedition{To: s.Reserve}, true
	case aim.Sight:
		return g.sighting(s), true
	case aim.Release:
		return Release{Animal: s.Animal.ID, Reserve: s.Reserve}, true
	case aim.Pick:
		return Expedition{To: s.Reserve, Crop: true}, true
	case aim.Plant:
		colour, _ := s.Fruit.Colour()
		return PlantBush{Colour: colour}, true
	case aim.Expand:
		return ExpandMap{}, true
	case aim.MakeRoom:
		return BuildEnclosure{Species: s.Animal.Species}, true
	case aim.Breed:
		mother, father := s.Parents.Female, s.Parents.Male
		return Breed{Mother: mother.ID, Father: father.ID, Fruit: s.Fruit, Wanted: wantedLooks(s)}, true
	}
	return nil, false
}

// wantedLooks is the looks that a birth is for, unless any would do.
func wantedLooks(s aim.Step) nursery.Wish {
	if s.Toward.Looks.IsAny() {
		return nursery.Wish{}
	}
	return s.Wanted
}

// sighting waits for a resident to come out, and lures one that never will.
func (g *Game) sighting(s aim.Step) Expedition {
	if !s.Clue.Passing() {
		return Expedition{To: s.Reserve}
	}
	v, _ := g.Reserve(s.Reserve)
	if _, comes := g.wilds.NextTime(v.Cell, s.Clue, g.Now()); !comes {
		return Expedition{To: s.Reserve, Lure: s.Animal.Species}
	}
	return Expedition{To: s.Reserve, Await: s.Clue}
}

// situation gathers what the planner may know.
func (g *Game) situation() planner.Situation {
	z, rules := g.Player(), g.rules
	s := planner.Situation{
		Bestiary: &rules.Bestiary, Calendar: &rules.Calendar, Genes: &rules.Nursery, Wilds: &rules.Reserves,
		Now: g.Now(), Birth: rules.Calendar.Days(rules.Nursery.BirthDays),
		Growth: rules.Calendar.Days(rules.Zoo.GrowUpDays),
		Luck:   g.Boost(boost.CoatOdds), HeartLuck: rules.Park.HeartOdds,
		Animals: g.breedingStock(), Nursery: &z.Nursery, Closed: !g.Unlocked(FeatureNursery),
		Orchard: g.fruitSupplies(), Offers: g.Offers(), Reserves: g.Reserves(), Frontier: g.frontier(),
		Permits: g.Permits().InHand, NeedsPermit: g.wilds.NeedsPermit,
		Held: g.wilds.Held, Room: func(species fauna.SpeciesID) int { return g.Vacancy(z, species).Total() },
	}
	for order := range z.Orders() {
		trip := planner.Trip{Reserve: order.Visit.Landmark, Await: order.Visit.Await, Crop: order.Visit.Crop}
		if order.Kind == SetFree {
			trip.Freed = order.Animal
		}
		if order.Kind == SetFree || order.boundFor(trip.Reserve) || trip.Crop {
			s.Trips = append(s.Trips, trip)
		}
	}
	return s
}

// breedingStock is the player's animals, with those that orders will bring.
func (g *Game) breedingStock() (animals []planner.Animal) {
	hearts := map[fauna.AnimalID]int{}
	for r := range g.grounds.View().Residents() {
		hearts[r.Animal] = r.Hearts
	}
	for _, a := range g.Player().Animals {
		animal := planner.Animal{Animal: a, Hearts: hearts[a.ID], Coming: a.Place == fauna.AtReception}
		if a.Age == fauna.Baby {
			animal.Grown = g.GrowsUpAt(a)
		}
		animals = append(animals, animal)
	}
	for order := range g.Player().Orders() {
		for i, a := range g.brings(order) {
			if a.Sex == "" { // a request's pair
				a.Sex = [...]fauna.Sex{fauna.Female, fauna.Male}[i%2]
			}
			animals = append(animals, planner.Animal{Animal: a, Coming: true})
		}
	}
	return animals
}

func (g *Game) fruitSupplies() map[fauna.Colour]planner.Supply {
	supplies, won := map[fauna.Colour]planner.Supply{}, g.Decorations()
	for _, colour := range fauna.Colours() {
		supply := planner.Supply{Stock: g.state.Wilds.Fruit[reserve.FruitOf(colour)]}
		if kind, exists := g.Bush(colour); exists {
			supply.Bush, supply.Won = true, slices.Contains(won, string(kind.ID))
		}
		if crop, planted := g.Crop(colour); planted {
			supply.Ripe = crop.Due
		}
		supplies[colour] = supply
	}
	return supplies
}

// frontier leads to the nearest reserve that is still to be found, whoever lives there.
func (g *Game) frontier() aim.Step {
	w := g.env.World
	l, hidden := g.wilds.Hidden(true)
	for _, guide := range g.wilds.Guides {
		if other, _ := w.Landmark(guide.Landmark); !hidden && other.Ring < w.OpenRings() && !g.wilds.Knows(other.ID) {
			l, hidden = other, true // out of the fog, and about to be announced
		}
	}
	switch price, more := g.RingPrice(); {
	case hidden:
		sent := g.Player().hasOrder(func(o Order) bool { return o.boundFor(l.ID) })
		return aim.Step{Kind: aim.Search, Reserve: l.ID, UnderWay: sent}
	case more && slices.ContainsFunc(g.wilds.Guides, func(r reserve.Guide) bool { return !g.wilds.Knows(r.Landmark) }):
		if g.Floats() < g.RingFloats() {
			return aim.Step{Kind: aim.Parade}
		}
		return aim.Step{Kind: aim.Expand, Price: price}
	}
	return aim.Step{}
}
