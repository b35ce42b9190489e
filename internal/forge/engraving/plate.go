package engraving

import (
	"image"
	"math"
	"slices"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/skin"
)

// The colourist's box.
const (
	ink    paint.Hex = 0x4A3020
	cream  paint.Hex = 0xFBF1D6
	snow   paint.Hex = 0xFFFDF6
	stone  paint.Hex = 0xE6D5B6
	slate  paint.Hex = 0x9C93AE
	ochre  paint.Hex = 0xE9B65A
	wood   paint.Hex = 0xB07A48
	red    paint.Hex = 0xD65A45
	coral  paint.Hex = 0xEE917A
	blush  paint.Hex = 0xF58E8E
	leaf   paint.Hex = 0x8DB85A
	pine   paint.Hex = 0x55925E
	jade   paint.Hex = 0x62B397
	teal   paint.Hex = 0x3F9A9A
	blue   paint.Hex = 0x6F9CC8
	water  paint.Hex = 0xB4DCD6
	indigo paint.Hex = 0x35607A
)

// plate is a drawing under way, in 1x pixels. A copy draws on the same layer.
type plate struct {
	layer  *paint.Layer
	origin geom.Vec
	scale  geom.Vec
	nib    float64                   // the width of an outline
	shown  func(at geom.Vec) float64 // how much of a point of the sprite takes paint
}

// sprite is drawn in a frame, whose origin is its anchor, once for each variant.
func sprite(name string, frame image.Rectangle, nib float64, variants ...func(plate)) skin.Sprite {
	s := skin.Sprite{Name: "atlas/" + name, Lean: true}
	for _, draw := range variants {
		s.Flat = append(s.Flat, func() *paint.Layer {
			layer := paint.NewLayer(image.Rectangle{Min: frame.Min.Mul(skin.Zoom), Max: frame.Max.Mul(skin.Zoom)})
			draw(plate{layer: layer, scale: pt(1, 1), nib: nib, shown: func(geom.Vec) float64 { return 1 }})
			return layer
		})
	}
	return s
}

// variants draws one thing n ways.
func variants(n int, draw func(p plate, variant int)) (all []func(plate)) {
	for i := range n {
		all = append(all, func(p plate) { draw(p, i) })
	}
	return all
}

// at moves the origin and scales what is drawn there.
func (p plate) at(x, y, scale float64) plate {
	p.origin, p.scale = p.origin.Add(pt(x, y).Times(p.scale)), p.scale.Mul(scale)
	return p
}

func (p plate) mirrored() plate {
	p.scale.X = -p.scale.X
	return p
}

// above hides what is drawn under a level, gradually over some depth.
func (p plate) above(level, depth float64) plate {
	level = p.origin.Y + level*p.scale.Y
	p.shown = func(at geom.Vec) float64 { return geom.Smooth(level+depth, level, at.Y) }
	return p
}

func (p plate) place(l line) (placed line, coordinates []float64) {
	for _, v := range l {
		v = v.Times(p.scale).Add(p.origin)
		if len(placed) == 0 || v.Sub(placed[len(placed)-1]).Len() > 1e-6 {
			placed, coordinates = append(placed, v), append(coordinates, v.X, v.Y)
		}
	}
	return placed, coordinates
}

// over shades the pixels within a margin of a placed line.
func (p plate) over(l line, margin float64, shade func(at geom.Vec) (geom.Vec, float64)) {
	var area image.Rectangle
	for _, v := range l {
		pixel := image.Pt(int(v.X*skin.Zoom), int(v.Y*skin.Zoom))
		area = area.Union(image.Rectangle{Min: pixel, Max: pixel}.Inset(-int(margin*skin.Zoom) - 2))
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			at := pt(float64(x)+.5, float64(y)+.5).Mul(1. / skin.Zoom)
			colour, cover := shade(at)
			p.layer.Over(x, y, colour, cover*p.shown(at))
		}
	}
}

func covered(distance float64) float64 { return geom.Clamp(.5 - distance*skin.Zoom) }

// inside shades a shape, given the distance to its edge, which is negative.
func (p plate) inside(shape line, shade func(at geom.Vec, distance float64) (geom.Vec, float64)) {
	placed, coordinates := p.place(shape)
	if placed[0].Sub(placed[len(placed)-1]).Len() < 1e-6 {
		coordinates = coordinates[2:]
	}
	outline := geom.Polygon(0, coordinates...)
	p.over(placed, 0, func(at geom.Vec) (geom.Vec, float64) {
		distance := outline(at.X, at.Y)
		colour, cover := shade(at, distance)
		return colour, cover * covered(distance)
	})
}

