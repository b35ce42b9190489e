package park

import (
	"zooroute/internal/forge/fauna"
	"zooroute/internal/forge/flora"
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/town"
)

// gate opens towards +Z. The game writes the zoo's name on its board, whose face is 1.3 by
// .3 units, with its middle .8 up and .31 forward.
func gate(m sdf.Pen) {
	for _, x := range []float64{-.86, .86} {
		t := m.At(x, 0, 0)
		t.Box(v(0, .04, 0), v(.2, .06, .2), .02, paint.Stone)
		t.Box(v(0, .45, 0), v(.17, .45, .17), .035, paint.Patches(0xf3dcae, 0xd2ae7c, 9, .08))
		t.Box(v(0, .9, 0), v(.2, .025, .2), .015, paint.Cream)
		t.Drum(v(0, .92, 0), .34, .3, .01, .03, kit.Boards(paint.Red, 13))
		town.Flag(t.At(0, 1.2, 0).Scale(1.3), .23, paint.Gold)
		t.Limb(v(-x*.1, .8, .1), v(-x*.2, .8, .25), .03, .03, paint.Bark)
		town.Walls(t, .17, .17, func(w sdf.Pen, _ int) { town.Window(w.At(0, .36, 0).Scale(1.2), paint.Red) })
	}
	board := m.At(0, .8, .27)
	board.Box(v(0, 0, 0), v(.72, .19, .03), .03, paint.Cream)
	board.Box(v(0, 0, .014), v(.68, .155, .03), .025, paint.Hex(0x23864f))
	for i := range 10 {
		board.Glow().Ball(v((float64(i)-4.5)*.14, -.19, .02), .022, kit.Bulb)
	}
	fauna.LionHead(board.At(0, .33, -.03).Yaw(80).Scale(.125), false)
}

// reception has its door towards +X, under a paw.
func reception(m sdf.Pen) {
	const hx, hz, top = .26, .42, .34
	const wall paint.Hex = 0xffe9a8
	m.Box(v(0, top/2, 0), v(hx, top/2+.01, hz), .015, wall)
	m.Box(v(0, .02, 0), v(hx+.012, .035, hz+.012), .01, paint.Stone)
	town.Roof(m.At(0, top, 0).Yaw(90), hz, .22, hx, wall, paint.Teal)
	town.Walls(m, hx, hz, func(w sdf.Pen, side int) {
		spread := .11
		if side == 0 {
			spread = .29
		} else {
			town.Attic(w.At(0, top+.07, 0))
		}
		for _, z := range []float64{-spread, spread} {
			town.Window(w.At(0, .2, z), paint.Teal)
			town.FlowerBox(w.At(0, .2, z), paint.Red)
		}
	})
	porch := m.At(.2, 0, 0)
	porch.Box(v(0, .27, 0), v(.14, .28, .15), .012, paint.White)
	town.Roof(porch.At(0, .54, 0), .14, .15, .15, paint.White, paint.Red)
	town.Door(porch.At(.14, 0, 0).Scale(1.3), paint.Red)
	kit.Paw(porch.At(.14, .43, 0).Yaw(-90).Scale(.1), paint.Orange)
	town.Flag(m.At(0, .55, -.36), .26, paint.Gold)
	for i, at := range []geom.Vec{v(.38, .06, .3), v(.38, .05, .44), v(.38, .165, .33)} {
		m.Box(at, v(.06, .055, .06), .008, kit.Boards([]paint.Hex{0xf0bb62, paint.Wood}[i%2], 28))
	}
}

// nursery has its door towards +X, and a turret with an egg in its nest.
func nursery(m sdf.Pen) {
	const hx, hz, top = .26, .3, .32
	const wall paint.Hex = 0xfff6ea
	m.Box(v(0, top/2, 0), v(hx, top/2+.01, hz), .02, wall)
	m.Box(v(0, .02, 0), v(hx+.012, .035, hz+.012), .01, paint.Hex(0xc9ecff))
	town.Roof(m.At(0, top, 0), hx, .27, hz, wall, 0xff8fb4)
	town.Walls(m, hx, hz, func(w sdf.Pen, side int) {
		spread := .11
		if side == 0 {
			spread = .19
			town.Door(w.Scale(1.25), 0x6cc3f0)
			gable := w.At(.01, top+.08, 0).Yaw(90)
			gable.Scale(.085).Gloss(.5).Slab(kit.HeartOutline(), 1.2, .25, .2, paint.Hex(0xf2456a))
		}
		for _, z := range []float64{-spread, spread} {
			town.Window(w.At(0, .19, z), 0x6cc3f0)
			town.FlowerBox(w.At(0, .19, z), paint.Pink)
		}
	})
	turret := m.At(-.04, 0, .47)
	turret.Drum(v(0, 0, 0), .56, .19, .175, .02, paint.Hex(0xbfe4fb))
	turret.Drum(v(0, .54, 0), .05, .21, .21, .02, paint.White)
	for _, y := range []float64{.18, .42} {
		town.Attic(turret.Yaw(10).At(.18, y, 0).Scale(1.25))
	}
	turret.Hoop(v(0, .62, 0), .14, .05, kit.Gores(kit.Straw, paint.Wood, 13))
	turret.Gloss(.4).Egg(v(0, .75, 0), v(.125, .165, .125), paint.Cream)
	for i := range 16 {
		turret.Decal().Ball(geom.OnSphere(i, 16).Times(v(.125, .15, .125)).Add(v(0, .77, 0)),
			.03, kit.Festive(i).Mix(paint.White, .3))
	}
	flora.FloweringBush(m.At(.25, 0, -.4).Scale(.7), paint.Pink)
}
