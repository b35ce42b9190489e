package worldmap

import (
	"math"

	"zooroute/game"
	"zooroute/scenes/noise"
	"zooroute/scenes/view"
	"zooroute/scenes/worldmap/scenery"
	"zooroute/ui/iso"
	"zooroute/world"
)

// Each kind of route has its own shape as well as its colour: a ribbon for a preview,
// beads for a truck, a broad band for visitors.

// drawRibbon lays the previewed route on the ground. Its arrows come later, over the
// sprites, so that no forest hides the way.
func (m *Map) drawRibbon() {
	m.drawLines()
	quote, ok := m.previewed()
	if !ok {
		return
	}
	path, size := quote.Out.Path, m.markSize()
	m.ribbon(path, 19*size, m.Colour("route_edge"))
	m.ribbon(path, 15*size, m.Colour("route_preview"))
	for i := 1; i < len(path); i++ {
		if m.world.Slow(path[i]) { // a darker stretch, crossed by bars
			from, to := m.onScreen(path[i-1]), m.onScreen(path[i])
			m.line(from, to, 15*size, m.Colour("route_slow"))
			for _, part := range [...]float64{.2, .45, .7} {
				at := from.Add(to.Sub(from).Mul(part))
				m.line(at, at.Add(to.Sub(from).Mul(.09)), 15*size, m.Colour("route_edge"))
			}
		}
	}
}

func (m *Map) drawRoutes() {
	if m.overlay == FlowOverlay {
		busiest := float64(busyFlow)
		for _, p := range m.scenery.Processions() {
			busiest = max(busiest, float64(p.Visitors))
		}
		for _, mine := range [...]bool{false, true} { // the player's on top
			for _, p := range m.scenery.Processions() {
				if (p.Zoo == world.Home) == mine {
					m.drawFlow(p, float64(p.Visitors)/busiest)
				}
			}
		}
	}
	for _, t := range m.Game.Trucks() {
		m.drawRemaining(t)
	}
	if quote, ok := m.previewed(); ok {
		m.arrows(quote.Out.Path, 1, 19*m.markSize(), m.Colour("route_truck"))
	}
	m.drawFocus()
	m.drawDragging()
}

// previewed is the trip in preview, unless the player has bent its route another way.
func (m *Map) previewed() (game.Quote, bool) {
	r, _, outcome, inHand := m.HUD.Lines.Dragging()
	quote, ok := m.HUD.Trade.Preview.Quote()
	return quote, ok && (!inHand || r.Truck != 0 || outcome.Err != nil)
}

// markSize is the scale of marks on the ground: they follow the zoom, but stay legible far out.
func (m *Map) markSize() float64 { return min(max(m.Camera.Zoom(), .4), 1.2) * m.Camera.Density() }

func (m *Map) onScreen(p world.Point) iso.Vec { return m.Camera.ToScreen(scenery.Centre(p)) }

func (m *Map) drawRemaining(t view.Truck) {
	if !t.Busy() {
		return
	}
	truck, size := m.scenery.TruckAt(t), m.lineSize()
	from := scenery.Centre(t.At)
	for i, p := range m.Game.Route(t.ID) {
		to := scenery.Centre(p)
		for _, part := range [...]float64{1. / 3, 2. / 3, 1} {
			at := from.Towards(to, part)
			behind := i == 0 && at.Distance(to) > truck.Distance(to)
			if !behind && at.Distance(truck) > .6 && m.Camera.Sees(at, 20) {
				m.dot(m.onDeck(at), 7*size, m.Colour("route_truck"), 1.4*size)
			}
		}
		from = to
	}
}

func (m *Map) drawFlow(p scenery.Procession, share float64) {
	colour := m.Colour("flow_rival")
	if p.Zoo == world.Home {
		colour = m.Colour("flow_home")
	}
	width := (8 + 20*math.Sqrt(share)) * m.markSize()
	m.ribbon(p.Path, width+4*m.markSize(), m.Colour("route_edge"))
	m.ribbon(p.Path, width, colour)
	m.arrows(p.Path, 1.5, width, colour)
}

func (m *Map) ribbon(path []world.Point, width float64, colour iso.Colour) {
	m.shiftedRibbon(path, iso.Vec{}, width, colour)
}

func (m *Map) shiftedRibbon(path []world.Point, shift iso.Vec, width float64, colour iso.Colour) {
	start := 0
	for i := 1; i < len(path); i++ {
		if i+1 < len(path) && path[i+1].Sub(path[i]) == path[i].Sub(path[i-1]) {
			continue
		}
		m.line(m.onScreen(path[start]).Add(shift), m.onScreen(path[i]).Add(shift), width, colour)
		m.dot(m.onScreen(path[i]).Add(shift), width, colour, 0)
		start = i
	}
	m.dot(m.onScreen(path[0]).Add(shift), width, colour, 0)
}

// arrows runs discs with a chevron along a path.
func (m *Map) arrows(path []world.Point, spacing, diameter float64, colour iso.Colour) {
	const clearOfStart = .6
	spacing *= max(1, .4/m.Camera.Zoom())
	for along := clearOfStart + noise.Fract(m.Seconds())*spacing; along < float64(len(path)-1); along += spacing {
		at, facing := scenery.Along(path, along)
		if m.Camera.Sees(at, 20) {
			dx, dy := facing.Step()
			forward := iso.Ground{X: dx, Y: dy}.Project()
			pose := iso.Pose{Turn: math.Atan2(forward.Y, forward.X)}
			m.dot(m.Camera.ToScreen(at), diameter, colour, 1.6*m.markSize())
			arrow, edge := m.Atlas.Sprite("effects/arrow"), unlit(m.Colour("route_edge"))
			m.Batch.Stamp(arrow, 0, m.Camera.ToScreen(at), diameter/21, pose, edge)
		}
	}
}

func (m *Map) line(from, to iso.Vec, width float64, colour iso.Colour) {
	m.Batch.Line(m.Atlas.Sprite("effects/dot"), from, to, width, unlit(colour))
}

// dot draws a disc, with a dark rim if rim is positive.
func (m *Map) dot(at iso.Vec, diameter float64, colour iso.Colour, rim float64) {
	if rim > 0 {
		m.dot(at, diameter+2*rim, m.Colour("route_edge"), 0)
	}
	disc := m.Atlas.Sprite("effects/dot")
	m.Batch.Stamp(disc, 0, at, diameter/max(disc.Extent().X-1, 1), iso.Pose{}, unlit(colour))
}

func unlit(colour iso.Colour) iso.Paint {
	if colour == (iso.Colour{}) {
		return iso.Paint{Fade: 1} // a Paint would read it as no tint at all
	}
	return iso.Paint{Tint: colour, Unlit: 1}
}
