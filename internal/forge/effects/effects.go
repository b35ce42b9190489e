// Package effects paints white particles for the game to tint.
package effects

import (
	"image"
	"math"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/skin"
)

// shader gives the opacity at a point, in 1x pixels from the centre.
type shader func(x, y float64) float64

// Catalogue lists the particles.
func Catalogue() skin.Catalogue {
	return skin.Catalogue{Sprites: []skin.Sprite{
		particle("puff", 32, 32, puff),
		particle("sparkle", 24, 24, sparkle),
		particle("halo", 64, 64, halo),
		particle("dot", 16, 16, crisp(geom.Disc(0, 0, 7))),
		particle("arrow", 16, 16, crisp(geom.Stroke(1.9, -2.5, -5, 2.8, 0, -2.5, 5))),
		particle("raindrop", 8, 20, raindrop),
		particle("current", 36, 8, current),
		particle("snowflake", 12, 12, crisp(snowflake())),
		particle("confetti", 10, 8, crisp(geom.Rect(0, 0, 4, 2.5, .8))),
		particle("zzz", 16, 16, crisp(geom.Stroke(1.4, -4, -4.5, 4, -4.5, -4, 4.5, 4, 4.5))),
	}}
}

// particle is a white sprite of the given size at 1x, anchored at its centre.
func particle(name string, w, h int, opacity shader) skin.Sprite {
	draw := func() *paint.Layer {
		half := image.Pt(w, h).Mul(skin.Zoom).Div(2)
		layer := paint.NewLayer(image.Rectangle{Min: half.Mul(-1), Max: half})
		return layer.Fill(func(x, y float64) (geom.Vec, float64) {
			return paint.Blank.RGB(), opacity(x/skin.Zoom, y/skin.Zoom)
		})
	}
	return skin.Sprite{Name: "effects/" + name, Flat: []skin.Painter{draw}}
}

func crisp(o geom.Outline) shader {
	return func(x, y float64) float64 { return geom.Clamp(.5 - o(x, y)*skin.Zoom) }
}

func puff(x, y float64) float64 { return geom.Smooth(15, 7, geom.Hypot(x, y)) }

func sparkle(x, y float64) float64 {
	astroid := math.Pow(math.Pow(math.Abs(x), .58)+math.Pow(math.Abs(y), .58), 1/.58)
	return max(geom.Smooth(12, 10.5, astroid)*geom.Smooth(11, 10, geom.Hypot(x, y)),
		.5*geom.Smooth(8, 0, geom.Hypot(x, y)))
}

func halo(x, y float64) float64 { return math.Pow(geom.Smooth(31, 0, geom.Hypot(x, y)), 1.4) }

// raindrop falls down and to the left, and fades towards its tail.
func raindrop(x, y float64) float64 {
	return crisp(geom.Stroke(.7, 2, -8, -2, 8))(x, y) * geom.Smooth(-11, 6, y)
}

// current is a stroke on a river that flows to the right: a round head, and a tail that thins out.
func current(x, y float64) float64 {
	thickness := 1.7 * geom.Smooth(-20, 9, x)
	return crisp(geom.Stroke(thickness, -16, 0, 14, 0))(x, y-.9*math.Sin(x*.2)) * geom.Smooth(-18, 0, x)
}

func snowflake() geom.Outline {
	parts := []geom.Outline{geom.Disc(0, 0, 1.8)}
	for i := range 6 {
		s, c := math.Sincos(float64(i) * 60 * geom.Deg)
		parts = append(parts, geom.Stroke(.6, 0, 0, 4*s, 4*c), geom.Disc(3.8*s, 3.8*c, 1))
	}
	return geom.Union(.4, parts...)
}
