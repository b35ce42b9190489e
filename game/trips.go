package game

import "zooroute/game/internal/keeper"

// Trip is a command that sends a truck out, and so has a Quote.
type Trip interface {
	Command
	draft(g *Game, z *Zoo) (Order, error)
}

func (g *Game) precheckTrip(z *Zoo, trip Trip) error {
	q, err := g.draftFor(z, trip)
	if err == nil {
		err = g.roomFor(z, q.Brings...)
	}
	if err == nil && !q.Order.Outgoing() {
		err = z.afford(q.Order.Price)
	}
	return err
}

// planTrip is the plan of every Trip. Its effect does what is special to it, then places the order.
func (g *Game) planTrip(z *Zoo, trip Trip) (func(), error) {
	if err := g.precheckTrip(z, trip); err != nil {
		return nil, err
	}
	q, err := g.quoteFor(z, trip)
	return func() {
		g.commitTrip(z, trip, q.Order)
		g.placeOrder(z, q)
	}, err
}

// commitTrip does what is special to a trip, such as paying for its animal, if anything is.
func (g *Game) commitTrip(z *Zoo, trip Trip, order Order) {
	if special, ok := trip.(interface{ commit(*Game, *Zoo, Order) }); ok {
		special.commit(g, z, order)
	}
}

// placeOrder sends a free truck along the route that was quoted, or queues the order.
func (g *Game) placeOrder(z *Zoo, q Quote) {
	order := q.Order
	order.ID = OrderID(g.env.NextID())
	switch {
	case order.Kind != Fetch:
	case z.IsPlayer():
		order.Placed, order.Experience = g.career.Instant(), g.career.ReportOrder(int64(order.ID), order.Animal)
	default: // offers keep clear of the player's names only
		keeper.RenameIfTaken(&g.env, g.namer(z), &order.Animal)
	}
	if g.bookExpedition(z, &order, q) {
		z.Booked = append(z.Booked, order)
	} else if q.Queued {
		z.Queue = append(z.Queue, order)
	} else {
		g.driver(z).By(order.Via).Follow(&g.setOff(z, order).Drive, q.Out.Path)
	}
	if z.IsPlayer() {
		g.renameNamesakes()
	}
}
