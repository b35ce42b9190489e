package pieces

import (
	"math"

	"zooroute/internal/forge/flora"
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/town"
)

func desert() []piece {
	return []piece{
		{id: "cactus", model: cacti, loan: whole("nature/cactus", 1.7), snow: dusting, use: sit(.3, 0, .35)},
		{id: "tent", loan: frame("park/shelter", 4, 1.1), use: sleep(.25, 0, .45)},
		{id: "sun_lamp", cells: cells(2, 1), model: sunLamp, use: sleep(.15, .13, 0).within(.2)},
		{id: "lookout_mound", cells: cells(2, 2), model: lookoutMound, snow: dusting, use: climb(-.2, .8, -.2)},
		{id: "dune", cells: cells(2, 2), model: dune, use: sleep(.35, .05, .6).within(.2)},
		{id: "gum_tree", cells: cells(2, 2), model: gumTree, views: allRound, snow: snowy, use: sleep(.4, 0, .4)},
		{id: "oasis", cells: cells(3, 3), model: oasis, snow: dusting, use: swim(.25, .25).within(.45)},
	}
}

func cacti(m sdf.Pen) {
	blob(.42, .4, 2).lay(m, .03, rippled(sand))
	ribs := kit.Gores(0x58bc72, 0x3fa060, 6)
	tall := m.At(-.08, 0, -.08).Yaw(-35)
	tall.Limb(v(0, 0, 0), v(0, .72, 0), .1, .11, ribs)
	for _, arm := range []geom.Vec{v(.25, .58, 0), v(-.24, .44, 0)} {
		tall.Limb(v(0, arm.Y-.22, 0), v(arm.X, arm.Y-.2, 0), .06, .062, paint.Hex(0x4fb06a))
		tall.At(arm.X, arm.Y, 0).Limb(v(0, -.19, 0), v(0, 0, 0), .064, .068, ribs)
	}
	bloom(tall.At(0, .84, 0).Scale(.08), 0xff6f9c)
	bloom(tall.At(.25, .655, 0).Scale(.055), paint.Gold)
	wild(m.At(.1, .02, .24).Scale(1.5), "barrel_cactus", 0)
}

func sunLamp(m sdf.Pen) {
	blob(.9, .42, 3).lay(m, .035, rippled(sand))
	sandstone().ledge(m.At(.15, 0, 0), v(.48, .13, .36), 4)
	m.Decal().Soft(.14).Ball(v(.15, .13, 0), .24, paint.Hex(0xffe680))
	post := m.At(-.62, 0, -.12).Gloss(.5)
	post.Drum(v(0, 0, 0), .09, .16, .12, .03, paint.Teal)
	post.Curve(v(0, 0, 0), v(-.1, 1, 0), v(.2, 1.45, 0), v(.62, 1.18, .05), .032, .026, paint.Teal)
	shade := post.At(.66, 1.02, .05).Yaw(45).Pitch(42)
	shade.Drum(v(0, 0, 0), .2, .24, .08, .04, paint.Red)
	shade.Glow().Ball(v(0, -.02, 0), .13, paint.Hex(0xffe680))
	kit.Around(shade, 10, func(p sdf.Pen, _ int) {
		p.Glow().Limb(v(.22, 0, 0), v(.33, -.03, 0), .042, .012, paint.Gold)
	})
	wild(m.At(-.45, .02, .24).Scale(1.4), "barrel_cactus", 0)
	sandstone().pebbles(spot(m, .72, .15, 1.1))
}

func lookoutMound(m sdf.Pen) {
	baked := paint.Fade(0xd88a50, 0xf5c284, 0, .7)
	blob(.9, .88, 1).lay(m, .025, rippled(sand))
	m.Drum(v(-.2, 0, -.2), .72, .66, .2, .1, baked)
	m.Soft(.12).Drum(v(.48, 0, -.35), .36, .38, .12, .08, baked)
	m.Soft(.12).Drum(v(-.35, 0, .48), .28, .36, .12, .08, baked)
	sandstone().ledge(m.At(-.2, .68, -.2), v(.3, .12, .3), 2)
	for _, door := range []sdf.Pen{
		m.At(.18, .17, .18).Yaw(45).Pitch(32),
		m.At(.66, .13, -.12).Yaw(50).Pitch(35).Scale(.7),
		m.At(-.2, .11, .7).Yaw(60).Pitch(40).Scale(.65),
		m.At(-.14, .46, .16).Yaw(80).Pitch(32).Scale(.55),
	} {
		hole(door, .14, paint.Hex(0xfad8a0))
	}
	town.Flag(m.At(-.38, .78, -.36).Scale(1.5), .36, paint.Teal)
	hole(m.At(.58, .03, .55).Pitch(90), .1, paint.Hex(0xe8a868))
	wild(m.At(.48, .34, -.35).Scale(1.3), "barrel_cactus", 0)
	wild(spot(m, -.7, .68, 1.6), "straw", 0)
}

