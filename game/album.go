package game

import (
	"cmp"
	"slices"

	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/sets"
)

// The kinds of reward that a set may give.
const (
	RewardPoints = "points"
	RewardCoins  = "coins"
	RewardBadge  = "badge"
	RewardItem   = "item"
)

// Collection is a set and how far the player has come with it.
type Collection struct {
	sets.Definition
	sets.Progress
}

// Collections lists every set, in the order of the data.
func (g *Game) Collections() []Collection {
	list := make([]Collection, len(g.rules.Sets))
	for i, set := range g.rules.Sets {
		progress, _ := g.album.Progress(set.Code, career.Player, g.state.Holdings) // defined in assemble
		list[i] = Collection{set, progress}
	}
	return list
}

// Stride is the next thing to reach in a collection: Need members held at Level.
type Stride struct{ Level, Have, Need int }

// Percent is how much of it is done.
func (s Stride) Percent() int { return 100 * s.Have / s.Need }

// Stride is a collection's missing members, and once it has them all, its next tier. With
// nothing left to reach, Have equals Need.
func (g *Game) Stride(c Collection) Stride {
	s := Stride{Level: 1, Need: len(c.Members)}
	if next := c.Evaluation.Next; c.Evaluation.Complete && next != nil {
		s.Level, s.Need = max(next.Level, 1), cmp.Or(next.Required, s.Need)
	}
	for _, member := range c.Members {
		if g.Held(member) >= s.Level {
			s.Have++
		}
	}
	return s
}

// Held is the best level at which the player has ever had a set member, or 0.
func (g *Game) Held(member string) int { return g.state.Holdings[member] }

// Decorations lists the items that stand in the player's zoo, in the order won.
func (g *Game) Decorations() []string { return g.prizes(RewardItem) }

// Badges lists the badges, in the order won.
func (g *Game) Badges() []string { return g.prizes(RewardBadge) }

func (g *Game) prizes(kind string) (references []string) {
	for _, prize := range g.state.Prizes {
		if prize.Kind == kind {
			references = append(references, prize.Reference)
		}
	}
	return references
}

// AlbumPercent is the share of all the sets and their tiers that is done: 100 for a whole album.
func (g *Game) AlbumPercent() int {
	var done, total int
	for _, set := range g.rules.Sets {
		progress := set.Evaluate(g.state.Holdings)
		done, total = done+len(progress.Reached), total+len(set.Tiers)+1
		if progress.Complete {
			done++
		}
	}
	return 100 * done / max(1, total)
}

// SpeciesHeld counts the species that the player has ever had with a coat or a better one.
func (g *Game) SpeciesHeld(coat fauna.Coat) (count int) {
	for _, species := range g.rules.Bestiary.Species {
		if g.Held(string(species.ID)) >= int(coat) {
			count++
		}
	}
	return count
}

func (g *Game) isNewCoat(a fauna.Animal) bool {
	return a.Coat > fauna.CommonCoat && int(a.Coat) > g.Held(string(a.Species))
}

// enterInAlbum gives the player credit for a new species or a better coat.
func (g *Game) enterInAlbum(a fauna.Animal) {
	if g.Held(string(a.Species)) == 0 {
		g.reportAnimal(career.SpeciesCollected, a)
	}
	if g.isNewCoat(a) {
		g.reportAnimal(career.CoatCollected, a)
	}
	g.collect(string(a.Species), int(a.Coat))
}

// collect raises a member to a level, and grants whatever that completes.
func (g *Game) collect(member string, level int) {
	if g.Held(member) < level {
		g.state.Holdings[member] = level
		g.state.LastNews = g.state.Tick
		g.revision++
		g.recordSets()
		g.advanceGoals()
	}
}

func (g *Game) recordSets() {
	for _, set := range g.rules.Sets {
		_, events, _ := g.album.Record(set.Code, career.Player, g.state.Holdings, g.state.Clock.Time()) // defined in assemble
		for _, e := range events {
			verb := career.TierReached
			if e.Kind == sets.SetCompleted {
				verb = career.SetCompleted
				g.emit(event.SetCompleted{Set: set.Code, Rewards: e.Rewards})
			} else {
				g.emit(event.TierReached{Set: set.Code, Tier: e.Completion.Tier, Rewards: e.Rewards})
			}
			g.report(career.Deed{Verb: verb, Facts: career.Facts{"set": set.Code}})
			g.grant(e.Rewards)
		}
	}
}

func (g *Game) grant(rewards []sets.Reward) {
	for _, reward := range rewards {
		switch reward.Kind {
		case RewardPoints:
			g.report(career.Deed{Verb: career.RewardPoints, Quantity: reward.Quantity, Facts: career.Facts{"track": reward.Reference}})
		case RewardCoins:
			g.Player().Ledger.Earn(g.state.Tick, ledger.Rewards, ledger.Coins(reward.Quantity))
		default:
			g.award(reward.Kind, reward.Reference)
		}
	}
}

func (g *Game) award(kind, reference string) {
	if !slices.Contains(g.prizes(kind), reference) {
		g.state.Prizes = append(g.state.Prizes, sets.Reward{Kind: kind, Reference: reference, Quantity: 1})
	}
}
