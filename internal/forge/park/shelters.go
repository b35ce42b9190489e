package park

import (
	"zooroute/internal/forge/flora"
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/town"
)

// Shelters stand in the back corner of a pen, and open towards the viewer.

func thatchedHut(m sdf.Pen) {
	m.Drum(v(0, 0, 0), .44, .38, .36, .03, paint.Hex(0xe39a5e))
	m.Decal().Box(v(0, .1, 0), v(.5, .025, .5), 0, kit.Gores(paint.Cream, 0xb8553a, 14))
	kit.Doorway(m.Yaw(60).At(.36, 0, 0), .15, .34)
	kit.Thatch(m.At(0, .42, 0), .5, kit.Straw)
	m.Ball(v(0, .82, 0), .045, paint.Bark)
}

func logCabin(m sdf.Pen) {
	const half = .32
	m = m.Yaw(90)
	for i := range 5 {
		kit.Around(m, 4, func(p sdf.Pen, side int) {
			y := .04 + .082*float64(i) + .02*float64(side%2)
			p.Limb(v(half, y, -half-.05), v(half, y, half+.05), .046, .046,
				paint.Wood.Mix(paint.Bark, .35*float64(i%2)))
		})
	}
	kit.Doorway(m.At(half+.02, 0, 0), .15, .34)
	town.Roof(m.At(0, .42, 0), half+.04, .26, half+.04, kit.Boards(0xe8bd80, 16), paint.Red)
	town.Attic(m.At(half+.04, .51, 0))
}

func temple(m sdf.Pen) {
	stone := paint.Patches(0xc9c6ac, 0x8fa384, 8, .08)
	m.Box(v(0, .19, 0), v(.38, .2, .38), .03, stone)
	kit.Doorway(m.At(0, 0, .38), .14, .32)
	for i := range 3 {
		half := .42 - .12*float64(i)
		m.Box(v(0, .43+.12*float64(i), 0), v(half, .06, half), .025, stone)
	}
	m.Gloss(.6).Pyramid(v(0, .72, 0), .1, .16, .1, paint.Gold)
	for _, at := range []geom.Vec{v(.33, .46, -.25), v(-.3, .46, .33), v(.42, 0, .3)} {
		flora.FloweringBush(m.At(at.X, at.Y, at.Z).Scale(.75), paint.Pink)
	}
	for _, z := range []float64{-.24, -.1, .08} {
		m.Curve(v(.42, .48, z), v(.46, .36, z+.04), v(.39, .3, z-.04), v(.41, .2+z/2, z), .02, .012, paint.Green)
	}
}

func tent(m sdf.Pen) {
	m.Drum(v(0, 0, 0), .4, .42, .38, .02, kit.Gores(paint.Cream, 0xffdca0, 8))
	kit.Doorway(m.Yaw(60).At(.39, 0, 0), .16, .33)
	kit.BigTop(m.At(0, .41, 0), .47, .3, paint.Cream, paint.Teal)
	town.Flag(m.At(0, .68, 0), .22, paint.Red)
}

func igloo(m sdf.Pen) {
	blocks := paint.Pattern(func(p geom.Vec) geom.Vec {
		row := p.Y * 9
		seam := min(geom.Fract(row), 1.6*geom.Fract((p.X-p.Z)*3.6+.5*float64(int(row))))
		return paint.Hex(0x9cc8ec).RGB().Mix(paint.Hex(0xeaf5fe).RGB(), geom.Smooth(.08, .16, seam))
	})
	m.Egg(v(0, 0, 0), v(.46, .54, .46), blocks)
	porch := m.Yaw(70)
	porch.At(.42, 0, 0).Yaw(90).Slab(geom.Stroke(.21, 0, 0, 0, .1), .35, .14, .03, blocks)
	kit.Doorway(porch.At(.58, 0, 0), .135, .24)
	town.Flag(m.At(0, .5, 0), .22, paint.Blue)
}

func stiltHut(m sdf.Pen) {
	kit.Around(m, 4, func(p sdf.Pen, _ int) { p.Limb(v(.32, 0, .32), v(.32, .24, .32), .032, .032, paint.Bark) })
	m.Box(v(0, .17, 0), v(.38, .02, .38), .01, paint.Stripes(paint.Wood, paint.Bark, v(11, 0, 0), .15, 0))
	m.Box(v(0, .35, 0), v(.26, .17, .26), .02, kit.Boards(0x7fd0c8, 16))
	kit.Doorway(m.At(0, .3, .26), .11, .16)
	town.Attic(m.At(.26, .36, 0))
	m.At(0, .09, .5).Roll(32).Box(v(0, 0, 0), v(.12, .012, .17), .008,
		paint.Stripes(paint.Wood, paint.Bark, v(0, 0, 14), .2, 0))
	kit.Thatch(m.At(0, .5, 0), .46, 0xd9cf74)
}
