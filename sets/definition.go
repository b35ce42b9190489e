package sets

import (
	"cmp"
	"encoding/json"
	"slices"
)

// Definition is one version of a set.
type Definition struct {
	Code    string
	Version int
	Members []string // in display order
	Tiers   []Tier   // easiest first
	Rewards []Reward // for the whole set
}

// Tier is a goal within a set: Required members at Level or above.
type Tier struct {
	Code     string
	Level    int // 0 means 1
	Required int // 0 means all members
	Rewards  []Reward
}

// Reward describes something for the caller to grant; the package gives it no meaning.
type Reward struct {
	Kind      string `json:"kind"`
	Reference string `json:"reference"`
	Quantity  int64  `json:"quantity"` // 0 means 1
}

// Equal reports whether both definitions have the same written form. A Level of
// 0 equals 1, but a Required of 0 differs from the member count spelled out.
func (d Definition) Equal(other Definition) bool {
	a, b := d.withDefaults(), other.withDefaults()
	return a.Code == b.Code && a.Version == b.Version &&
		slices.Equal(a.Members, b.Members) && slices.Equal(a.Rewards, b.Rewards) &&
		slices.EqualFunc(a.Tiers, b.Tiers, func(x, y Tier) bool {
			return x.Code == y.Code && x.Level == y.Level && x.Required == y.Required &&
				slices.Equal(x.Rewards, y.Rewards)
		})
}

type writtenSet struct {
	Code    string        `json:"code"`
	Version int           `json:"version"`
	Members []string      `json:"members"`
	Tiers   []writtenTier `json:"tiers"`
	Rewards []Reward      `json:"rewards"`
}

type writtenTier struct {
	Code     string   `json:"code"`
	Level    int      `json:"level"`
	Required *int     `json:"required"`
	Rewards  []Reward `json:"rewards"`
}

// MarshalJSON writes every key, with defaults filled in. It refuses an invalid
// definition, which could not be read back.
func (d Definition) MarshalJSON() ([]byte, error) {
	if err := d.Validate(); err != nil {
		return nil, err
	}
	d = d.withDefaults()
	written := writtenSet{d.Code, d.Version, d.Members, []writtenTier{}, append([]Reward{}, d.Rewards...)}
	for _, tier := range d.Tiers {
		var required *int
		if tier.Required != 0 {
			required = &tier.Required
		}
		rewards := append([]Reward{}, tier.Rewards...)
		written.Tiers = append(written.Tiers, writtenTier{tier.Code, tier.Level, required, rewards})
	}
	return json.Marshal(written)
}

// UnmarshalJSON is [ParseDefinition]; a failure leaves d as it was.
func (d *Definition) UnmarshalJSON(data []byte) error {
	if d == nil {
		return invalid("", "a nil *Definition", "one to fill")
	}
	parsed, err := ParseDefinition(data)
	if err == nil {
		*d = parsed
	}
	return err
}

// withDefaults returns a copy that shares no memory with d.
func (d Definition) withDefaults() Definition {
	var tiers []Tier
	for _, tier := range d.Tiers {
		tiers = append(tiers, tier.withDefaults())
	}
	d.Members, d.Tiers, d.Rewards = slices.Clone(d.Members), tiers, rewardsWithDefaults(d.Rewards)
	return d
}

func (t Tier) withDefaults() Tier {
	t.Level, t.Rewards = cmp.Or(t.Level, 1), rewardsWithDefaults(t.Rewards)
	return t
}

func rewardsWithDefaults(rewards []Reward) []Reward {
	var filled []Reward
	for _, reward := range rewards {
		reward.Quantity = cmp.Or(reward.Quantity, 1)
		filled = append(filled, reward)
	}
	return filled
}

// goal is what a tier asks for, with its defaults resolved.
type goal struct{ level, required int }

func (d Definition) goalOf(tier Tier) goal {
	return goal{cmp.Or(tier.Level, 1), cmp.Or(tier.Required, len(d.Members))}
}
