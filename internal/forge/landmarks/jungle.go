package landmarks

import (
	game "zooroute/assets/skin"
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

const jade paint.Hex = 0x50f0a8

func bambooValley() landmark {
	return landmark{
		id: "bamboo_valley", snow: snowy, freezes: true,
		garden: garden{0xffa0c8, 0xff8a5a, "nature/fern", "nature/cherry_tree"},
		model: func(m sdf.Pen, s scene) {
			patch{v(-1.25, .62, -.5), v(0, .7, -1.1), v(1.3, .6, -.5)}.lay(m, 0, .014, paint.Hex(0x9cd868))
			s.pond(m, patch{v(.08, .26, -1.15), v(.12, .3, -.55), v(.75, .27, -.2)}, fresh(), paint.Stone)
			karst := rock{0x7c9c9c, 0xd0dcc8, moss, .1}
			s.cliffs(m, karst,
				[2]geom.Vec{v(-.45, 0, -1.45), v(.52, 1.1, .46)}, [2]geom.Vec{v(.5, 0, -1.75), v(.52, 2.05, .42)},
				[2]geom.Vec{v(1, 0, -1.45), v(.32, 1.5, .3)},
			)
			s.crown(m.At(.5, 2.18, -1.75), jungleLeaves(), v(.27, .17, .25), 1)
			s.crown(m.At(1, 1.6, -1.45), jungleLeaves(), v(.22, .14, .2), 2)
			pagoda(m.At(-.45, 1.12, -1.42).Yaw(40))
			footbridge(m, v(-.45, .05, -.62), v(.65, .05, -.62), -.3, paint.Wood, paint.Red)
			for i := range 26 {
				side, n := float64(i%2*2-1), i/2
				at := geom.OnSphere(n, 26).Times(v(.45, 0, .48)).Add(v(side*1.38, 0, -.5))
				height := 1.85 - .25*side*.5 - .9*(at.Z+.9)*.8 + .25*geom.Hash(i, 1, 1)
				s.bamboo(on(m, at).Yaw(90-side*90+geom.Hash(i, 7, 1)*120-60), height, i)
			}
			s.grow(m, leafing, func(m sdf.Pen) {
				for i, at := range []geom.Vec{
					v(-.85, 0, -.7), v(-1.9, 0, -.2), v(1.9, 0, -.25), v(.9, 0, -.8), v(-1.7, 0, .05),
				} {
					s.bamboo(on(m, at).Yaw(float64(i)*100), 1.15, i)
				}
			})
			stoneLantern(m.At(-.7, 0, -.3).Yaw(40).Scale(1.1))
			stoneLantern(m.At(1.12, 0, .12).Yaw(40))
			karst.scree(m, v(-1.15, .13, .1), v(.72, .12, -.95))
			s.thickets(m, v(-1.45, 0, .1), v(1.5, 0, .08), v(-.4, 0, -.95))
		},
		extras: []extra{
			mist(v(-.2, .9, -1.1), 3, .7), leaves(v(-.3, 1.3, -.4), 1.5, 0x9ade52),
			fish(v(.55, waterLevel, -.25), .3, paint.Orange),
			moving(folder+"sky_lantern", game.Drift, v(0, .7, -.6), 1, 16).by(v(.6, 2.8, 0)).many(9, 1.3, .2).
				glowing().when(game.AtNight),
			halo(v(-.45, 1.6, -1.3), .9, paint.Orange), halo(v(-.7, .27, -.3), .4, lamplight),
		},
	}
}

func pagoda(m sdf.Pen) {
	for i := range 3 {
		half := .22 - .04*float64(i)
		cabin(m, half, .36, paint.Red)
		eaves(m.At(0, .33, 0), half+.15, .2, 0x2c9c9c)
		m = m.At(0, .41, 0)
	}
	m.Gloss(.6).Limb(v(0, 0, 0), v(0, .36, 0), .04, .01, paint.Gold)
}

func lostTemple() landmark {
	const stone paint.Hex = 0xdcc894
	left, right := v(-.62, .46, -.28), v(.62, .46, -.28)
	return landmark{
		id: "lost_temple", snow: dusting,
		garden: garden{0xff6a8a, paint.Gold, "nature/fern", "nature/palm"},
		model: func(m sdf.Pen, s scene) {
			patch{v(-1.3, .5, -.4), v(0, .9, -1), v(1.35, .62, -.55)}.lay(m, 0, .014, moss)
			temple := m.At(0, 0, -1.3).Yaw(14)
			for i := range 4 {
				half, y := 1.06-.17*float64(i), .35*float64(i)
				deep := .76 - .135*float64(i)
				temple.Box(v(0, y+.17, 0), v(half, .18, deep), .025, masonry(stone, 8.6, .3-.04*float64(i)))
				temple.Box(v(0, y+.33, 0), v(half+.03, .03, deep+.03), .015, masonry(0xf0e0b0, 3, .28))
				for _, side := range []float64{-1, 1} {
					ledge := temple.At(side*(half+.25)/2, y, deep)
					ledge.Glow().At(0, .17, 0).Pitch(45).Box(v(0, 0, 0), v(.04, .04, .014), .008, jade)
					s.creeper(ledge.At(side*half*.24, .36, .05), .36, 0, leafing+i%2)
				}
			}
			for i := range 14 {
				temple.Box(v(0, .1*float64(i)+.02, .95-.046*float64(i)), v(.19, .075, .1), .012, paint.Hex(0xf2e4b8))
			}
			for _, x := range []float64{-.22, .22} {
				pole(temple, v(x, .08, 1.02), v(x, 1.42, .4), .05, paint.Hex(0xd8805c))
			}
			idol(temple.At(0, 1.4, 0).Scale(1.3), stone)
			for _, at := range []geom.Vec{left, right} {
				m.Box(v(at.X, .17, at.Z), v(.08, .17, .08), .015, masonry(stone, 8.6, .2))
				m.Gloss(.5).Drum(at.Sub(v(0, .12, 0)), .12, .06, .14, .02, paint.Gold)
			}
			fig, bark := m.At(1.35, 0, -1.05), furrowed(0x96704c, 0xd0ac7c, 1)
			for _, foot := range []geom.Vec{v(-.45, .3, .4), v(.05, 0, .5), v(.45, 0, .2), v(-.2, 0, .6)} {
				fig.Curve(foot, foot.Mul(.5).Add(v(0, .6, 0)), v(0, .8, 0), v(foot.X*.3, 1.5, 0), .045, .1, bark)
			}
			for i, at := range []geom.Vec{v(.05, 1.95, -.1), v(.42, 1.58, .1), v(-.25, 1.6, .12)} {
				s.crown(on(fig, at), jungleLeaves(), v(.38, .25, .34), i)
			}
			s.datePalm(m.At(-1.35, 0, -1).Yaw(160), 1.55)
			for i, at := range []geom.Vec{v(-1.6, .75, -.35), v(-1.25, .4, -.1), v(1.6, .32, -.1)} {
				m.At(at.X, 0, at.Z).Yaw(30).Pitch(float64(i)*5-4).Box(v(0, at.Y/2, 0), v(.11, at.Y/2, .11), .02,
					masonry(stone, 6, .4))
			}
			scatter(m, "fern", 2, v(-1.05, 0, -.45), v(1.2, 0, -.15), v(-1.8, 0, -.05))
			s.thickets(m, v(-1.6, .75, -.35), v(-.78, .36, -.8), v(.5, .7, -.8), v(-.45, 1.05, -1), v(1.85, 0, -.4))
		},
		extras: []extra{
			fire(left, 1), fire(right, 1), halo(left, .6, paint.Orange), halo(right, .6, paint.Orange),
			halo(v(-.05, 1.8, -1), .9, jade), birds(v(0, 2.2, -1.1), 3, 1.3, 0xff6050),
			fireflies(v(0, 1.2, -.8), 9, 1.3, jade), glints(v(0, 2.45, -1.3), 2, .2, .15),
		},
	}
}

// idol is the shrine on the temple's top: a cat's head whose mouth is the door.
func idol(m sdf.Pen, stone paint.Hex) {
	m.Box(v(0, .3, 0), v(.34, .31, .26), .07, masonry(stone, 6.5, 0))
	mouth(m.At(0, 0, .25), .14, .25, 0x1c6858, jade)
	m.Egg(v(0, .32, .27), v(.055, .04, .04), paint.Hex(0xd8805c))
	for _, side := range []float64{-1, 1} {
		m.Glow().Egg(v(side*.17, .43, .255), v(.065, .048, .025), jade)
		m.Limb(v(side*.08, .22, .3), v(side*.08, .14, .3), .026, .008, paint.White)
		m.At(side*.25, .6, .08).Pitch(-side*16).Pyramid(v(0, -.03, 0), .12, .23, .07, stone)
	}
	sun := m.At(0, .78, -.05).Gloss(.6)
	sun.Slab(geom.Star(9, .24, .16, .015), .28, .03, .02, paint.Gold)
	sun.Glow().Ball(v(0, 0, .02), .075, jade)
}
