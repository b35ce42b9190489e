package worldmap

import (
	"math"

	"zooroute/scenes/noise"
	"zooroute/scenes/play"
	"zooroute/scenes/worldmap/scenery"
	"zooroute/ui/iso"
	"zooroute/world"
)

// Lightning counts real time, so no game speed can make it flicker.
const (
	flashUpdates  = play.UpdatesPerSecond / 3
	leastFlashGap = 3 * play.UpdatesPerSecond
)

// weather shows and sounds the rain, the snow and the lightning.
type weather struct {
	step       int64 // of the climate, when the sky last read it
	sinceFlash int   // updates
	strikes    int
	flashing   bool
}

func (w *weather) update(m *Map) {
	if step := int64(m.Game.Now() / m.Game.WeatherPeriod()); step != w.step {
		m.sky.SetWeather(m.world.Weather)
		if step != w.step+1 || w.step < 0 { // nothing to fade from
			m.sky.SetWeather(m.world.Weather)
		}
		w.step = step
	}
	overhead := m.world.Weather(world.Point(m.Camera.Target().Cell()))
	rain := [...]float64{world.Rain: .55, world.Storm: 1}[overhead] * scenery.Presence(m.Camera.Zoom())
	if m.Speed() == play.Paused || m.Date().Season == world.Winter {
		rain = 0
	}
	m.Sound.Loop("sounds/rain_loop", rain)
	settings := m.Settings()
	if w.advance(overhead == world.Storm && m.Speed() != play.Paused, settings.Lightning && !settings.ReducedMotion) {
		m.Sound.Play("sounds/thunder")
	}
}

// advance counts one update, and reports whether lightning strikes in it.
func (w *weather) advance(stormy, flashes bool) bool {
	w.sinceFlash++
	if !stormy || float64(w.sinceFlash) < leastFlashGap*(1+2*noise.Hash(w.strikes, 0, 70)) {
		return false
	}
	w.sinceFlash, w.flashing = 0, flashes
	w.strikes++
	return true
}

// flash is one burst that dies away, never a flicker.
func (w *weather) flash() float64 {
	if !w.flashing {
		return 0
	}
	return .75 * noise.Step(flashUpdates, 0, float64(w.sinceFlash))
}

func (w *weather) drift(m *Map) float64 {
	period := m.Game.WeatherPeriod()
	return float64(m.Game.Now()%period) / float64(period)
}

// draw scatters drops over the screen and keeps those above wet regions.
func (w *weather) draw(m *Map, season world.Season) {
	const dropsPerMegapixel = 620
	presence, density, view := scenery.Presence(m.Camera.Zoom()), m.Camera.Density(), iso.VecOf(m.Camera.Viewport())
	sprite, fall, slant := m.Atlas.Sprite("effects/raindrop"), 760., -.3
	if season == world.Winter {
		sprite, fall, slant = m.Atlas.Sprite("effects/snowflake"), 70, -.4
	}
	paint := iso.Paint{Tint: m.Colour("rain").Faded(presence), Unlit: .6}
	if season == world.Winter {
		paint.Tint = iso.White().Faded(presence)
	}
	for i := range int(presence * dropsPerMegapixel * view.X * view.Y / (density * density * 1e6)) {
		depth := .6 + .4*noise.Hash(i, 0, 71)
		fallen := m.Seconds() * fall * depth * density
		at := iso.Vec{
			X: noise.Fract(noise.Hash(i, 0, 72)+(slant*fallen+m.Camera.Origin().X)/view.X) * view.X,
			Y: noise.Fract(noise.Hash(i, 0, 73)+(fallen+m.Camera.Origin().Y)/view.Y) * view.Y,
		}
		// Each drop looks a little way off, which frays the regions' square edges.
		under := m.Camera.ToGround(at).Moved(4*noise.Hash(i, 0, 74)-2, 4*noise.Hash(i, 0, 75)-2)
		if sky := m.world.Weather(world.Point(under.Cell())); sky == world.Storm || sky == world.Rain && i%2 == 0 {
			if season == world.Winter {
				at.X += 8 * density * math.Sin(m.Seconds()+float64(i))
			}
			m.Batch.Stamp(sprite, 0, at, depth*density*1.1, iso.Pose{}, paint)
		}
	}
}
