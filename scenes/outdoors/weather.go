package outdoors

import (
	"math"

	"zooroute/scenes/noise"
	"zooroute/scenes/play"
	"zooroute/scenes/sky"
	"zooroute/ui/iso"
	"zooroute/world"
)

// Lightning counts real time, so no game speed can make it flicker.
const (
	flashUpdates  = play.UpdatesPerSecond / 3
	leastFlashGap = 3 * play.UpdatesPerSecond
)

// Weather shows and sounds the rain, the snow and the lightning.
type Weather struct {
	play   *play.Play
	sky    *sky.Sky
	camera *iso.Camera
	above  func(world.Point) world.Weather

	step       int64 // of the climate, when the sky last read it
	sinceFlash int   // updates
	strikes    int
	flashing   bool
}

// NewWeather follows the weather above each cell of a scene's ground.
func NewWeather(p *play.Play, s *sky.Sky, c *iso.Camera, above func(world.Point) world.Weather) *Weather {
	return &Weather{play: p, sky: s, camera: c, above: above, step: -1}
}

// Update counts one update. Presence is how near the rain is, from 0 to 1.
func (w *Weather) Update(presence float64) {
	p := w.play
	if step := int64(p.Game.Now() / p.Game.WeatherPeriod()); step != w.step {
		w.sky.SetWeather(w.above)
		if step != w.step+1 || w.step < 0 { // nothing to fade from
			w.sky.SetWeather(w.above)
		}
		w.step = step
	}
	overhead := w.above(world.Point(w.camera.Target().Cell()))
	rain := [...]float64{world.Rain: .55, world.Storm: 1}[overhead] * presence
	if p.Speed() == play.Paused || p.Date().Season == world.Winter {
		rain = 0
	}
	p.Sound.Loop("sounds/rain_loop", rain)
	settings := p.Settings()
	if w.advance(overhead == world.Storm && p.Speed() != play.Paused, settings.Lightning && !settings.ReducedMotion) {
		p.Sound.Play("sounds/thunder")
	}
}

// advance counts one update, and reports whether lightning strikes in it.
func (w *Weather) advance(stormy, flashes bool) bool {
	w.sinceFlash++
	if !stormy || float64(w.sinceFlash) < leastFlashGap*(1+2*noise.Hash(w.strikes, 0, 70)) {
		return false
	}
	w.sinceFlash, w.flashing = 0, flashes
	w.strikes++
	return true
}

// flash is one burst that dies away, never a flicker.
func (w *Weather) flash() float64 {
	if !w.flashing {
		return 0
	}
	return .75 * noise.Step(flashUpdates, 0, float64(w.sinceFlash))
}

// Moment is the sky as it is now.
func (w *Weather) Moment() sky.Moment {
	p := w.play
	period := p.Game.WeatherPeriod()
	drift := float64(p.Game.Now()%period) / float64(period)
	return sky.Moment{Hour: p.Hour(), Seconds: p.Seconds(), Drift: drift, Flash: w.flash()}
}

// Draw scatters drops over the screen and keeps those above wet regions.
func (w *Weather) Draw(presence float64) {
	p, season := w.play, w.play.Date().Season
	const dropsPerMegapixel = 620
	density, view := w.camera.Density(), iso.VecOf(w.camera.Viewport())
	sprite, fall, slant := p.Atlas.Sprite("effects/raindrop"), 760., -.3
	if season == world.Winter {
		sprite, fall, slant = p.Atlas.Sprite("effects/snowflake"), 70, -.4
	}
	paint := iso.Paint{Tint: p.Colour("rain").Faded(presence), Unlit: .6}
	if season == world.Winter {
		paint.Tint = iso.White().Faded(presence)
	}
	for i := range int(presence * dropsPerMegapixel * view.X * view.Y / (density * density * 1e6)) {
		depth := .6 + .4*noise.Hash(i, 0, 71)
		fallen := p.Seconds() * fall * depth * density
		at := iso.Vec{
			X: noise.Fract(noise.Hash(i, 0, 72)+(slant*fallen+w.camera.Origin().X)/view.X) * view.X,
			Y: noise.Fract(noise.Hash(i, 0, 73)+(fallen+w.camera.Origin().Y)/view.Y) * view.Y,
		}
		// Each drop looks a little way off, which frays the regions' square edges.
		under := w.camera.ToGround(at).Moved(4*noise.Hash(i, 0, 74)-2, 4*noise.Hash(i, 0, 75)-2)
		if above := w.above(world.Point(under.Cell())); above == world.Storm || above == world.Rain && i%2 == 0 {
			if season == world.Winter {
				at.X += 8 * density * math.Sin(p.Seconds()+float64(i))
			}
			p.Batch.Stamp(sprite, 0, at, depth*density*1.1, iso.Pose{}, paint)
		}
	}
}
