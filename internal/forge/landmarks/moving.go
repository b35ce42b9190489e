package landmarks

import (
	"image"
	"math"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/skin"
)

// shader gives the colour and opacity at a point, in 1x pixels from the anchor.
type shader func(x, y float64) (geom.Vec, float64)

// movingParts are what the extras show. The white ones are for the game to tint.
func movingParts() []skin.Sprite {
	return []skin.Sprite{
		painted("beam", image.Rect(-4, -28, 154, 28), beam),
		painted("rainbow", image.Rect(-66, -66, 66, 4), rainbow),
		painted("aurora", image.Rect(-104, -70, 104, 24), curtain),
		painted("streak", image.Rect(-5, -4, 5, 24), streak),
		painted("spark", image.Rect(-10, -10, 10, 10), spark),
		painted("mist", image.Rect(-54, -18, 54, 18), wisp),
		painted("comet", image.Rect(-44, -24, 8, 8), comet),
		painted("lawn", image.Rect(-76, -40, 76, 40), lawn(1), lawn(2)),
		modelled("flame", 4, flame),
		modelled("pennant", 6, flutter),
		modelled("leaf", 1, func(m sdf.Pen, _ float64) {
			m.Pitch(30).Egg(v(0, 0, 0), v(.055, .025, .01), paint.Blank)
		}),
		modelled("fish", 1, leaper),
		modelled("sky_lantern", 1, skyLantern),
		modelled("tumbleweed", 1, tumbleweed),
		modelled("wheel", 1, waterWheel),
		mooring(),
	}
}

func painted(name string, box image.Rectangle, frames ...shader) skin.Sprite {
	s := skin.Sprite{Name: folder + name}
	for _, shade := range frames {
		s.Flat = append(s.Flat, func() *paint.Layer {
			layer := paint.NewLayer(image.Rectangle{Min: box.Min.Mul(skin.Zoom), Max: box.Max.Mul(skin.Zoom)})
			return layer.Fill(func(x, y float64) (geom.Vec, float64) { return shade(x/skin.Zoom, y/skin.Zoom) })
		})
	}
	return s
}

// modelled is drawn flat to the screen, so that the game can turn it. Each frame is a phase from 0 to 1.
func modelled(name string, frames int, draw func(m sdf.Pen, phase float64)) skin.Sprite {
	return skin.Sprite{
		Name: folder + name, Style: sdf.Style{Ink: .5, Floating: true},
		Frames: skin.Variants(frames, func(i int) sdf.Model {
			return func(m sdf.Pen) { draw(m.Screen(), float64(i)/float64(frames)) }
		}),
	}
}

func beam(x, y float64) (geom.Vec, float64) {
	half := 3 + .14*x
	return paint.Blank.RGB(), geom.Smooth(half, half*.45, math.Abs(y)) * geom.Smooth(0, 5, x) * geom.Smooth(150, 20, x)
}

func rainbow(x, y float64) (geom.Vec, float64) {
	bands := [...]paint.Hex{0xb48cff, 0x62b8ff, 0x7ce070, 0xffe860, 0xffa850, 0xff6f7a}
	across := (geom.Hypot(x, y) - 47) / 16
	at := geom.Clamp(across) * float64(len(bands)-1) * .999
	colour := bands[int(at)].RGB().Mix(bands[int(at)+1].RGB(), geom.Fract(at))
	return colour, .8 * geom.Smooth(.5, .4, math.Abs(across-.5)) * geom.Smooth(0, -30, y)
}

// curtain is an aurora: rays that rise from a winding hem.
func curtain(x, y float64) (geom.Vec, float64) {
	up := 9*math.Sin(x*.045) + 5*math.Sin(x*.11+1) - y
	rays := .72 + .28*geom.Noise(x*.22, 0, 5)
	colour := paint.Hex(0x62ffb0).RGB().Mix(paint.Hex(0xc47cff).RGB(), geom.Smooth(10, 40, up))
	return colour, .8 * rays * geom.Smooth(-5, 2, up) * geom.Smooth(52*rays, 4, up) * geom.Smooth(100, 55, math.Abs(x))
}

