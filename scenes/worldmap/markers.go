package worldmap

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/event"
	"zooroute/scenes/play"
	"zooroute/scenes/worldmap/scenery"
	"zooroute/ui"
	"zooroute/ui/iso"
	"zooroute/world"
)

// marker is a tile and a pin over a cell.
type marker struct {
	cell   world.Point
	thing  scenery.Thing // nothing, for the end of a trip
	state  event.Marker
	icon   skin.Name
	wish   skin.Name // the portrait of an animal that the site has asked for
	colour skin.ColorName
	foot   iso.Vec // on the screen
	size   float64
}

// markers keeps the markers in view, and announces each as it arrives.
type markers struct {
	shown, before []marker
	plates        []image.Rectangle
	captions      captions
}

// The pin's picture at size 1: its head's centre above its tip, and its radius.
const pinHead, pinRadius = 36, 19

func (ms *markers) update(m *Map) {
	ms.before, ms.shown = ms.shown, ms.before[:0]
	near := scenery.Presence(m.Camera.Zoom())
	const reach = 1000 // on the plane: more than any pin stands from its gate
	for i := range m.world.Sites() {
		site := m.world.Sites()[i]
		if !m.Game.Found(site.Index) || !m.Camera.Sees(scenery.Centre(site.Gate), reach+100/m.Camera.Zoom()) {
			continue
		}
		// Close up a marker floats behind its site; far out it stands in for it.
		depth := float64(site.Bounds.Max.Y-site.Bounds.Min.Y) * iso.CellHeight / 2
		top := [...]float64{world.Zoo: depth + 45, world.City: 190, world.Lab: 120}[site.Type]
		lift := near * (top*m.Camera.Scale() + 26*m.Camera.Density())
		ms.add(m, marker{
			cell: site.Gate, thing: scenery.SiteThing(site.Index), wish: ms.captions.wishes[site.Index], icon: play.SiteIcon(site.Type), colour: play.BiomeColour(site.Biome),
			foot: m.Camera.ToScreen(scenery.Heart(site)).Sub(iso.Vec{Y: lift}),
		})
	}
	for i, r := range m.Game.Rumours() {
		hop := math.Abs(math.Sin(m.Seconds()*2.4+float64(i))) * 7 * m.Camera.Density()
		ms.add(m, marker{
			cell: r.Cell, thing: scenery.Thing{Kind: scenery.Rumour, Index: int(r.ID)}, icon: play.RumourIcon(r), colour: "pin_rumour",
			foot: m.onScreen(r.Cell).Sub(iso.Vec{Y: hop}),
		})
	}
	for _, t := range m.Game.Player().Trucks {
		if t.Order != nil {
			ms.addDestination(m, t.Order.Target)
		}
	}
	if quote, ok := m.Desk.Preview(); ok {
		ms.addDestination(m, quote.Order.Target)
	}
}

func (ms *markers) addDestination(m *Map, p world.Point) {
	if i := slices.IndexFunc(ms.shown, func(k marker) bool { return k.cell == p }); i < 0 {
		ms.add(m, marker{cell: p, icon: "icons/compass", colour: play.BiomeColour(m.world.Biome(p)), foot: m.onScreen(p)})
	}
}

func (ms *markers) add(m *Map, k marker) {
	k.size = m.Camera.Density() * min(.62+.3*m.Camera.Zoom(), 1)
	if !k.foot.Round().In(image.Rectangle{Max: m.Camera.Viewport()}.Inset(-int(60 * k.size))) {
		return
	}
	k.state = m.markerState(k)
	if k.state == event.MarkerHighlighted {
		k.size *= 1.2
	}
	if !slices.ContainsFunc(ms.before, func(old marker) bool { return old.cell == k.cell }) {
		m.Announce(event.MarkerShown{Cell: event.Cell(k.cell), Marker: k.state})
	}
	ms.shown = append(ms.shown, k)
}

func (m *Map) markerState(k marker) event.Marker {
	if k.thing.Kind != scenery.Nothing && (k.thing == m.pointer.thing || k.thing == m.selected()) {
		return event.MarkerHighlighted
	}
	if quote, ok := m.Desk.Preview(); ok && quote.Order.Target == k.cell {
		return event.MarkerRoute
	}
	for order := range m.Game.Player().Orders() {
		if order.Target == k.cell {
			return event.MarkerRoute
		}
	}
	return event.MarkerNormal
}

func (k marker) head() iso.Vec { return k.foot.Sub(iso.Vec{Y: pinHead * k.size}) }

func (ms *markers) pick(pixel image.Point) (scenery.Thing, bool) {
	for _, k := range slices.Backward(ms.shown) {
		reach := int(pinRadius * k.size)
		box := image.Rectangle{Min: k.head().Round().Sub(image.Pt(reach, reach)), Max: k.foot.Round().Add(image.Pt(reach, reach))}
		if k.thing.Kind != scenery.Nothing && pixel.In(box) {
			return k.thing, true
		}
	}
	return scenery.Thing{}, false
}

