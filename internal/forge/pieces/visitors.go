package pieces

import (
	"zooroute/internal/forge/fauna"
	"zooroute/internal/forge/flora"
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/town"
)

// amenities are for the visitors.
func amenities() []piece {
	return []piece{
		{
			id: "bench", model: bench, views: fourSides, snow: dusting,
			use: sit(0, .16, .04).within(.15),
		},
		{id: "lamp", model: lamp, loan: whole("town/lamp", 1.5), views: allRound, snow: snowy},
		{id: "signpost", model: signpost, snow: snowy},
		{id: "parasol", loan: whole("park/table", 1.55), use: sit(.3, .1, .08)},
		{id: "picnic_table", model: picnicTable, snow: dusting, use: sit(0, .14, .28)},
		{id: "telescope", model: telescope, views: fourSides, snow: dusting, use: play(0, .06, -.2)},
		{id: "spring_rider", model: springRider, snow: dusting, use: play(0, .42, -.1)},
		{id: "string_lights", cells: cells(2, 1), loan: whole("park/bunting", 1.25)},
		{id: "swings", cells: cells(2, 1), model: swings, snow: snowy, use: play(.3, .2, .1)},
		{id: "pergola", cells: cells(2, 1), leafy: pergola, snow: snowy, use: sit(0, .16, .05).within(.15)},
		{
			id: "viewing_deck", cells: cells(2, 2), model: viewingDeck, snow: dusting,
			use: climb(.1, .56, -.1).within(.3),
		},
		{id: "playground", cells: cells(3, 2), model: playground, snow: dusting, use: play(.3, 0, .45).within(.35)},
		{id: "little_train", cells: cells(3, 3), model: littleTrain, snow: dusting, use: sit(.77, .22, .77)},
		{id: "ferris_wheel", cells: cells(3, 2), model: ferrisWheel, snow: dusting, use: play(0, .08, .55)},
	}
}

func bench(m sdf.Pen) {
	for i := range 3 {
		m.Box(v(0, .15, .075*float64(i)-.05), v(.36, .016, .033), .012, paint.Orange)
	}
	for i := range 2 {
		m.Box(v(0, .235+.085*float64(i), -.11-.014*float64(i)), v(.36, .034, .015), .012, paint.Orange)
	}
	for _, x := range []float64{-.33, .33} {
		pole(m, v(x, 0, -.12), v(x, .34, -.15), .019, iron)
		m.Curve(v(x, 0, .13), v(x, .28, .17), v(x, .24, .08), v(x, .24, -.12), .019, .019, iron)
	}
}

func lamp(m sdf.Pen) {
	m.Drum(v(0, 0, 0), .12, .07, .035, .015, iron)
	m.Limb(v(0, 0, 0), v(0, .62, 0), .022, .017, iron)
	m.Gloss(.5).Hoop(v(0, .14, 0), .026, .012, paint.Gold)
	m.Drum(v(0, .6, 0), .03, .03, .06, .008, iron)
	m.Glow().Ball(v(0, .71, 0), .095, kit.Bulb)
	m.Drum(v(0, .785, 0), .06, .07, .015, .012, iron)
	m.Gloss(.5).Ball(v(0, .86, 0), .022, paint.Gold)
	arm := m.Yaw(-45)
	pole(arm, v(0, .53, 0), v(.15, .53, 0), .009, iron)
	pole(arm, v(.14, .53, 0), v(.14, .42, 0), .004, iron)
	arm.Egg(v(.14, .37, 0), v(.058, .04, .058), paint.Wood)
	clump(arm.At(.14, .385, 0).Scale(.36), 1, paint.Pink, paint.Red)
}

