package icons

import (
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/skin"
)

// builders lists the icons of the park: its tools, its tags and the company that animals like.
func builders() (images []skin.Image) {
	for prefix, models := range map[string]map[string]sdf.Model{"": tools(), "tag_": tags(), "like_": company()} {
		for name, model := range models {
			images = append(images, skin.Image{Name: "icons/" + prefix + name, Paint: toy(model, size), Dither: dither})
		}
	}
	return images
}

func tools() map[string]sdf.Model {
	return map[string]sdf.Model{
		"barn":       barn,
		"build":      mallet,
		"camera":     camera,
		"erase":      eraser,
		"eye":        eye,
		"flowers":    tulips,
		"footprints": footprints,
		"land":       plotForSale,
		"move":       fourWays,
		"path":       steppingStones,
		"pipette":    pipette,
		"redo":       hook(-1),
		"search":     magnifier,
		"turn":       turn,
		"undo":       hook(1),
		"wand":       wand,
		"water":      puddle,
	}
}

func mallet(m sdf.Pen) {
	m = tilted(m).Pitch(-38)
	m.Limb(v(0, -1, 0), v(0, .5, 0), .17, .13, paint.Hex(0xf0c27a))
	m.Limb(v(0, -1, 0), v(0, -.55, 0), .19, .18, paint.Teal)
	head := m.At(.7, .55, 0).Pitch(90)
	head.Drum(v(0, 0, 0), 1.4, .42, .42, .14, paint.Red)
	for _, y := range []float64{.24, 1.16} {
		head.Hoop(v(0, y, 0), .39, .07, paint.Gold)
	}
}

// turf is a square of ground seen from above, with its top at the pen that it returns.
func turf(m sdf.Pen) sdf.Pen {
	m = m.Roll(42).Yaw(45)
	m.Box(v(0, -.24, 0), v(.78, .16, .78), .12, paint.Bark)
	m.Box(v(0, -.1, 0), v(.82, .1, .82), .1, paint.Hex(0x7fd04e))
	return m
}

func plotForSale(m sdf.Pen) {
	turf(m.At(0, -.35, 0))
	sign := m.At(0, -.3, .8)
	sign.Limb(v(0, 0, 0), v(0, .8, 0), .08, .08, paint.Bark)
	sign.Box(v(0, .85, .1), v(.62, .42, .07), .07, paint.Red)
	sign.Box(v(0, .85, .14), v(.52, .33, .06), .05, paint.Hex(0xfff7e4))
	sign.Gloss(.6).Egg(v(0, .85, .2), v(.25, .25, .1), sunlit(paint.Gold))
}

func steppingStones(m sdf.Pen) {
	for i, at := range []geom.Vec{v(.3, .72, .4), v(-.3, .38, .48), v(.25, -.08, .58), v(-.2, -.66, .72)} {
		slab := m.At(at.X, at.Y, .3*float64(i)).Roll(36).Yaw(12 - 24*float64(i%2)).Scale(at.Z)
		slab.Box(v(0, 0, 0), v(.95, .16, .62), .16, paint.Hex(0xf0cf9c).Mix(0xd9a56c, float64(i%2)*.6))
	}
	for _, at := range []geom.Vec{v(.78, -.8, .8), v(-.8, -.12, .2)} {
		for _, lean := range []float64{-30, 0, 30} {
			m.At(at.X, at.Y, at.Z).Pitch(lean).Limb(v(0, 0, 0), v(0, .34, 0), .09, .04, paint.Green)
		}
	}
}

func puddle(m sdf.Pen) {
	turf(m.At(0, -.25, 0)).Gloss(.6).Drum(v(0, -.1, 0), .14, .68, .66, .04, sky)
	cushion(m.At(0, .35, .8).Scale(.62).Gloss(.8), dropOutline(), .4, sunlit(0x3f9ce8))
}

func tulips(m sdf.Pen) {
	for i, colour := range []paint.Hex{paint.Gold, paint.Pink, paint.Red} {
		stem := m.At(0, -1, .2*float64(i)).Pitch([]float64{27, -27, 0}[i])
		stem.Limb(v(0, 0, 0), v(0, 1.2, 0), .07, .07, paint.Green)
		head := stem.At(0, 1.35+.15*float64(i/2), 0)
		head.Egg(v(0, 0, 0), v(.34, .36, .26), colour)
		for _, x := range []float64{-.21, 0, .21} {
			head.Soft(.08).Limb(v(x*.8, 0, 0), v(x*1.2, .42, 0), .17, .05, colour)
		}
	}
	for _, lean := range []float64{-58, 58} {
		m.At(0, -1, .5).Pitch(lean).Egg(v(0, .42, 0), v(.17, .46, .08), paint.Green)
	}
}

