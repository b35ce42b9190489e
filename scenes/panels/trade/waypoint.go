package trade

import (
	"slices"

	"zooroute/game"
	"zooroute/game/fleet"
	"zooroute/scenes/panels/kit"
	"zooroute/ui"
	"zooroute/world"
)

// Lines are the parts of these panels that package lines makes.
type Lines interface {
	InDepot() *ui.Node
	Propose(game.RunLine)
	FromTown(world.SiteIndex) *ui.Node
	FlagButton(ui.ID, fleet.TruckID) *ui.Node
}

// detour is the waypoint that the player has given the open panel's trips to one cell.
type detour struct {
	to  world.Point
	via fleet.Waypoint
}

// Trip is the one that Quote tells of, without its waypoint.
func (p *Preview) Trip() game.Trip {
	if q, _ := p.Quote(); p.answer.to.trip == nil {
		return game.SellAnimal{Animal: p.answer.to.selling, Buyer: q.Order.Site}
	}
	return p.answer.to.trip
}

// Steer gives the previewed trip a waypoint, or none. It lasts as long as the panel.
func (p *Preview) Steer(via fleet.Waypoint) {
	q, _ := p.Quote()
	p.detour = detour{q.Order.Target, via}
	p.searched = -1
	p.pacer.Drop()
	p.work()
}

func (p *Preview) steered(trip game.Trip) game.Trip {
	if !p.detour.via.Set {
		return trip
	}
	if to, ok := p.game.Destination(trip); !ok || to != p.detour.to {
		return trip
	}
	return game.ByWaypoint{Trip: trip, Cell: p.detour.via.Cell}
}

// withDetour quotes one buyer of a sale again, by the waypoint. The list keeps its order.
func (p *Preview) withDetour(sales search) search {
	var quoting *game.Quoting
	return func(budget int) (answer, bool) {
		found, done := sales(budget)
		i := slices.IndexFunc(found.quotes, func(q game.Quote) bool { return q.Order.Target == p.detour.to })
		if !done || i < 0 || !p.detour.via.Set {
			return found, done
		}
		if quoting == nil { // this update's budget is spent
			sale := game.SellAnimal{Animal: found.to.selling, Buyer: found.quotes[i].Order.Site}
			quoting = p.game.BeginQuote(p.steered(sale))
			return found, false
		}
		done = quoting.Advance(budget)
		if q, err := quoting.Result(); err == nil {
			found.quotes[i] = q
		}
		return found, done
	}
}

// Steered passes commands on, and sends each trip by the waypoint that its preview shows.
type Steered struct {
	kit.Commands
	Preview *Preview
}

// Do implements kit.Commands.
func (s Steered) Do(c game.Command) bool {
	if trip, ok := c.(game.Trip); ok {
		c = s.Preview.steered(trip)
	}
	return s.Commands.Do(c)
}

// waypointLine offers to take a trip's waypoint away, or tells of waypoints when there is a toll to avoid.
func (g *Group) waypointLine(q game.Quote) *ui.Node {
	switch {
	case q.Order.Via.Set:
		remove := func() { g.Preview.Steer(fleet.Waypoint{}) }
		return ui.Row(ui.Chip("waypoint.remove", g.Text("waypoint.remove"), false, remove).WithIcon("icons/waypoint"))
	case q.Tolls > 0:
		return kit.Trait("icons/waypoint", g.Text("waypoint.toll"))
	}
	return nil
}
