package pieces

import (
	"math"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/skin"
)

// monument is what a town raises when its story ends. Its model stands on a plinth, and +X points at the viewer.
type monument struct {
	story, piece string
	model        sdf.Model
}

func storyMonuments() []monument {
	return []monument{
		{"foghorn", "golden_horn", goldenHorn}, {"big_fish", "big_fish", bigFish},
		{"echo", "stone_ear", stoneEar}, {"cheese", "great_cheese", greatCheese},
		{"carpet", "flying_carpet", flyingCarpet}, {"teapot", "great_teapot", greatTeapot},
		{"pumpkin", "pumpkin_house", pumpkinHouse}, {"scarecrow", "scarecrow", scarecrow},
		{"bath", "great_duck", greatDuck}, {"moustache", "great_moustache", greatMoustache},
		{"thesis", "typewriter", typewriter}, {"comet", "comet", comet},
	}
}

// monuments are the park's copies.
func monuments() (all []piece) {
	for _, it := range storyMonuments() {
		model := func(m sdf.Pen) { it.model(plinth(m).Yaw(45)) }
		all = append(all, piece{id: it.piece, cells: cells(2, 2), model: model, views: allRound, snow: dusting})
	}
	return all
}

// townMonuments show the same pictures on the map.
func townMonuments() (sprites []skin.Sprite) {
	for _, it := range storyMonuments() {
		copied := skin.Piece{Borrows: whole("pieces/"+it.piece, .56)}
		sprites = append(sprites, skin.Sprite{Name: "monuments/" + it.story, Piece: copied})
	}
	return sprites
}

// plinth returns a pen on its top.
func plinth(m sdf.Pen) sdf.Pen {
	m.Drum(v(0, 0, 0), .07, .84, .84, .025, paint.Stone)
	m.Drum(v(0, 0, 0), .2, .64, .62, .03, kit.Marble)
	kit.Around(m, 4, func(p sdf.Pen, i int) {
		clump(p.At(.72, .06, 0).Scale(.62), i, paint.Pink, paint.White, paint.Gold)
		p.Yaw(45).Glow().Ball(v(.75, .11, 0), .05, kit.Bulb)
	})
	return m.At(0, .2, 0)
}

// beads gives a head of unit radius its eyes and its blush.
func beads(h sdf.Pen, apart float64) {
	for _, s := range h.Both() {
		s.On(apart, 14).Bare().Gloss(1).Ball(v(-.04, 0, 0), .15, paint.Hex(0x241a26))
		s.On(apart+16, -10).Decal().Ball(v(0, 0, 0), .18, paint.Blush)
	}
}

func goldenHorn(m sdf.Pen) {
	m.Box(v(0, .14, .1), v(.24, .15, .3), .04, paint.Hex(0x3a5fa8))
	m.Egg(v(0, .42, .62), v(.2, .2, .24), paint.Red)
	brass := m.Gloss(.7)
	brass.Curve(v(0, .42, .5), v(0, .3, -.5), v(0, 1, -.3), v(0, .85, .15), .06, .085, paint.Gold)
	brass.Curve(v(0, .85, .15), v(0, .7, .5), v(.2, .4, .1), v(.15, .85, -.12), .085, .12, paint.Gold)
	bell := brass.At(.15, .85, -.12).Yaw(-55).Pitch(-52)
	bell.Shape(v(0, .35, 0), .65, paint.Fade(paint.Gold, 0xffe48a, .3, .62), func(p geom.Vec) float64 {
		flare := .1 + .95*geom.Pos(p.Y)*geom.Pos(p.Y)
		return geom.Smax((math.Abs(geom.Hypot(p.X, p.Z)-flare)-.025)*.6, math.Abs(p.Y-.3)-.3, .01)
	})
	bell.Hoop(v(0, .6, 0), .44, .035, paint.Gold)
}

