package worldmap

import (
	"image"
	"math"

	"zooroute/game/fleet"
	"zooroute/scenes/panels/lines"
	"zooroute/scenes/panels/trade"
	"zooroute/scenes/play"
	"zooroute/scenes/words"
	"zooroute/ui"
	"zooroute/ui/input"
	"zooroute/ui/iso"
	"zooroute/world"
)

// How near to a route a press must be to take hold of it, and the size of a waypoint's flag, in logical pixels.
const mouseReach, fingerReach, flagSize = 11, 22, 36

// lingerUpdates is how long a mouse stays on a truck's route before it can take hold of it.
const lingerUpdates = play.UpdatesPerSecond / 2

// grip is the part of a route that is under the pointer, or that a press has taken hold of.
type grip struct {
	route lines.Route
	at    iso.Vec // on the screen
	found bool
	flag  bool // it is the waypoint itself
}

// dragging is the gesture that sends a route by a waypoint.
type dragging struct {
	hovered, held grip
	pointer       image.Point
	finger        bool
	lingered      int  // updates since the pointer came onto a truck's route
	carrying      bool // a flag was, in the last update
}

// dragRoutes takes the pointer from the camera and from the map's things while it has a route in hand.
// A click on a route is still the map's, but one on a flag takes the waypoint away.
func (m *Map) dragRoutes(in *input.State, capture *ui.Capture) {
	d := &m.dragging
	if d.hovered = (grip{}); m.HUD.Lines.Carrying() {
		m.carryFlag(in, capture)
	} else {
		m.dragRoute(in, capture)
	}
	d.pointer, d.finger, d.carrying = in.Pointer, in.Touch, m.HUD.Lines.Carrying()
}

func (m *Map) dragRoute(in *input.State, capture *ui.Capture) {
	d, group := &m.dragging, m.HUD.Lines
	_, _, _, inHand := group.Dragging()
	if !capture.Pointer && !inHand && (in.Pressed || in.Hovering && !in.Dragging) {
		d.hovered = m.gripAt(iso.PixelCentre(in.Pointer), in.Touch)
	}
	if !d.offered(in, m.HUD.Showing() == trade.Depot{}) {
		d.hovered = grip{}
	}
	if longPress := in.Touch && in.Hovering; in.Pressed || longPress && !d.held.found {
		d.held = d.hovered
	}
	capture.Hand = capture.Hand || d.hovered.found || inHand
	if !d.held.found {
		capture.Pointer = capture.Pointer || d.hovered.flag
		return
	}
	cell := world.Point(m.Camera.CellAt(in.Pointer))
	switch {
	case in.Fingers > 1 || !in.Down && !in.Released:
		d.held = grip{}
		group.LetGo()
	case in.Dragging && !inHand:
		group.Grab(d.held.route, cell)
	case in.Dragging:
		group.DragTo(cell)
	case in.Clicked && d.held.flag:
		group.Send(d.held.route, fleet.Waypoint{})
		m.Sound.Play("sounds/click")
	}
	_, _, _, inHand = group.Dragging()
	capture.Pointer = capture.Pointer || inHand || d.held.flag
	if in.Released {
		if d.held = (grip{}); inHand {
			m.setFlag()
		}
	}
}

// offered reports whether the hovered route can be taken. Unless the trucks' panel is open, a truck's waits for a
// mouse that lingers or for a long press, or a drag that was meant to move the map would send the truck astray.
func (d *dragging) offered(in *input.State, depotOpen bool) bool {
	if d.hovered.route.Truck == 0 || d.hovered.flag || depotOpen {
		d.lingered = 0
		return true
	}
	if d.lingered > 0 || in.Pointer != d.pointer { // a route that appears under an idle mouse was not sought
		d.lingered++
	}
	if in.Touch {
		return in.Hovering
	}
	return d.lingered > lingerUpdates
}

