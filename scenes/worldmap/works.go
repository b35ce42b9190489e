package worldmap

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game/work"
	"zooroute/scenes/panels/works"
	"zooroute/scenes/words"
	"zooroute/scenes/worldmap/scenery"
	"zooroute/ui"
	"zooroute/ui/iso"
	"zooroute/world"
)

// siteWork gives the pointer to the works tool while that is open, and reports whether it is.
func (m *Map) siteWork(pixel image.Point, hovering, clicked bool) bool {
	ghost, cell := m.HUD.Works.Ghost, world.Point(m.Camera.CellAt(pixel))
	if !ghost.Open() {
		return false
	}
	if hovering {
		ghost.Point(cell)
	}
	_, rising := m.Game.WorkOn(cell)
	switch {
	case !clicked:
	case rising:
		m.HUD.Open(m.HUD.Works.PanelAt(cell))
	case !ghost.Confirms(cell):
		ghost.Pick(cell)
		m.Sound.Play("sounds/click")
		// The map holds still for the second press, unless the panel has just grown over the place.
		if _, free := m.HUD.Clearing(m.Camera); m.HUD.Narrow && float64(pixel.Y) > free.Y {
			m.HUD.KeepInView(m.Camera, scenery.Centre(cell))
		}
	case ghost.Ready():
		m.HUD.Works.Confirm()
	}
	return true
}

// crossingAt is the crossing or the work whose base is a cell.
func (m *Map) crossingAt(p world.Point) scenery.Thing {
	if card, ok := m.HUD.Works.PanelAt(p).(works.Card); ok && m.world.Explored(p) {
		return crossingThing(card.Span)
	}
	return scenery.Thing{}
}

func crossingThing(s world.Span) scenery.Thing { return scenery.CrossingThing(s.From.Add(s.Step())) }

func (m *Map) crossingTip(cell world.Point) tip {
	if w, ok := m.Game.WorkOn(cell); ok {
		status, _ := m.HUD.Works.Status(w)
		return tip{icon: "icons/works", title: m.Named("work.rising", w.Span.Kind.String()), about: status}
	}
	t := m.groundTip(cell)
	t.icon = words.CrossingIcon(m.world.Crossing(cell))
	return t
}

func (m *Map) placeGhost() {
	if sketch, ok := m.HUD.Works.Ghost.Sketch(); ok && sketch.Sited() {
		paint := iso.Paint{Fade: float32(.1 + .07*math.Sin(m.Seconds()*4)), Unlit: 1}
		m.scenery.PlaceGhost(sketch.Work, paint)
	}
}

// drawWorkGround marks the cells of the ghost, and lays the way that it would open beside the old one.
func (m *Map) drawWorkGround() {
	sketch, ok := m.HUD.Works.Ghost.Sketch()
	if !ok {
		return
	}
	if !sketch.Sited() {
		m.base(sketch.Command.Cell, m.Colour("ui_danger"))
		return
	}
	colour := m.Colour("hover_white")
	if sketch.Err != nil {
		colour = m.Colour("ui_danger")
	}
	for p := range work.Ground(sketch.Work.Span).Cells() {
		m.base(p, colour)
	}
	if len(sketch.Savings) == 0 {
		return
	}
	best, size := sketch.Savings[0], m.markSize()
	if !best.Opens() {
		m.ribbon(best.Old, 12*size, m.Colour("route_edge"))
		m.ribbon(best.Old, 8*size, m.Colour("route_slow"))
	}
	m.ribbon(best.New, 19*size, m.Colour("route_edge"))
	m.ribbon(best.New, 15*size, m.Colour("route_preview"))
}

// drawWorkWays goes over the sprites, so that no forest hides the new way.
func (m *Map) drawWorkWays() {
	if sketch, _ := m.HUD.Works.Ghost.Sketch(); len(sketch.Savings) > 0 {
		m.arrows(sketch.Savings[0].New, 1, 19*m.markSize(), m.Colour("route_truck"))
	}
}

// drawWorkLabels writes over the ghost what it costs and saves, or why it cannot be.
func (m *Map) drawWorkLabels(screen *ebiten.Image) {
	sketch, ok := m.HUD.Works.Ghost.Sketch()
	if !ok {
		return
	}
	at := m.onScreen(sketch.Command.Cell)
	if sketch.Sited() {
		at = m.onScreen(sketch.Work.Span.From).Add(m.onScreen(sketch.Work.Span.To)).Mul(.5)
		at.Y -= float64(min(sketch.Work.Span.Length(), 4)) * iso.CellHeight / 4 * m.Camera.Scale()
	}
	scale := m.Camera.Density() * m.HUD.Scale
	at.Y -= 50*m.Camera.Scale() + 14*scale
	write := func(text string, plate skin.ColorName) {
		style := ui.LabelStyle{Size: 14, Plate: plate}
		size := m.Theme.LabelSize(text, scale, style)
		centre := at.Round()
		centre.X = max(min(centre.X, m.Camera.Viewport().X-size.X/2), size.X/2)
		m.Theme.DrawLabel(screen, text, centre, scale, style)
		at.Y -= float64(size.Y) + 2*scale
	}
	switch {
	case sketch.Err != nil:
		write(m.Why(sketch.Err), "ui_danger")
	case m.HUD.Works.Ghost.Confirms(sketch.Command.Cell) && sketch.Quoted:
		write(m.Text("works.again"), "ui_gold")
	}
	if m.HUD.Narrow && m.HUD.Works.Ghost.Confirms(sketch.Command.Cell) {
		return // the panel has the rest, which would pile up under the goal card
	}
	if len(sketch.Savings) > 0 {
		write(m.HUD.Works.Saving(sketch.Savings[0]), "ui_primary")
	}
	if w := sketch.Work; sketch.Sited() {
		write(m.Text("works.ghost", lang.Str("work", m.Crossing(w.Span.Kind)), lang.Count(int(w.Price))), "ui_paper")
	}
}

// onDeck is where a spot of a route is on the screen, lifted if a bridge carries it.
func (m *Map) onDeck(at iso.Ground) iso.Vec {
	return m.Camera.ToScreen(at).Sub(iso.Vec{Y: m.scenery.Lift(at) * m.Camera.Scale()})
}