func streak(x, y float64) (geom.Vec, float64) {
	return paint.Blank.RGB(), .9 * geom.Smooth(.5, -.5, geom.Stroke(1.2, 0, 0, 0, 18)(x, y)) * geom.Smooth(-2, 14, y)
}

func spark(x, y float64) (geom.Vec, float64) {
	r := geom.Hypot(x, y)
	return paint.Blank.RGB(), max(geom.Smooth(2.4, 1.4, r), .4*geom.Smooth(8, 0, r))
}

func wisp(x, y float64) (geom.Vec, float64) {
	body := min(geom.Hypot((x+10)/40, (y-4)/10), geom.Hypot((x-14)/36, (y+4)/10))
	return paint.Blank.RGB(), .6 * geom.Smooth(1, .2, body)
}

func comet(x, y float64) (geom.Vec, float64) {
	colour, head := spark(x*1.5, y*1.5)
	return colour, max(head, geom.Smooth(.6, -.6, geom.Stroke(.9, 0, 0, -40, -20)(x, y))*geom.Smooth(-40, 0, x))
}

// lawn is fresh grass with a ragged edge. Patches are alike in tone, so that they join unseen.
func lawn(seed int) shader {
	return func(x, y float64) (geom.Vec, float64) {
		edge := geom.Hypot(x/60, y/30) + .14*geom.Noise(x/16, y/8, seed) + .06*geom.Noise(x/3, y/3, seed)
		blades := geom.Smooth(.45, .7, geom.Noise(x/1.6, y/4, seed+2))
		colour := paint.Hex(0x7fd05a).RGB().Mix(paint.Hex(0xb2e86c).RGB(), .7*blades)
		return colour, .6*geom.Smooth(1, .96, edge) + .3*geom.Smooth(.8, .76, edge)
	}
}

func flame(m sdf.Pen, phase float64) {
	sway, leap := math.Sincos(2 * math.Pi * phase)
	for i, colour := range []paint.Hex{0xff7a30, 0xffe060} {
		tongue := m.At(0, 0, .05*float64(i)).Scale(1 - .42*float64(i))
		tongue.Curve(v(0, .05, 0), v(0, .1, 0), v(.03*sway, .14, 0), v(-.03*sway, .21+.03*leap, 0), .06, .008, colour)
	}
}

func flutter(m sdf.Pen, phase float64) {
	m.Shape(v(.12, 0, 0), .2, paint.Blank, func(p geom.Vec) float64 {
		wave := math.Sin(p.X*26-2*math.Pi*phase) * p.X
		return .6 * max(math.Abs(p.Y+.06-.1*wave)-.055*(1-p.X/.27), math.Abs(p.Z-.12*wave)-.008, -p.X)
	})
}

func leaper(m sdf.Pen, _ float64) {
	m.Gloss(.5).Egg(v(0, 0, 0), v(.1, .05, .035), paint.Blank)
	m.Slab(geom.Polygon(.008, -.07, 0, -.15, .05, -.13, 0, -.15, -.05), .2, .012, .01, paint.Blank)
	m.Ball(v(.055, .012, .026), .012, paint.Ink)
}

func skyLantern(m sdf.Pen, _ float64) {
	m.Drum(v(0, -.07, 0), .15, .042, .068, .035, paint.Fade(0xfff2a0, 0xff8a3c, -.07, .08))
}

func tumbleweed(m sdf.Pen, _ float64) {
	for i := range 8 {
		twig := paint.Wood.Mix(kit.Straw, geom.Hash(i, 0, 0))
		m.Pitch(float64(i)*47).Roll(float64(i)*71).Hoop(v(0, 0, 0), .105-.007*float64(i), .008, twig)
	}
}

func waterWheel(m sdf.Pen, _ float64) {
	m = m.Roll(90)
	m.Hoop(v(0, 0, 0), .3, .022, paint.Wood)
	m.Hoop(v(0, 0, 0), .17, .013, paint.Wood)
	m.Ball(v(0, 0, 0), .05, paint.Cocoa)
	kit.Around(m, 8, func(p sdf.Pen, _ int) {
		pole(p, v(0, 0, 0), v(.3, 0, 0), .013, paint.Bark)
		p.Egg(v(.34, .02, 0), v(.042, .042, .056), paint.Hex(0xe8834a))
	})
}