// dune has a sharp crest that winds down towards the viewer, with its lee in shade.
func dune(m sdf.Pen) {
	const golden, lee paint.Hex = 0xffdf9a, 0xf0a458
	ground := blob(.92, .92, 4)
	ground.lay(m, .03, rippled(golden))
	offCrest := func(p geom.Vec) float64 { return (p.X-p.Z)*.7 + .2*math.Sin((p.X+p.Z)*3.6+.6) }
	sides := paint.Pattern(func(p geom.Vec) geom.Vec {
		return rippled(golden)(p).Mix(lee.RGB(), geom.Smooth(-.01, .02, offCrest(p))*geom.Smooth(.02, .14, p.Y))
	})
	m.Shape(v(0, 0, 0), 1.2, sides, func(p geom.Vec) float64 {
		crest := .78 - .62*geom.Smax((p.X+p.Z)*.7+.35, -(p.X+p.Z)*1.6-.8, .3)
		slopes := p.Y - crest + .85*geom.Smax(offCrest(p), -offCrest(p), .04)
		return geom.Smax(slopes*.45, max(ground.edge(p.X, p.Z)+.02+p.Y*.4, -p.Y), .08)
	})
	jar := m.At(.74, .13, -.12).Pitch(-20)
	jar.Egg(v(0, 0, 0), v(.14, .17, .14), paint.Stripes(0xdc7444, paint.Teal, v(0, 5, 0), .25, 0))
	jar.Drum(v(0, .12, 0), .11, .05, .08, .015, paint.Hex(0xdc7444))
	wild(spot(m, -.58, .7, 1.3), "cactus", 0)
	wild(spot(m, .15, .8, 1.4), "straw", 1)
}

func gumTree(m sdf.Pen) {
	blob(.88, .86, 2).lay(m, .025, rippled(0xeb9a62))
	peeling := paint.Patches(0xf8f0e0, 0xd5b898, 5, .14)
	tree := m.At(-.25, 0, -.25)
	tree.Limb(v(0, 0, 0), v(0, .5, 0), .15, .11, peeling)
	roots(tree, .14, peeling)
	leaves := flora.Leaves{Dark: 0x3f9484, Light: 0xa8dcb0, Fruit: 0xff7f8c}
	for i, tip := range []geom.Vec{v(-.1, 1.7, -.1), v(.55, 1.35, -.3), v(-.3, 1.2, .55), v(.35, 1.05, .3)} {
		tree.Curve(v(0, .45, 0), v(tip.X*.7, .7, tip.Z*.7), v(tip.X*.5, tip.Y-.3, tip.Z*.5), tip, .085, .035, peeling)
		top, radius := tree.At(tip.X, tip.Y, tip.Z), .36-.04*float64(i)
		leaves.Crown(top, v(radius, .18, radius), i)
		kit.Around(top, 8, func(p sdf.Pen, n int) {
			leaf := p.At(radius, -.08, 0).Pitch(-50 - 18*float64(n%2))
			leaf.Egg(v(.07, 0, 0), v(.11, .014, .042), paint.Hex(0x84ccac))
		})
	}
	sign := m.At(.72, 0, -.35)
	pole(sign, v(0, 0, 0), v(0, .4, 0), .016, iron)
	sign.At(.02, .45, .02).Yaw(-45).Pitch(45).Box(v(0, 0, 0), v(.12, .12, .012), .012, paint.Gold)
	kit.Paw(sign.At(.03, .45, .03).Yaw(-45).Scale(.085), paint.Ink)
	wild(spot(m, -.4, .65, 1.8), "straw", 0)
}

func oasis(m sdf.Pen) {
	blob(1.42, 1.42, 2).lay(m, .02, rippled(sand))
	spring := m.At(.25, 0, .25)
	pool(spring, blob(.86, .82, 5), liquid{0xffffff, 0x8af2dc, 0x22b8d8}, turf)
	wild(spot(m, -.85, -.55, 2.2).Yaw(30), "palm", 0)
	wild(spot(m, -.35, -.95, 1.7).Yaw(-20), "palm", 0)
	wild(spot(m, -1.05, .1, 1.35).Yaw(80), "palm", 0)
	camp := m.At(.75, 0, -1.02)
	camp.Box(v(0, .02, 0), v(.4, .018, .27), .01, paint.Stripes(paint.Red, paint.Gold, v(7, 0, 0), .25, 0))
	canvas := paint.Stripes(paint.Cream, paint.Violet, v(6, 0, 0), .5, 0)
	camp.At(0, .62, 0).Roll(14).Box(v(0, 0, 0), v(.44, .014, .3), .012, canvas)
	for _, at := range []geom.Vec{v(-.4, .7, -.26), v(.4, .7, -.26), v(-.4, .58, .26), v(.4, .58, .26)} {
		pole(camp, v(at.X, 0, at.Z), at, .016, paint.Bark)
	}
	camp.Egg(v(.15, .08, 0), v(.13, .06, .13), paint.Teal)
	camp.Glow().Egg(v(.4, .45, .32), v(.045, .06, .045), paint.Orange)
	sandstone().boulder(m.At(-.5, 0, -.42), .22, 1)
	sandstone().boulder(m.At(-.95, 0, .92), .24, 2)
	sandstone().pebbles(spot(m, 1.1, .95, 1.5))
	clump(m.At(-.68, 0, .55), 1, paint.Pink)
	wild(spot(m, 1.12, -.15, 1.6), "reeds", 0)
	wild(spot(m, -.2, 1.18, 1.5), "barrel_cactus", 0)
}