// gripAt finds the nearest route within reach.
func (m *Map) gripAt(pointer iso.Vec, finger bool) (best grip) {
	reach := mouseReach * m.Camera.Density()
	if finger {
		reach = fingerReach * m.Camera.Density()
	}
	for r := range m.HUD.Lines.Routes {
		if r.Via.Set && m.onFlag(pointer, r.Via.Cell) {
			return grip{r, m.onScreen(r.Via.Cell), true, true}
		}
		if r.Truck != 0 && best.found && best.route.Truck == 0 { // the open panel's route comes first
			continue
		}
		for i := 1; i < len(r.Path); i++ {
			at := nearestOn(m.onScreen(r.Path[i-1]), m.onScreen(r.Path[i]), pointer)
			if away := distance(at, pointer); away < reach {
				best, reach = grip{route: r, at: at, found: true}, away-1 // of two that overlap, the first wins
			}
		}
	}
	return best
}

func distance(a, b iso.Vec) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

// nearestOn is the point of a segment that is nearest to another.
func nearestOn(from, to, p iso.Vec) iso.Vec {
	along, off := to.Sub(from), p.Sub(from)
	part := (off.X*along.X + off.Y*along.Y) / (along.X*along.X + along.Y*along.Y)
	return from.Add(along.Mul(min(max(part, 0), 1)))
}

func (m *Map) flagAt(cell world.Point) iso.Vec {
	return m.onScreen(cell).Add(iso.Vec{X: .17, Y: -.4}.Mul(flagSize * m.Camera.Density()))
}

func (m *Map) onFlag(pointer iso.Vec, cell world.Point) bool {
	return distance(pointer, m.flagAt(cell)) <= flagSize*.7*m.Camera.Density()
}

// drawDragging shows the route in hand over everything, the flag of each waypoint, and a handle under the pointer.
func (m *Map) drawDragging() {
	density, hovered := m.Camera.Density(), m.dragging.hovered
	if r, cell, outcome, inHand := m.HUD.Lines.Dragging(); inHand {
		colour := m.Colour("route_truck")
		if r.Line != 0 {
			colour = m.Colour(words.LineColour(r.Line))
		}
		halo := m.Colour("ui_danger")
		if outcome.Err == nil {
			m.broadRibbons(outcome.Ways, colour)
			halo = m.Colour("ui_gold")
		}
		m.dot(m.onScreen(cell), 34*density, halo, 2*density)
		m.drawFlag(cell)
		return
	}
	for r := range m.HUD.Lines.Routes {
		if r.Via.Set {
			m.drawFlag(r.Via.Cell)
			cross := m.flagAt(r.Via.Cell).Add(iso.Vec{X: 15, Y: -15}.Mul(density))
			m.dot(cross, 16*density, m.Colour("route_edge"), 0)
			m.icon("icons/close", cross, 10*density)
		}
	}
	if hovered.found && !hovered.flag {
		m.dot(hovered.at, 28*density, m.Colour("ui_paper"), 2*density)
		m.icon("icons/waypoint", hovered.at, 21*density)
	}
}

func (m *Map) drawFlag(cell world.Point) {
	m.dot(m.onScreen(cell), 20*m.Camera.Density(), m.Colour("ui_paper"), 2*m.Camera.Density())
	m.icon("icons/waypoint", m.flagAt(cell), flagSize*m.Camera.Density())
}

// dragTarget is what the label of a drag must leave in view.
func (m *Map) dragTarget() image.Rectangle {
	at := m.dragging.pointer
	if _, cell, _, _ := m.HUD.Lines.Dragging(); m.HUD.Lines.Carrying() {
		at = m.onScreen(cell).Round()
	}
	return image.Rectangle{Min: at, Max: at}.Inset(-int(44 * m.Camera.Density()))
}

func (m *Map) dragLabel() *ui.Node {
	return m.HUD.Lines.DragLabel(func() bool { return m.dragging.finger })
}