func bigFish(m sdf.Pen) {
	freshWater().fill(m, disc(.55), .02)
	kit.Around(m, 9, func(p sdf.Pen, i int) {
		p.Limb(v(.14, 0, 0), v(.3, .2+.07*float64(i%3), 0), .1, .05, paint.Hex(0xc8f4ff))
	})
	f := m.At(0, .9, -.14).Yaw(-72).Pitch(14).Gloss(.5)
	scales := paint.Pattern(func(p geom.Vec) geom.Vec {
		return paint.White.RGB().Mix(paint.Patches(0x4aa8ee, 0x3a86d8, 8, .08).At(p), geom.Smooth(-.18, -.06, p.Y))
	})
	f.Egg(v(0, 0, 0), v(.62, .42, .32), scales)
	f.Soft(.15).Curve(v(-.3, 0, 0), v(-.5, 0, 0), v(-.65, 0, 0), v(-.72, .14, 0), .26, .09, scales)
	f.At(-.72, .14, 0).Slab(geom.Polygon(.05, 0, 0, -.3, .08, -.1, .14, .04, .34), .5, .04, .03, paint.Orange)
	f.Slab(geom.Polygon(.05, .2, .35, -.15, .58, -.3, .3), .7, .035, .03, paint.Orange)
	f.At(.02, -.08, .31).Yaw(-25).Egg(v(-.08, 0, 0), v(.16, .09, .03), paint.Orange)
	f.At(.6, -.03, 0).Pitch(90).Hoop(v(0, 0, 0), .08, .045, paint.Pink)
	beads(f.At(.25, .02, 0).Scale(.31), 62)
}

func stoneEar(m sdf.Pen) {
	granite().boulder(m.At(0, 0, 0), .34, 3)
	ear := m.At(0, .9, 0).Yaw(-80).Roll(-10)
	const marble paint.Hex = 0xdcdcec
	outline := geom.Union(.2, geom.Disc(0, .18, .46), geom.Disc(-.12, -.42, .22))
	ear.Slab(outline, .8, .08, .06, marble.Mix(paint.Slate, .22))
	ear.At(0, 0, .05).Slab(geom.Arc(.085, 0, .18, .42, -60, 185), .8, .13, .08, marble)
	ear.At(0, 0, .04).Slab(geom.Arc(.055, -.03, .08, .2, -70, 150), .5, .11, .05, marble)
	ear.Soft(.08).Egg(v(-.1, -.4, .06), v(.24, .25, .13), marble)
	ear.Egg(v(-.1, 0, .07), v(.09, .12, .03), kit.Gloom)
	ear.At(-.12, -.62, .17).Roll(90).Gloss(.7).Hoop(v(0, 0, 0), .11, .028, paint.Gold)
	songbird(m.At(-.05, 1.55, 0).Yaw(50).Scale(1.9), paint.Blue)
}

func holey(perUnit float64) paint.Pattern {
	return func(p geom.Vec) geom.Vec {
		near, _ := geom.Cells(p.Mul(perUnit))
		return paint.Hex(0xffd850).RGB().Mix(paint.Hex(0xe0962a).RGB(), geom.Smooth(.36, .32, near))
	}
}

func greatCheese(m sdf.Pen) {
	wheel := m.At(0, .64, 0).Yaw(28).Pitch(90)
	wheel.Drum(v(0, -.2, 0), .4, .64, .64, .09, holey(4.5))
	wheel.Drum(v(0, -.13, 0), .26, .66, .66, .05, paint.Red)
	m.Yaw(28).At(0, 0, -.5).Wedge(v(0, 0, 0), .28, .26, .17, paint.Wood)
	rosette := m.Yaw(28).At(.22, .95, .28).Pitch(-90)
	kit.Around(rosette, 9, func(p sdf.Pen, _ int) { p.Egg(v(.1, 0, 0), v(.07, .025, .045), paint.Blue) })
	rosette.Gloss(.6).Egg(v(0, .01, 0), v(.075, .035, .075), paint.White)
	for _, s := range rosette.Both() {
		s.Limb(v(0, 0, 0), v(.3, 0, .08), .025, .04, paint.Blue)
	}
}

func flyingCarpet(m sdf.Pen) {
	tether(m)
	carpet(m.At(0, .95, 0))
}

