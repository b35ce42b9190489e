package album

import (
	"cmp"
	"fmt"
	"slices"

	"zooroute/game/career"
	"zooroute/game/collection"
	"zooroute/game/event"
	"zooroute/game/ledger"
	"zooroute/sets"
)

// Catalogue is the sets of one map.
type Catalogue struct {
	Sets     []sets.Definition
	Registry *sets.Registry

	coats map[string]collection.Member
	feats []feat
}

// feat is a member that Review looks out for.
type feat struct {
	id string
	collection.Member
}

// NewCatalogue defines the sets of the data, less the members that a map lacks.
func NewCatalogue(definitions []sets.Definition, possible func(collection.Member) bool) (Catalogue, error) {
	const fewest = 2 // that still make a set
	c := Catalogue{Registry: sets.NewRegistry(), coats: map[string]collection.Member{}}
	for _, whole := range definitions {
		set := collection.Fit(whole, possible)
		if len(set.Members) < min(fewest, len(whole.Members)) {
			continue
		}
		if _, err := c.Registry.Define(set); err != nil {
			return c, fmt.Errorf("set %s: %w", set.Code, err)
		}
		c.Sets = append(c.Sets, set)
		for _, id := range set.Members {
			switch member, _ := collection.Parse(id); member.Kind { // Fit has read it
			case collection.Species, collection.Biome:
			case collection.Coat:
				c.coats[id] = member
			default:
				c.feats = append(c.feats, feat{id, member})
			}
		}
	}
	return c, nil
}

// Held is the best level at which the player has ever had a set member, or 0.
func (a *Album) Held(member string) int {
	if coat, ok := a.coats[member]; ok && a.Looks.have(coat.Species(), coat.Wears) {
		return 1
	}
	return (*a.Holdings)[member]
}

// Review enters the photographs, pieces, landmarks and stories that the player has come by since the last time.
func (a *Album) Review() {
	for _, f := range a.feats {
		if a.Held(f.id) == 0 && a.Achieved(f.Member) {
			a.collect(f.id, 1)
		}
	}
}

func (a *Album) holdingsIn(set sets.Definition) sets.Holdings {
	held := make(sets.Holdings, len(set.Members))
	for _, member := range set.Members {
		if level := a.Held(member); level > 0 {
			held[member] = level
		}
	}
	return held
}

// Progress is how far the player has come with a set.
func (a *Album) Progress(set sets.Definition) sets.Progress {
	progress, _ := a.Registry.Progress(set.Code, career.Player, a.holdingsIn(set)) // it is defined
	return progress
}

// Percent is the share of all the sets and their tiers that has been earned, in whatever version.
func (a *Album) Percent() int {
	var done, total int
	for _, set := range a.Sets {
		progress := a.Progress(set)
		total += len(set.Tiers) + 1
		if progress.CompletedOnce() {
			done++
		}
		for _, tier := range set.Tiers {
			if progress.TierReachedOnce(tier.Code) {
				done++
			}
		}
	}
	return 100 * done / max(1, total)
}

// Stride is the next thing to earn in a set: need members held at a level. That is its missing members, and
// once it has been whole, its next tier. With all earned, have equals need.
func (a *Album) Stride(set sets.Definition, progress sets.Progress) (level, have, need int) {
	level, need = 1, len(set.Members)
	if progress.CompletedOnce() {
		next := slices.IndexFunc(set.Tiers, func(t sets.Tier) bool { return !progress.TierReachedOnce(t.Code) })
		if next < 0 {
			return level, need, need
		}
		level, need = max(set.Tiers[next].Level, 1), cmp.Or(set.Tiers[next].Required, need)
	}
	for _, member := range set.Members {
		if a.Held(member) >= level {
			have++
		}
	}
	return level, have, need
}

// RecordSets grants every tier and set that is reached and not yet rewarded.
func (a *Album) RecordSets() {
	for _, set := range a.Sets {
		_, reached, _ := a.Registry.Record(set.Code, career.Player, a.holdingsIn(set), a.Clock()) // it is defined
		for _, e := range reached {
			verb := career.TierReached
			if e.Kind == sets.SetCompleted {
				verb = career.SetCompleted
				a.Emit(event.SetCompleted{Set: set.Code, Rewards: e.Rewards})
			} else {
				a.Emit(event.TierReached{Set: set.Code, Tier: e.Completion.Tier, Rewards: e.Rewards})
			}
			a.Report(career.Deed{Verb: verb, Facts: career.Facts{"set": set.Code}})
			a.Grant(e.Rewards...)
		}
	}
}

// Grant hands out rewards.
func (a *Album) Grant(rewards ...sets.Reward) {
	for _, reward := range rewards {
		switch reward.Kind {
		case Points:
			track := career.Facts{"track": reward.Reference}
			a.Report(career.Deed{Verb: career.RewardPoints, Quantity: reward.Quantity, Facts: track})
		case Coins:
			a.Pay(ledger.Coins(reward.Quantity))
		default:
			a.Prizes.Award(reward.Kind, reward.Reference)
		}
	}
}