func signpost(m sdf.Pen) {
	log(m, .78, .03)
	m.Gloss(.5).Ball(v(0, .81, 0), .042, paint.Gold)
	arrow := geom.Polygon(.01, -.08, -.05, .22, -.05, .29, 0, .22, .05, -.08, .05)
	for i, turn := range []float64{-15, 110, -60} {
		board := m.At(0, .68-.15*float64(i), 0).Yaw(turn)
		board.Slab(arrow, .32, .036, .012, kit.Festive(2*i))
		lettering := geom.Union(0, geom.Stroke(.012, .11, 0, .21, 0), geom.Disc(.06, 0, .022))
		board.Decal().Slab(lettering, .3, .05, 0, paint.White)
	}
	clump(m.Scale(.8), 2, paint.Gold, paint.White)
}

func picnicTable(m sdf.Pen) {
	boards := planks(0xe2ac68, v(0, 0, 12))
	m.Box(v(0, .25, 0), v(.38, .018, .16), .01, boards)
	m.Box(v(0, .255, 0), v(.2, .019, .165), .01, paint.Pattern(gingham))
	for _, s := range m.Both() {
		s.Box(v(0, .13, .29), v(.38, .016, .06), .01, boards)
		for _, x := range []float64{-.28, .28} {
			pole(s, v(x, 0, .24), v(x, .23, .07), .02, paint.Bark)
			pole(s, v(x, .1, 0), v(x, .1, .32), .016, paint.Bark)
		}
	}
	m.Box(v(-.08, .32, 0), v(.085, .05, .06), .02, kit.Boards(paint.Wood, 34))
	m.At(-.08, .37, 0).Pitch(90).Hoop(v(0, 0, 0), .055, .009, paint.Bark)
	m.Bare().Gloss(.5).Ball(v(.1, .305, .04), .034, paint.Green)
	m.Gloss(.6).Drum(v(.28, .26, -.03), .12, .032, .026, .012, paint.Blue)
}

func telescope(m sdf.Pen) {
	m.Drum(v(0, 0, 0), .06, .34, .33, .02, flagstones())
	m.Drum(v(0, .05, .05), .34, .075, .03, .015, paint.Teal)
	tube := m.At(0, .45, .05).Roll(74).Gloss(.6)
	tube.Ball(v(0, 0, .05), .055, paint.Teal)
	tube.Drum(v(0, -.22, 0), .2, .03, .04, .01, paint.Gold)
	tube.Drum(v(0, -.08, 0), .32, .06, .085, .015, paint.Red)
	tube.Hoop(v(0, .24, 0), .08, .02, paint.Gold)
	tube.Gloss(1).Egg(v(0, .24, 0), v(.07, .03, .07), paint.Glass)
}

func springRider(m sdf.Pen) {
	coil(m)
	hobbyZebra(m.At(0, .17, 0))
}

func coil(m sdf.Pen) {
	disc(.38).lay(m, .025, kit.Gores(0x6cc3f0, 0x9cdcf8, 4))
	for i := range 4 {
		m.At(0, .05+.048*float64(i), 0).Pitch(9).Hoop(v(0, 0, 0), .065, .019, paint.Red)
	}
}

func hobbyZebra(m sdf.Pen) {
	zebra := m.Yaw(90).Pitch(8).Gloss(.5).Bare()
	fauna.Catalogue().Model("animals/zebra_baby", 0)(zebra.Scale(1.45))
	zebra.Box(v(0, .03, 0), v(.15, .016, .11), .014, paint.Gold)
}

func swings(m sdf.Pen) {
	swingFrame(m)
	swing(m.At(-.3, .82, 0).Roll(8), paint.Blue)
	swing(m.At(.3, .82, 0).Roll(-12), paint.Pink)
}

func swingFrame(m sdf.Pen) {
	blob(.92, .44, 2).lay(m, .02, sand)
	trestle(m, -.7)
	swingBeam(m)
}

// swingBeam is what the swings pass behind.
func swingBeam(m sdf.Pen) {
	pole(m, v(-.66, .82, 0), v(.74, .82, 0), .034, paint.Gold)
	trestle(m, .7)
}

func trestle(m sdf.Pen, x float64) {
	for _, s := range m.Both() {
		pole(s, v(x*1.12, 0, .32), v(x, .82, 0), .03, paint.Red)
	}
	m.Gloss(.5).Ball(v(x, .83, 0), .06, paint.Teal)
}

