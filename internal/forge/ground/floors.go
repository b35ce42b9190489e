package ground

import (
	"image"
	"math"
	"math/rand"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/skin"
)

// lying paints a picture on the ground, in cells from the anchor, within a square of the given half side.
func lying(half float64, shade func(x, z float64) (geom.Vec, float64)) *paint.Layer {
	const cellWidth, margin = 128 * skin.Zoom, 2 * skin.Zoom
	w := int(math.Ceil(half*cellWidth/4)) * 4
	return paint.NewLayer(image.Rect(-w, -w/2, w, w/2).Inset(-margin)).Fill(func(px, py float64) (geom.Vec, float64) {
		return shade((px+2*py)/cellWidth, (2*py-px)/cellWidth)
	})
}

// inside is the coverage of a pixel at a distance, in cells, from an edge.
func inside(d float64) float64 { return geom.Smooth(.006, -.006, d) }

// floor cuts the floor of an enclosure out of a texture.
func floor(texture func() tile) skin.Painter {
	const half = 1.1
	return func() *paint.Layer {
		t, edge := texture(), geom.Rect(0, 0, half, half, .2)
		return lying(half, func(x, z float64) (geom.Vec, float64) {
			px, py := int(math.Floor((x-z)*64*skin.Zoom)), int(math.Floor((x+z)*32*skin.Zoom))
			return t.Get(geom.Wrap(px, t.size), geom.Wrap(py, t.size)).C, inside(edge(x, z))
		})
	}
}

// floors are in the order savanna, forest, jungle, desert, polar, wetland.
func floors() []skin.Painter {
	return []skin.Painter{
		floor(func() tile { return soil{0xe6cf6c, 0xf0de88, 0xc6ac48}.grass(11) }),
		floor(func() tile { return soil{0x86cc58, 0x9ad866, 0x66b048}.grass(12) }),
		floor(jungle),
		floor(func() tile { return soil{0xf2c080, 0xfad49c, 0xdc9c58}.sand(14) }),
		floor(func() tile { return soil{0xd8ecfa, 0xf6fcff, 0xa9d0ee}.sand(15) }),
		floor(marsh),
	}
}

func jungle() tile {
	t := soil{0x3fa05a, 0x55b45c, 0x2c8450}.grass(13)
	t.scatter(7, 23, func(at image.Point, r *rand.Rand) {
		if r.Intn(3) == 0 {
			t.mark(at, 6, geom.Star(5, 3, 1.6, 1), []paint.Hex{paint.Pink, paint.Gold}[r.Intn(2)].RGB(), 1)
			return
		}
		lean := geom.Between(r, -3, 3)
		t.mark(at, 12, geom.Polygon(1.5, -8, lean, 0, -2.5, 8, -lean, 0, 2.5), paint.Hex(0x86d264).RGB(), .8)
	})
	return t
}

func pond() *paint.Layer {
	return lying(.4, func(x, z float64) (geom.Vec, float64) {
		d := geom.Hypot(x, z) - .39 + .035*geom.Noise(x*4+9, z*4+9, 19)
		water := paint.Hex(0x8be9e4).RGB().Mix(paint.Hex(0x35b4e2).RGB(), geom.Smooth(-.03, -.28, d))
		ripples := .45 * geom.Smooth(.62, .75, geom.Noise((x-z)*6, (x+z)*22, 20)) * geom.Smooth(-.05, -.1, d)
		water = water.Mix(geom.V(1, 1, 1), .85*geom.Smooth(-.03, -.018, d)+ripples)
		return paint.Hex(0xf3dfa8).RGB().Mix(water, inside(d)), inside(d - .05)
	})
}
