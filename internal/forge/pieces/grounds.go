package pieces

import (
	"image"
	"math"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/skin"
	"zooroute/internal/forge/town"
)

// grounds are what the park's scene lays out by itself.
func grounds() []skin.Sprite {
	deck := town.Prop("park/bridge", twoSides.of(bridgeDeck)...)
	deck.Lies = true
	return []skin.Sprite{
		deck,
		{Name: "park/flowers", Style: sdf.Style{Ink: .35}, Frames: skin.Variants(8, bedding), Snow: .55},
		town.Building("park/for_sale", forSale),
		{Name: "park/thought", Flat: []skin.Painter{thought}},
		{Name: "effects/ripple", Flat: []skin.Painter{ripple}},
	}
}

// bridgeDeck is one cell of boards, for walking along X.
func bridgeDeck(m sdf.Pen) {
	const boards = 7
	for i := range boards {
		tone := paint.Hex(0xeabf80).Mix(paint.Wood, .6*geom.Hash(i, 0, 6))
		m.Box(v((float64(i)+.5)/boards-.5, .01, 0), v(.5/boards, .025, .5), .014, tone)
	}
}

// bedding comes in four colours, with two shapes of each.
func bedding(variant int) sdf.Model {
	petals := [4][]paint.Hex{
		{paint.Red, paint.Red, 0xff8a5c},
		{paint.Gold, paint.Gold, paint.White},
		{0xff86b0, 0xff86b0, 0xffd5e4},
		{paint.Violet, 0x7f9cf5, 0xb89af5},
	}
	return func(m sdf.Pen) { clump(m.Scale(1.2-.15*float64(variant%2)), variant, petals[variant/2]...) }
}

// forSale faces the viewer squarely. Its blank face is 72 by 26 pixels at 1x, 38 above the foot.
func forSale(m sdf.Pen) {
	board := m.Screen().Scale(1/sdf.PixelsPerUnit).At(0, 38, 28)
	board.Box(v(0, 0, 0), v(41, 18, 2.5), 2.5, paint.Red)
	board.Box(v(0, 0, 2), v(37, 14, 1.2), 1.1, paint.Hex(0xfff6e0))
	coin := board.At(0, 27, 3).Gloss(.6).Bare()
	coin.Slab(geom.Disc(0, 0, 13), 13, 2, 1.5, paint.Gold)
	coin.Slab(geom.Disc(0, 0, 12).Edge(1.5), 14, 3, 1.4, paint.Hex(0xf5a21f))
	kit.Paw(coin.At(0, 0, 2).Scale(7.5), 0xe08a1c)
	for _, x := range []float64{-.3, .3} {
		post := m.Yaw(-45).At(x, 0, 0)
		post.Box(v(0, .25, 0), v(.028, .26, .024), .01, paint.Wood)
		wild(spot(post, 0, .05, 1.3), "grass", 0)
	}
}

// thought is a bubble whose trail ends at the anchor. Its middle is 33 pixels above, at 1x, and
// holds a picture of 28.
func thought() *paint.Layer {
	const middle = -33 * skin.Zoom
	puffs := []geom.Outline{geom.Disc(0, middle, 34), geom.Disc(-6, -17, 7.5), geom.Disc(0, -4, 4)}
	lobes := [][2]float64{{-27, -8}, {-12, -21}, {12, -21}, {27, -8}, {26, 11}, {9, 20}, {-9, 20}, {-26, 11}}
	for _, at := range lobes {
		puffs = append(puffs, geom.Disc(at[0], middle+at[1], 18))
	}
	cloud := geom.Union(2, puffs...)
	return paint.NewLayer(image.Rect(-54, -114, 54, 10)).Stamp(cloud.Grown(2.5), 0x8a7c9c).Stamp(cloud, paint.White)
}

// ripple is the foam about a swimmer: a wavy ring, and a broken one farther out.
func ripple() *paint.Layer {
	return paint.NewLayer(image.Rect(-68, -36, 68, 36)).Fill(func(x, y float64) (geom.Vec, float64) {
		out, angle := geom.Hypot(x, 2*y), math.Atan2(2*y, x)
		inner := geom.Smooth(5.5, 3.5, math.Abs(out-41-1.5*math.Sin(7*angle)))
		outer := geom.Smooth(3.2, 1.4, math.Abs(out-57)) * geom.Smooth(-.5, -.2, math.Sin(5*angle+1))
		return paint.Blank.RGB(), max(.92*inner, .6*outer, .2*geom.Smooth(42, 40, out))
	})
}
