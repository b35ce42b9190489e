package landmarks

import (
	game "zooroute/assets/skin"
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

const foxfire paint.Hex = 0x6cf0dc

func ancientWood() landmark {
	return landmark{
		id: "ancient_wood", snow: snowy, freezes: true, turns: true,
		garden: garden{0xffa8d0, paint.Red, "nature/fern", "nature/apple_tree"},
		model: func(m sdf.Pen, s scene) {
			patch{v(-1.3, .55, -.45), v(0, .85, -1), v(1.3, .55, -.45)}.lay(m, 0, .02,
				paint.Patches(moss, 0x58ae4c, 7, .1))
			s.elder(m.At(0, 0, -1.05))
			for i, at := range []geom.Vec{v(-1.55, 1.05, -.55), v(1.6, .85, -.5)} {
				tree, bark := m.At(at.X, 0, at.Z), furrowed(0x7a4e34, 0xb07c4c, 1)
				tree.Curve(v(0, 0, 0), v(.1, .3, 0), v(-.12, .6, 0), v(0, at.Y, 0), .17, .1, bark)
				buttress(tree, 5, .17, .17, bark)
				s.crown(tree.At(0, at.Y+.1, 0), oakLeaves(), v(.42, .32, .4), 7+i)
			}
			log := m.At(1.4, .14, .12).Yaw(-24).Pitch(90)
			log.Drum(v(0, -.35, 0), .75, .16, .16, .03, kit.Gores(paint.Bark, 0x85542f, 7))
			log.Drum(v(0, .39, 0), .02, .11, .11, .005, kit.Gloom)
			m.Egg(v(1.45, .27, .1), v(.22, .06, .12), moss)
			for i, at := range []geom.Vec{
				v(-1.1, .42, -.1), v(-1.32, .26, .08), v(-.88, .2, -.08), v(.85, .3, -.25), v(1.65, .2, .25),
				v(.68, .18, -.2),
			} {
				toadstool(m.Glow().At(at.X, 0, at.Z).Scale(at.Y), .12*float64(i%3-1), foxfire.Mix(paint.Blue, .35))
			}
			slate().scree(m, v(-1.75, .16, -.05), v(1.1, .13, -.55))
			scatter(m, "fern", 1.7, v(-1.05, 0, -.55), v(1.15, 0, -.3), v(-1.65, 0, .2))
			s.thickets(m, v(-.7, .05, -.5), v(.95, 0, -.8), v(1.9, 0, -.15), v(-1.95, 0, -.3))
		},
		extras: []extra{
			leaves(v(-.2, 1.7, -.7), 1.3, 0xd8e058), fireflies(v(0, .9, -.4), 20, 1.8, foxfire),
			moving("effects/zzz", game.Drift, v(.2, .6, -.5), 1, 5).by(v(.6, .7, 0)).many(3, 0, 0).glowing(),
			halo(v(-1.12, .25, -.05), .7, foxfire), halo(v(.8, .2, -.22), .55, foxfire),
		},
	}
}

// elder is the oldest oak, fast asleep.
func (s scene) elder(m sdf.Pen) {
	bark := furrowed(0x8a5836, 0xc8925a, 1.3)
	m.Limb(v(0, 0, 0), v(0, 1.35, 0), .56, .42, bark)
	buttress(m.Yaw(-25), 6, .52, .55, bark)
	for i, tip := range []geom.Vec{
		v(-1.05, .72, -.1), v(1.05, .78, -.1), v(-.55, 1.2, -.3), v(.55, 1.25, -.3), v(0, 1.05, .28), v(0, 1.62, -.25),
	} {
		bough(m.At(0, 1.3, 0), tip, .22, bark)
		top := on(m, tip).At(0, 1.42, 0)
		s.crown(top, oakLeaves(), v(.55, .36, .46), i)
		if i < 2 {
			for j, drop := range []float64{.55, .75, .48} { // beards of moss
				top.Limb(v(.16*float64(j-1), -.2, .3), v(.16*float64(j-1), -drop, .3), .04, .012, paint.Hex(0xb4dc9c))
			}
		}
	}
	face := m.At(0, .88, .46)
	face.Soft(.05).Egg(v(0, -.1, .06), v(.085, .14, .1), paint.Hex(0xc8925a))
	for _, side := range []float64{-1, 1} {
		face.Decal().Slab(geom.Arc(.02, side*.21, .08, .09, 205, 335), .5, .3, 0, kit.Gloom)
		face.Decal().Soft(.03).Ball(v(side*.29, -.16, -.03), .07, paint.Hex(0xe8907c))
		face.At(side*.22, .2, -.02).Pitch(-side*14).Egg(v(0, 0, 0), v(.15, .05, .07), moss)
		face.At(side*.13, -.27, .07).Pitch(-side*24).Egg(v(0, 0, 0), v(.17, .06, .07), moss)
		for j := range 3 {
			shelf := facing(m, side*(78+9*float64(j%2)), .52, .5+.16*float64(j)+.2*side)
			shelf.Glow().Egg(v(0, 0, 0), v(.14, .035, .14), lamplight)
		}
		s.creeper(facing(m, side*48, .47, 1.55), .6, .1, leafing)
	}
	face.Bare().Egg(v(0, -.38, .06), v(.055, .06, .04), kit.Gloom)
}

func waterfall() landmark {
	upper, lower, side := v(0, 2.2, -1.2), v(0, .8, -.84), v(1.05, 1.05, -.66)
	return landmark{
		id: "waterfall", snow: snowy, freezes: true,
		garden: garden{0xc8a0ff, paint.Red, "nature/bush", "nature/cherry_tree"},
		model: func(m sdf.Pen, s scene) {
			s.pond(m.Glow(), patch{v(-.6, .34, -.5), v(0, .5, -.72), v(.75, .42, -.42), v(1.3, .36, -.02)}, fresh(),
				sand)
			s.cliffs(m, slate(),
				[2]geom.Vec{v(0, 0, -1.62), v(.7, 2.15, .5)}, [2]geom.Vec{v(-.68, 0, -1.38), v(.5, 2.35, .48)},
				[2]geom.Vec{v(.68, 0, -1.4), v(.48, 1.85, .46)}, [2]geom.Vec{v(0, 0, -1.2), v(.62, .76, .4)},
				[2]geom.Vec{v(-1.15, 0, -.92), v(.5, 1.4, .44)}, [2]geom.Vec{v(1.15, 0, -1), v(.52, 1, .42)},
				[2]geom.Vec{v(-1.55, 0, -.42), v(.42, .62, .38)}, [2]geom.Vec{v(1.68, 0, -.6), v(.32, .45, .32)},
			)
			s.cascade(on(m, upper), .25, upper.Y-lower.Y)
			s.cascade(on(m, lower), .36, lower.Y-waterLevel)
			s.cascade(on(m, side), .11, side.Y-waterLevel)
			s.pines(m, 1.15, v(-.75, 2.35, -1.45), v(.72, 1.85, -1.45), v(-1.25, 1.4, -1), v(1.4, 1, -1.08),
				v(-1.62, .62, -.5))
			slate().scree(m, v(-.95, .17, -.25), v(1.72, .13, .12), v(.6, .13, -.78), v(-1.2, .1, -.02))
			scatter(m, "fern", 1.5, v(-1.45, 0, .05), v(1.7, .47, -.55))
		},
		extras: []extra{
			falling(upper, .25, upper.Y-lower.Y), falling(lower, .36, lower.Y), falling(side, .11, side.Y),
			spray(v(0, lower.Y, -1.05), .3), spray(v(0, .08, -.7), .42), ripples(v(.7, waterLevel, -.35), 3, .3),
			moving(folder+"rainbow", game.Pulse, v(.15, .35, -.5), 1.35, 9).when(game.OnFineDay),
			halo(v(0, 1, -.9), 1.3, 0x3080c0), glints(v(0, 1.2, -1), 7, .35, 1).when(game.InWinter),
		},
	}
}
