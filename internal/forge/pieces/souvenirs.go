package pieces

import (
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

// souvenirs are the pieces that lesser landmarks give: small likenesses of them.
func souvenirs() []piece {
	return []piece{
		{id: "dolmen", model: dolmen, snow: snowy, use: sleep(0, .6, 0)},
		{id: "rib_arch", cells: cells(2, 1), model: ribArch, snow: dusting, use: sleep(-.15, 0, .05)},
		{id: "toadstools", model: toadstools, views: allRound, snow: dusting},
		{id: "sneezing_head", model: sneezingHead, snow: snowy},
		{id: "crystals", model: crystals, views: allRound},
	}
}

func dolmen(m sdf.Pen) {
	grey := granite()
	grey.ledge(m.At(-.24, 0, .04), v(.13, .48, .19), 1)
	grey.ledge(m.At(.24, 0, .04), v(.13, .48, .19), 2)
	grey.ledge(m.At(0, .45, .02).Pitch(3), v(.42, .15, .29), 3)
	m.Egg(v(-.16, .59, -.03), v(.17, .03, .14), turf)
	clump(spot(m, .02, .3, .7), 1, paint.White, paint.Gold)
	grey.pebbles(spot(m, -.32, .3, .7))
}

func ribArch(m sdf.Pen) {
	const bone = paint.Hex(0xfbf0d4)
	blob(.88, .42, 2).lay(m, .03, rippled(0xf2cf8a))
	for i, height := range []float64{.4, .55, .62, .54} {
		rib := m.At(-.62+.26*float64(i), 0, 0)
		for _, s := range rib.Both() {
			s.Curve(v(0, height, 0), v(0, height, .2), v(0, height*.6, .37), v(0, 0, .29), .042, .028, bone)
		}
		rib.Egg(v(0, height+.01, 0), v(.14, .06, .065), bone)
		rib.Limb(v(0, height, 0), v(-.04, height+.14, 0), .045, .015, bone)
	}
	m.Curve(v(.16, .54, 0), v(.35, .52, 0), v(.38, .35, 0), v(.48, .22, 0), .055, .05, bone)
	skull := m.At(.54, .17, .02).Yaw(20)
	skull.Soft(.04).Egg(v(0, 0, 0), v(.17, .15, .15), bone)
	skull.Soft(.04).Egg(v(.17, -.06, 0), v(.15, .085, .105), bone)
	for _, s := range skull.Both() {
		s.Decal().Ball(v(.05, .05, .125), .052, paint.Cocoa)
		s.Decal().Ball(v(.28, -.01, .04), .02, paint.Cocoa)
	}
}

func toadstools(m sdf.Pen) {
	blob(.4, .4, 3).lay(m, .03, turf)
	caps := []paint.Hex{0xee5644, 0xb07be8, 0xff9440}
	for i, at := range []geom.Vec{v(-.1, .72, -.1), v(.25, .34, .02), v(-.08, .22, .28)} {
		stool, width := m.At(at.X, 0, at.Z), .06+at.Y*.4
		stool.Limb(v(0, 0, 0), v(0, at.Y, 0), width*.3, width*.2, paint.Cream)
		top := stool.At(0, at.Y, 0).Scale(width)
		top.Egg(v(0, .1, 0), v(1, .55, 1), caps[i])
		top.Glow().Egg(v(0, -.18, 0), v(.86, .3, .86), paint.Hex(0xfff0b8))
		top.Decal().Ball(v(0, .65, 0), .22, paint.White)
		kit.Around(top, 6, func(p sdf.Pen, _ int) { p.Decal().Ball(v(.72, .47, 0), .17, paint.White) })
	}
}

func sneezingHead(m sdf.Pen) {
	rock, shadow := paint.Fade(0x8a88a4, 0xcfd0e0, -.1, .8), paint.Hex(0x5c5a78)
	blob(.4, .4, 4).lay(m, .03, turf)
	head := m.At(0, 0, -.04).Yaw(-22).Soft(.03)
	head.Box(v(0, .38, 0), v(.22, .4, .19), .1, rock)
	head.Box(v(0, .6, .17), v(.2, .035, .06), .03, rock)
	head.Limb(v(0, .56, .19), v(0, .38, .26), .035, .07, rock)
	head.Decal().Egg(v(0, .2, .2), v(.065, .075, .06), shadow)
	for _, s := range head.Yaw(90).Both() {
		s.Decal().Limb(v(.19, .49, .07), v(.18, .52, .16), .018, .018, shadow)
		s.Egg(v(0, .44, .235), v(.055, .14, .04), rock)
	}
	m.Egg(v(-.02, .77, -.05), v(.2, .05, .17), turf)
	songbird(m.At(.03, .81, 0).Yaw(40), paint.Red)
	clump(spot(m, .32, -.06, .7), 2, paint.Violet, paint.White)
}

func crystals(m sdf.Pen) {
	granite().ledge(m, v(.34, .12, .34), 5)
	shard := func(p sdf.Pen, length float64, low, high paint.Hex) {
		width, finish := .045+length*.07, paint.Fade(low, high, 0, length)
		p.Glow().Box(v(0, length/2, 0), v(width, length/2, width), .008, finish)
		p.Glow().Pyramid(v(0, length, 0), width, width*2, width, high)
	}
	shard(m.At(-.03, .05, -.03).Yaw(20).Pitch(4), .62, 0x8a5ad8, 0xe2c8ff)
	kit.Around(m.At(0, .05, 0), 5, func(p sdf.Pen, i int) {
		tints := [][2]paint.Hex{{0x3aa8e0, 0xc8f4ff}, {0xe86ab8, 0xffd8f0}}[i%2]
		shard(p.At(.14, 0, 0).Pitch(-24), .22+.07*float64(i%3), tints[0], tints[1])
	})
}
