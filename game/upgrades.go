package game

import (
	"cmp"

	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/ledger"
)

// nextPrice is the price of one more of something, if the list has one.
func nextPrice(prices []ledger.Coins, bought int) (ledger.Coins, bool) {
	if bought < len(prices) {
		return prices[bought], true
	}
	return 0, false
}

// nextFeature opens one more of something, from the second on. The last opens any more.
func nextFeature(owned int, features ...Feature) Feature {
	return features[min(max(owned, 1), len(features))-1]
}

// ExtendNursery adds a place for one more pair.
type ExtendNursery struct{}

// NurseryPrice is the price of a zoo's next nursery place, if it may have one more.
func (g *Game) NurseryPrice(z *Zoo) (ledger.Coins, bool) {
	return nextPrice(g.rules.Nursery.PlacePrices, z.Nursery.Places-1)
}

func (ExtendNursery) plan(g *Game, z *Zoo) (func(), error) {
	price, ok := g.NurseryPrice(z)
	if !ok {
		return nil, refuse(NothingMore)
	}
	feature := nextFeature(z.Nursery.Places, FeatureSecondNursery, FeatureThirdNursery, FeatureFourthNursery)
	return func() {
		z.Nursery.Places++
		paid := z.Ledger.Pay(g.Now(), ledger.Building, price)
		g.env.Tell(z.Site, event.NurseryExtended{Places: z.Nursery.Places, Coins: paid})
		g.credit(z, career.NurseryExtended)
	}, cmp.Or(g.checkUnlocked(z, feature), z.afford(price))
}

// BuyTruck adds a truck to the depot.
type BuyTruck struct{}

// TruckPrice is the price of a zoo's next truck, if it may have one more.
func (g *Game) TruckPrice(z *Zoo) (ledger.Coins, bool) {
	return nextPrice(g.rules.Trucks.Prices, len(z.Trucks)-1)
}

func (BuyTruck) plan(g *Game, z *Zoo) (func(), error) {
	price, ok := g.TruckPrice(z)
	if !ok {
		return nil, refuse(NothingMore)
	}
	feature := nextFeature(len(z.Trucks), FeatureSecondTruck, FeatureThirdTruck, FeatureFourthTruck)
	return func() {
		paid := z.Ledger.Pay(g.Now(), ledger.Building, price)
		g.env.Tell(z.Site, event.TruckBought{Truck: g.addTruck(z).ID, Coins: paid})
		g.credit(z, career.TruckBought)
	}, cmp.Or(g.checkUnlocked(z, feature), z.afford(price))
}