func eraser(m sdf.Pen) {
	m = m.Pitch(35).Roll(25).Yaw(15)
	m.Box(v(0, 0, 0), v(.95, .42, .26), .16, paint.Hex(0xff8fa8))
	m.Box(v(.36, 0, 0), v(.62, .46, .3), .08, paint.Blue)
	m.Decal().Box(v(.36, 0, 0), v(.7, .12, .5), 0, paint.White)
}

// arrowhead points along +X from the origin.
func arrowhead() geom.Outline { return geom.Polygon(.08, 0, -.34, .42, 0, 0, .34) }

func fourWays(m sdf.Pen) {
	for i := range 4 {
		arm := tilted(m).Pitch(90 * float64(i))
		plate(arm, geom.Stroke(.15, 0, 0, .6, 0), .14, paint.Blue)
		plate(arm.At(.6, 0, 0).Scale(.9), arrowhead(), .16, paint.Blue)
	}
}

// hook is an arrow that doubles back: to the left for a side of 1, to the right for -1.
func hook(side float64) sdf.Model {
	bend := geom.Union(0, geom.Arc(.18, .2, -.15, .55, -90, 90), geom.Stroke(.18, -.4, .4, .2, .4),
		geom.Stroke(.18, -.3, -.7, .2, -.7), geom.Polygon(.08, -.35, -.04, -.92, .4, -.35, .84))
	return func(m sdf.Pen) {
		plate(tilted(m), func(x, y float64) float64 { return bend(side*x, y) }, .16, sunlit(paint.Orange))
	}
}

func turn(m sdf.Pen) {
	for _, half := range []sdf.Pen{tilted(m).Pitch(10), tilted(m).Pitch(190)} {
		plate(half, geom.Arc(.16, 0, 0, .72, 42, 155), .15, paint.Teal)
		plate(half.Pitch(42).At(.72, 0, 0).Pitch(-98), arrowhead(), .15, paint.Teal)
	}
}

func pipette(m sdf.Pen) {
	cushion(m.At(-.85, -.85, 0).Scale(.26), dropOutline(), .5, paint.Green)
	m = m.At(.15, .15, 0).Pitch(-45).Gloss(.7)
	glass := paint.Fade(paint.Green, 0xd5f0fa, -.3, -.24)
	m.Limb(v(0, -.55, 0), v(0, .3, 0), .21, .21, glass)
	m.Soft(.1).Limb(v(0, -.6, 0), v(0, -.98, 0), .14, .07, glass)
	m.Box(v(0, .35, 0), v(.4, .11, .28), .1, paint.Violet)
	m.Limb(v(0, .5, 0), v(0, .85, 0), .24, .31, paint.Violet)
}

func barn(m sdf.Pen) {
	m = tilted(m)
	gable := []float64{-.92, .1, -.56, .66, 0, .92, .56, .66, .92, .1}
	plate(m, geom.Polygon(0, -.8, -.85, -.8, .15, -.5, .62, 0, .85, .5, .62, .8, .15, .8, -.85), .4, paint.Red)
	stamp(m, geom.Union(0, geom.Rect(0, -.42, .4, .38, 0).Edge(.055), geom.Disc(0, .38, .19),
		geom.Stroke(.05, -.4, -.8, .4, -.04), geom.Stroke(.05, .4, -.8, -.4, -.04)), paint.White)
	stamp(m, geom.Disc(0, .38, .11), paint.Gold)
	plate(m, geom.Stroke(.1, gable...), .48, paint.Slate)
}

func camera(m sdf.Pen) {
	m = tilted(m)
	m.Box(v(0, 0, 0), v(.98, .64, .3), .2, paint.Teal)
	m.Box(v(0, .64, 0), v(.4, .2, .24), .12, paint.Teal)
	stamp(m, geom.Rect(0, .8, 1.2, .5, 0), paper)
	m.Box(v(-.66, .66, 0), v(.15, .12, .14), .07, paint.Red)
	lens := m.At(0, -.05, .28).Roll(90)
	lens.Drum(v(0, 0, 0), .2, .52, .48, .06, paint.White)
	lens.Gloss(1).Egg(v(0, .18, 0), v(.35, .18, .35), paint.Slate)
	m.Ball(v(.7, .42, .26), .11, paint.Gold)
}

func magnifier(m sdf.Pen) {
	m = tilted(m)
	m.Limb(v(.3, -.3, 0), v(.88, -.88, 0), .13, .19, paint.Red)
	glass := m.At(-.22, .22, 0)
	glass.Gloss(.8).Egg(v(0, 0, 0), v(.6, .6, .1), sunlit(0xa5dcf8))
	stamp(glass, geom.Arc(.06, 0, 0, .34, 100, 170), paint.White)
	glass.Roll(90).Hoop(v(0, 0, 0), .62, .13, paint.Gold)
}