func tether(m sdf.Pen) {
	m.Limb(v(0, 0, 0), v(0, .16, 0), .05, .04, paint.Bark)
	m.Curve(v(0, .12, 0), v(0, .3, .3), v(0, .5, -.25), v(0, .85, 0), .016, .016, rope)
}

func carpet(m sdf.Pen) {
	const halfX, halfZ = .42, .68
	rug := m.Pitch(-16).Yaw(14)
	wave := func(z float64) float64 { return .09 * math.Sin(z*6) }
	weave := paint.Pattern(func(p geom.Vec) geom.Vec {
		edge := min(halfX-math.Abs(p.X), halfZ-math.Abs(p.Z))
		if edge < .13 {
			return [2]paint.Hex{paint.Teal, paint.Gold}[int(edge*21+21)%2].RGB()
		}
		rings := [5]paint.Hex{paint.White, paint.Violet, paint.Gold, 0xd8344c, 0xd8344c}
		return rings[min(int(math.Abs(p.X)*14+math.Abs(p.Z)*8), 4)].RGB()
	})
	sheet := geom.Rect(0, 0, halfX, halfZ, .03)
	rug.Shape(v(0, 0, 0), .9, weave, func(p geom.Vec) float64 {
		return geom.Smax(sheet(p.X, p.Z), (math.Abs(p.Y-wave(p.Z))-.025)*.85, .015)
	})
	for _, z := range []float64{-halfZ, halfZ} {
		for i := range 7 {
			x := halfX * float64(i-3) / 3.2
			rug.Limb(v(x, wave(z), z), v(x, wave(z)-.09, z*1.13), .015, .028, paint.Gold)
		}
	}
}

// teapot has a belly of unit radius, and pours towards +Z.
func teapot(m sdf.Pen) {
	m = m.Gloss(.6)
	china := paint.Pattern(func(p geom.Vec) geom.Vec {
		if scallop := .07 * math.Sin(10*math.Atan2(p.Z, p.X)); math.Abs(p.Y-.85-scallop) < .2 {
			return paint.White.RGB()
		}
		return paint.Hex(0x22bcc4).RGB()
	})
	m.Egg(v(0, .82, 0), v(1, .85, 1), china)
	m.Hoop(v(0, 1.55, 0), .5, .07, paint.Gold)
	m.Egg(v(0, 1.6, 0), v(.5, .28, .5), paint.White)
	m.Ball(v(0, 1.97, 0), .16, paint.Gold)
	m.Curve(v(0, .6, .8), v(0, .55, 1.45), v(0, 1.4, 1.15), v(0, 1.5, 1.62), .24, .1, paint.Gold)
	m.Curve(v(0, 1.25, -.75), v(0, 1.7, -1.75), v(0, .4, -1.7), v(0, .45, -.8), .1, .1, paint.Gold)
}

func greatTeapot(m sdf.Pen) {
	m.Drum(v(0, 0, -.15), .32, .26, .2, .03, kit.Marble)
	teapot(m.At(0, .3, -.22).Roll(14).Scale(.47))
	m.Drum(v(.05, 0, .5), .2, .1, .15, .02, paint.White)
	m.Bare().Curve(v(0, .8, .72), v(0, .7, .8), v(.05, .4, .55), v(.05, .19, .5), .025, .04, paint.Hex(0xd88a3c))
}

// pumpkin has a radius of about 1, and stands at the pen.
func pumpkin(m sdf.Pen) {
	rind := paint.Fade(0xf07c28, 0xffa238, 0, 1.4)
	kit.Around(m, 9, func(p sdf.Pen, _ int) { p.Egg(v(.5, .74, 0), v(.52, .76, .42), rind) })
	m.Curve(v(0, 1.3, 0), v(0, 1.6, 0), v(0, 1.75, .1), v(0, 1.8, .28), .17, .09, paint.Hex(0x4c9a48))
}

