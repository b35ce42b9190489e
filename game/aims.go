package game

import (
	"slices"

	"zooroute/game/aim"
	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/internal/keeper"
	"zooroute/game/internal/planner"
	"zooroute/game/nursery"
	"zooroute/game/reserve"
)

// AimAt follows an aim in the place of any other. Its next step is on the goal card until it is reached.
type AimAt struct {
	aim.Aim
}

func (c AimAt) plan(g *Game, _ *Zoo) (func(), error) {
	if c.Aim == g.state.Aim.Aim && c.Aim != (aim.Aim{}) {
		return nil, refuse(UnderWay)
	}
	plan := g.PlanFor(c.Aim)
	if len(plan.Steps) == 0 || c.Looks != c.Looks.Within(g.rules.Bestiary.Palette) {
		return nil, refuse(NoWay)
	}
	return func() {
		g.state.Aim = aim.Pursuit{Aim: c.Aim, Since: g.Now()}
		g.env.Emit(event.AimTaken{Aim: c.Aim, Look: plan.Look})
		g.career.Report(career.Deed{Verb: career.AimTaken})
	}, nil
}

// DropAim gives the aim up.
type DropAim struct{}

func (DropAim) plan(g *Game, _ *Zoo) (func(), error) {
	if _, aiming := g.Aim(); !aiming {
		return nil, refuse(NoSuchChoice)
	}
	return func() { g.state.Aim = aim.Pursuit{} }, nil
}

// Aim is the one that the player follows, if any. One for a species or a colour that the data lacks waits unseen.
func (g *Game) Aim() (aim.Aim, bool) {
	a := g.state.Aim.Aim
	if a.Looks.Within(g.rules.Bestiary.Palette).Empty() || g.crated(a.Species) {
		return aim.Aim{}, false
	}
	return a, true
}

// birthSteps keeps the steps of a plan that breed a species.
func birthSteps(plan aim.Plan, species fauna.SpeciesID) []aim.Step {
	return slices.DeleteFunc(plan.Steps, func(s aim.Step) bool {
		return s.Kind != aim.Breed || s.Animal.Species != species
	})
}

// aimedFor is what the plan hopes for from a pair that goes in with no wish of its own: the looks of the
// pair's own step, or else those of the last step that it could stand in for.
func (g *Game) aimedFor(pair fauna.Pair, fruit reserve.Fruit) (wanted nursery.Wish) {
	a, aiming := g.Aim()
	if !aiming {
		return wanted
	}
	conditions := g.Conditions(g.Player(), pair, fruit)
	possible := g.rules.Nursery.Table(pair.Female.Look(), pair.Male.Look(), conditions).Possible()
	for _, s := range birthSteps(g.PlanFor(a), pair.Female.Species) {
		if looks := wantedLooks(s).And(possible); !looks.Empty() {
			wanted = looks
			if s.Parents.Female.ID == pair.Female.ID && s.Parents.Male.ID == pair.Male.ID {
				break
			}
		}
	}
	return wanted
}

// keepForAim changes the baby of a birth for one that brings the aim nearer, as by its sex. A look that
// was asked for gives way only to the aim itself.
func (g *Game) keepForAim(birth *keeper.Birth) {
	a, aiming := g.Aim()
	if !aiming {
		return
	}
	situation, baby, brood := g.situation(), birth.Baby, &birth.Brood
	situation.Animals = slices.DeleteFunc(situation.Animals, func(a planner.Animal) bool { return a.ID == baby.ID })
	meets := func(basket nursery.Basket) bool { return a.MetBy(basket.As(baby)) }
	kept := brood.Baskets[brood.Kept]
	if i := slices.IndexFunc(brood.Baskets[:], meets); i >= 0 {
		if !meets(kept) {
			brood.Kept = i
		}
	} else if steps := birthSteps(situation.Plan(a), baby.Species); len(steps) > 0 {
		least := situation.EffortWith(steps[0].Toward, baby)
		for i, basket := range brood.Baskets {
			effort := situation.EffortWith(steps[0].Toward, basket.As(baby))
			if situation.Shorter(effort, least) && (basket.Wanted || !kept.Wanted) {
				brood.Kept, least = i, effort
			}
		}
	}
	birth.Baby = brood.Baskets[brood.Kept].As(baby)
	*g.Player().herd().Find(baby.ID) = birth.Baby
}

// reviewAim ends the aim once its animal is in the zoo.
func (g *Game) reviewAim() {
	if i := slices.IndexFunc(g.Player().Animals, g.state.Aim.EndedBy); i >= 0 {
		g.state.Aim = aim.Pursuit{}
		g.env.Announce(event.AimReached{Animal: g.Player().Animals[i]})
	}
}
