// Package worldmap is the main screen: the continent, its sites and trucks, and the
// interface over them.
package worldmap

import (
	"image"
	"iter"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/game/event"
	"zooroute/scenes/hud"
	"zooroute/scenes/keys"
	"zooroute/scenes/outdoors"
	"zooroute/scenes/play"
	"zooroute/scenes/sky"
	"zooroute/scenes/view"
	"zooroute/scenes/worldmap/atlas"
	"zooroute/scenes/worldmap/scenery"
	"zooroute/scenes/worldmap/terrain"
	"zooroute/ui"
	"zooroute/ui/input"
	"zooroute/ui/iso"
	"zooroute/world"
)

// Map is the world map screen.
type Map struct {
	*play.Play
	Camera *iso.Camera
	HUD    *hud.HUD
	// Deliver puts a PNG of the atlas where the player will find it, and says where that is.
	Deliver func(name string, png []byte) (where string, err error)

	world    *view.Land
	ground   *terrain.Terrain
	sky      *sky.Sky
	scenery  *scenery.Scenery
	stage    iso.Stage
	root     *ui.Root
	minimap  *minimap
	pointer  pointer
	aimed    outdoors.Aim[spot]
	dragging dragging
	framed   framedRound
	outing   outing
	shine    shine
	markers  markers
	beacons  []beacon
	flight   *world.Point
	weather  *outdoors.Weather
	overlay  Overlay
	far      far

	seen world.Revision
}

// New opens the map of a game, looking at the player's zoo.
func New(p *play.Play, h *hud.HUD) (*Map, error) { return NewOn(p, h, nil) }

// NewOn is New on ground that was baked beforehand, unless that is nil.
func NewOn(p *play.Play, h *hud.HUD, baked *terrain.Baked) (*Map, error) {
	w := p.Game.Land()
	if baked == nil {
		baked = terrain.Bake(w, terrain.LooksOf(p.Skin), func() {})
	}
	light, err := sky.New(p.Skin, p.Atlas, w.Size())
	if err != nil {
		return nil, err
	}
	ground, err := baked.Finish(p.Skin, light.Grain())
	if err != nil {
		return nil, err
	}
	m := &Map{Play: p, HUD: h, world: w, ground: ground, sky: light}
	if m.far.atlas, err = atlas.New(p, light.Grain()); err != nil {
		return nil, err
	}
	m.scenery = scenery.New(p.Game, p.Skin, p.Atlas, ground, light)
	m.Camera = iso.NewCamera(w.Size(), scenery.Heart(p.Game.Site(world.Home)), DefaultZoom)
	ground.PaintStill = func(target *ebiten.Image, origin iso.Vec) { m.scenery.PaintStill(m.Batch, target, origin) }
	m.minimap = &minimap{Map: m}
	m.minimap.reset()
	m.seen, _ = w.Changes(0, func(world.Point) {})
	m.weather = outdoors.NewWeather(p, light, m.Camera, w.Weather)
	m.root = ui.NewRoot(p.Theme, m.layout())
	m.root.OnClick = func() { p.Sound.Play("sounds/click") }
	p.Listen(m.react)
	return m, nil
}

// Ground paints the land, and lends its textures to other scenes.
func (m *Map) Ground() *terrain.Terrain { return m.ground }

// Interface is the screen's widget tree.
func (m *Map) Interface() *ui.Root { return m.root }

// Props visits every sprite in view, back to front.
func (m *Map) Props() iter.Seq[iso.Prop] {
	m.place(true)
	return m.stage.Props()
}

// Preload decodes the pictures in view, after an update and ahead of its drawing.
func (m *Map) Preload() {
	if m.Camera.Viewport() == (image.Point{}) {
		return
	}
	m.place(true)
	m.stage.Preload(m.Focus(), m.ground.Preload)
}

// Update handles one update's input.
func (m *Map) Update(in *input.State, screen play.Screen) {
	first := m.Camera.Viewport() == image.Point{}
	m.Camera.Resize(screen.Size, screen.Density)
	m.Follow()
	m.HUD.Update(screen, m.root)
	if first {
		m.open()
	}
	flight := m.flight
	m.flight = nil
	in = m.flagKeys(in)
	capture := m.root.Update(in, screen.Size, screen.Density*m.HUD.Scale)
	if m.HUD.Recentre(m.Camera); flight != nil {
		m.takeOff(*flight)
	}
	if !capture.Keyboard {
		m.HUD.Shortcuts(in)
		m.shortcuts(in)
	}
	m.frameRound()
	m.dragRoutes(in, &capture)
	outdoors.Steer(m.Camera, in, capture, m.Settings().Keys)
	m.updateAtlas()
	m.point(in, capture)
	m.shine.update(m)
	m.markers.update(m)
	m.placeBeacons()
	m.weather.Update(scenery.Presence(m.Camera.Zoom()))
}

func (m *Map) shortcuts(in *input.State) {
	switch {
	case m.Pressed(in, keys.Home):
		m.FlyTo(m.Game.Site(world.Home).Gate)
	case m.Pressed(in, keys.Overlay):
		m.SetOverlay((m.overlay + 1) % overlayCount)
	}
}

