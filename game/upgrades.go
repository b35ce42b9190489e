package game

import (
	"cmp"

	"zooroute/game/event"
	"zooroute/game/ledger"
	"zooroute/world"
)

// BuildEnclosure adds an enclosure to the zoo.
type BuildEnclosure struct{}

// EnclosurePrice is the price of a zoo's next enclosure.
func (g *Game) EnclosurePrice(z *Zoo) ledger.Coins {
	return g.rules.Zoo.EnclosurePrice * ledger.Coins(max(1, z.Enclosures-g.rules.Start.Enclosures+1))
}

func (BuildEnclosure) plan(g *Game, z *Zoo) (func(), error) {
	if z.Enclosures >= g.rules.Zoo.MaxEnclosures {
		return nil, refuse(NothingMore)
	}
	price := g.EnclosurePrice(z)
	return func() {
		z.Enclosures++
		g.tell(z, event.EnclosureBuilt{Coins: z.Ledger.Pay(g.state.Tick, ledger.Building, price)})
	}, z.afford(price)
}

// BuyTruck adds a truck to the depot.
type BuyTruck struct{}

// TruckPrice is the price of a zoo's next truck, if it may have one more.
func (g *Game) TruckPrice(z *Zoo) (ledger.Coins, bool) {
	if bought := len(z.Trucks) - 1; bought < len(g.rules.Trucks.Prices) {
		return g.rules.Trucks.Prices[bought], true
	}
	return 0, false
}

func (BuyTruck) plan(g *Game, z *Zoo) (func(), error) {
	price, ok := g.TruckPrice(z)
	if !ok {
		return nil, refuse(NothingMore)
	}
	feature := FeatureThirdTruck
	if len(z.Trucks) == 1 {
		feature = FeatureSecondTruck
	}
	return func() {
		paid := z.Ledger.Pay(g.state.Tick, ledger.Building, price)
		g.tell(z, event.TruckBought{Truck: g.addTruck(z).ID, Coins: paid})
	}, cmp.Or(g.unlocked(z, feature), z.afford(price))
}

// Pave paves the stretch of road that holds a cell; World.Stretch previews it.
type Pave struct {
	Cell world.Point `json:"cell"`
}

func (c Pave) plan(g *Game, z *Zoo) (func(), error) {
	if !g.world.Explored(c.Cell) {
		return nil, refuse(Unexplored)
	}
	stretch, price := g.world.Stretch(c.Cell), g.rules.Map.PavingPrice
	if len(stretch) == 0 {
		return nil, refuse(NotARoad)
	}
	return func() {
		g.world.Pave(stretch)
		g.routesChanged()
		paid := z.Ledger.Pay(g.state.Tick, ledger.Building, price)
		g.tell(z, event.RoadPaved{Cell: event.Cell(c.Cell), Cells: len(stretch), Coins: paid})
	}, cmp.Or(g.unlocked(z, FeaturePaving), z.afford(price))
}

// ExpandMap opens the next ring of the map.
type ExpandMap struct{}

// RingPrice is the price of the next ring, if there is one.
func (g *Game) RingPrice() (ledger.Coins, bool) {
	prices, open := g.rules.Map.RingPrices, g.world.OpenRings()
	return prices[min(open, len(prices))-1], open < g.world.Rings()
}

func (ExpandMap) plan(g *Game, z *Zoo) (func(), error) {
	price, ok := g.RingPrice()
	if !ok {
		return nil, refuse(NothingMore)
	}
	return func() {
		g.world.OpenNextRing()
		paid := z.Ledger.Pay(g.state.Tick, ledger.Building, price)
		g.tell(z, event.MapExpanded{Rings: g.world.OpenRings(), Coins: paid})
	}, z.afford(price)
}
