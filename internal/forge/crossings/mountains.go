package crossings

import (
	"math"

	"zooroute/internal/forge/flora"
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/town"
)

func cairn(seed int) sdf.Model {
	return func(m sdf.Pen) {
		r, height := geom.Random(seed), .03
		for i := range 5 {
			radius := .115 - .02*float64(i)
			at := v(geom.Between(r, -.012, .012), height, geom.Between(r, -.012, .012))
			m.Egg(at, v(radius, .042-.003*float64(i), radius*.9), paint.Hex(0xa9a5b8).Mix(paint.Stone, r.Float64()))
			height += .062 - .005*float64(i)
		}
		town.Flag(m.At(-.09, 0, -.07), .42, kit.Festive(seed-1))
	}
}

// hut is a refuge, with its door at +X.
func hut(m sdf.Pen) {
	const half, eaves = .16, .23
	m.Box(v(0, .04, 0), v(.2, .05, half+.01), .012, masonry(0xbdb8c6))
	m.Box(v(0, .15, 0), v(.19, .085, half), .012, kit.Boards(paint.Wood, 24))
	town.Roof(m.At(0, eaves, 0), .19, .15, half, kit.Boards(paint.Wood, 24), paint.Red)
	town.Door(m.At(.19, 0, 0).Scale(.9), paint.Teal)
	front, back := sides(m)
	town.Window(front.Yaw(90).At(half, .145, 0).Scale(.8), paint.Red)
	back.Box(v(-.08, .37, .07), v(.035, .09, .035), .008, masonry(0xbdb8c6))
	back.Mark(v(-.08, .48, .07))
	lantern(front.At(.26, 0, .17), .2)
	for i := range 5 {
		log := front.At(-.12+.045*float64(i%3)+.022*float64(i/3), .022+.04*float64(i/3), half+.02)
		pole(log, v(0, 0, 0), v(0, 0, .06), .022, sawn)
	}
}

// flags hang high across the top of a pass.
func flags(m sdf.Pen) {
	const half, height = .4, .68
	for _, side := range m.Both() {
		pole(side, v(0, 0, half), v(0, height, half), .014, paint.Bark)
		side.Ball(v(0, height+.02, half), .024, paint.Gold)
		flora.Boulder(side.At(0, 0, half).Scale(.07), geom.Random(4), granite())
	}
	bunting(m, v(0, height-.02, half), v(0, height-.02, -half), 9)
}

// portalFace is how far a tunnel's mouth is from the middle of its bank. The map hides a vehicle there.
const portalFace = .45

// bore is the opening of a tunnel.
func bore(x, y float64) float64 { return geom.Hypot(x, geom.Pos(y-.27)) - .25 }

// outcrop is the rock that a mouth is cut in. It joins the mouth to whatever peak stands behind.
func outcrop(m sdf.Pen) {
	r := geom.Random(11)
	for _, rock := range [...]struct{ x, y, z, size float64 }{
		{.98, .2, 0, .46}, {.8, 0, .43, .3}, {.8, 0, -.43, .33}, {.85, .42, -.1, .3},
		{.52, 0, .52, .14}, {.5, 0, -.55, .11},
	} {
		flora.Boulder(m.At(rock.x, rock.y, rock.z).Scale(rock.size), r, granite())
	}
	m.Egg(v(.98, .1, 0), v(.42, .3, .42), paint.Hex(0x9a97ab))
}

// face is a pen on the mouth, with +Z out towards the bank.
func face(m sdf.Pen) sdf.Pen { return m.At(portalFace, 0, 0).Yaw(90) }

func darkness(mouth sdf.Pen) {
	mouth.Bare().At(0, 0, -.02).Slab(bore, .6, .03, 0, paint.Fade(0x4a3a4c, 0x241e33, 0, .25))
}

func portal(mouth sdf.Pen) {
	wall := geom.Union(0, geom.Rect(0, .28, .4, .3, 0), geom.Polygon(0, -.3, .57, .3, .57, 0, .72))
	mouth.At(0, 0, -.08).Slab(wall.Minus(bore), .85, .12, .008, masonry(sandstone))
	ring := paint.Pattern(func(p geom.Vec) geom.Vec {
		stone := math.Atan2(geom.Pos(p.Y-.27), p.X)/math.Pi*9 + min(p.Y-.27, 0)*11
		return dressed.RGB().Mul(.8 + .2*geom.Smooth(.04, .14, geom.Fract(stone)))
	})
	mouth.Slab(geom.Outline(bore).Grown(.06).Minus(bore), .65, .06, .008, ring)
	darkness(mouth)
}

func tunnelMouth(m sdf.Pen) {
	outcrop(m)
	mouth := face(m)
	portal(mouth)
	mouth.At(0, 0, -.07).Slab(geom.Stroke(.022, -.42, .585, -.3, .585, 0, .735, .3, .585, .42, .585), .9, .14, .01,
		paint.Teal)
	kit.Paw(mouth.Gloss(.4).At(0, .635, .045).Scale(.05), paint.Gold)
	for _, x := range [...]float64{-.38, .38} {
		mouth.Box(v(x, .14, .05), v(.05, .15, .05), .01, dressed)
		lantern(mouth.At(x, .29, .06), .07)
	}
	m.Bare().Box(v(.3, 0, 0), v(.2, .006, .24), .004, cobbles())
}

func tunnelIcon(m sdf.Pen) {
	m = m.Yaw(-18)
	m.Pyramid(v(0, 0, -.2), .62, .95, .42, paint.Fade(0x929cc0, 0xf2f6ff, .62, .68))
	m.Slab(geom.Arc(.06, 0, .22, .25, 0, 180), .6, .25, .02, dressed)
	m.Box(v(0, .11, 0), v(.31, .11, .25), .02, dressed)
	m.Decal().Limb(v(0, -.1, .25), v(0, .22, .25), .2, .2, paint.Ink)
	m.Slab(geom.Disc(0, .22, .21), .5, .245, 0, paint.Ink)
}
