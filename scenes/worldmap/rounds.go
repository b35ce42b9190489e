package worldmap

import (
	"math"

	"zooroute/game/line"
	"zooroute/scenes/panels/lines"
	"zooroute/scenes/panels/trade"
	"zooroute/scenes/worldmap/scenery"
	"zooroute/ui/iso"
	"zooroute/world"
)

// framedRound is the round that the camera was last fitted to.
type framedRound struct {
	line  line.ID
	stops [line.MaxStops]world.Point
}

// outing is the view from which the camera drew back for a round.
type outing struct {
	from iso.Ground
	zoom float64 // 0 if it has not drawn back
	left float64 // the zoom at which the round left it
}

// frameRound draws back to show the whole of a round, when it comes into focus and when its stops change.
func (m *Map) frameRound() {
	switch m.HUD.Showing().(type) {
	case lines.Card, lines.Draft, lines.Swap:
	default:
		m.endOuting()
	}
	focus := m.HUD.Lines.Focus()
	now := framedRound{line: focus.Line}
	for i, stop := range focus.Round.Stops {
		now.stops[i] = stop.Cell
	}
	if now == m.framed || focus.Line != 0 && len(focus.Quote.Ways) == 0 {
		return
	}
	if m.framed = now; focus.Line == 0 {
		return
	}
	least, most := iso.Vec{X: math.Inf(1), Y: math.Inf(1)}, iso.Vec{X: math.Inf(-1), Y: math.Inf(-1)}
	for _, way := range focus.Quote.Ways {
		for _, p := range way {
			at := m.onScreen(p)
			least.X, least.Y = min(least.X, at.X), min(least.Y, at.Y)
			most.X, most.Y = max(most.X, at.X), max(most.Y, at.Y)
		}
	}
	m.bringIntoView(least, most)
}

// bringIntoView moves the camera, and if need be draws it back, until a box of the screen is clear of the interface.
func (m *Map) bringIntoView(least, most iso.Vec) {
	low, high := m.HUD.Clearing(m.Camera)
	margin := iso.Vec{X: 40, Y: 36}.Mul(m.Camera.Density())
	low, high = low.Add(margin), high.Sub(margin)
	if least.X >= low.X && least.Y >= low.Y && most.X <= high.X && most.Y <= high.Y {
		return
	}
	room, box := high.Sub(low), most.Sub(least)
	if !m.onOuting() {
		m.outing = outing{from: m.Camera.Target(), zoom: m.Camera.Zoom()}
	}
	m.zoomTowards(least.Add(most).Mul(.5), min(1, room.X/max(box.X, 1), room.Y/max(box.Y, 1)))
	m.outing.left = m.Camera.FinalZoom()
}

// onOuting reports whether the camera is as far out as a round took it. A player who has zoomed since keeps that view.
func (m *Map) onOuting() bool {
	return m.outing.left < m.outing.zoom && m.outing.left == m.Camera.FinalZoom()
}

// endOuting closes in again: on what the next panel is about, or else on the view from before.
func (m *Map) endOuting() {
	was, drawnBack := m.outing, m.onOuting()
	if m.outing = (outing{}); !drawnBack {
		return
	}
	factor := was.zoom / m.Camera.Zoom()
	land, onLand := m.HUD.Showing().(trade.Land)
	switch thing := m.selected(); {
	case m.flight != nil:
		m.zoomTowards(m.onScreen(*m.flight), factor)
		m.flight = nil
	case onLand:
		m.zoomTowards(m.onScreen(land.Cell), factor)
	case thing != (scenery.Thing{}) && thing.Kind != scenery.Zone: // the depot is where a line's card leads back to
		m.zoomTowards(m.onScreen(m.seat(thing)), factor)
	default:
		m.glide(was.from, factor)
	}
}

// closeIn takes a flight that would end too far out to show its place: on the atlas, or in view of a whole round.
func (m *Map) closeIn(to world.Point) bool {
	if m.HUD.Lines.Focus().Line == 0 && !m.onOuting() && !m.wantsAtlas() {
		return false
	}
	m.zoomTowards(m.onScreen(to), max(1, DefaultZoom/m.Camera.Zoom()))
	return true
}

// zoomTowards zooms by a factor, and brings a point of the screen to the middle of what the interface leaves free.
func (m *Map) zoomTowards(point iso.Vec, factor float64) {
	factor = max(factor, m.Camera.MinZoom()/m.Camera.Zoom())
	low, high := m.HUD.Clearing(m.Camera)
	middle := iso.VecOf(m.Camera.Viewport()).Mul(.5)
	target := m.Camera.ToGround(point.Sub(low.Add(high).Mul(.5).Sub(middle).Mul(1 / factor)))
	m.glide(target, factor)
}

func (m *Map) glide(target iso.Ground, factor float64) {
	if m.Settings().ReducedMotion {
		m.Camera.JumpTo(target, m.Camera.Zoom()*factor)
		return
	}
	m.Camera.JumpTo(m.Camera.Target(), m.Camera.Zoom()) // ends any zoom that is under way
	m.Camera.ZoomBy(factor, iso.VecOf(m.Camera.Viewport()).Mul(.5))
	m.Camera.GlideTo(target)
}
