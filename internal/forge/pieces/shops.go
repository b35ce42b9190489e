package pieces

import (
	"math"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/town"
)

func shops() []piece {
	return []piece{
		{id: "ice_cream", loan: frame("park/shop", 1, 1.2)},
		{id: "gift_shop", loan: frame("park/shop", 2, 1.2)},
		{id: "cafe", loan: frame("park/shop", 3, 1.2)},
		{id: "balloon_stall", loan: frame("park/shop", 4, 1.2)},
		{id: "juice_bar", cells: cells(2, 1), model: juiceBar, snow: dusting},
		{id: "photo_booth", model: photoBooth, snow: dusting},
		{id: "pizzeria", cells: cells(2, 2), model: pizzeria, snow: dusting},
		{id: "toy_shop", cells: cells(2, 2), model: toyShop, snow: dusting},
	}
}

func stool(m sdf.Pen, colour paint.Hex) {
	pole(m, v(0, 0, 0), v(0, .12, 0), .016, paint.White)
	m.Drum(v(0, .11, 0), .04, .062, .062, .018, colour)
}

func juiceBar(m sdf.Pen) {
	terrace(m, .94, .46, planks(0xf0cf94, v(9, 0, 0)))
	fruit := m.At(-.45, 0, -.02).Bare()
	fruit.Egg(v(0, .42, 0), v(.42, .52, .42), paint.Pattern(func(p geom.Vec) geom.Vec {
		turn := math.Atan2(p.Z, p.X) * 5
		scales := math.Abs(math.Sin(turn+p.Y*15) * math.Sin(turn-p.Y*15))
		return paint.Hex(0xe8962c).RGB().Mix(paint.Hex(0xffd23c).RGB(), geom.Smooth(.05, .25, scales))
	}))
	for i := range 13 {
		leaf := m.At(-.45, .88, -.02).Yaw(float64(i) * 137).Pitch(84 - 4.2*float64(i))
		leaf.Egg(v(.2, 0, 0), v(.26-.006*float64(i), .025, .065), paint.Hex(0x35a850).Mix(0x8fd850, geom.Hash(i, 0, 1)))
	}
	hatch := fruit.Yaw(80).At(.39, .08, 0)
	kit.Counter(hatch, .14, paint.Cream)
	kit.Awning(hatch.At(-.01, .47, 0), 5, paint.Green)
	bar := m.At(.42, 0, -.12)
	bar.Box(v(0, .13, 0), v(.44, .13, .13), .02, paint.Stripes(cane, 0x84b044, v(16, 0, 16), .25, 0))
	bar.Box(v(0, .27, 0), v(.47, .018, .16), .012, paint.Cream)
	for i, juice := range []paint.Hex{paint.Orange, paint.Pink, 0x9ade52} {
		x := .26 * float64(i-1)
		bar.Gloss(.6).Drum(v(x, .28, .05), .13, .04, .055, .01, juice)
		pole(bar, v(x, .38, .05), v(x+.035, .48, .05), .008, paint.White)
		stool(bar.At(x, .02, .38), juice)
	}
	shade := bar.At(.2, 0, -.18)
	pole(shade, v(0, 0, 0), v(0, .8, 0), .016, paint.White)
	kit.BigTop(shade.At(0, .74, 0), .36, .16, paint.White, paint.Pink)
}

// photoBooth is a camera to sit in.
func photoBooth(m sdf.Pen) {
	m.Box(v(0, .3, 0), v(.34, .31, .32), .04, paint.Hex(0xffe9a8))
	m.Decal().Box(v(0, 0, 0), v(.4, .08, .4), 0, paint.Red)
	m.Box(v(0, .61, 0), v(.37, .03, .35), .025, paint.Red)
	m.Glow().Box(v(0, .29, .32), v(.2, .24, .008), .004, kit.Bulb)
	for i := range 5 {
		x := -.19 + .058*float64(i)
		m.Limb(v(x, .52, .335), v(x-.018*float64(i), .12, .335), .034, .026, [2]paint.Hex{0xe0405c, 0xf25c74}[i%2])
	}
	for _, z := range []float64{-.12, .12} { // strips of portraits
		m.Box(v(.34, .33, z), v(.008, .2, .075), .004, paint.White)
		for i := range 3 {
			m.Box(v(.345, .21+.12*float64(i), z), v(.008, .048, .055), .004, kit.Festive(i+int(z*20)+3))
		}
	}
	camera := m.At(0, .85, 0).Yaw(-25).Gloss(.4)
	camera.Box(v(0, 0, 0), v(.31, .2, .13), .06, paint.Teal)
	camera.Decal().Box(v(0, .2, 0), v(.4, .09, .2), 0, paint.White)
	camera.Glow().Box(v(.17, .25, 0), v(.085, .06, .06), .02, kit.Bulb)
	camera.Drum(v(-.19, .19, 0), .06, .05, .05, .015, paint.Red)
	lens := camera.At(0, -.02, .12).Roll(90).Bare()
	lens.Drum(v(0, 0, 0), .1, .165, .15, .02, paint.White)
	lens.Gloss(1).Egg(v(0, .09, 0), v(.11, .06, .11), paint.Slate)
}

// pizza lies flat, with a radius of 1.
func pizza(m sdf.Pen) {
	m = m.Bare()
	m.Drum(v(0, 0, 0), .1, 1, 1, .03, paint.Patches(0xffd85c, 0xf0683c, 2.2, .07))
	m.Hoop(v(0, .07, 0), .95, .12, paint.Hex(0xeaa858))
	for i := range 7 {
		at := m.Yaw(float64(i)*60).At(.55*min(float64(i), 1), .08, 0)
		at.Drum(v(0, 0, 0), .06, .17, .17, .02, paint.Hex(0xe0402e))
		at.Egg(v(-.15, .04, .26), v(.11, .04, .06), paint.Green)
	}
}

