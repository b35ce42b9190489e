package icons

import (
	"image"
	"math"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
)

// diamond is a tile seen by the camera, in pixels.
func diamond(cx, cy, halfWidth, round float64) geom.Outline {
	w := halfWidth - round*math.Sqrt(5)
	return geom.Polygon(round, cx-w, cy, cx, cy-w/2, cx+w, cy, cx, cy+w/2)
}

// tileHighlight outlines a 256x128 tile, with a margin of 16 for its glow.
func tileHighlight() *paint.Layer {
	edge := diamond(144, 80, 128, 2)
	l := paint.NewLayer(image.Rect(0, 0, 288, 160)).Fill(func(x, y float64) (geom.Vec, float64) {
		d := edge(x, y)
		if d > 0 {
			return paint.Blank.RGB(), .55 * math.Pow(geom.Clamp(1-d/13), 2)
		}
		return paint.Blank.RGB(), .06 + .49*math.Pow(geom.Clamp(1+d/30), 2)
	})
	return l.Stamp(edge.Edge(2.5), paint.Blank)
}

// tileMarker is a thick tile in greys, for tinting.
func tileMarker() *paint.Layer {
	const thickness = 12
	top := diamond(48, 26, 47, 4)
	block := func(x, y float64) float64 { return top(x, y-geom.Clamp((y-26)/thickness)*thickness) }
	l := paint.NewLayer(image.Rect(0, 0, 96, 64)).Stamp(geom.Outline(block).Grown(1.5), 0x70707a)
	l.Fill(func(x, y float64) (geom.Vec, float64) {
		grey := paint.Hex(0xcfcfd4).RGB().Mix(paint.Hex(0xa9a9b2).RGB(), geom.Smooth(45, 51, x))
		return grey, geom.Clamp(.5 - block(x, y))
	})
	return l.Stamp(top, paint.Blank).Stamp(top.Grown(-3), 0xf0f0f2)
}

// pin has its head centred on (40,40) and its tip at the bottom, in greys for tinting.
func pin() *paint.Layer {
	body := geom.Union(0, geom.Disc(40, 40, 34), geom.Polygon(2.5, 12.5, 55.4, 40, 104.5, 67.5, 55.4, 40, 20))
	l := paint.NewLayer(image.Rect(0, 0, 80, 112)).Stamp(body.Grown(3), 0x45404f)
	l.Fill(func(x, y float64) (geom.Vec, float64) {
		shade := .06*geom.Smooth(10, 105, y) + .2*geom.Smooth(-8, 4, body(x+3, y+3))*geom.Smooth(30, 70, x+y*.4)
		return v(1, 1, 1).Mul(.95 - shade), geom.Clamp(.5 - body(x, y))
	})
	return l.Stamp(geom.Arc(2.4, 40, 40, 28.5, 195, 262), paint.Blank)
}