func pumpkinHouse(m sdf.Pen) {
	pumpkin(m.Scale(.66))
	m.Egg(v(.62, .2, 0), v(.07, .26, .17), paint.White)
	m.Egg(v(.64, .19, 0), v(.07, .22, .13), planks(paint.Teal, v(0, 0, 14)))
	for _, s := range m.Both() {
		window := s.Yaw(40).At(.65, .58, 0)
		window.Egg(v(0, 0, 0), v(.04, .13, .13), paint.White)
		window.Glow().Egg(v(.02, 0, 0), v(.035, .095, .095), paint.Glass)
		s.At(0, 1, .1).Roll(8).Egg(v(.1, 0, .18), v(.17, .02, .22), paint.Green)
	}
	m.Drum(v(-.1, .8, -.36), .4, .06, .06, .01, paint.Slate)
	m.Drum(v(-.1, 1.2, -.36), .1, .11, .01, .01, paint.Red)
	m.Gloss(.6).Egg(v(.66, .64, 0), v(.03, .07, .07), paint.Hex(0xdce4f0)) // second prize
}

func scarecrow(m sdf.Pen) {
	blob(.5, .5, 2).lay(m, .04, kit.Straw)
	pole(m, v(0, 0, 0), v(0, .6, 0), .045, paint.Bark)
	plaid := paint.Stripes(paint.Red, 0xc43a34, v(0, 7, 7), .4, 0)
	m.Egg(v(0, .74, 0), v(.2, .26, .24), plaid)
	m.Egg(v(0, .6, 0), v(.215, .17, .25), paint.Blue)
	for _, s := range m.Both() {
		s.Limb(v(0, .5, .11), v(.04, .26, .16), .1, .085, paint.Blue)
		s.Limb(v(0, .88, .15), v(0, .9, .58), .09, .08, plaid)
		for i := range 3 {
			s.Limb(v(0, .9, .6), v(0, .82+.08*float64(i), .78), .035, .012, kit.Straw)
		}
		songbird(s.At(0, .97, .5).Yaw(-50).Scale(2), paint.Slate)
	}
	head := m.At(0, 1.2, 0).Pitch(16).Scale(.27)
	head.Ball(v(0, 0, 0), 1, paint.Hex(0xf5dcae))
	beads(head, 25)
	head.Decal().Curve(v(.9, -.25, -.35), v(.85, -.55, -.15), v(.85, -.55, .15), v(.9, -.2, .4), .06, .06, paint.Cocoa)
	head.Limb(v(.95, -.05, 0), v(1.25, -.05, 0), .12, .04, paint.Orange)
	head.Egg(v(-.1, .68, 0), v(1.4, .1, 1.4), paint.Bark)
	head.Drum(v(-.1, .68, 0), .85, .75, .35, .2, paint.Fade(paint.Green, paint.Bark, .95, 1))
}

// duck is about two units long, and faces +X.
func duck(m sdf.Pen) {
	const yellow paint.Hex = 0xffd838
	m = m.Gloss(.5)
	m.Egg(v(0, .45, 0), v(.9, .6, .72), yellow)
	m.Soft(.2).Limb(v(-.6, .6, 0), v(-1, 1, 0), .3, .08, yellow)
	m.Soft(.12).Ball(v(.38, 1.32, 0), .55, yellow)
	m.Egg(v(.92, 1.22, 0), v(.26, .1, .28), paint.Orange)
	for _, s := range m.Both() {
		s.At(-.1, .58, .66).Pitch(-14).Egg(v(0, 0, 0), v(.45, .26, .12), paint.Hex(0xffc828))
	}
	beads(m.At(.38, 1.32, 0).Scale(.55), 34)
}

func greatDuck(m sdf.Pen) {
	m.Hoop(v(0, .06, 0), .58, .07, paint.White)
	freshWater().fill(m, disc(.55), .07)
	m = m.Yaw(32).Scale(.6)
	duck(m)
	m.Ball(v(.36, 2.02, 0), .2, paint.Orange)
	m.Egg(v(.36, 2.23, .08), v(.06, .03, .12), paint.Green)
}