// swing hangs from the pen.
func swing(m sdf.Pen, colour paint.Hex) {
	m.Box(v(0, -.63, 0), v(.15, .018, .065), .014, colour)
	for _, side := range []float64{-.125, .125} {
		pole(m, v(side, 0, 0), v(side, -.62, 0), .009, paint.Slate)
	}
}

func pergola(m sdf.Pen, s flora.Season) {
	terrace(m, .9, .44, flagstones())
	bench(m.At(0, .01, 0))
	for _, side := range m.Both() {
		side.Box(v(0, .84, .3), v(.9, .026, .02), .008, paint.White)
		for _, x := range []float64{-.74, .74} {
			side.Box(v(x, .42, .3), v(.032, .42, .032), .01, paint.White)
		}
	}
	for i := range 7 {
		m.Box(v(.26*float64(i-3), .88, 0), v(.018, .022, .42), .008, paint.White)
	}
	leaves := greenwood().In(s, 2)
	leaves.Fruit = 0
	for i, x := range []float64{-.66, -.25, .62} {
		leaves.Crown(m.At(x, .94, -.06), v(.24, .1, .27), i)
	}
	m.Curve(v(-.8, 0, .34), v(-.55, .3, .42), v(-.92, .6, .36), v(-.7, .9, .3), .024, .016, paint.Bark)
	if s == flora.Winter {
		return
	}
	for i, x := range []float64{-.84, -.6, -.44, -.26, .44, .62, .84} {
		tip := v(x, .7-.05*float64(i%2), .36)
		m.Ball(v(x, .89, .32), .065, leaves.Light)
		m.Limb(v(x, .82, .36), tip, .048, .018, paint.Patches(0xc0a0f8, paint.Violet, 40, .2))
	}
}

// railing runs between two points of a deck.
func railing(m sdf.Pen, from, to geom.Vec, colour paint.Hex) {
	up, bars := v(0, .22, 0), int(to.Sub(from).Len()/.13)
	pole(m, from.Add(up), to.Add(up), .02, colour)
	for i := range bars + 1 {
		foot := from.Mix(to, float64(i)/float64(bars))
		pole(m, foot, foot.Add(up), .012, paint.White)
	}
}

func viewingDeck(m sdf.Pen) {
	const half, height = .62, .55
	deck := m.At(.1, 0, -.22)
	kit.Around(deck, 4, func(p sdf.Pen, side int) {
		const leg = half - .06
		log(p.At(leg, 0, leg), height, .055)
		pole(p, v(leg, .06, leg), v(leg, height-.08, -leg), .02, paint.Wood)
		pole(p, v(leg, .06, -leg), v(leg, height-.08, leg), .02, paint.Wood)
		end := half - .03
		if side == 1 { // the stairs come in here
			end = .2
		}
		railing(p, v(half-.03, height, .03-half), v(half-.03, height, end), paint.Teal)
	})
	deck.Box(v(0, height-.02, 0), v(half, .035, half), .012, planks(0xeabf80, v(9, 0, 0)))
	for i := range 4 {
		y := height - .115*float64(i+1)
		deck.Box(v(-.4, y/2, half+.065+.125*float64(i)), v(.19, y/2+.005, .065), .012, paint.Hex(0xe2ac68))
	}
	shade := deck.At(-.3, height, -.3)
	pole(shade, v(0, 0, 0), v(0, .7, 0), .018, paint.White)
	kit.BigTop(shade.At(0, .64, 0), .44, .2, paint.White, paint.Red)
	town.Flag(shade.At(0, .82, 0), .22, paint.Gold)
	telescope(deck.At(.36, height-.02, -.28).Yaw(-90).Scale(.6))
	clump(m.At(.55, 0, .68), 1, paint.Gold, paint.Red)
	clump(spot(m, .2, .72, .8), 2, paint.White, paint.Pink)
}