func wand(m sdf.Pen) {
	m.Limb(v(-.85, -.9, 0), v(.2, .2, 0), .13, .11, paint.Violet)
	cushion(m.At(.3, .3, .1).Pitch(-20).Scale(.72), starOutline(), .3, sunlit(paint.Gold))
	for _, at := range []geom.Vec{v(-.62, .55, .32), v(.68, -.65, .27)} {
		cushion(m.At(at.X, at.Y, 0).Scale(at.Z), geom.Star(4, .95, .3, .1), .3, paint.Pink)
	}
}

func footprints(m sdf.Pen) {
	sole := geom.Union(.3, geom.Disc(0, .4, .3), geom.Disc(0, .02, .23)).Minus(geom.Rect(0, -.3, .5, .18, 0))
	for _, foot := range []sdf.Pen{m.At(-.42, -.25, 0).Pitch(12), m.At(.42, .25, 0).Pitch(-12)} {
		plate(foot, geom.Union(0, sole, geom.Rect(0, -.45, .22, .2, .15)), .1, sunlit(0xd9803c))
	}
}

func eye(m sdf.Pen) {
	upper, lower := geom.Disc(0, -.55, 1.15), geom.Disc(0, .55, 1.15)
	almond := geom.Outline(func(x, y float64) float64 { return geom.Smax(upper(x, y), lower(x, y), .1) })
	plate(m, almond, .1, paint.White)
	plate(m, almond.Edge(.07), .16, paint.Slate)
	m.Egg(v(0, 0, .08), v(.46, .46, .14), sunlit(paint.Teal))
	m.Gloss(1).Egg(v(0, 0, .14), v(.25, .25, .16), paint.Ink)
}

func company() map[string]sdf.Model {
	return map[string]sdf.Model{"herd": herd, "alone": alone, "crowd": crowd, "quiet": quiet, "friend": friends}
}

// cub is the round face of no species in particular.
func cub(m sdf.Pen, fur paint.Hex) {
	for _, x := range []float64{-.62, .62} {
		m.Egg(v(x, .68, 0), v(.32, .32, .2), fur)
		m.Egg(v(x, .7, .12), v(.17, .17, .12), paint.Blush)
		m.Gloss(1).Ball(v(x*.58, .1, .5), .13, paint.Ink)
	}
	m.Egg(v(0, 0, 0), v(.95, .82, .6), fur)
	m.Egg(v(0, -.27, .48), v(.36, .27, .2), paint.Cream)
	m.Egg(v(0, -.16, .66), v(.13, .09, .08), paint.Ink)
}

func herd(m sdf.Pen) {
	for _, at := range []geom.Vec{v(-.56, .4, -.4), v(.56, .4, -.4), v(0, -.35, .2)} {
		cub(m.At(at.X, at.Y, at.Z).Scale(.6+.15*at.Z), amber)
	}
}

// alone has a fence all to itself.
func alone(m sdf.Pen) {
	cub(m.At(0, .3, 0).Scale(.75), amber)
	m.Box(v(0, -.65, .5), v(.98, .09, .05), .04, paint.Wood)
	for i := range 4 {
		m.Box(v(.5*float64(i)-.75, -.65, .58), v(.14, .36, .06), .06, paint.White)
	}
}

func crowd(m sdf.Pen) {
	visitors(m.At(0, -.2, 0).Scale(.85))
	cushion(m.At(-.55, .78, .6).Pitch(15).Scale(.4), starOutline(), .3, paint.Gold)
}

// quiet has dozed off.
func quiet(m sdf.Pen) {
	face := m.At(-.2, -.3, 0).Pitch(10).Scale(.78)
	cub(face, amber)
	for _, x := range []float64{-.36, .36} {
		face.Egg(v(x, .1, .5), v(.22, .2, .14), amber)
		stamp(face, geom.Arc(.045, x, .18, .15, 200, 340), paint.Ink)
	}
	zed := geom.Stroke(.2, -.6, .65, .6, .65, -.6, -.65, .6, -.65)
	plate(m.At(.7, .72, .3).Scale(.42), zed, .2, paint.Blue)
}

func friends(m sdf.Pen) {
	cub(m.At(-.52, -.35, 0).Pitch(-12).Scale(.58), amber)
	cub(m.At(.52, -.35, -.1).Pitch(12).Scale(.58), 0xa9b8e0)
	cushion(m.At(0, .68, .2).Scale(.42), kit.HeartOutline(), .35, paint.Hex(0xf2456a))
}
