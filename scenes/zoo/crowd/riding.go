package crowd

import (
	"zooroute/game/park"
	"zooroute/scenes/zoo/rides"
	"zooroute/scenes/zoo/thing"
)

// ticket is someone's turn on a ride. The zero value is none.
type ticket struct {
	piece park.PieceID
	seat  int
	rides.Turn
}

// patience is the longest that anyone waits for a seat, in seconds.
const patience = 14

// book sends to a halt's ride those of a group for whom it soon has a seat, the children first.
func (c *Crowd) book(g *group, h *halt) {
	for member := g.size - 1; member >= 0; member-- {
		p := &g.people[member]
		best := ticket{Turn: rides.Turn{From: c.clock + patience}}
		for seat := range h.ride.Seats() {
			walk := p.at.Distance(h.ride.Gate(h.use.Piece, seat)) / (haste * g.speed())
			turn := h.ride.NextTurn(h.Piece, seat, max(c.clock+walk, c.freeAt(h.Piece, seat)))
			if turn.From < best.From {
				best = ticket{h.Piece, seat, turn}
			}
		}
		if best.piece != 0 {
			p.ticket, p.goal = best, h.ride.Gate(h.use.Piece, best.seat)
			g.rideEnds = max(g.rideEnds, best.Until)
		}
	}
}

// freeAt is when the last turn on a seat ends.
func (c *Crowd) freeAt(piece park.PieceID, seat int) (clock float64) {
	for i := range c.groups {
		if g := &c.groups[i]; g.rideEnds > c.clock || g.linger > 0 {
			for _, p := range g.people[:g.size] {
				if p.ticket.piece == piece && p.ticket.seat == seat {
					clock = max(clock, p.ticket.Until)
				}
			}
		}
	}
	return clock
}

// alight ends a group's halt, and with it any turns on a ride.
func (g *group) alight() {
	g.linger, g.seats, g.rideEnds = 0, 0, 0
	for i := range g.people {
		g.people[i].ticket = ticket{}
	}
}

// Board tells the rides what time it is, and who is on them.
func (c *Crowd) Board(fair *rides.Fair, seconds float64) {
	fair.Clock, fair.Riders = c.clock, fair.Riders[:0]
	for i := range c.groups {
		g := &c.groups[i]
		for member := 0; member < g.size && g.rideEnds > c.clock; member++ {
			if t := g.people[member].ticket; t.Aboard(c.clock) > 0 {
				fair.Riders = append(fair.Riders, rides.Rider{
					Piece: t.piece, Seat: t.seat, Who: g.who(member), Step: g.standing(member, seconds),
					Aboard: t.Aboard(c.clock), Owner: thing.OfVisitors(g.number).Owner(),
				})
			}
		}
	}
}
