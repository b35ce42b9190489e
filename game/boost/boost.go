// Package boost holds the two ways to improve a zoo's figures: research, which lasts
// until a reset, and perks, which each reset adds for good.
package boost

import (
	"slices"

	"zooroute/game/calendar"
	"zooroute/game/ledger"
)

// Kind is the figure that is improved.
type Kind string

// The kinds, each with the unit of its amounts.
const (
	CoatOdds        Kind = "coat_odds"        // points
	TruckSpeed      Kind = "truck_speed"      // percent
	TruckCapacity   Kind = "truck_capacity"   // animals
	Sight           Kind = "sight"            // cells
	Visitors        Kind = "visitors"         // percent
	BirthSpeed      Kind = "birth_speed"      // percent
	StartCoins      Kind = "start_coins"      // coins
	StartEnclosures Kind = "start_enclosures" // enclosures
)

// Kinds lists every kind.
func Kinds() []Kind {
	return []Kind{CoatOdds, TruckSpeed, TruckCapacity, Sight, Visitors, BirthSpeed, StartCoins, StartEnclosures}
}

// Topic is something that labs can study, once for each price. Its kind names it.
type Topic struct {
	Kind   Kind           `json:"boost"`
	Amount int            `json:"amount"` // for each level
	Days   int            `json:"days"`
	Prices []ledger.Coins `json:"prices"`
}

// PerkID names a perk in data files and texts.
type PerkID string

// Perk is a lasting gift of a reset. Taking it again adds its amount again.
type Perk struct {
	ID     PerkID `json:"id"`
	Kind   Kind   `json:"boost"`
	Amount int    `json:"amount"`
}

// PerkChoices is how many perks a reset offers.
const PerkChoices = 3

// Rules list what can be had.
type Rules struct {
	Research []Topic `json:"research"`
	Perks    []Perk  `json:"perks"`
}

// Study is research under way.
type Study struct {
	Topic Kind          `json:"topic"`
	Since calendar.Tick `json:"since"`
	Due   calendar.Tick `json:"due"`
}

// Boosts is what the player has.
type Boosts struct {
	Learnt []Kind   `json:"learnt"` // once for each level
	Study  Study    `json:"study,omitzero"`
	Perks  []PerkID `json:"perks"` // one for each reset
}

// Level is how often a topic has been studied.
func (b *Boosts) Level(topic Kind) int { return count(b.Learnt, topic) }

// Total adds up research and perks of one kind.
func (b *Boosts) Total(rules *Rules, kind Kind) (total int) {
	if topic, ok := rules.Topic(kind); ok {
		total = topic.Amount * min(b.Level(kind), len(topic.Prices))
	}
	for _, perk := range rules.Perks {
		if perk.Kind == kind {
			total += perk.Amount * count(b.Perks, perk.ID)
		}
	}
	return total
}

// Choices are the perks that the next reset offers. They are dealt in turn.
func (b *Boosts) Choices(rules *Rules) []Perk {
	choices := make([]Perk, PerkChoices)
	for i := range choices {
		choices[i] = rules.Perks[(len(b.Perks)*PerkChoices+i)%len(rules.Perks)]
	}
	return choices
}

// Topic looks a topic up.
func (rules *Rules) Topic(kind Kind) (Topic, bool) {
	if i := slices.IndexFunc(rules.Research, func(t Topic) bool { return t.Kind == kind }); i >= 0 {
		return rules.Research[i], true
	}
	return Topic{}, false
}

func count[T comparable](list []T, wanted T) (n int) {
	for _, item := range list {
		if item == wanted {
			n++
		}
	}
	return n
}
