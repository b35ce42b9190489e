package game

import (
	"slices"

	"zooroute/game/boost"
	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/internal/audit"
)

// Reset starts afresh on the same world. Coins, animals, the park, upgrades, research, requests and
// the rivals begin again. Roads, traffic, rings, explored land, rumours, the album with its
// prizes, reserves, fruit, experience and perks stay.
type Reset struct {
	// Mother and Father are the pair to keep. With neither, the zoo gets the starting pair.
	Mother fauna.AnimalID `json:"mother"`
	Father fauna.AnimalID `json:"father"`
	Perk   boost.PerkID   `json:"perk"`
}

// ResetOffer is what the next reset asks and gives.
type ResetOffer struct {
	Earned, Needed int64 // experience since the last one
	Perks          []boost.Perk
	Pairs          []fauna.Pair // the finest of each species
}

// Ready reports whether enough experience has been earned.
func (o ResetOffer) Ready() bool { return o.Earned >= o.Needed }

// ResetOffer previews the next reset.
func (g *Game) ResetOffer() ResetOffer {
	needed, _ := g.career.Curve.Start(min(g.rules.Unlocks[FeatureReset], g.career.Curve.Top()))
	return ResetOffer{
		Earned: max(0, g.career.Firm()-g.state.ResetExperience),
		Needed: max(1, needed),
		Perks:  g.state.Boosts.Choices(&g.rules.Boosts),
		Pairs:  fauna.Pairs(g.Player().Animals),
	}
}

// Perks lists the perk chosen at each reset so far.
func (g *Game) Perks() []boost.PerkID { return g.state.Boosts.Perks }

func (c Reset) plan(g *Game, z *Zoo) (func(), error) {
	offer := g.ResetOffer()
	mother, _ := z.Animal(c.Mother)
	father, _ := z.Animal(c.Father)
	keeps := fauna.Mates(mother, father)
	switch err := g.checkUnlocked(z, FeatureReset); {
	case err != nil:
		return nil, err
	case !offer.Ready():
		return nil, Refusal{TooSoon, offer.Needed - offer.Earned}
	case !slices.ContainsFunc(offer.Perks, func(p boost.Perk) bool { return p.ID == c.Perk }):
		return nil, refuse(NoSuchChoice)
	case !keeps && (c.Mother != 0 || c.Father != 0):
		return nil, refuse(NotAPair)
	}
	var pair []fauna.Animal
	if keeps {
		mother.Place, father.Place = fauna.OnShow, fauna.OnShow
		pair = []fauna.Animal{mother, father}
	}
	return func() {
		for order := range z.Orders() {
			g.withdrawOrder(order)
		}
		g.state.Boosts = boost.Boosts{Perks: append(g.state.Boosts.Perks, c.Perk)}
		g.state.Earned = min(g.Earned(), audit.MaxCoins)
		g.grounds.Retire()
		g.works.Forfeit()
		g.foundZoos(pair)
		g.env.Emit(event.ZooReset{Resets: len(g.Perks()), Perk: c.Perk})
		g.career.Report(career.Deed{Verb: career.ZooReset})
		g.state.ResetExperience = g.career.Firm()
	}, nil
}
