package icons

import (
	"image"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

// letterWeight is half the width of a stroke, for letters that are one unit tall.
const letterWeight = .2

// letter is a shape centred on the origin and the room it takes on the line.
type letter struct {
	shape  geom.Outline
	width  float64
	colour paint.Hex
}

func logoLetters() []letter {
	stroke := func(points ...float64) geom.Outline { return geom.Stroke(letterWeight, points...) }
	o := geom.Rect(0, 0, .35, .5, .35).Edge(letterWeight)
	r := geom.Union(0, stroke(-.3, -.5, -.3, .5),
		geom.Rect(.01, .2, .33, .32, .3).Edge(letterWeight*.9), stroke(.1, -.2, .32, -.5))
	u := geom.Union(0, stroke(-.32, .5, -.32, -.18),
		geom.Arc(letterWeight, 0, -.18, .32, 180, 360), stroke(.32, .5, .32, -.18))
	return []letter{
		{stroke(-.3, .5, .3, .5, -.3, -.5, .3, -.5), 1, paint.Red},
		{o, 1.08, paint.Orange},
		{o, 1.08, paint.Gold},
		{r, 1.06, paint.Green},
		{o, 1.08, paint.Teal},
		{u, 1.08, 0x3f9cec},
		{geom.Union(0, stroke(-.33, .5, .33, .5), stroke(0, .5, 0, -.5)), 1.06, paint.Violet},
		{
			geom.Union(0, stroke(.26, .5, -.24, .5, -.24, -.5, .26, -.5),
				geom.Stroke(letterWeight*.85, -.24, 0, .16, 0)),
			.94, paint.Pink,
		},
	}
}

// wordmark bounces the letters along an arch. The two Os of ZOO are animals' heads.
func wordmark(m sdf.Pen) {
	m = m.Screen().Scale(.3).Roll(-5).Gloss(.35)
	x := -4.19
	for i, l := range logoLetters() {
		x += l.width / 2
		bounce := float64(i%2*2 - 1)
		at := m.At(x, -.018*x*x+.04*bounce, .04*bounce).Pitch(-1.6*x - 2*bounce)
		x += l.width / 2
		at.Gloss(0).At(0, 0, -.14).Slab(l.shape.Grown(.17), 1.1, .08, .07, paint.White.Mix(paint.Cream, .5))
		at.Slab(l.shape, 1, .24, .2, sunlit(l.colour))
		if i == 1 || i == 2 {
			logoEars(at, i == 2, l.colour)
		}
	}
}

// logoEars are round, or the knobbed horns of a giraffe.
func logoEars(m sdf.Pen, giraffe bool, colour paint.Hex) {
	for _, side := range []float64{-1, 1} {
		if giraffe {
			m.Limb(v(side*.15, .6, 0), v(side*.21, .92, 0), .07, .055, colour)
			m.Ball(v(side*.22, .96, 0), .1, paint.Bark)
			m.At(side*.48, .66, 0).Pitch(side*30).Egg(v(0, 0, 0), v(.19, .1, .08), colour)
		} else {
			m.Egg(v(side*.35, .7, 0), v(.19, .19, .1), colour)
			m.Egg(v(side*.36, .73, .07), v(.1, .1, .06), paint.Cream)
		}
	}
	if giraffe {
		spots := geom.Union(0, geom.Disc(-.36, .2, .1), geom.Disc(.38, -.1, .11),
			geom.Disc(-.26, -.4, .1), geom.Disc(.2, .48, .08), geom.Disc(.16, -.52, .07))
		stamp(m, spots, paint.Hex(0xd9822e))
	}
}

func logo() *paint.Layer {
	return sdf.Fitted(wordmark, image.Pt(900, 260), 10, sdf.Style{Ink: 1, Line: 3})
}
