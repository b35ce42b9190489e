package landmarks

import (
	"math"

	game "zooroute/assets/skin"
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

// extra is placed in the model's own coordinates.
type extra game.Extra

// pixels is where a point of a model shows, at 1×. The camera looks down by 30°.
func pixels(p geom.Vec) [2]int {
	p = p.Mul(sdf.PixelsPerUnit)
	return [2]int{int(math.Round(p.X)), int(math.Round(p.Z/2 - p.Y*math.Sqrt(3)/2))}
}

func moving(sprite game.Name, motion game.Motion, at geom.Vec, size, seconds float64) extra {
	return extra{Sprite: sprite, Motion: motion, At: pixels(at), Size: size, Seconds: seconds}
}

func (e extra) by(reach geom.Vec) extra { e.Reach = pixels(reach); return e }
func (e extra) when(w game.When) extra  { e.When = w; return e }
func (e extra) from(stage int) extra    { e.Stage = stage; return e }
func (e extra) glowing() extra          { e.Glows = true; return e }
func (e extra) behind() extra           { e.Behind = true; return e }

// many scatters copies so far to each side, and so far up and down.
func (e extra) many(count int, across, up float64) extra {
	e.Count, e.Spread = count, pixels(v(across, -up, 0))
	return e
}

func (e extra) tinted(c paint.Hex, opacity float64) extra {
	e.Color = game.Color{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: uint8(255 * opacity)}
	return e
}

// halo is a soft light at night, of a radius in cells.
func halo(at geom.Vec, radius float64, colour paint.Hex) extra {
	size := math.Round(radius*30) / 10
	return moving("effects/halo", game.Shine, at, size, 3.5).tinted(colour, .6).when(game.AtNight)
}

func birds(at geom.Vec, count int, radius float64, colour paint.Hex) extra {
	return moving("wildlife/bird", game.Circle, at, 1, 16).by(v(radius, 0, radius*.7)).many(count, .1, .2).
		tinted(colour, 1).when(game.ByDay)
}

func butterflies(at geom.Vec) extra {
	return moving("wildlife/butterfly", game.Wander, at, 1, 4).many(4, 1.7, .7).when(game.OnFineDay)
}

func fireflies(at geom.Vec, count int, spread float64, colour paint.Hex) extra {
	return moving(folder+"spark", game.Wander, at, 1, 9).many(count, spread, spread*.55).
		tinted(colour, 1).glowing().when(game.AtNight)
}

func steam(at geom.Vec, count int, across, size float64) extra {
	return moving("effects/puff", game.Billow, at, size, 5).by(v(.25, .9, 0)).many(count, across, .04).
		tinted(paint.Blank, .7)
}

// mist creeps sideways.
func mist(at geom.Vec, count int, across float64) extra {
	return moving(folder+"mist", game.Billow, at, 1.2, 14).by(v(.8, .1, 0)).many(count, across, .25)
}

// falling is water on its way down from a lip.
func falling(lip geom.Vec, half, drop float64) extra {
	return moving(folder+"streak", game.Pour, lip, 1, .7+drop*.5).by(v(0, -drop+.14, .06)).
		many(int(6+70*half*drop), half*.85, 0).glowing().when(game.Thawed)
}

func spray(at geom.Vec, half float64) extra {
	return moving("effects/puff", game.Billow, at, .9, 1.4).by(v(0, .2, 0)).many(9, half, .04).when(game.Thawed)
}

func ripples(at geom.Vec, count int, across float64) extra {
	return moving("effects/ripple", game.Ripple, at, .6, 3.5).many(count, across, across*.3).when(game.Thawed)
}

func glints(at geom.Vec, count int, across, up float64) extra {
	return moving("effects/sparkle", game.Twinkle, at, .6, 2.2).many(count, across, up).glowing()
}

func fire(at geom.Vec, size float64) extra {
	return moving(folder+"flame", game.Flip, at, size, .6).glowing()
}

func pennant(at geom.Vec, colour paint.Hex) extra {
	return moving(folder+"pennant", game.Flip, at, 1, .9).tinted(colour, 1)
}

// leaves flutter down from a crown.
func leaves(at geom.Vec, across float64, colour paint.Hex) extra {
	return moving(folder+"leaf", game.Drift, at, 1, 7).by(v(.5, -at.Y, .5)).many(7, across, .2).
		tinted(colour, 1).when(game.Thawed)
}

func fish(at geom.Vec, way float64, colour paint.Hex) extra {
	return moving(folder+"fish", game.Leap, at, 1, 5+way).by(v(way, .32, 0)).tinted(colour, 1).when(game.Thawed)
}

func aurora(at geom.Vec, size float64) extra {
	return moving(folder+"aurora", game.Pulse, at, size, 7).many(3, .5, .12).glowing().behind().when(game.AtNight)
}
