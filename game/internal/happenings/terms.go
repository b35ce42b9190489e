package happenings

import (
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/happening"
	"zooroute/game/internal/audit"
	"zooroute/game/ledger"
	"zooroute/game/reserve"
	"zooroute/world"
)

// deal casts a kind and prices its choices. It leaves out those that would mean nothing in this game.
func (c *Crier) deal(kind happening.Kind, venue happening.Venue) (happening.Happening, bool) {
	r, means := &c.Record.Rand, c.Means()
	h := happening.Happening{Kind: kind.ID, Venue: venue, Since: c.Now(), Until: c.Now() + minutes(c.Rules.OpenMinutes)}
	star, cast := pick(r, c.stars(kind.Star, venue, means))
	if cast {
		h.Star, h.Star.Sex = star, fauna.RandomSex(r)
		h.Star.Score = fauna.Appeal(c.swing(int64(star.Score)))
	}
	stock, _ := pick(r, means.Larder)
	h.Asked = stock.Fruit
	h.Offered, _ = pick(r, slices.DeleteFunc(means.Fruits, func(f reserve.Fruit) bool { return f == h.Asked }))
	h.Good, _ = pick(r, means.Goods)

	day := max(means.Takings, c.Rules.LeastTakings)
	for _, choice := range kind.Choices {
		if c.possible(h, choice) {
			for _, coins := range []*ledger.Coins{&choice.Needs.Coins, &choice.Gives.Coins, &choice.Wins.Coins} {
				*coins = c.price(day, *coins)
			}
			h.Choices = append(h.Choices, choice)
		}
	}
	return h, len(h.Choices) >= happening.MinChoices && (cast || kind.Star == "")
}

func (c *Crier) possible(h happening.Happening, choice happening.Choice) bool {
	hidden := func(p world.Point) bool {
		return p.Distance(h.Cell) <= choice.Gives.View && c.World.OpenArea().Contains(p) && !c.World.Explored(p)
	}
	switch {
	case choice.Needs.Fruit > 0 && h.Asked == "", choice.Needs.Goods && h.Good == "":
		return false
	case choice.Gives.Fruit+choice.Wins.Fruit > 0 && h.Offered == "":
		return false
	}
	return choice.Gives.View == 0 || count(world.Around(h.Cell, choice.Gives.View), hidden) > 0
}

// price is some hundredths of a day's takings, swung by chance and cut to two figures.
func (c *Crier) price(day, hundredths ledger.Coins) ledger.Coins {
	const dearestDay = audit.MaxCoins / 1_000_000
	coins, unit := ledger.Coins(c.swing(int64(min(day, dearestDay)*hundredths/100))), ledger.Coins(1)
	for coins/unit >= 100 {
		unit *= 10
	}
	return max(coins/unit*unit, min(hundredths, 1))
}

func (c *Crier) swing(value int64) int64 {
	most := c.Rules.SwingPercent
	return value * int64(100-most+c.Record.Rand.Intn(2*most+1)) / 100
}

// stars lists the animals that could be cast.
func (c *Crier) stars(casting happening.Casting, venue happening.Venue, means Means) (stars []happening.Star) {
	switch casting {
	case happening.Native:
		for _, s := range c.Bestiary.Species {
			if s.Sold() && s.Rarity <= fauna.Uncommon && slices.Contains(s.Biomes, c.World.Biome(venue.Stop)) {
				stars = append(stars, happening.Star{Species: s.ID})
			}
		}
	case happening.Dazzler:
		for _, kin := range fauna.BySpecies(c.Animals(world.Home)) {
			for _, look := range means.Coats {
				if !c.HasLook(kin[0].Species, look) {
					stars = append(stars, happening.Star{Species: kin[0].Species, Look: look})
				}
			}
		}
	case happening.Champion:
		const grooming = 130 // percent: an animal just like it seldom wins
		for _, a := range c.Animals(venue.Site) {
			a.Age = fauna.Adult
			score := happening.Score(c.Bestiary, a).Percent(grooming)
			stars = append(stars, happening.Star{Species: a.Species, Look: a.Look(), Score: score})
		}
	}
	return stars
}
