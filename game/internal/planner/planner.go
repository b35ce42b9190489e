// Package planner finds the quickest way to a coat, from what the player has and knows.
//
// A search weighs every pair that could be had, and gives a family tree. The planner takes one leaf of that
// tree, imagines it done, and searches again, just as the game will. So a plan pays once for what several
// births share, and lists the very steps that a lucky player will be shown.
package planner

import (
	"cmp"
	"maps"
	"slices"

	"zooroute/game/aim"
	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/game/market"
	"zooroute/game/nursery"
	"zooroute/game/reserve"
	"zooroute/world"
)

// Situation is all that a plan depends on. It holds nothing that the player cannot see.
type Situation struct {
	Bestiary *fauna.Bestiary
	Calendar *calendar.Calendar
	Genes    *nursery.Rules
	Wilds    *reserve.Rules

	Now             calendar.Tick
	Birth, Growth   calendar.Tick // how long each takes
	Luck, HeartLuck int           // of every pair, and for each of its hearts

	Animals  []Animal
	Nursery  *nursery.Nursery
	Closed   bool // the nursery is not unlocked
	Orchard  map[fauna.Colour]Supply
	Offers   []market.Offer
	Reserves []reserve.View
	Trips    []Trip
	Permits  int // in hand
	// Frontier is the step that finds another reserve. It is zero once all are found.
	Frontier aim.Step

	Held        func(fauna.SpeciesID) bool // ever
	NeedsPermit func(fauna.SpeciesID) bool
	Room        func(fauna.SpeciesID) int
}

// Animal is one that the player has, or has sent for.
type Animal struct {
	fauna.Animal
	Hearts int
	Coming bool          // on a truck, or at reception
	Grown  calendar.Tick // when a baby will be an adult

	imagined bool
}

// Supply is how the player stands with the fruit of one colour.
type Supply struct {
	Stock     int
	Ripe      calendar.Tick // when a bush will next bear, if one stands
	Bush, Won bool          // there is such a bush, and it may be planted
}

// Trip is a truck that is sent to a reserve, or is bringing its crop home.
type Trip struct {
	Reserve world.LandmarkID
	Await   reserve.Clue
	Crop    bool
	Freed   fauna.Animal // to be released, if it has an id
}

// mostSteps and deepest end a plan that odd data would send round in circles.
const mostSteps, deepest = 60, 4

// planner changes its own copy of a situation as it imagines each step done.
type planner struct {
	Situation
	steps   []aim.Step
	aims    []aim.Aim     // the first is the player's, and each of the others serves the one before
	elapsed calendar.Tick // by the births so far
	awaited []fauna.SpeciesID
}

// Plan lists the steps to an aim.
func (s Situation) Plan(a aim.Aim) aim.Plan {
	s.Animals, s.Orchard, s.Offers = slices.Clone(s.Animals), maps.Clone(s.Orchard), slices.Clone(s.Offers)
	s.Reserves, s.Trips = slices.Clone(s.Reserves), slices.Clone(s.Trips)
	p := &planner{Situation: s}
	animal, ok := p.pursue(a)
	if !ok {
		return aim.Plan{}
	}
	return aim.Plan{Steps: append(p.hindrances(p.steps[0]), p.steps...), Look: animal.Look()}
}

// Effort is roughly how long an aim would take, and is far cheaper than its plan.
func (s Situation) Effort(a aim.Aim) (effort calendar.Tick, possible bool) {
	effort = (&planner{Situation: s}).search(a).goal.effort
	return effort, effort < never
}

// EffortWith is Effort with one more adult in the zoo. It is zero if that one meets the aim.
func (s Situation) EffortWith(a aim.Aim, newcomer fauna.Animal) calendar.Tick {
	if a.MetBy(newcomer) {
		return 0
	}
	s.Animals = append(slices.Clip(s.Animals), Animal{Animal: newcomer})
	effort, _ := s.Effort(a)
	return effort
}

// Shorter reports whether one effort is less than another by enough to matter.
func (s Situation) Shorter(effort, than calendar.Tick) bool { return effort+s.Birth/8 < than }