func greatMoustache(m sdf.Pen) {
	m.Drum(v(0, 0, 0), .6, .17, .14, .02, kit.Gores(kit.Marble, paint.Stone, 8))
	m.Box(v(0, .63, 0), v(.2, .04, .2), .02, kit.Marble)
	m.Egg(v(0, .71, 0), v(.22, .08, .24), paint.Violet)
	combed := paint.Stripes(0x7a4630, 0x5a3428, v(0, 13, 2), .3, 0)
	for _, s := range m.Gloss(.5).Both() {
		s.Curve(v(0, 1, .15), v(0, .8, .4), v(0, .78, .85), v(0, 1.15, .86), .21, .08, combed)
		s.Curve(v(0, 1.15, .86), v(0, 1.42, .84), v(0, 1.38, .52), v(0, 1.2, .6), .08, .04, combed)
	}
	m.At(.05, 1.48, .2).Pitch(90).Gloss(.7).Hoop(v(0, 0, 0), .16, .025, paint.Gold)
	m.Curve(v(.05, 1.4, .35), v(.1, 1.2, .45), v(.3, 1.1, .3), v(.2, .72, .12), .01, .01, paint.Gold)
}

// books piles some up, and returns a pen on the top one.
func books(m sdf.Pen, count int, half float64) sdf.Pen {
	const thick = .07
	for i := range count {
		book := m.At(0, thick, 0).Yaw(float64(i*37%40 - 20))
		book.Box(v(.012, 0, 0), v(half*.8, thick*.7, half-.015), .005, paint.Cream)
		book.Box(v(-half*.8, 0, 0), v(.02, thick, half), .018, kit.Festive(i*2))
		for _, y := range []float64{-thick + .012, thick - .012} {
			book.Box(v(0, y, 0), v(half*.8+.025, .013, half), .008, kit.Festive(i*2))
		}
		m, half = m.At(0, 2*thick, 0), half*.92
	}
	return m
}

func typewriter(m sdf.Pen) {
	m = books(m, 2, .54).Yaw(-18)
	m.Gloss(.4).Box(v(-.14, .18, 0), v(.2, .19, .42), .07, paint.Teal)
	keys := m.At(.16, .1, 0).Pitch(-24)
	keys.Gloss(.4).Box(v(0, 0, 0), v(.24, .06, .42), .05, paint.Teal)
	for i := range 18 {
		keys.Drum(v(.13*float64(i/6)-.1, .05, .125*(float64(i%6)-2.5)), .05, .045, .045, .015, paint.White)
	}
	m.Limb(v(-.2, .44, -.52), v(-.2, .44, .52), .075, .075, paint.Slate)
	page := paint.Stripes(paint.White, 0xb8bcd0, v(0, 11, 0), .2, 0)
	m.At(-.24, .46, 0).Pitch(10).Bare().Box(v(0, .3, 0), v(.012, .3, .3), .008, page)
	m.Curve(v(.3, .02, .5), v(.45, .02, .5), v(.55, .06, .4), v(.56, .16, .3), .045, .025, paint.Gold) // a banana
}

func comet(m sdf.Pen) {
	m.Egg(v(0, 0, 0), v(.5, .26, .5), paint.Hex(0x4a54a8))
	for i, colour := range []paint.Hex{paint.Glass, paint.Violet, paint.Pink} {
		off := .11 * float64(i-1)
		m.Curve(v(0, .15, off), v(0, .4, .75+off), v(0, 1.05+off, .75+off), v(0, 1.15+off, -.15), .035, .1, colour)
	}
	star := m.At(.08, 1.18, -.3).Yaw(-90).Pitch(-14).Roll(-14)
	star.Glow().Slab(geom.Star(5, .42, .22, .06), .55, .13, .1, paint.Hex(0xffd84c))
	beads(m.At(.03, 1.16, -.3).Pitch(14).Scale(.21), 26)
	for i, at := range []geom.Vec{v(.36, .2, -.15), v(.3, .2, .26), v(.1, .27, -.3)} {
		m.Glow().Ball(at, .045-.008*float64(i), kit.Bulb)
	}
}
