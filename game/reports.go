package game

import (
	"fmt"
	"slices"

	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/goal"
	"zooroute/game/ledger"
	"zooroute/progression"
)

// The game only reports what the player does. The tracks' rules turn that into experience.

// report records a deed, tells what it led to, and returns the player's gain.
func (g *Game) report(deed career.Deed) int64 {
	gain := g.record(fmt.Sprint("deed:", g.nextID()), deed)
	g.announceLevel()
	g.advanceGoals()
	return gain
}

// credit reports a deed with no details, if it is the player's.
func (g *Game) credit(z *Zoo, verb career.Verb) {
	if z.IsPlayer() {
		g.report(career.Deed{Verb: verb})
	}
}

func (g *Game) deedOn(verb career.Verb, a fauna.Animal) career.Deed {
	return career.Deed{Verb: verb, Animal: a.ID, Facts: career.AnimalFacts(g.rules.Bestiary.Of(a), a.Coat)}
}

func (g *Game) reportAnimal(verb career.Verb, a fauna.Animal) int64 {
	return g.report(g.deedOn(verb, a))
}

func orderActivity(id OrderID) string { return fmt.Sprint("order:", id) }

// reportOrder announces no level: its gain is not firm until the delivery.
func (g *Game) reportOrder(order Order) int64 {
	gain := g.record(orderActivity(order.ID), g.deedOn(career.OrderPlaced, order.Animal))
	g.advanceGoals()
	return gain
}

// withdrawOrder takes back all that placing an order earned: experience, its count, and any
// goal that rested on it.
func (g *Game) withdrawOrder(order Order) {
	if order.Placed.IsZero() {
		return
	}
	g.career.Cancel(orderActivity(order.ID))
	g.state.Tally[career.OrderPlaced] = max(0, g.state.Tally[career.OrderPlaced]-1)
	g.reopenGoals(goal.Measure(career.OrderPlaced))
}

func (g *Game) reportTickets(coins ledger.Coins) {
	unit := ledger.Coins(g.rules.Career.TicketCoins)
	coins += g.state.TicketChange
	if g.state.TicketChange = coins % unit; coins >= unit {
		g.report(career.Deed{Verb: career.TicketsSold, Quantity: int64(coins / unit)})
	}
}

// openForTheDay marks a real day as played. Coming back earns experience, more with each day of
// a streak. A day that was played before, under a wrong clock, gives nothing again.
func (g *Game) openForTheDay() {
	today := g.state.Clock.day()
	i, played := slices.BinarySearch(g.state.Days, today)
	if played {
		career.SpendDailyCaps(g.career, g.rules.Tracks, today, g.everyAnimal())
		return
	}
	g.state.Days = slices.Insert(g.state.Days, i, today)
	g.report(career.Deed{Verb: career.ZooOpened})
	if days := g.Streak().Current; days > 0 && len(g.state.Days) > 1 {
		gain := g.report(career.Deed{Verb: career.StreakKept, Quantity: int64(min(days, g.rules.Career.MaxStreakDays))})
		g.emit(event.StreakKept{Days: days, Experience: gain})
	}
}

// recallDays finds the days played for a format-1 save, which kept them only in its streaks.
func (g *Game) recallDays() {
	if len(g.state.Days) == 0 {
		days := append(career.ActiveDays(g.career), g.state.Clock.day())
		g.state.Days = slices.Compact(slices.Sorted(slices.Values(days)))
	}
}

func (g *Game) record(id string, deed career.Deed) (gain int64) {
	const maxQuantity = 1_000_000_000
	activity := progression.Activity{
		ID: id, Member: career.Player, Verb: string(deed.Verb), At: g.instant(),
		Quantity: min(max(1, deed.Quantity), maxQuantity), Context: deed.Facts,
	}
	if deed.Animal != 0 {
		activity.Object = career.Subject(deed.Animal)
	}
	before := g.experience()
	events, _ := g.career.Record(activity) // ids are fresh and the other fields are ours
	g.state.Tally[deed.Verb] = min(g.state.Tally[deed.Verb]+activity.Quantity, maxAmount)
	g.revision++
	for _, e := range events {
		switch {
		case e.Subject != career.Player:
			if a := g.Player().find(deed.Animal); a != nil && e.Kind == progression.LevelUp && e.Track == career.AnimalTrack {
				a.Stars = e.To - 1
				g.emit(event.StarEarned{Animal: *a})
			}
		case e.Kind == progression.LevelUp && e.Track != career.PlayerTrack:
			g.emit(event.LevelReached{Track: e.Track, Level: e.To})
		case e.Kind == progression.MilestoneReached:
			g.emit(event.MilestoneReached{Track: e.Track, Milestone: e.Milestone})
		}
	}
	return g.experience() - before
}

// announceLevel opens what the player's firm level has earned. It never closes anything,
// even if the curve has been made steeper.
func (g *Game) announceLevel() {
	from, to := g.state.Level, g.Level().Number
	if to <= from {
		return
	}
	g.state.Level = to
	g.announce(event.LevelReached{Track: career.PlayerTrack, Level: to})
	for _, feature := range Features() {
		if level := g.rules.Unlocks[feature]; from < level && level <= to {
			g.emit(event.FeatureUnlocked{Feature: string(feature)})
		}
	}
}

// settleCareer folds the past into totals, up to the oldest order that may yet be withdrawn.
func (g *Game) settleCareer() {
	before := g.instant()
	for order := range g.Player().Orders() {
		if !order.Placed.IsZero() && order.Placed.Before(before) {
			before = order.Placed
		}
	}
	g.career.Settle(before)
	career.Forget(g.career, g.everyAnimal())
}

// everyAnimal lists the player's animals, those on the road included.
func (g *Game) everyAnimal() []fauna.Animal {
	animals := slices.Clone(g.Player().Animals)
	for order := range g.Player().Orders() {
		if order.Animal.ID != 0 {
			animals = append(animals, order.Animal)
		}
	}
	return animals
}
