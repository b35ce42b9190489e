package worldmap

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/game/line"
	"zooroute/scenes/panels/lines"
	"zooroute/scenes/panels/trade"
	"zooroute/scenes/view"
	"zooroute/scenes/words"
	"zooroute/scenes/worldmap/scenery"
	"zooroute/ui"
	"zooroute/ui/iso"
	"zooroute/world"
)

// drawLines marks each line's way on the ground. At rest they are dashes, like a road's own markings. While the
// player looks at lines they are stripes, side by side where they share a road, and the one in focus a broad ribbon.
func (m *Map) drawLines() {
	focus, size := m.HUD.Lines.Focus(), m.lineSize()
	for _, l := range m.Game.Lines() {
		switch colour := m.Colour(words.LineColour(l.ID)); {
		case l.ID == focus.Line:
		case m.watchingLines():
			lane := iso.Vec{Y: 6.5 * size * [line.MaxLines]float64{0, 1, -1, 2, -2}[l.ID-1]}
			m.ribbons(l.Ways, lane, 7*size, m.Colour("route_preview"))
			m.ribbons(l.Ways, lane, 5*size, colour)
		case m.Camera.Zoom() >= dashZoom:
			m.dashes(l, colour)
		}
	}
	if r, _, outcome, dragging := m.HUD.Lines.Dragging(); !dragging || r.Line == 0 || outcome.Err != nil {
		m.broadRibbons(focus.Quote.Ways, m.Colour(words.LineColour(focus.Line)))
	}
}

// The farthest views in which a line at rest shows its way, and the one in focus more than its ribbon.
const dashZoom, detailZoom = .3, .11

func (m *Map) watchingLines() bool {
	return m.HUD.Lines.Focus().Line != 0 || m.HUD.Showing() == trade.Depot{}
}

// lineSize is markSize for what must stay bold far out, where a whole round is looked at.
func (m *Map) lineSize() float64 {
	return max(m.markSize(), min(.65, 4*m.Camera.Zoom())*m.Camera.Density())
}

// dashes gives each line its own part of every step, so that those on one road take turns.
func (m *Map) dashes(l view.Line, colour iso.Colour) {
	const length, width = .13, 5
	dot, part := m.Atlas.Sprite("effects/dot"), [line.MaxLines]float64{.4, 0, .8, .2, .6}[l.ID-1]
	for _, way := range l.Ways {
		for i := 1; i < len(way); i++ {
			from, to := scenery.Centre(way[i-1]), scenery.Centre(way[i])
			if to.X+to.Y < from.X+from.Y {
				from, to = to, from
			}
			if m.Camera.Sees(from, iso.CellWidth) && m.world.Crossing(way[i]) == world.NoCrossing {
				start := m.Camera.ToScreen(from.Towards(to, part))
				end := m.Camera.ToScreen(from.Towards(to, part+length))
				m.Batch.Line(dot, start, end, width*m.Camera.Scale(), iso.Paint{Tint: colour})
			}
		}
	}
}

func (m *Map) broadRibbons(ways [][]world.Point, colour iso.Colour) {
	m.ribbons(ways, iso.Vec{}, 19*m.lineSize(), m.Colour("route_edge"))
	m.ribbons(ways, iso.Vec{}, 16*m.lineSize(), m.Colour("route_preview"))
	m.ribbons(ways, iso.Vec{}, 11*m.lineSize(), colour)
}

func (m *Map) ribbons(ways [][]world.Point, shift iso.Vec, width float64, colour iso.Colour) {
	for _, way := range ways {
		m.shiftedRibbon(way, shift, width, colour)
	}
}

