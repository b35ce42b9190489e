package pieces

import (
	"zooroute/internal/forge/flora"
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/park"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/town"
)

func services() []piece {
	return []piece{
		{id: "reception", cells: cells(2, 2), model: reception, loan: whole("park/reception", 1.3), snow: snowy},
		{
			id: "nursery", cells: cells(3, 2), model: nursery, loan: whole("park/nursery", 1.3), snow: dusting,
			use: sit(.7, 0, .15).within(.4),
		},
		{id: "barn", cells: cells(2, 2), model: barn, snow: snowy},
	}
}

func prizes() []piece {
	prize := func(id string, side int, scale float64, u use) piece {
		p := piece{id: id, loan: whole("decorations/"+id, scale), use: u}
		if side > 1 {
			p.cells = cells(side, side)
		}
		return p
	}
	return []piece{
		prize("balloon", 1, balloonScale, use{}),
		prize("bandstand", 2, 1.6, use{}),
		prize("carousel", 2, carouselScale, play(.55, 0, .75)),
		prize("flower_arch", 1, 1.15, use{}),
		prize("gazebo", 1, 1.15, sit(.3, 0, .3)),
		prize("golden_fountain", 1, 1.05, use{}),
		prize("ice_sculpture", 1, 1.2, use{}),
		prize("lantern", 1, 1.2, use{}),
		prize("statue", 1, 1.25, use{}),
		prize("topiary", 1, 1.2, use{}),
		prize("totem", 1, 1.25, use{}),
		prize("treehouse", 2, 1.6, climb(.45, .76, .45)),
	}
}

func flagstones() paint.Blend { return paint.Patches(0xf3e8d6, 0xd5c4b0, 6, .06) }

// terrace paves a rectangle of the given half sizes.
func terrace(m sdf.Pen, halfX, halfZ float64, finish paint.Paint) {
	patch{geom.Rect(0, 0, halfX, halfZ, .14), geom.Hypot(halfX, halfZ)}.lay(m, .025, finish)
}

// tub is a clipped ball of box in a pot.
func tub(m sdf.Pen, blossom paint.Hex) {
	m.Drum(v(0, 0, 0), .13, .075, .1, .015, paint.Hex(0xe08a5c))
	flora.FloweringBush(m.At(0, .15, 0).Scale(.9), blossom)
}

func reception(m sdf.Pen) {
	terrace(m.At(0, 0, .5), .5, .44, flagstones())
	park.Catalogue().Model("park/reception", 0)(spot(m, 0, -.22, 1.4))
	tub(m.At(.4, 0, .68), paint.Red)
	tub(m.At(-.4, 0, .82), paint.Gold)
	clump(m.At(.74, 0, .48), 1, paint.Red, paint.Gold)
}

// nursery has a yard on its right, where the pairs wait.
func nursery(m sdf.Pen) {
	terrace(m, 1.42, .92, paint.Hex(0xaee06c))
	park.Catalogue().Model("park/nursery", 0)(spot(m, -.42, -.3, 1.15))
	for i := range 3 {
		disc(.11).lay(m.At(-.42+.05*float64(i%2), 0, .36+.22*float64(i)), .04, kit.Marble)
	}
	picket := park.Catalogue().Model("park/picket", 0)
	for i := range 3 {
		picket(m.At(1.38, 0, .6*float64(i-1)).Yaw(90).Scale(1.2))
	}
	for _, x := range []float64{.48, 1.08} {
		picket(spot(m, x, -.88, 1.2))
		picket(spot(m, x, .88, 1.2))
	}
	nest := m.At(.85, 0, -.5)
	nest.Hoop(v(0, .07, 0), .2, .065, kit.Gores(kit.Straw, paint.Wood, 13))
	nest.Bare().Egg(v(0, .06, 0), v(.19, .06, .19), paint.Hex(0xffc2d6))
	ball(spot(m, 1.15, .6, .4))
	clump(m.At(-1.05, 0, .55), 2, paint.Pink, paint.White)
	clump(spot(m, -.75, .7, .8), 3, paint.White, paint.Violet)
}

func hayBale(m sdf.Pen) {
	m.Box(v(0, .09, 0), v(.18, .095, .11), .035, paint.Stripes(kit.Straw, paint.Bark, v(5.5, 0, 0), .1, 0))
}

func barn(m sdf.Pen) {
	const half, depth, red = .56, .56, paint.Hex(0xe2503e)
	blob(.62, .36, 1).lay(m.At(0, 0, .56), .02, paint.Hex(0xecc98a))
	b := m.At(.14, 0, -.2)
	gable := geom.Polygon(0, -half, 0, -half, .55, -.36, .9, 0, 1.06, .36, .9, half, .55, half, 0)
	b.Slab(gable, 1.1, depth, .015, paint.Stripes(red, red.Mix(paint.Ink, .16), v(9, 0, 9), .14, 0))
	roof := geom.Stroke(.035, -.63, .48, -.38, .92, 0, 1.09, .38, .92, .63, .48)
	b.Slab(roof, 1.15, depth+.05, .02, paint.Stripes(0x6f86b8, 0x586ea0, v(0, 0, 7), .16, 0))
	front := b.At(0, 0, depth)
	front.At(0, 0, .05).Slab(roof, 1.15, .018, .015, paint.White)
	front.Decal().Box(v(0, .22, 0), v(.15, .25, .02), 0, kit.Gloom)
	for _, x := range []float64{-.28, .28} {
		door := front.At(x, .25, .015)
		door.Box(v(0, 0, 0), v(.13, .23, .015), .005, red)
		braces := geom.Union(0, geom.Rect(0, 0, .12, .22, 0).Edge(.017),
			geom.Stroke(.015, -.12, -.22, .12, .22), geom.Stroke(.015, .12, -.22, -.12, .22))
		door.At(0, 0, .015).Slab(braces, .3, .01, .004, paint.White)
	}
	front.Box(v(0, .5, .02), v(.44, .018, .02), .008, paint.White)
	front.At(0, .75, 0).Slab(geom.Disc(0, 0, .11).Edge(.02), .14, .02, .01, paint.White)
	front.At(0, .75, 0).Glow().Slab(geom.Disc(0, 0, .1), .12, .01, .005, kit.Bulb)
	for _, z := range []float64{-.26, .26} {
		town.Window(b.At(half, .28, z).Scale(1.4), paint.White)
	}
	town.Flag(b.At(0, 1.1, .3), .26, paint.Gold)
	silo := m.At(-.68, 0, .05)
	silo.Drum(v(0, 0, 0), .95, .23, .23, .02, kit.Boards(paint.Cream, 7))
	silo.Gloss(.4).Egg(v(0, .95, 0), v(.25, .2, .25), kit.Gores(paint.Teal, 0x5fcfc4, 6))
	hayBale(m.At(.68, 0, .66).Yaw(70))
	hayBale(m.At(-.5, 0, .62))
	hayBale(m.At(-.52, .18, .6).Yaw(25).Scale(.85))
}
