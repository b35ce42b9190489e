package pieces

import (
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/skin"
)

// span is half a run of fence: it stops at the posts, which stand on the corners of the cells.
const span = .46

// fence is one way to close a pen. Its run lies along X, centred on an edge of a cell.
type fence struct {
	name      string
	run, post sdf.Model
	door      paint.Hex
	snow      float64
}

// fences have five frames: a run along X and along Y, a post, then a gate along X and along Y.
func fences() (sprites []skin.Sprite) {
	for _, f := range []fence{
		{"savanna", rails, railPost, paint.Orange, snowy},
		{"forest", palisade, func(m sdf.Pen) { log(m, .29, .058) }, paint.Red, snowy},
		{"jungle", bambooRails, bambooPost, paint.Pink, snowy},
		{"desert", adobe, adobePost, paint.Teal, snowy},
		{"polar", glassWall, icePost, paint.Blue, 0},
		{"wetland", reedScreen, mooringPost, paint.Teal, snowy},
		{"bridge", handrail, newel, 0, snowy},
	} {
		frames := append(twoSides.of(f.run), f.post)
		if f.door != 0 {
			frames = append(frames, twoSides.of(f.gate)...)
		}
		sprites = append(sprites, skin.Sprite{
			Name: "fences/" + f.name, Style: sdf.Style{Ink: .6}, Frames: frames, Snow: f.snow,
		})
	}
	return sprites
}

// along visits n pens spread evenly over a run.
func along(m sdf.Pen, n int, draw func(p sdf.Pen, i int)) {
	for i := range n {
		draw(m.At(span*(2*(float64(i)+.5)/float64(n)-1), 0, 0), i)
	}
}

// gate takes the place of a run: an arched door with a paw on it, between two tall posts.
func (f fence) gate(m sdf.Pen) {
	for _, x := range []float64{-.3, .3} {
		f.post(spot(m, x, 0, 1.25))
		for _, y := range []float64{.08, .17} {
			pole(m, v(x, y, 0), v(x/.3*span, y, 0), .016, f.door)
		}
	}
	arch := geom.Disc(0, -.08, .42)
	leaf := func(x, y float64) float64 { return max(arch(x, y), geom.Rect(0, .23, .24, .2, .01)(x, y)) }
	m.Slab(leaf, .5, .018, .01, planks(f.door, v(10.4, 0, 0)))
	kit.Paw(m.At(0, .18, .018).Scale(.095), paint.White)
}

func rails(m sdf.Pen) {
	for _, y := range []float64{.08, .17} {
		m.Box(v(0, y, 0), v(span+.01, .02, .013), .01, paint.Hex(0xd9a462))
	}
	m.Box(v(0, .1, 0), v(.024, .115, .024), .014, paint.Wood)
}

func railPost(m sdf.Pen) {
	m.Box(v(0, .12, 0), v(.036, .135, .036), .016, paint.Wood)
	m.Pyramid(v(0, .245, 0), .046, .05, .046, paint.Bark)
}

func palisade(m sdf.Pen) {
	along(m, 10, func(p sdf.Pen, i int) {
		height := .13 + .035*float64(i%2) + .02*geom.Hash(i, 0, 1)
		p.Drum(v(0, 0, 0), height, .043, .043, .01, paint.Bark.Mix(paint.Wood, .3+.6*geom.Hash(i, 0, 2)))
		p.Drum(v(0, height-.004, 0), .055, .04, .008, .008, sapwood)
	})
}

func bambooRails(m sdf.Pen) {
	for _, y := range []float64{.07, .17} {
		pole(m, v(-span, y, .02), v(span, y, .02), .019, jointed(0xe6d476, v(5, 0, 0)))
	}
	along(m, 7, func(p sdf.Pen, i int) {
		p.Drum(v(0, 0, -.012), .21+.035*float64(i%2), .023, .023, .006, jointed(cane, v(0, 9, 0)))
	})
}

func bambooPost(m sdf.Pen) {
	m.Drum(v(0, 0, 0), .3, .044, .044, .01, jointed(0x84c44c, v(0, 9, 0)))
	m.Drum(v(0, .295, 0), .01, .03, .03, .003, sapwood)
	m.Hoop(v(0, .17, 0), .044, .013, paint.Cocoa)
}

const clay paint.Hex = 0xe8935a

func adobe(m sdf.Pen) {
	wall := geom.Rect(0, 0, span, .18, .01).Minus(geom.Disc(0, 1.63, 1.5))
	m.Slab(wall, .52, .04, .022, clay)
	along(m, 6, func(p sdf.Pen, i int) {
		tile := geom.Polygon(0, -.04, .07, 0, .105, .04, .07, 0, .035)
		p.Decal().Slab(tile, .12, .06, 0, [2]paint.Hex{paint.Cream, paint.Teal}[i%2])
	})
}

func adobePost(m sdf.Pen) {
	m.Box(v(0, .1, 0), v(.058, .125, .058), .025, clay)
	m.Egg(v(0, .225, 0), v(.052, .045, .052), paint.Cream)
}

// glassWall paints its reflections, since the renderer has no clear stuff.
func glassWall(m sdf.Pen) {
	along(m, 4, func(p sdf.Pen, _ int) {
		p.Gloss(.6).Box(v(0, .03, 0), v(.114, .045, .04), .016, paint.Fade(0x7cc4f0, snow, 0, .08))
	})
	m.Gloss(.8).Box(v(0, .13, 0), v(span, .06, .007), .005, paint.Stripes(0xb0e4fa, 0xf0fcff, v(3.2, -3.2, 0), .22, 0))
	pole(m, v(-span, .195, 0), v(span, .195, 0), .013, paint.Hex(0x5fa5e0))
}

func icePost(m sdf.Pen) {
	m.Gloss(.8).Box(v(0, .11, 0), v(.047, .12, .047), .014, paint.Fade(0x5cb0ec, 0xc5ecff, 0, .24))
	m.Ball(v(0, .255, 0), .052, snow)
}

func reedScreen(m sdf.Pen) {
	along(m, 22, func(p sdf.Pen, i int) {
		tip := v(0, .09+.04*geom.Hash(i, 0, 3), 0)
		p.Limb(v(0, 0, 0), tip, .022, .016, paint.Hex(0xe2cc7a).Mix(0xb09a48, geom.Hash(i, 0, 4)))
	})
	m.Box(v(0, .06, 0), v(span, .008, .025), .006, paint.Bark)
	slack(m, v(-span, .23, 0), v(span, .23, 0), .055, .015, paint.Stripes(rope, 0xd2b078, v(26, 20, 0), .35, 0))
}

func mooringPost(m sdf.Pen) {
	log(m, .29, .044)
	for _, y := range []float64{.205, .235} {
		m.Hoop(v(0, y, 0), .045, .015, rope)
	}
}

func handrail(m sdf.Pen) {
	m.Curve(v(-span, .22, 0), v(-.2, .28, 0), v(.2, .28, 0), v(span, .22, 0), .022, .022, paint.Red)
	m.Box(v(0, .05, 0), v(span, .025, .022), .01, paint.Bark)
	along(m, 5, func(p sdf.Pen, _ int) { pole(p, v(0, .05, 0), v(0, .225, 0), .014, paint.Cream) })
}

func newel(m sdf.Pen) {
	m.Box(v(0, .12, 0), v(.036, .14, .036), .012, paint.Red)
	m.Gloss(.5).Ball(v(0, .29, 0), .038, paint.Gold)
}
