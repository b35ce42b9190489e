package game

import (
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/sets"
	"zooroute/world"
)

// The kinds of reward that a set may give.
const (
	RewardPoints = "points"
	RewardCoins  = "coins"
	RewardBadge  = "badge"
	RewardItem   = "item"
)

// BiomeMember is the set member that driving through a biome earns. A species' member is its id.
func BiomeMember(b world.Biome) string { return "biome:" + b.String() }

// Collection is a set and how far the player has come with it.
type Collection struct {
	sets.Definition
	sets.Progress
}

// Collections lists every set, in the order of the data.
func (g *Game) Collections() []Collection {
	list := make([]Collection, len(g.rules.Sets))
	for i, set := range g.rules.Sets {
		progress, _ := g.album.Progress(set.Code, player, g.state.Holdings) // defined in assemble
		list[i] = Collection{set, progress}
	}
	return list
}

// Held is the best level at which the player has ever had a set member, or 0.
func (g *Game) Held(member string) int { return g.state.Holdings[member] }

// welcome gives the player credit for an animal that has just arrived.
func (g *Game) welcome(a fauna.Animal) {
	isNew := g.Held(string(a.Species)) == 0
	g.emit(event.AnimalDelivered{Animal: a, NewSpecies: isNew})
	g.reportDelivery(g.rules.Bestiary.Of(a), isNew)
	g.collect(string(a.Species), int(a.Coat))
}

// collect raises a member to a level, and grants whatever that completes.
func (g *Game) collect(member string, level int) {
	if g.Held(member) >= level {
		return
	}
	g.state.Holdings[member] = level
	g.revision++
	for _, set := range g.rules.Sets {
		_, events, _ := g.album.Record(set.Code, player, g.state.Holdings, g.state.Clock.Time()) // defined in assemble
		for _, e := range events {
			if e.Kind == sets.SetCompleted {
				g.emit(event.SetCompleted{Set: set.Code, Rewards: e.Rewards})
			} else {
				g.emit(event.TierReached{Set: set.Code, Tier: e.Completion.Tier, Rewards: e.Rewards})
			}
			g.grant(e.Rewards)
		}
	}
}

func (g *Game) grant(rewards []sets.Reward) {
	for _, reward := range rewards {
		switch reward.Kind {
		case RewardPoints:
			g.reportPoints(reward.Quantity)
		case RewardCoins:
			g.Player().Ledger.Earn(g.state.Tick, ledger.Rewards, ledger.Coins(reward.Quantity))
		default:
			g.state.Prizes = append(g.state.Prizes, reward)
		}
	}
}