func pizzeria(m sdf.Pen) {
	const hx, hz, top = .6, .38, .62
	terrace(m, .94, .94, flagstones())
	house := m.At(-.26, 0, -.48)
	house.Box(v(0, top/2, 0), v(hx, top/2, hz), .02, paint.Cream)
	house.Decal().Box(v(0, 0, 0), v(.7, .14, .5), 0, paint.Patches(0xe8825c, 0xf8d8b8, 12, .08))
	town.Roof(house.At(0, top, 0), hx, .3, hz, paint.Cream, paint.Red)
	front := house.At(0, 0, hz).Yaw(90)
	kit.Counter(front.At(0, .02, .2), .26, paint.Green)
	kit.Awning(front.At(0, .52, .2), 9, paint.Green)
	town.Door(front.At(0, .03, -.36).Scale(1.9), paint.Red)
	town.Attic(house.At(hx, top+.1, 0).Scale(1.4))
	pizza(house.At(0, 1.14, .22).Yaw(-25).Roll(72).Scale(.33))
	oven := m.At(.6, 0, -.45)
	bricks := paint.Patches(0xe07850, 0xf8d8b8, 11, .07)
	oven.Box(v(0, .1, 0), v(.28, .1, .3), .02, paint.Stone)
	oven.Egg(v(0, .2, 0), v(.27, .32, .28), bricks)
	oven.Drum(v(0, .4, -.08), .3, .06, .05, .01, bricks)
	oven.Yaw(65).Glow().Egg(v(.24, .25, 0), v(.05, .12, .13), paint.Fade(0xffe14a, 0xf0582c, .2, .36))
	for _, at := range []sdf.Pen{m.At(-.5, .02, .5), m.At(.48, .02, .45)} {
		pole(at, v(0, 0, 0), v(0, .2, 0), .025, iron)
		at.Drum(v(0, .17, 0), .05, .2, .19, .015, paint.Pattern(gingham))
		pizza(at.At(0, .22, 0).Scale(.1))
		kit.Around(at.Yaw(15), 3, func(p sdf.Pen, _ int) { stool(p.At(.3, 0, 0), paint.Green) })
	}
}

func gingham(p geom.Vec) geom.Vec {
	threads := math.Floor(2*geom.Fract(p.X*9)) + math.Floor(2*geom.Fract(p.Z*9))
	return paint.White.RGB().Mix(paint.Red.RGB(), threads/2)
}

// teddy sits facing +X, and is about 1 tall.
func teddy(m sdf.Pen, fur, bow paint.Hex) {
	m = m.Bare()
	m.Egg(v(0, .27, 0), v(.26, .3, .28), fur)
	m.Decal().Ball(v(.24, .25, 0), .17, paint.Cream)
	m.Egg(v(.02, .73, 0), v(.26, .25, .29), fur)
	m.Egg(v(.23, .67, 0), v(.1, .09, .12), paint.Cream)
	m.Gloss(.6).Ball(v(.32, .7, 0), .036, paint.Ink)
	for _, s := range m.Both() {
		s.Egg(v(0, .95, .21), v(.06, .1, .1), fur)
		s.Egg(v(.04, .95, .21), v(.03, .055, .055), paint.Blush)
		s.Gloss(1).Ball(v(.235, .79, .11), .036, paint.Ink)
		s.Limb(v(.02, .42, .24), v(.15, .3, .38), .09, .085, fur)
		s.Limb(v(.1, .1, .15), v(.34, .1, .24), .11, .11, fur)
		s.Decal().Ball(v(.45, .11, .28), .075, paint.Cream)
		s.Limb(v(.23, .5, 0), v(.22, .51, .11), .025, .06, bow)
	}
}

func toyShop(m sdf.Pen) {
	const hx, hz, top = .68, .5, .68
	terrace(m, .94, .94, flagstones())
	shop := m.At(-.16, 0, -.32)
	shop.Box(v(0, top/2, 0), v(hx, top/2, hz), .03, paint.Hex(0xbfe4fb))
	shop.Decal().Box(v(0, 0, 0), v(.8, .12, .6), 0, paint.Blue)
	shop.Box(v(0, top, 0), v(hx+.04, .045, hz+.04), .03, paint.Orange)
	shop.Box(v(0, top+.03, 0), v(hx-.04, .025, hz-.04), .02, paint.Cream)
	for i, window := range []sdf.Pen{shop.At(-.22, .04, hz).Yaw(90), shop.At(hx, .04, 0)} {
		kit.Counter(window, .32, paint.White)
		kit.Awning(window.At(0, .54, 0), 9, paint.Orange)
		for n := range 3 {
			fur := kit.Festive(n+3*i+1).Mix(paint.White, .3)
			teddy(window.At(.05, .175, .2*float64(n-1)).Scale(.17), fur, paint.Red)
		}
	}
	town.Door(shop.At(.42, .03, hz).Yaw(90).Scale(2.1), paint.Red)
	teddy(shop.At(-.05, top+.04, -.02).Yaw(58).Scale(.8), 0xd9964c, paint.Red)
	for i, at := range []geom.Vec{v(-.7, .11, .62), v(-.48, .11, .68), v(-.6, .29, .64)} {
		block := m.At(at.X, at.Y, at.Z).Yaw(float64(i*25 - 10))
		block.Box(v(0, 0, 0), v(.09, .09, .09), .018, kit.Festive(i))
		block.At(0, 0, .09).Slab(geom.Star(5, .055, .026, .005), .07, .008, .004, paint.White)
	}
	ball(m.At(.68, .02, .55).Scale(.6))
}
