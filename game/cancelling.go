package game

import (
	"slices"
	"time"

	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/goal"
	"zooroute/game/ledger"
	"zooroute/game/market"
)

// CancelOrder withdraws an order. A purchase is refunded in full until its animal is loaded.
// A sale or a delivery can be called back until its animal is handed over, if the animal
// still has a place. Wear and tolls already paid stay paid.
type CancelOrder struct {
	Order OrderID `json:"order"`
}

func (c CancelOrder) plan(g *Game, z *Zoo) (func(), error) {
	for order := range z.Orders() {
		if order.ID != c.Order {
			continue
		}
		switch {
		case order.Loaded && !order.Outgoing():
			return nil, refuse(AlreadyLoaded)
		case order.Loaded && g.vacancy(z, order.Animal.Species, order.ID).Total() < 1:
			return nil, refuse(NoSpace)
		}
		return func() { g.cancel(z, order) }, nil
	}
	return nil, refuse(NoSuchOrder)
}

func (g *Game) cancel(z *Zoo, order Order) {
	cancelled := event.OrderCancelled{Kind: string(order.Kind), Animal: order.Animal, Recalled: order.Loaded}
	if order.Kind == Fetch {
		cancelled.Coins = order.Price
		z.Ledger.Earn(g.Now(), ledger.Refunds, order.Price)
		g.shelves.PutBack(market.Offer{Site: order.Site, Animal: order.Animal, Price: order.Price})
		g.withdrawOrder(order)
	}
	if order.Kind == Visit {
		cancelled.Coins = g.refundVisit(z, order)
	}
	if order.Kind == Sell {
		z.glut().Forget(order.Animal)
	}
	if order.Outgoing() && !order.Loaded {
		z.Animals = append(z.Animals, order.Animal)
	}
	same := func(o Order) bool { return o.ID == order.ID }
	z.Queue, z.Booked = slices.DeleteFunc(z.Queue, same), slices.DeleteFunc(z.Booked, same)
	driver := g.driver(z)
	for _, t := range z.Trucks {
		switch {
		case t.Order == nil || t.Order.ID != order.ID:
		case order.Loaded:
			t.Order.Kind, t.Order.Recalled, t.Order.Price, t.Order.Request = Fetch, true, 0, 0
			t.Phase = Inbound
			driver.DriveHome(&t.Drive, driver.Gate())
		default:
			t.Order, t.Phase = nil, Homing
			driver.DriveHome(&t.Drive, driver.Depot())
		}
	}
	g.env.Tell(z.Site, cancelled)
	g.renameNamesakes() // a zoo from an older save may have held the name twice
}

// withdrawOrder takes back all that placing an order earned, and any goal that rested on it.
func (g *Game) withdrawOrder(order Order) {
	if !order.Placed.IsZero() {
		g.career.WithdrawOrder(int64(order.ID))
		g.goals.Reopen(goal.Measure(career.OrderPlaced))
	}
}

// refundVisit pays back the lure and the fee of an expedition that never got there.
func (g *Game) refundVisit(z *Zoo, order Order) ledger.Coins {
	z.Ledger.Earn(g.Now(), ledger.Refunds, order.Price)
	return order.Price
}

// provisionalGains sums the experience that cancelling could take back, and dates the oldest.
func (z *Zoo) provisionalGains() (gain int64, oldest time.Time) {
	for order := range z.Orders() {
		gain += order.Experience
		if !order.Placed.IsZero() && (oldest.IsZero() || order.Placed.Before(oldest)) {
			oldest = order.Placed
		}
	}
	return gain, oldest
}