// wash lays watercolour, which dries unevenly and gathers at its edge.
func (p plate) wash(shape line, colour paint.Hex, strength float64) {
	p.inside(shape, func(at geom.Vec, distance float64) (geom.Vec, float64) {
		c := colour.RGB()
		pooled := .3*geom.Smooth(-3, 0, distance) + .22*geom.Noise(at.X/9, at.Y/7, 3)
		return c.Mix(c.Times(c), pooled), strength
	})
}

// hatch shades a shape with fine parallel lines, a gap apart along a direction.
func (p plate) hatch(shape line, across geom.Vec, gap float64) {
	p.inside(shape, func(at geom.Vec, _ float64) (geom.Vec, float64) {
		off := math.Abs(geom.Fract(at.Dot(across.Unit())/gap)-.5) * gap
		return ink.RGB(), .7 * covered(off-p.nib*.2)
	})
}

// pen draws a stroke, a share of the nib wide, that swells in the middle if it is tapered.
func (p plate) pen(l line, colour paint.Hex, weight, taper float64) {
	placed, _ := p.place(l)
	var length float64
	for i := range placed[1:] {
		length += placed[i+1].Sub(placed[i]).Len()
	}
	p.over(placed, p.nib*weight, func(at geom.Vec) (geom.Vec, float64) {
		nearest, along, travelled := math.Inf(1), 0., 0.
		for i, from := range placed[:len(placed)-1] {
			step := placed[i+1].Sub(from)
			t := geom.Clamp(at.Sub(from).Dot(step) / step.Dot(step))
			if d := at.Sub(from).Sub(step.Mul(t)).Len(); d < nearest {
				nearest, along = d, (travelled+t*step.Len())/length
			}
			travelled += step.Len()
		}
		pressure := (1 - taper*math.Pow(2*along-1, 4)) * (1 + .22*geom.Noise(at.X/5, at.Y/5, 8))
		return colour.RGB(), covered(nearest - p.nib*weight*pressure/2)
	})
}

// stroke inks open lines.
func (p plate) stroke(weight float64, curves ...string) {
	for _, text := range curves {
		p.pen(curve(text), ink, weight, .6)
	}
}

func (p plate) outline(shape line) { p.pen(append(slices.Clone(shape), shape[0]), ink, 1, 0) }

// fill washes a shape and inks its edge.
func (p plate) fill(shape line, colour paint.Hex) {
	p.wash(shape, colour, 1)
	p.outline(shape)
}

// solid is fill for a thing lit from the upper left, whose far side is shaded so deep.
func (p plate) solid(shape line, colour paint.Hex, depth float64) {
	p.wash(shape, colour, 1)
	_, coordinates := p.place(shape[1:])
	body, shaded := geom.Polygon(0, coordinates...), p
	shaded.shown = func(at geom.Vec) float64 { return p.shown(at) * covered(-body(at.X+depth*.7, at.Y+depth*.7)) }
	shaded.wash(shape, colour.Mix(indigo, .3), .8)
	shaded.hatch(shape, pt(1, .8), 2.4)
	p.outline(shape)
}

// eye is a bead with a catchlight, over a blush.
func (p plate) eye(x, y, radius float64) {
	p.wash(oval(x+.3*radius, y+2*radius, 1.35*radius, .8*radius), blush, .8)
	p.wash(oval(x, y, radius, radius*1.15), ink, 1)
	p.wash(oval(x-.3*radius, y-.4*radius, .38*radius, .38*radius), snow, 1)
}

// waves draws a row of crests.
func (p plate) waves(left, right, level float64) {
	crests := math.Round((right - left) / 11)
	p.pen(plot(12*int(crests), func(t float64) geom.Vec {
		return pt(left+(right-left)*t, level-1.6+3*math.Abs(math.Sin(math.Pi*crests*t)))
	}), indigo, .85, .8)
}

// sea is the water about something afloat, to be drawn over its hull.
func (p plate) sea(left, right, level float64) {
	width := right - left
	p.waves(left, right, level)
	p.waves(left+.1*width, left+.45*width, level+7)
	p.waves(left+.58*width, left+.92*width, level+8)
	p.waves(left+.33*width, left+.66*width, level+15)
}