// pursue adds the steps to an aim, and returns the animal that meets it, which is the last of Animals.
func (p *planner) pursue(a aim.Aim) (fauna.Animal, bool) {
	p.aims = append(p.aims, a)
	defer func() { p.aims = p.aims[:len(p.aims)-1] }()
	if baby, ok := p.awaitLitters(a); ok {
		return baby, true
	}
	for len(p.steps) < mostSteps && len(p.aims) <= deepest {
		s := p.search(a)
		if s.goal.effort >= never {
			break
		}
		leaf := s.nextLeaf()
		animal, ok := p.take(s, leaf)
		if !ok || leaf.way == &s.goal {
			return animal, ok
		}
	}
	return fauna.Animal{}, false
}

func (p *planner) take(s *search, l leaf) (fauna.Animal, bool) {
	switch l.how {
	case owned:
		p.add(aim.Step{Kind: aim.AwaitArrival, Animal: l.animal.Animal})
		coming := l.animal.Animal
		p.imagine(coming)
		return coming, true
	case fetched:
		return p.fetch(l.source)
	}
	return p.breed(s, l)
}

func (p *planner) add(step aim.Step) { p.steps = append(p.steps, step) }

// imagine adds an animal to the zoo, grown up and as happy as its kin.
func (p *planner) imagine(a fauna.Animal) {
	newcomer := Animal{Animal: a, imagined: true}
	newcomer.ID, newcomer.Name, newcomer.Age, newcomer.Sex = 0, "", fauna.Adult, cmp.Or(a.Sex, fauna.Female)
	for _, kin := range p.Animals {
		if kin.Species == a.Species {
			newcomer.Hearts = max(newcomer.Hearts, kin.Hearts)
		}
	}
	p.Animals = append(p.Animals, newcomer)
	if colour := a.Look().Colour; a.Bred && p.Orchard[colour].Bush {
		supply := p.Orchard[colour]
		supply.Won = true
		p.Orchard[colour] = supply
	}
}

// nurseryPlace is the step that frees one. A pair whose species the data lacks would never give birth.
func (p *planner) nurseryPlace() aim.Step {
	expected := slices.DeleteFunc(slices.Clone(p.Nursery.Litters), func(l nursery.Litter) bool {
		_, known := p.Bestiary.Find(p.find(l.Mother).Species)
		return !known
	})
	if len(expected) == 0 {
		return aim.Step{Kind: aim.Vacate, Animal: wild(p.find(p.Nursery.Litters[0].Mother).Species)}
	}
	soonest := slices.MinFunc(expected, func(a, b nursery.Litter) int { return cmp.Compare(a.Due, b.Due) })
	return aim.Step{Kind: aim.AwaitNursery, Due: soonest.Due}
}

// hindrances are the steps that must come before a first one can be taken today.
func (p *planner) hindrances(first aim.Step) (steps []aim.Step) {
	places := 0
	switch {
	case first.UnderWay:
	case first.Kind == aim.Breed:
		if places = 1; len(p.Nursery.Litters) >= p.Nursery.Places {
			steps = append(steps, p.nurseryPlace())
		}
	case first.Kind == aim.Buy, first.Kind == aim.Adopt, first.Kind == aim.Clear:
		places = len(reserve.Adoption{Species: first.Animal.Species, Sex: first.Animal.Sex}.Animals())
	}
	// A reserve takes one expedition at a time.
	if slices.Contains([]aim.Kind{aim.Adopt, aim.Clear, aim.Pick}, first.Kind) && !first.UnderWay {
		if p.trip(p.reserve(first.Reserve), driving) >= 0 {
			return []aim.Step{{Kind: aim.Visit, Reserve: first.Reserve, UnderWay: true}}
		}
	}
	if species := first.Animal.Species; places > 0 && p.Room(species) < places {
		steps = slices.Insert(steps, 0, aim.Step{Kind: aim.MakeRoom, Animal: wild(species)})
	}
	return steps
}

// wild is an adult as nature made it.
func wild(species fauna.SpeciesID) fauna.Animal {
	return fauna.Animal{Species: species, Age: fauna.Adult}.Wearing(fauna.Look{})
}
