package landmarks

import (
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

func lagoon() landmark {
	return landmark{
		id: "lagoon", snow: snowy,
		garden: garden{paint.Pink, paint.Gold, "nature/reeds", "nature/palm"},
		model: func(m sdf.Pen, s scene) {
			bay := patch{v(-1.45, .42, 0), v(-1, .7, -.65), v(0, .8, -1.05), v(1, .7, -.65), v(1.42, .42, .02)}
			bay.lay(m, .24, .012, sand)
			s.pond(m.Glow(), bay, turquoise(), paint.Hex(0xfff2cc))
			s.cliffs(m, limestone(),
				[2]geom.Vec{v(-.8, 0, -1.25), v(.42, 1.75, .38)}, [2]geom.Vec{v(.42, 0, -1.45), v(.36, 1.45, .34)},
				[2]geom.Vec{v(-1.42, 0, -.8), v(.3, .85, .28)},
			)
			limestone().arch(m.At(-.15, .85, -1.35), .4, .4, .28)
			s.crown(m.At(-.12, 1.62, -1.33), jungleLeaves(), v(.3, .14, .22), 1)
			scatter(m, "palm", 1.45, v(-.85, 1.77, -1.28), v(.42, 1.47, -1.48), v(-1.45, .87, -.82))
			hut := m.At(1.2, 0, -.75).Yaw(35)
			kit.Around(hut.Yaw(45), 4, func(p sdf.Pen, _ int) {
				pole(p, v(.33, 0, 0), v(.33, .3, 0), .026, paint.Bark)
			})
			hut.Box(v(0, .3, 0), v(.33, .022, .33), .01, paint.Wood)
			cabin(hut.At(0, .3, 0), .22, .4, kit.Boards(0xffb8a0, 14))
			kit.Thatch(hut.At(0, .68, 0), .42, kit.Straw)
			footbridge(m.At(1.4, 0, -.5).Yaw(48), v(0, .3, 0), v(.65, .06, 0), 0, paint.Wood, rope)
			rowingBoat(m.At(.55, waterLevel, -.55).Yaw(-18), paint.Red)
			for i, at := range []geom.Vec{
				v(-1.5, 0, .02), v(-1.28, 0, -.18), v(-.45, 0, -.72), v(-1.62, 0, -.3), v(-.28, 0, -.82),
			} {
				coral(on(m.Glow(), at).Yaw(float64(i)*70).Scale(1-.1*float64(i)),
					[...]paint.Hex{0xff7fa8, 0xffa850, 0xc08cff}[i%3])
			}
			scatter(m, "starfish", 1.6, v(-.8, .02, .15), v(.85, .02, .22))
		},
		extras: []extra{
			fish(v(-1.05, waterLevel, -.42), .5, paint.Orange), fish(v(.2, waterLevel, -.9), -.4, paint.Pink),
			ripples(v(0, waterLevel, -.7), 4, 1), birds(v(0, 2.1, -1), 3, 1.4, 0xffa8c0),
			glints(v(0, waterLevel, -.6), 9, 1.3, .18), halo(v(-.9, .1, -.4), 1.1, 0x20a0b0),
			halo(v(.5, .1, -.7), 1.1, 0x20a0b0),
		},
	}
}

func coral(m sdf.Pen, colour paint.Hex) {
	kit.Around(m, 5, func(p sdf.Pen, i int) {
		tip := v(.12, .17+.05*float64(i%3), 0)
		p.Limb(v(0, 0, 0), tip, .034, .026, colour)
		p.Limb(tip.Mul(.6), tip.Add(v(-.05, .04, .06)), .024, .022, colour.Mix(paint.White, .3))
	})
}

func mangrove() landmark {
	return landmark{
		id: "mangrove", snow: snowy, freezes: true,
		garden: garden{0xffe070, 0xff6a5a, "nature/reeds", "nature/willow"},
		model: func(m sdf.Pen, s scene) {
			swamp := patch{v(-1.4, .38, .05), v(-1.1, .7, -.6), v(0, .82, -1.1), v(1.1, .7, -.6), v(1.45, .36, .05)}
			s.pond(m, swamp, water{0x9ce8c0, 0x22a89c}, paint.Hex(0xb89460))
			s.stiltTree(m.At(.05, 0, -1.25).Scale(1.3), 1)
			s.stiltTree(m.At(-1.25, 0, -.7).Scale(.88).Yaw(20), 2)
			s.stiltTree(m.At(1.35, 0, -.75).Scale(.78).Yaw(-25), 3)
			walk := m.At(0, 0, -.42)
			footbridge(walk, v(-.95, .08, .12), v(.95, .08, .12), -.14, paint.Wood, paint.Bark)
			for _, x := range []float64{-.6, .5} {
				lantern(walk.At(x, 0, 0), .68, lamplight)
			}
			rowingBoat(m.At(1.35, waterLevel, -.02).Yaw(25), paint.Blue)
			scatter(m, "lily_pads", 1.5, v(-1.4, waterLevel+.01, .08))
			scatter(m, "reeds", 1.7, v(-1.8, 0, -.1), v(1.85, 0, -.3), v(-1.1, 0, .3))
		},
		extras: []extra{
			mist(v(-.4, .35, -.7), 4, 1.2), ripples(v(0, waterLevel, -.6), 4, 1.4),
			fireflies(v(0, 1.4, -.8), 36, 1.8, 0xd8ff70), fish(v(-1.6, waterLevel, -.1), .4, 0xb8d8e8),
			halo(v(-.5, .6, -.42), .5, lamplight), halo(v(.6, .6, -.42), .5, lamplight),
			birds(v(0, 2.7, -1), 2, 1.3, 0xff7060),
		},
	}
}

// stiltTree stands on arching roots, and is about 2 tall.
func (s scene) stiltTree(m sdf.Pen, seed int) {
	bark := paint.Fade(0x74503c, 0xc89c6c, 0, .7)
	kit.Around(m, 10, func(p sdf.Pen, i int) {
		out, up := .42+.17*float64(i%2), .5+.24*float64(i%2)
		p.Curve(v(0, up, 0), v(out*.6, up+.05, 0), v(out, up*.6, 0), v(out, 0, 0), .05, .028, bark)
	})
	m.Curve(v(0, .45, 0), v(.06, .8, 0), v(-.06, 1, 0), v(0, 1.3, 0), .13, .09, bark)
	for i, tip := range []geom.Vec{v(-.46, .42, .05), v(.48, .46, .05), v(0, .76, -.1)} {
		bough(m.At(0, 1.1, 0), tip, .08, bark)
		s.crown(on(m, tip).At(0, 1.16, 0), jungleLeaves(), v(.42, .22, .36), seed*3+i)
		if i < 2 {
			for j := range 3 { // roots on their way down
				x := tip.X + .13*float64(j-1)
				m.Limb(v(x, 1.45, .2), v(x, 1.15-.25*geom.Hash(seed, i, j), .2), .014, .009, bark)
			}
		}
	}
}
