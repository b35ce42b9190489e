package game

import (
	"errors"
	"slices"

	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/internal/audit"
	"zooroute/game/internal/keeper"
	"zooroute/game/nursery"
	"zooroute/game/waiting"
)

// pairsByHand is how many pairs the player breeds before "keep trying" is offered.
const pairsByHand = 4

// KeepTrying switches Breed.Persist for a pair that is expecting. Off, it also forgets a pair that had to stop.
type KeepTrying struct {
	Parent fauna.AnimalID `json:"parent"` // either
	On     bool           `json:"on"`
}

func (c KeepTrying) plan(_ *Game, z *Zoo) (func(), error) {
	n := &z.Nursery
	if litter, expecting := n.LitterOf(c.Parent); expecting && z.IsPlayer() {
		return func() { n.Litters[slices.Index(n.Litters, litter)].Persist = c.On }, nil
	}
	if _, halted := n.HaltOf(c.Parent); halted && !c.On {
		return func() { n.DropHalt(c.Parent) }, nil
	}
	return nil, refuse(NotExpecting)
}

// TryingDue reports whether it is time to offer Breed.Persist. The command takes it at any time.
func (g *Game) TryingDue() bool { return g.Tally(career.PairBred) >= pairsByHand }

// Retry is the command that puts a pair back in, with its fruit if that can still be given.
func (g *Game) Retry(t nursery.Try) Breed {
	c := Breed{Mother: t.Mother, Father: t.Father, Fruit: t.Fruit, Wanted: t.Wanted, Persist: true}
	if _, err := g.Forecast(c); errors.Is(err, refuse(NoSuchFruit)) || errors.Is(err, refuse(FruitWasted)) {
		c.Fruit = ""
	}
	return c
}

// tryAgain follows the birth of a pair that keeps trying. The next is due later than now, so a
// round of births always ends.
func (g *Game) tryAgain(birth keeper.Birth) {
	z, try := g.Player(), birth.Litter.Try()
	why := event.TryingRewarded
	if !slices.ContainsFunc(birth.Brood.Baskets[:], func(b nursery.Basket) bool { return b.Wanted }) {
		g.settle() // the baby takes its place before room is sought for the next
		var goBackIn func()
		goBackIn, why = g.planRetry(try, min(birth.Litter.Tries+1, audit.MaxCount))
		if why == "" {
			goBackIn()
			return
		}
	}
	if why != event.TryingRewarded && why != event.TryingExhausted {
		z.Nursery.Halts = append(z.Nursery.Halts, try)
	}
	g.env.Emit(event.TryingEnded{Mother: birth.Parents.Female, Father: birth.Parents.Male, Why: why})
}

// planRetry returns the effect of a pair's going back in, or why it does not.
func (g *Game) planRetry(try nursery.Try, tries int) (func(), event.TryingEnd) {
	z, c := g.Player(), g.Retry(try)
	// A lack of fruit is to blame only if the fruit would give what is sought.
	unless := func(why event.TryingEnd, sought nursery.Wish) event.TryingEnd {
		pair := z.Parents(nursery.Litter{Mother: try.Mother, Father: try.Father})
		fed := g.rules.Nursery.Table(pair.Female.Look(), pair.Male.Look(), g.Conditions(z, pair, try.Fruit))
		if fed.Possible().Meets(sought) {
			return event.TryingEnd(NoSuchFruit)
		}
		return why
	}
	if f, err := g.Forecast(c); err == nil && !f.Prospect.Aimed {
		if unseen := g.Unseen(f.Female.Species); !f.Prospect.Hoped.Meets(unseen) {
			return nil, unless(event.TryingExhausted, unseen)
		}
	}
	effect, err := c.planAfter(g, z, tries)
	refusal, _ := errors.AsType[Refusal](err)
	if refusal.Reason == CannotGive {
		return nil, unless(event.TryingEnd(CannotGive), try.Wanted)
	}
	return effect, event.TryingEnd(refusal.Reason)
}

// haltedPairs lists those that had to stop, while both are on show and the nursery has a place for them.
func (g *Game) haltedPairs() (items []waiting.Item) {
	z := g.Player()
	for _, try := range z.Nursery.Halts {
		mother, noMother := z.onShow(try.Mother)
		father, noFather := z.onShow(try.Father)
		if noMother != nil || noFather != nil || len(z.Nursery.Litters) >= z.Nursery.Places {
			continue
		}
		item := waiting.Item{Kind: waiting.Halted, Pair: fauna.Pair{Female: mother, Male: father}, Try: try}
		switch _, why := g.planRetry(try, 0); why {
		case "":
			item.Halt = waiting.Cleared
		case event.TryingEnd(NoSpace):
			item.Halt = waiting.NoRoom
		case event.TryingEnd(NoSuchFruit):
			item.Halt, item.Fruit = waiting.NoFruit, try.Fruit
		case event.TryingEnd(CannotGive):
			item.Halt = waiting.NoChance
		default:
			continue
		}
		items = append(items, item)
	}
	return items
}

// tries lists those of the pairs that keep trying, or had to stop.
func (z *Zoo) tries() []nursery.Try {
	tries := slices.Clone(z.Nursery.Halts)
	for _, litter := range z.Nursery.Litters {
		if litter.Persist {
			tries = append(tries, litter.Try())
		}
	}
	return tries
}
