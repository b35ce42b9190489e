package lines

import (
	"math"
	"slices"

	"zooroute/game/fleet"
	"zooroute/ui"
	"zooroute/world"
)

// A flag that is picked up by a button stays in hand until it is set down, so that a waypoint needs no drag.

// FlagButton picks up the flag of a truck's route, or for truck 0 that of the open panel's line or trip. Pressed
// again, it sets the flag down.
func (g *Group) FlagButton(id ui.ID, truck fleet.TruckID) *ui.Node {
	if truck != 0 && !g.Fleet.Steerable(truck) {
		return nil
	}
	inHand := func() bool { return g.Carrying() && g.drag.route.Truck == truck }
	return ui.Watch(inHand, func(inHand bool) *ui.Node {
		button := ui.IconButton(id, "icons/waypoint", func() { g.pickUp(truck) }).Kind(ui.Secondary)
		tip := g.Text("waypoint.add")
		if inHand {
			button = ui.IconButton(id, "icons/check", func() { g.Drop() }).Kind(ui.Primary)
			tip = g.Text("waypoint.set")
		}
		return button.Width(36).Pad(5).Tip(tip)
	})
}

// Carrying reports whether the route in hand was picked up by its button.
func (g *Group) Carrying() bool { return g.drag != nil && g.drag.carried }

// pickUp takes a new flag from the middle of the longest leg that has none, or else the one that there is.
func (g *Group) pickUp(truck fleet.TruckID) {
	g.ShowMap()
	g.LetGo()
	longest := 0
	for r := range g.Routes {
		switch {
		case r.Truck != truck:
		case r.Via.Set && longest == 0:
			g.carry(r, r.Via.Cell)
		case !r.Via.Set && len(r.Path) > longest:
			longest = len(r.Path)
			g.carry(r, r.Path[longest/2])
		}
	}
}

func (g *Group) carry(r Route, from world.Point) {
	g.Grab(r, from)
	g.drag.carried = true
}

// nearestLeg is the leg of the line in focus that a flag would bend least. A leg keeps the flag that it has.
func (g *Group) nearestLeg(held Route, cell world.Point) int {
	if held.Line == 0 || held.Via.Set {
		return held.Leg
	}
	leg, least := held.Leg, math.MaxInt
	for r := range g.Routes {
		if r.Line == 0 || r.Via.Set || len(r.Path) == 0 {
			continue
		}
		nearest := slices.MinFunc(r.Path, func(a, b world.Point) int { return a.Distance(cell) - b.Distance(cell) })
		if away := nearest.Distance(cell); away < least {
			leg, least = r.Leg, away
		}
	}
	return leg
}

// gone reports whether a flag in hand has lost its panel or its route.
func (g *Group) gone(d *drag) bool {
	switch {
	case d.panel != g.Showing():
		return true
	case d.route.Truck != 0:
		return !g.Fleet.Steerable(d.route.Truck)
	}
	_, previewed := g.Trips.Quote()
	return d.route.Line == 0 && !previewed
}
