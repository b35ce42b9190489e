package game

import (
	"iter"
	"slices"
	"time"

	"zooroute/game/fauna"
	"zooroute/game/fleet"
	"zooroute/game/ledger"
	"zooroute/game/request"
	"zooroute/game/reserve"
	"zooroute/game/rumour"
	"zooroute/world"
)

// OrderID identifies an order.
type OrderID int64

// OrderKind is the purpose of a trip.
type OrderKind string

// The kinds of trip.
const (
	Fetch   OrderKind = "fetch"
	Sell    OrderKind = "sell"
	Explore OrderKind = "explore"
	Scout   OrderKind = "scout"  // to a rumour; a rescue comes back as a Fetch
	Fulfil  OrderKind = "fulfil" // to a request's site; a pair comes back as a Fetch

	Visit   OrderKind = "expedition" // to a landmark; animals come back as a Fetch
	SetFree OrderKind = "release"
	Present OrderKind = "present" // takes an animal to live in a town
	Attend  OrderKind = "attend"  // to a happening
	Lend    OrderKind = "lend"    // likewise, with an animal; it keeps its place, and comes back as a Fetch
)

// Order is a trip that a zoo has asked for. Its animal is nowhere else meanwhile.
type Order struct {
	ID      OrderID         `json:"id"`
	Kind    OrderKind       `json:"kind"`
	Target  world.Point     `json:"target"`
	Site    world.SiteIndex `json:"site"` // the seller or the buyer
	Animal  fauna.Animal    `json:"animal,omitzero"`
	Price   ledger.Coins    `json:"price"` // paid on ordering, or agreed with the buyer
	Loaded  bool            `json:"loaded"`
	Rumour  rumour.ID       `json:"rumour,omitempty"`
	Request request.ID      `json:"request,omitempty"`
	// Recalled marks a sale or a delivery that was called back on the road. It is now a
	// Fetch, which brings the zoo's own animal home.
	Recalled bool `json:"recalled,omitempty"`
	// Way is a known path from the depot towards the target, for when a leg is too long
	// to be searched within a tick.
	Way []world.Point `json:"way"`
	// Via is a waypoint on the way out and on the way back.
	Via fleet.Waypoint `json:"via,omitzero"`
	// Visit is set for an expedition or a release.
	Visit reserve.Visit `json:"visit,omitzero"`
	// Placed and Experience tell of the order's activity, which cancelling takes back.
	Placed     time.Time `json:"placed,omitzero"`
	Experience int64     `json:"experience,omitempty"`
}

// Outgoing reports whether the trip takes an animal away from the zoo.
func (o Order) Outgoing() bool {
	return o.Kind == Sell || o.Kind == Fulfil || o.Kind == SetFree || o.Kind == Present || o.Kind == Lend
}

// Orders visits a zoo's open orders: those on the road, those booked for later, then the queue.
func (z *Zoo) Orders() iter.Seq[Order] {
	return func(yield func(Order) bool) {
		for _, t := range z.Trucks {
			if t.Order != nil && !yield(*t.Order) {
				return
			}
			for _, order := range t.Along {
				if !yield(order) {
					return
				}
			}
		}
		for _, order := range z.Booked {
			if !yield(order) {
				return
			}
		}
		slices.Values(z.Queue)(yield)
	}
}

func (z *Zoo) hasOrder(matches func(Order) bool) bool {
	for order := range z.Orders() {
		if matches(order) {
			return true
		}
	}
	return false
}

// brings lists the animals that an order will come back with.
func (g *Game) brings(order Order) []fauna.Animal {
	if req, ok := g.Request(order.Request); ok && req.Pair != "" {
		promised := fauna.Animal{Species: req.Pair, Age: fauna.Adult, Coat: fauna.CommonCoat}
		return []fauna.Animal{promised, promised.Wearing(req.PairLook)}
	}
	if order.Kind == Visit {
		return order.Visit.Adoption.Animals()
	}
	if order.Outgoing() || order.Animal.ID == 0 {
		return nil
	}
	return []fauna.Animal{order.Animal}
}
