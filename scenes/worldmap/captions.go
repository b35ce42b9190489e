package worldmap

import (
	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game/calendar"
	"zooroute/scenes/actors"
	"zooroute/scenes/play"
	"zooroute/scenes/worldmap/scenery"
	"zooroute/ui"
	"zooroute/ui/iso"
	"zooroute/world"
)

// captions keeps the words written on the map, so that a frame formats nothing.
type captions struct {
	revision int
	second   calendar.Tick
	language lang.Code
	home     string
	counts   [world.Cities + 1]string
	arrivals []string                      // by truck
	wishes   map[world.SiteIndex]skin.Name // the portrait of what each site has asked for
}

// signZoom is the least zoom at which the signboards can be read.
const signZoom = .3

// signFace is the middle of a signboard's face, from its foot, on the plane.
const signFace = -30

func (c *captions) refresh(m *Map) {
	g := m.Game
	if c.revision == g.Revision() && c.second == g.Now()/calendar.Second && c.language == m.Code() {
		return
	}
	c.revision, c.second, c.language = g.Revision(), g.Now()/calendar.Second, m.Code()
	c.home = m.SiteName(g.Site(world.Home))
	for counter := world.BabiesForSale; counter <= world.Cities; counter++ {
		c.counts[counter] = m.Number(int64(g.Count(counter)))
	}
	c.wishes = map[world.SiteIndex]skin.Name{}
	for _, r := range g.Requests() {
		c.wishes[r.Site] = actors.Portrait(r.Species)
	}
	c.arrivals = c.arrivals[:0]
	for _, t := range g.Player().Trucks {
		c.arrivals = append(c.arrivals, m.Duration(g.TimeLeft(t)))
	}
}

func (m *Map) onSign(counter world.Counter, across float64) iso.Vec {
	return m.Camera.ToScreen(scenery.Signboard(m.world, counter)).Add(iso.Vec{X: across, Y: signFace}.Mul(m.Camera.Scale()))
}

// drawSigns writes the live totals on the signboards.
func (c *captions) drawSigns(m *Map, screen *ebiten.Image) {
	zoom := m.Camera.Zoom()
	if zoom < signZoom {
		return
	}
	for counter := world.BabiesForSale; counter <= world.Cities; counter++ {
		m.icon(play.CounterIcon(counter), m.onSign(counter, -13), 23*m.Camera.Scale())
	}
	m.Batch.Flush()
	// Whole sizes keep the font's glyph cache small while zooming.
	style := ui.LabelStyle{Size: float64(int(20 * zoom)), Ink: "ui_ink", Alpha: 1}
	for counter := world.BabiesForSale; counter <= world.Cities; counter++ {
		m.Theme.DrawLabel(screen, c.counts[counter], m.onSign(counter, 12).Round(), m.Camera.Density(), style)
	}
}

func (c *captions) drawArrivals(m *Map, screen *ebiten.Image) {
	density := m.Camera.Density()
	for i, t := range m.Game.Player().Trucks {
		if t.Order != nil && !t.Arrived() && i < len(c.arrivals) {
			at := m.Camera.ToScreen(m.scenery.TruckAt(t)).Sub(iso.Vec{Y: 58*m.Camera.Scale() + 18*density})
			m.Theme.DrawLabel(screen, c.arrivals[i], at.Round(), density, ui.LabelStyle{Size: 12, Ink: "ui_paper", Plate: "ui_ink", Alpha: .92})
		}
	}
}
