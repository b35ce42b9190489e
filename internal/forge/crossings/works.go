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

func stake(m sdf.Pen, height float64) {
	m.Drum(v(0, 0, 0), height, .02, .018, .006, sawn)
	m.Drum(v(0, height-.06, 0), .06, .021, .02, .006, paint.Orange)
}

func tape(m sdf.Pen, a, b geom.Vec) {
	pole(m.Bare(), a, b, .008, paint.Stripes(paint.White, paint.Red, v(10, 0, 0), .5, 0))
}

// stakes mark a line over the water.
func stakes(m sdf.Pen) {
	for _, side := range m.Both() {
		stake(side.At(-.25, 0, halfWidth), .22)
		stake(side.At(.25, 0, halfWidth), .22)
		tape(side, v(-.5, .14, halfWidth), v(.5, .14, halfWidth))
	}
}

// bankStakes end that line, with a surveyor's level beside it.
func bankStakes(m sdf.Pen) {
	for _, side := range m.Both() {
		town.Flag(side.At(.22, 0, halfWidth), .32, paint.Orange)
		stake(side.At(.48, 0, halfWidth), .22)
		tape(side, v(.22, .14, halfWidth), v(.5, .14, halfWidth))
	}
	level := m.At(.38, 0, 0)
	kit.Around(level, 3, func(leg sdf.Pen, _ int) { pole(leg, v(.07, 0, 0), v(0, .19, 0), .009, paint.Gold) })
	level.Gloss(.4).Limb(v(-.04, .215, 0), v(.05, .215, 0), .018, .024, iron)
}

// scaffolding is a row of poles along X at the pen, with a board at each lift.
func scaffolding(m sdf.Pen, half float64, lifts ...float64) {
	top := lifts[len(lifts)-1]
	for _, x := range [...]float64{-half, 0, half} {
		pole(m, v(x, 0, .05), v(x, top+.14, .05), .012, paint.Bark)
	}
	for _, y := range lifts {
		m.Box(v(0, y, 0), v(half+.04, .009, .05), .004, sawn)
	}
	pole(m, v(-half, top+.1, .05), v(half, top+.1, .05), .009, paint.Orange)
	pole(m, v(-half, .02, .055), v(0, top, .055), .008, paint.Wood)
	pole(m, v(half, .02, .055), v(0, top, .055), .008, paint.Wood)
}

// piles stand in the water, with a catwalk over them.
func piles(m sdf.Pen) {
	for _, side := range m.Both() {
		for _, x := range [...]float64{-.42, .08} {
			side.Drum(v(x, 0, .24), .24+.05*x, .042, .04, .012, paint.Bark)
		}
	}
	for _, x := range [...]float64{-.42, .08} {
		m.Box(v(x, .15, 0), v(.025, .02, .3), .006, paint.Wood)
	}
	m.Box(v(0, .18, .04), v(.5, .01, .07), .004, sawn)
	_, back := sides(m)
	scaffolding(back.At(0, 0, .33), .42, .22)
}

// centring is the scaffolding that holds a span up until it is done.
func centring(m sdf.Pen) {
	front, _ := sides(m)
	scaffolding(front.At(0, 0, halfWidth+.09), .42, .24)
	cone(m.At(-.2, deckHeight, .06))
	cone(m.At(.25, deckHeight, -.1))
}

func cone(m sdf.Pen) {
	m.Box(v(0, .006, 0), v(.04, .007, .04), .004, paint.Orange)
	m.Drum(v(0, 0, 0), .11, .034, .008, .006, paint.Stripes(paint.Orange, paint.White, v(0, 14, 0), .3, 0))
}

// stack is a pile of dressed blocks.
func stack(m sdf.Pen) {
	for i := range 5 {
		at := v(float64(i%2)*.11-.055, .035+.07*float64(i/4), float64(i/2%2)*.1-.05)
		m.Box(at, v(.05, .035, .045), .008, sandstone.Mix(dressed, float64(i%3)/2))
	}
}

// adit is a tunnel's first hole, held by pit props.
func adit(m sdf.Pen) {
	outcrop(m)
	mouth := face(m).Scale(.75)
	mouth.At(0, 0, -.16).Slab(geom.Outline(bore).Grown(.08), .65, .14, .05, granite())
	darkness(mouth)
	for _, x := range [...]float64{-.26, .26} {
		mouth.Box(v(x, .24, .02), v(.035, .25, .04), .008, paint.Wood)
	}
	mouth.Box(v(0, .5, .02), v(.35, .04, .05), .008, paint.Wood)
	mouth.Glow().Ball(v(0, .41, .06), .04, kit.Bulb)
	for _, side := range m.Both() {
		pole(side, v(.14, .01, .06), v(.46, .01, .06), .008, iron)
	}
	m.Box(v(.28, .09, 0), v(.085, .05, .07), .016, paint.Teal)
	flora.Boulder(m.At(.28, .13, 0).Scale(.06), geom.Random(2), granite())
}

