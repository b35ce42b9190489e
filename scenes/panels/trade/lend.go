package trade

import (
	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/scenes/view"
	"zooroute/ui"
)

// These lend the preview of a trip to the other groups that send trucks.

// QuoteLine proposes a trip and sums it up, or says why it cannot be made.
func (g *Group) QuoteLine(trip game.Trip) *ui.Node { return g.quoteLine(trip) }

// Pointer returns a hover handler that previews another trip than the one proposed.
func (g *Group) Pointer(trip game.Trip) func() { return g.Preview.pointer(trip) }

// Quoted shows something made from the quote, once there is one, and makes it anew every second.
func (g *Group) Quoted(build func(game.Quote) *ui.Node) *ui.Node {
	type key struct {
		answer int
		second calendar.Tick
	}
	return ui.Watch(func() key { return key{g.Preview.revision(), g.Now() / calendar.Second} }, func(key) *ui.Node {
		if q, ok := g.Preview.Quote(); ok {
			return build(q)
		}
		return nil
	})
}

// CancelButton calls an order off. It is nil once it is too late.
func (g *Group) CancelButton(order view.Order) *ui.Node { return g.cancelButton("cancel", order) }
