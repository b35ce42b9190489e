package worldmap

import (
	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/game/event"
	"zooroute/scenes/play"
	"zooroute/scenes/worldmap/atlas"
	"zooroute/scenes/worldmap/scenery"
	"zooroute/ui"
	"zooroute/ui/iso"
	"zooroute/world"
)

const (
	// atlasZoom is where the land gives way to the atlas.
	atlasZoom = .21
	// atlasFade is how long that takes, in updates. It goes by time, so that no zoom rests on a double exposure.
	atlasFade = play.UpdatesPerSecond / 3
	// toldUpdates is how long the player is told where a poster went.
	toldUpdates = 6 * play.UpdatesPerSecond
)

// far is the atlas's part of the map.
type far struct {
	atlas   *atlas.Atlas
	faded   int // from 0, the land, to atlasFade
	outcome string
	told    int // updates left
}

// wantsAtlas leaves the overlays that colour cells to the land, which has the cells. A map too small to reach
// atlasZoom shows its atlas when it is all in view.
func (m *Map) wantsAtlas() bool {
	const slack = 1.02
	zoom := m.Camera.Zoom()
	heat := m.overlay == TrafficOverlay || m.overlay == PassageOverlay
	return !heat && (zoom < atlasZoom || zoom < slack*m.Camera.MinZoom())
}

func (m *Map) updateAtlas() {
	if m.wantsAtlas() {
		m.far.faded = min(m.far.faded+1, atlasFade)
		m.far.atlas.Update()
	} else {
		m.far.faded = max(m.far.faded-1, 0)
	}
	if m.far.told = max(m.far.told-1, 0); m.far.told == 0 {
		m.far.outcome = ""
	}
}

// atlasShare is 0 while the land shows, and 1 while the atlas does.
func (m *Map) atlasShare() float64 { return float64(m.far.faded) / atlasFade }

// nearness is how much of the living land is seen.
func (m *Map) nearness() float64 { return min(scenery.Presence(m.Camera.Zoom()), 1-m.atlasShare()) }

// drawAtlas lays it over the land, or in its place. By night it is read by lamplight.
func (m *Map) drawAtlas(screen *ebiten.Image) {
	share := m.atlasShare()
	if share == 0 {
		return
	}
	m.Batch.Flush()
	light := iso.White().Mix(m.Colour("atlas_night"), m.Hour().Night())
	m.far.atlas.Draw(screen, m.Camera, light.Faded(share))
	if share == 1 {
		m.stage.Clear(m.Camera)
	}
	for spot := range m.far.atlas.Spots(m.Camera) {
		m.stage.Tag(spot.Thing.Owner(), spot.Area)
	}
	m.Batch.Begin(screen, nil)
	m.drawBases()
	m.drawWorkGround()
	m.drawRibbon()
}

// onAtlas has a site's pin stand on its picture there, and only when it has something to say.
func (m *Map) onAtlas(k marker) marker {
	const shrinkage = .22
	share := m.atlasShare()
	k.size *= 1 - shrinkage*share
	if k.thing.Kind != scenery.Site {
		return k
	}
	k.foot.Y -= atlas.PinHeight * share * m.Camera.Density()
	if k.state == event.MarkerNormal && k.thing != scenery.SiteThing(world.Home) {
		k.size *= 1 - share
	}
	return k
}

// PrintAtlas paints the poster over all of an image.
func (m *Map) PrintAtlas(paper *ebiten.Image) { m.far.atlas.Print(paper) }

func (m *Map) saveAtlas() {
	var where string
	file, err := m.far.atlas.PNG()
	if err == nil {
		where, err = m.Deliver(m.markers.captions.home+" "+m.Text("atlas.file"), file)
	}
	m.far.outcome, m.far.told = m.Exported(where, err), toldUpdates
}

// withAtlas adds the button that saves the atlas to the map's corner, while the atlas shows.
func (m *Map) withAtlas(corner *ui.Node) *ui.Node {
	type state struct {
		shown   bool
		outcome string
	}
	now := func() state { return state{m.wantsAtlas(), m.far.outcome} }
	saving := ui.Watch(now, func(s state) *ui.Node {
		if !s.shown {
			return nil
		}
		width, label := minimapWidth+16., m.Text("atlas.save")
		save := ui.Button("atlas.save", label, m.saveAtlas).WithIcon("icons/map").Kind(ui.Secondary).Width(width)
		if m.HUD.Narrow {
			save = ui.Pill(ui.IconButton("atlas.save", "icons/camera", m.saveAtlas).Kind(ui.Quiet).Tip(label))
			width = phoneLegendWidth
		}
		var told *ui.Node
		if s.outcome != "" {
			told = ui.Panel(ui.Caption(s.outcome).Tone(ui.Normal)).PadXY(10, 6).Width(width).ID("atlas.outcome")
		}
		if m.HUD.Narrow {
			return ui.Column(save, told).Gap(5).Align(ui.Start)
		}
		return ui.Column(told, save).Gap(5)
	})
	if m.HUD.Narrow {
		return ui.Column(corner, saving).Gap(5).Align(ui.Start)
	}
	return ui.Column(saving, corner).Gap(5).Align(ui.Start)
}