// portalScaffold is a mouth that lacks only its coping and its lamps.
func portalScaffold(m sdf.Pen) {
	outcrop(m)
	portal(face(m))
	scaffolding(face(m).At(0, 0, .12), .38, .26, .5)
}

// hull is a ferry on the stocks: its ribs, or all but its paint.
func hull(planked bool) sdf.Model {
	return func(m sdf.Pen) {
		m = m.Yaw(-20)
		m.Box(v(0, .05, 0), v(.36, .018, .022), .006, paint.Bark)
		for i := range 6 {
			x := (float64(i) - 2.5) * .125
			half := .2 * math.Sqrt(1-x*x*5)
			m.Curve(v(x, .2, -half), v(x, .02, -half), v(x, .02, half), v(x, .2, half), .013, .013, sawn)
			m.Box(v(x, .015, 0), v(.02, .02, .14), .004, paint.Cocoa)
		}
		if planked {
			plan := geom.Rect(0, 0, .38, .21, .15)
			m.At(0, .13, 0).Roll(90).Slab(plan, .46, .075, .05, sawn)
			m.Decal().Box(v(.25, .1, 0), v(.3, .085, .3), 0, paint.Red)
			wheelhouse(m.At(0, .2, 0).Scale(.65), paint.Wood)
		}
	}
}

// yard is a builders' cabin with their stock.
func yard(m sdf.Pen) {
	m.Drum(v(0, 0, 0), .008, .4, .39, .004, paint.Patches(0xdcab6c, 0xd09c5c, 9, .2))
	cabin := m.At(-.1, 0, -.14)
	cabin.Box(v(0, .14, 0), v(.19, .12, .115), .02, kit.Boards(paint.Gold, 20))
	cabin.Box(v(0, .27, 0), v(.21, .022, .135), .02, paint.Blue)
	town.Door(cabin.At(.19, .02, 0).Scale(.9), paint.Blue)
	for _, x := range [...]float64{-.08, .08} {
		town.Window(cabin.At(x, .165, .115).Yaw(90).Scale(.8), paint.Blue)
	}
	stack(m.At(.22, 0, .1))
	for i := range 5 {
		y, z := .03+.05*float64(i/3), .14+.058*float64(i%3)+.029*float64(i/3)
		pole(m, v(-.22, y, z), v(.02, y, z), .029, paint.Wood.Mix(sawn, float64(i%2)))
	}
	cone(m.At(.2, 0, .29))
	lantern(m.At(.2, 0, -.24), .32)
}

// craneFrames swing the jib from one side to the other.
const craneFrames = 7

func crane(frame int) sdf.Model {
	return func(m sdf.Pen) {
		const half, height = .045, .8
		m.Box(v(0, .025, 0), v(.11, .03, .11), .012, paint.Stone)
		kit.Around(m, 4, func(side sdf.Pen, _ int) {
			pole(side, v(half, 0, half), v(half, height, half), .012, paint.Gold)
			for i := range 6 {
				y, z := float64(i)*height/6, half*float64(1-i%2*2)
				pole(side, v(half, y, z), v(half, y+height/6, -z), .007, paint.Gold)
			}
		})
		jib := m.At(0, height, 0).Yaw(-20 + 8*float64(frame))
		jib.Box(v(.2, .06, 0), v(.42, .018, .026), .008, paint.Gold)
		jib.Gloss(.3).Box(v(.02, -.02, 0), v(.08, .062, .065), .02, paint.Red)
		jib.Glow().Box(v(.045, -.005, 0), v(.06, .028, .068), .01, paint.Glass)
		jib.Box(v(-.19, .01, 0), v(.045, .05, .04), .01, iron)
		pole(jib, v(0, .06, 0), v(0, .22, 0), .012, paint.Gold)
		pole(jib, v(0, .22, 0), v(.55, .075, 0), .005, iron)
		pole(jib, v(0, .22, 0), v(-.2, .075, 0), .005, iron)
		pole(jib, v(.52, .05, 0), v(.52, -.26, 0), .005, iron)
		jib.Box(v(.52, -.3, 0), v(.06, .04, .045), .008, sandstone)
	}
}