func (ms *markers) draw(m *Map, screen *ebiten.Image) {
	m.Batch.Begin(screen, nil)
	for _, k := range ms.shown {
		m.drawMarker(k)
	}
	m.drawFarTrucks()
	m.drawTolls()
	m.Batch.Flush()

	ms.plates = ms.plates[:0]
	for _, k := range ms.shown {
		if k.thing.Kind == scenery.Site {
			ms.drawName(m, screen, k)
		}
	}
	ms.captions.drawArrivals(m, screen)
	m.drawBeacons()
	m.Batch.Flush()
}

func (m *Map) drawMarker(k marker) {
	tile, pin := m.Atlas.Sprite("icon_world_tile"), m.Atlas.Sprite("icon_world_pin")
	colour := m.Colour(k.colour)
	pinAt := k.foot.Sub(iso.Vec{Y: pin.Extent().Y / 2 * k.size})
	// A pale rim sets the pin off from land of its own colour.
	rim := iso.Paint{Tint: m.Colour("outline_inner"), Unlit: 1, Flat: 1}
	switch k.state {
	case event.MarkerHighlighted:
		rim.Tint = m.Colour("outline_outer")
	case event.MarkerRoute:
		m.dot(k.head(), 54*k.size, m.Colour("route_truck"), 2*k.size)
	}
	m.Batch.Stamp(tile, 0, k.foot, k.size*.88, iso.Pose{}, rim)
	m.Batch.Stamp(pin, 0, pinAt, k.size*1.13, iso.Pose{}, rim)
	m.Batch.Stamp(tile, 0, k.foot, k.size*.75, iso.Pose{}, unlit(colour))
	m.Batch.Stamp(pin, 0, pinAt, k.size, iso.Pose{}, unlit(colour))
	m.dot(k.head(), 28*k.size, m.Colour("ui_paper"), 0)
	m.icon(k.icon, k.head(), 25*k.size)
	if k.wish != "" && m.Camera.Zoom() >= signZoom {
		bubble := k.head().Add(iso.Vec{X: 42, Y: -8}.Mul(k.size))
		m.dot(bubble.Add(iso.Vec{X: -17, Y: 13}.Mul(k.size)), 9*k.size, m.Colour("ui_paper"), k.size)
		m.dot(bubble, 38*k.size, m.Colour("ui_paper"), k.size)
		m.icon(k.wish, bubble, 31*k.size)
	}
}

func (m *Map) icon(name skin.Name, centre iso.Vec, side float64) {
	sprite := m.Atlas.Sprite(name)
	m.Batch.Stamp(sprite, 0, centre, side/sprite.Extent().X, iso.Pose{}, unlit(iso.White()))
}

// drawName skips a name that would cover one already drawn.
func (ms *markers) drawName(m *Map, screen *ebiten.Image, k marker) {
	density := m.Camera.Density()
	centre := k.foot.Add(iso.Vec{Y: 11*k.size + 9*density}).Round()
	site := world.SiteIndex(k.thing.Index)
	name := m.Game.Site(site).Name
	style := ui.LabelStyle{Size: 12, Ink: "ui_ink", Plate: "ui_paper", Alpha: 1}
	if site == world.Home {
		name, style.Plate = ms.captions.home, "ui_gold"
	}
	room := image.Rectangle{Min: centre, Max: centre}.Inset(-int(10 * density))
	room.Min.X, room.Max.X = room.Min.X-int(3*density)*len(name), room.Max.X+int(3*density)*len(name)
	if k.state == event.MarkerNormal && slices.ContainsFunc(ms.plates, room.Overlaps) {
		return
	}
	ms.plates = append(ms.plates, m.Theme.DrawLabel(screen, name, centre, density, style))
}

// drawFarTrucks stands in for the trucks' sprites when the map is too far out to show them.
func (m *Map) drawFarTrucks() {
	if scenery.Presence(m.Camera.Zoom()) > .5 {
		return
	}
	for _, t := range m.Game.Player().Trucks {
		if t.Phase != game.Parked {
			at, density := m.Camera.ToScreen(m.scenery.TruckAt(t)), m.Camera.Density()
			m.dot(at, 22*density, m.Colour("ui_paper"), 1.5*density)
			m.icon("icons/truck", at, 19*density)
		}
	}
}

// drawTolls flags the booths where the previewed trip would pay.
func (m *Map) drawTolls() {
	quote, ok := m.Desk.Preview()
	if !ok || quote.Tolls == 0 {
		return
	}
	for _, p := range quote.Laden() {
		if m.world.TollPercent(p) > 0 {
			m.dot(m.onScreen(p), 36*m.markSize(), m.Colour("ui_paper"), 2*m.markSize())
			m.icon("icons/toll", m.onScreen(p), 30*m.markSize())
		}
	}
}
