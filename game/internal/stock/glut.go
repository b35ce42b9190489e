package stock

import (
	"slices"

	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/game/market"
	"zooroute/world"
)

// Glut is a zoo's recent sales, each of which lowers the price of its species and sates its buyer.
type Glut []market.Sale

// Add remembers a sale.
func (g *Glut) Add(a fauna.Animal, buyer world.SiteIndex, until calendar.Tick) {
	*g = append(*g, market.Sale{Species: a.Species, Until: until, Animal: a.ID, Buyer: buyer})
}

// Forget drops the sale of an animal that was not sold after all.
func (g *Glut) Forget(a fauna.Animal) {
	for i, sale := range slices.Backward(*g) {
		if sale.Animal == a.ID || sale.Animal == 0 && sale.Species == a.Species {
			*g = slices.Delete(*g, i, i+1)
			return
		}
	}
}

// Expire drops the sales that no longer count.
func (g *Glut) Expire(now calendar.Tick) {
	*g = slices.DeleteFunc(*g, func(sale market.Sale) bool { return sale.Until <= now })
}
