package market

import (
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/world"
)

// Buyer is a site with its tastes. A rival zoo has none.
type Buyer struct {
	world.Site
	Fond   fauna.Family
	Crazed bool // for the animal in question, this season
}

// Appraisal is what a buyer pays, with the reasons. Each is a percent, and 0 if it does not apply.
type Appraisal struct {
	Price ledger.Coins

	Exotic, Fond, Crazed int // added to the usual bid
	Bought, Sated        int // how many animals it has lately had from the seller, and what they take off
	Glut                 int // taken off for the seller's recent sales of the species, anywhere
}

// Appraise values an animal for a buyer, given the seller's recent sales. Tastes keep a bid under
// the price of a baby, or buying one to sell it grown would pay.
func (rules *Rules) Appraise(b *fauna.Bestiary, a fauna.Animal, buyer Buyer, recent []Sale) (ap Appraisal) {
	species := b.Of(a)
	if !slices.Contains(species.Biomes, buyer.Biome) {
		ap.Exotic = rules.KeenBuyerPercent
	}
	const margin = 5 // percent, which outlasts the rounding of small prices
	room := max(0, 100*min(b.BabyPricePercent, 100)/max(rules.ResalePercent, 1)-100-ap.Exotic-margin)
	if buyer.Fond != "" && buyer.Fond == species.Family {
		ap.Fond = min(rules.FondPercent, room)
	}
	if buyer.Crazed {
		ap.Crazed = min(rules.CrazePercent, room-ap.Fond)
	}
	usual := b.Price(a).Percent(rules.ResalePercent)
	ap.Price = usual + usual.Percent(ap.Exotic+ap.Fond+ap.Crazed)

	appetite, rarity := 100, 100
	for _, sale := range recent {
		if sale.Species == a.Species {
			ap.Price, rarity = ap.Price.Percent(100-rules.GlutPercent), rarity*(100-rules.GlutPercent)/100
		}
		if sale.Buyer == buyer.Index && sale.Buyer != world.Home {
			ap.Bought, appetite = ap.Bought+1, appetite*(100-rules.SatedPercent)/100
		}
	}
	ap.Price, ap.Sated, ap.Glut = ap.Price.Percent(appetite), 100-appetite, 100-rarity
	return ap
}
