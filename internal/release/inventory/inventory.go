// Package inventory lists all that a player would notice the loss of, one thing a line.
//
// The released game made its lists with this same code, so it may use only released names.
package inventory

import (
	"crypto/sha256"
	"fmt"

	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/world"
)

type list []string

func (l *list) add(kind string, facts ...any) {
	line := fmt.Sprintln(append([]any{kind}, facts...)...)
	*l = append(*l, line[:len(line)-1])
}

// Of lists a game. Each line starts with its kind.
func Of(g *game.Game) []string {
	var l list
	l.add("name", g.ZooName(), g.Site(world.Home).Name)
	l.add("time", g.Now(), g.Clock())
	l.add("coins", g.Player().Ledger.Balance())
	for _, zoo := range g.Zoos() {
		l.zoo(zoo)
	}
	l.land(g)
	l.album(g)
	l.career(g)
	return l
}

func (l *list) zoo(z *game.Zoo) {
	l.add("zoo", z.Site, "enclosures", z.Enclosures, "shops", z.Shops, "trucks", len(z.Trucks))
	if !z.IsPlayer() {
		l.add("rival_coins", z.Site, z.Ledger.Balance())
	}
	for _, a := range z.Animals {
		l.add("animal", z.Site, describe(a))
	}
	for order := range z.Orders() {
		l.add("order", z.Site, order.ID, describe(order.Animal))
	}
	for _, litter := range z.Nursery.Litters {
		l.add("litter", z.Site, litter.Mother, litter.Father, litter.Due)
	}
}

func describe(a fauna.Animal) string {
	return fmt.Sprintf("%d %s %q %v %v coat=%d since=%d place=%v stars=%d bred=%t gift=%t",
		a.ID, a.Species, a.Name, a.Sex, a.Age, a.Coat, a.Since, a.Place, a.Stars, a.Bred, a.Gift)
}

func (l *list) land(g *game.Game) {
	w, ground := g.World(), sha256.New()
	for p := range w.Bounds().Cells() {
		fmt.Fprintln(ground, w.Biome(p), w.Explored(p), w.Traffic(p))
		if road := w.Road(p); road != world.NoRoad {
			l.add("road", p.X, p.Y, road)
		}
	}
	l.add("ground", fmt.Sprintf("%.8x", ground.Sum(nil)))
	for _, site := range w.Sites() {
		l.add("site", site.Index, site.Type, site.Name, site.Gate.X, site.Gate.Y, g.Found(site.Index))
	}
}

func (l *list) album(g *game.Game) {
	for _, species := range g.Rules().Bestiary.Species {
		if coat := g.Held(string(species.ID)); coat > 0 {
			l.add("held", species.ID, coat)
		}
	}
	for _, set := range g.Collections() {
		if set.CompletedOnce() {
			l.add("set", set.Code)
		}
		for _, tier := range set.Tiers {
			if set.TierReachedOnce(tier.Code) {
				l.add("tier", set.Code, tier.Code)
			}
		}
	}
	for _, badge := range g.Badges() {
		l.add("prize", "badge", badge)
	}
	for _, item := range g.Decorations() {
		l.add("prize", "item", item)
	}
}

func (l *list) career(g *game.Game) {
	for _, track := range g.Career() {
		l.add("level", track.Track, track.Level.Number, "experience", track.Lifetime)
		for _, milestone := range track.Milestones {
			if milestone.Reached {
				l.add("milestone", track.Track, milestone.Name)
			}
		}
	}
	for _, a := range g.Player().Animals {
		l.add("stardom", a.ID, g.Stardom(a.ID).Experience)
	}
	streak := g.Streak()
	l.add("streak", streak.Current, "best", streak.Best, "from", streak.Start, "to", streak.LastActive)
	for _, goal := range g.GoalsReached() {
		l.add("goal", goal)
	}
	for _, perk := range g.Perks() {
		l.add("perk", perk)
	}
	for _, topic := range g.Snapshot().State.Boosts.Learnt {
		l.add("research", topic)
	}
}
