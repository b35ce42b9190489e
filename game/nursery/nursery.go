// Package nursery works out a pair's chances of a better coat, and keeps the luck fair.
package nursery

import (
	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/world"
)

// Rules are the figures of breeding.
type Rules struct {
	BirthDays     int            `json:"birth_days"`
	BasePercent   int            `json:"base_percent"`   // the chance of a better coat
	ParentPercent int            `json:"parent_percent"` // added by each parent with a rare or golden coat
	MaxMisses     int            `json:"max_misses"`     // in a row; the next baby cannot miss
	PlacePrices   []ledger.Coins `json:"place_prices"`   // of the second place, the third...
}

// Litter is a pair in the nursery, waiting for its baby.
type Litter struct {
	Mother fauna.AnimalID `json:"mother"`
	Father fauna.AnimalID `json:"father"`
	Since  calendar.Tick  `json:"since"`
	Due    calendar.Tick  `json:"due"`
}

// Nursery is one zoo's.
type Nursery struct {
	Places  int      `json:"places"`
	Litters []Litter `json:"litters"`
	Misses  int      `json:"misses"` // births since the last better coat
}

// Odds are the coats that a baby may have.
type Odds struct {
	Usual      fauna.Coat // the plainer of the parents' coats
	Better     fauna.Coat // the next one up; Usual if that is already golden
	Percent    int        // the chance of Better
	MissesLeft int        // until Better is certain
}

// Odds are a pair's chances, with some bonus points.
func (n *Nursery) Odds(rules *Rules, pair fauna.Pair, bonus int) Odds {
	usual := min(pair.Female.Coat, pair.Male.Coat)
	odds := Odds{
		Usual:      usual,
		Better:     min(usual+1, fauna.GoldenCoat),
		Percent:    rules.BasePercent + bonus,
		MissesLeft: max(0, rules.MaxMisses-n.Misses),
	}
	for _, parent := range [...]fauna.Animal{pair.Female, pair.Male} {
		if parent.Coat > fauna.CommonCoat {
			odds.Percent += rules.ParentPercent
		}
	}
	if odds.Percent > 100 || odds.MissesLeft == 0 || usual == fauna.GoldenCoat {
		odds.Percent = 100
	}
	return odds
}

// Draw decides a baby's coat. A golden pair has nothing to gain, and leaves the misses alone.
func (n *Nursery) Draw(odds Odds, r *world.Rand) fauna.Coat {
	switch {
	case odds.Usual == odds.Better:
		return odds.Usual
	case r.Chance(odds.Percent):
		n.Misses = 0
		return odds.Better
	}
	n.Misses++
	return odds.Usual
}
