package game

import (
	"cmp"

	"zooroute/game/career"
	"zooroute/game/fauna"
	"zooroute/game/internal/audit"
	"zooroute/game/nursery"
	"zooroute/game/reserve"
)

// Breed takes an adult pair off show and into the nursery. The baby's place is reserved at once.
type Breed struct {
	Mother fauna.AnimalID `json:"mother"`
	Father fauna.AnimalID `json:"father"`
	Fruit  reserve.Fruit  `json:"fruit,omitempty"` // from the larder, for a chance of its colour
	// Wanted is the looks aimed for, if any. A baby with one is kept, and the cap on bad luck leads to one.
	Wanted nursery.Wish `json:"wanted,omitzero"`
	// Persist is "keep trying": the pair goes back in after each birth, until one has a look aimed for or,
	// with no such look, until it can give nothing new to the album. Rivals' pairs never do.
	Persist bool `json:"persist,omitempty"`
}

func (c Breed) plan(g *Game, z *Zoo) (func(), error) { return c.planAfter(g, z, 0) }

// planAfter is plan for a pair that has already had some tries.
func (c Breed) planAfter(g *Game, z *Zoo, tries int) (func(), error) {
	f, err := g.forecastFor(z, c)
	if err := cmp.Or(g.checkUnlocked(z, FeatureNursery), err); err != nil {
		return nil, err
	}
	if len(z.Nursery.Litters) >= z.Nursery.Places {
		return nil, refuse(NurseryFull)
	}
	return func() {
		g.keeper(z).Breed(nursery.Litter{
			Mother: c.Mother, Father: c.Father, Since: g.Now(), Due: g.Now() + f.Time, Hearts: g.heartsOf(z, f.Pair),
			Fruit: c.Fruit, Prospect: f.Prospect, Odds: f.Odds,
			Wanted: c.Wanted, Persist: c.Persist && z.IsPlayer(), Tries: tries,
		})
		if !countDown(&z.Nursery.Undone.Pairs) {
			g.credit(z, career.PairBred)
		}
		g.wilds.Feed(c.Fruit)
		if c.Fruit != "" && !countDown(&z.Nursery.Undone.Fruits) {
			g.career.Report(career.Deed{Verb: career.FruitGiven, Facts: career.Facts{"fruit": string(c.Fruit)}})
		}
	}, g.roomFor(z, f.Female)
}

// countDown takes one from a count, if it has any.
func countDown(count *int) bool {
	had := *count > 0
	*count = max(0, *count-1)
	return had
}

// TakeOut puts a pair of the nursery's back on show, and its fruit back in the larder.
type TakeOut struct {
	Parent fauna.AnimalID `json:"parent"` // either
}

func (c TakeOut) plan(g *Game, z *Zoo) (func(), error) {
	litter, ok := z.Nursery.LitterOf(c.Parent)
	if !ok {
		return nil, refuse(NotExpecting)
	}
	return func() {
		g.keeper(z).TakeOut(litter)
		undone := &z.Nursery.Undone
		undone.Pairs = min(undone.Pairs+1, audit.MaxCount)
		if litter.Fruit != "" {
			undone.Fruits = min(undone.Fruits+1, audit.MaxCount)
			g.wilds.PutBack(litter.Fruit)
		}
	}, nil
}