// drawFocus runs arrows along the line in focus, over the sprites, and flags its delays and its stops.
func (m *Map) drawFocus() {
	focus, size := m.HUD.Lines.Focus(), m.lineSize()
	if _, _, _, dragging := m.HUD.Lines.Dragging(); focus.Line == 0 || dragging || m.Camera.Zoom() < detailZoom {
		return
	}
	for leg, way := range focus.Quote.Ways {
		if leg == 0 || !focus.Round.Shuttle() {
			m.arrows(way, 2, 17*size, m.Colour("route_preview"))
		}
	}
	for _, delay := range focus.Quote.Delays {
		m.dot(m.onScreen(delay.Cell), 42*size, m.Colour("route_slow"), 2*size)
		m.dot(m.onScreen(delay.Cell), 35*size, m.Colour("ui_paper"), 0)
		m.icon(lines.DelayIcon(delay), m.onScreen(delay.Cell), 29*size)
	}
	for _, place := range m.HUD.Lines.Places() {
		if onRound := focus.Round.Index(place.Cell) >= 0; onRound || focus.Drafting {
			m.drawStop(place, onRound, focus.Line)
		}
	}
}

// drawStop shows what a place makes. One that is on the round has a ring of the line's colour, and the others a plus.
func (m *Map) drawStop(place lines.Place, onRound bool, id line.ID) {
	at, size := m.onScreen(place.Cell), m.Camera.Density()*min(.7+.4*m.Camera.Zoom(), 1.1)
	// It keeps clear of the town's name, which lies on the gate far out, and under it on the atlas.
	near := m.nearness()
	at.Y += near*max(0, 34*m.Camera.Density()-100*m.Camera.Scale()) - (1-near)*10*m.Camera.Density()
	if onRound {
		m.dot(at, 48*size, m.Colour(words.LineColour(id)), 2*size)
	}
	m.badge(m.thingOn(place.Cell), at, 37*size, 1.5*size)
	m.icon(place.Icon, at, 31*size)
	if !onRound {
		plus := at.Add(iso.Vec{X: 15, Y: 13}.Mul(size))
		m.dot(plus, 17*size, m.Colour("ui_primary"), size)
		m.icon("icons/plus", plus, 12*size)
	}
}

// thingOn is what stands on a cell, or else the cell itself.
func (m *Map) thingOn(cell world.Point) scenery.Thing {
	if thing := scenery.ThingAt(m.world, cell); thing.Kind != scenery.Nothing {
		return thing
	}
	return scenery.DestinationThing(cell)
}

// drawLineNumbers puts each line's number over its bus and halfway along its first leg, so that colour is never
// all that tells two apart.
func (m *Map) drawLineNumbers(screen *ebiten.Image) {
	focus := m.HUD.Lines.Focus()
	for _, l := range m.Game.Lines() {
		if at, out := m.scenery.BusAt(l.ID); out {
			lift := m.nearness() * (70*m.Camera.Scale() + 10*m.Camera.Density())
			m.drawNumber(screen, l.ID, m.Camera.ToScreen(at).Sub(iso.Vec{Y: lift}), 13)
		}
		if l.Running() && l.ID != focus.Line && (m.watchingLines() || m.Camera.Zoom() >= dashZoom) {
			way := l.Ways[0]
			at, _ := scenery.Along(way, float64(len(way)-1)*(.35+.08*float64(l.ID)))
			m.drawNumber(screen, l.ID, m.Camera.ToScreen(at), 10)
		}
	}
}

func (m *Map) drawNumber(screen *ebiten.Image, id line.ID, at iso.Vec, size float64) {
	if at.Round().In(image.Rectangle{Max: m.Camera.Viewport()}.Inset(-30)) {
		style := ui.LabelStyle{Size: size, Plate: words.LineColour(id), Ink: "ui_light", Alpha: 1}
		plate := m.Theme.DrawLabel(screen, words.LineNumber(id), at.Round(), m.Camera.Density(), style)
		m.stage.Tag(scenery.BusThing(id).Owner(), plate)
	}
}

// pickStop gives a click on a town or a yard to the round that is being drafted.
func (m *Map) pickStop(thing scenery.Thing, cell world.Point) bool {
	if thing.Kind == scenery.Site {
		cell = m.seat(thing)
	}
	if w, ok := m.Game.WorkOn(cell); ok {
		cell = w.Yard
	}
	picked := m.HUD.Lines.Pick(cell)
	if picked {
		m.Sound.Play("sounds/click")
	}
	return picked
}

func (m *Map) busTip(id line.ID) tip {
	return tip{icon: "icons/line", title: m.LineName(id), about: m.HUD.Lines.Status(m.Game.Line(id))}
}