// Follow keeps the map in step with the game for one update, even while it is hidden. It
// passes on the cells that changed, so that nothing is redrawn from scratch.
func (m *Map) Follow() {
	var complete bool
	m.seen, complete = m.world.Changes(m.seen, func(p world.Point) {
		m.ground.Changed(p)
		m.scenery.Changed(p)
		m.minimap.changed(p)
		m.far.atlas.Changed(p)
	})
	if !complete {
		m.ground.Reset()
		m.scenery.Reset()
		m.minimap.reset()
		m.far.atlas.Reset()
	}
	m.ground.Update()
	m.markers.captions.refresh(m)
	m.scenery.Update(play.UpdateSeconds, float64(m.Speed()))
}

func (m *Map) react(e event.Stamped) {
	switch e := e.Event.(type) {
	case event.AnimalDelivered:
		m.celebrate(m.Game.Site(world.Home).Gate, 30)
	case event.AnimalSold:
		m.celebrate(e.Point(), 12)
	case event.ZoneDiscovered:
		if e.SiteID != "" {
			m.celebrate(e.Point(), 24)
		}
	case event.RequestFilled:
		m.celebrate(e.Point(), 24)
	case event.HappeningAnswered:
		m.celebrate(e.Point(), 40)
	case event.RumourReached:
		m.celebrate(e.Rumour.Cell, 24)
	case event.ZooReset:
		m.scenery.Reset()
		m.FlyTo(m.Game.Site(world.Home).Gate)
	case event.WorkFinished:
		m.celebrate(e.Point(), 60)
	case event.RoadPaved:
		m.celebrate(e.Point(), 24)
	}
}

func (m *Map) celebrate(p world.Point, confetti int) {
	if !m.Settings().ReducedMotion {
		m.scenery.Celebrate(scenery.Centre(p), confetti)
	}
}

// Draw paints the map, then the interface.
func (m *Map) Draw(screen *ebiten.Image) {
	m.Camera.Hide(m.root.Covers())
	m.DrawLand(screen)
	m.Camera.Hide(nil)
	m.drawLineNumbers(screen)
	m.markers.draw(m, screen)
	m.drawWorkLabels(screen)
	m.root.Draw(screen)
}

// DrawLand paints the map with no interface over it.
func (m *Map) DrawLand(screen *ebiten.Image) {
	if m.atlasShare() < 1 {
		m.drawNear(screen)
	}
	m.drawAtlas(screen)
	m.drawRoutes()
	m.drawWorkWays()
	if !m.Batch.Spying() { // an Alt-click asks about what lies under the pointer's own marks
		m.drawHover()
		m.shine.draw(m, screen)
	}
	m.Batch.Flush()
}

func (m *Map) drawNear(screen *ebiten.Image) {
	m.place(m.Batch.Spying())
	m.DrawWorld(screen, m.Camera, &m.stage, m.drawWorld)
	m.Batch.Begin(screen, nil)
	m.markers.captions.drawSigns(m, screen)
}

func (m *Map) drawWorld(target *ebiten.Image) {
	hour, season := m.Hour(), outdoors.Season(m.Play)
	light := m.sky.Render(m.Batch, m.Camera, m.weather.Moment())
	m.ground.Draw(target, light, m.Camera, season, m.Seconds(), hour.Night())
	m.Batch.Begin(target, light)
	m.stage.DrawGround(m.Batch)
	m.drawBases()
	m.drawWorkGround()
	m.drawRibbon()
	m.stage.DrawBodies(m.Batch)
	m.weather.Draw(scenery.Presence(m.Camera.Zoom()))
	m.Batch.Flush()
}

func (m *Map) place(whole bool) {
	night, season, light := m.Hour().Night(), outdoors.Season(m.Play).To, !m.Quality().Effects()
	m.stage.Clear(m.Camera)
	m.stage.Look, m.stage.Shadowless, m.stage.Glow = outdoors.Look(season), light, night
	m.stage.Outlines = [...]iso.Outline{m.outline(m.selected()), m.outline(m.pointer.thing)}
	m.scenery.Place(scenery.Frame{
		Stage: &m.stage, Camera: m.Camera, Seconds: m.Seconds(),
		Night: night, Season: season, Sparse: light, Whole: whole, Calm: m.Settings().ReducedMotion,
	})
	m.placeGhost()
}

func (m *Map) outline(t scenery.Thing) iso.Outline {
	return iso.Outline{Owner: t.Owner(), Inner: m.Colour("outline_inner"), Outer: m.Colour("outline_outer")}
}

// DepotUnder reports whether a screen pixel shows the truck depot or a truck.
func (m *Map) DepotUnder(pixel image.Point) bool {
	thing, _ := m.pick(pixel)
	return thing.Kind == scenery.Truck || thing == scenery.Thing{Kind: scenery.Zone, Index: int(world.TruckDepot)}
}
