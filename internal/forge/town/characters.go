package town

import (
	"fmt"
	"math"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/skin"
)

// character is how one kind of town builds.
type character struct {
	name    string
	house   func(home, sdf.Pen)
	recipes []home
	hall    func(m sdf.Pen, grand bool)
	snow    float64
}

const mostFloors = 3

// characters lists, for each kind of town, a sheet of houses for each height and its hall, plain then grand.
func characters() (sprites []skin.Sprite) {
	for _, c := range []character{port(), mountain(), bazaar(), farm(), spa(), university()} {
		add := func(suffix string, frames ...sdf.Model) {
			s := Prop(fmt.Sprint("town/", c.name, "_", suffix), frames...)
			s.Snow, s.Lean, s.Style.Sparse = c.snow, true, true
			sprites = append(sprites, s)
		}
		for floors := 1; floors <= mostFloors; floors++ {
			recipes := append([]home(nil), c.recipes...)
			for i := range recipes {
				recipes[i].floors = floors
			}
			add(fmt.Sprint(floors), homes(c.house, recipes...)...)
		}
		add("hall", func(m sdf.Pen) { c.hall(m.Scale(1.05), false) }, func(m sdf.Pen) { c.hall(m.Scale(1.15), true) })
	}
	return append(sprites,
		Prop("town/bunting", garland(pennant).Directions(1)[:2]...),
		Prop("town/lanterns", garland(paperLantern).Directions(1)[:2]...))
}

// garland hangs things across a street that runs along X.
func garland(hang func(m sdf.Pen, colour paint.Hex)) sdf.Model {
	const half, top, sag, count = .42, .56, .1, 7
	return func(m sdf.Pen) {
		for _, s := range m.Both() {
			s.Limb(v(0, 0, half), v(0, top, half), .013, .011, paint.White)
			s.Gloss(.5).Ball(v(0, top+.015, half), .022, paint.Gold)
		}
		m.Curve(v(0, top, -half), v(0, top-sag*4/3, -half/3), v(0, top-sag*4/3, half/3), v(0, top, half), .005, .005,
			paint.Cocoa)
		for i := range count {
			along := 2*(float64(i)+1)/(count+1) - 1
			hang(m.At(0, top-sag*(1-along*along), along*half), kit.Festive(i))
		}
	}
}

func pennant(m sdf.Pen, colour paint.Hex) {
	m.Yaw(90).Slab(geom.Polygon(.004, -.044, 0, .044, 0, 0, -.11), .13, .007, .003, colour)
}

// paperLantern hangs from the pen.
func paperLantern(m sdf.Pen, colour paint.Hex) {
	m.Glow().Egg(v(0, -.048, 0), v(.036, .042, .036), colour.Mix(paint.Cream, .2))
	m.Drum(v(0, -.012, 0), .012, .016, .016, .003, paint.Cocoa)
}

// archway is a round-headed opening in a wall whose outside is +X.
func archway(w sdf.Pen, half, height float64, frame paint.Hex, lit bool) {
	arch := geom.Union(0, geom.Disc(0, height-half, half), geom.Rect(0, (height-half)/2, half, (height-half)/2, 0))
	face := w.Yaw(90)
	face.Slab(arch.Grown(.014), height+.03, .012, .005, frame)
	if lit {
		face.Glow().Slab(arch, height+.03, .017, .004, paint.Fade(0xb5e6fa, 0x55a5dc, 0, height))
	} else {
		face.Slab(arch, height+.03, .017, .004, kit.Gloom)
	}
}

// arcade is a facade of arches: two on each floor, one of which is the door.
func (h home) arcade(frame paint.Hex) func(sdf.Pen, int) {
	return func(w sdf.Pen, side int) {
		for floor := range h.floors {
			for _, z := range []float64{-.11, .11} {
				if floor == 0 && side == 0 && z > 0 {
					archway(w.At(0, 0, z), .055, .21, frame, false)
				} else {
					archway(w.At(0, .11+storey*float64(floor), z), .037, .125, frame, true)
				}
			}
		}
	}
}

func barrel(m sdf.Pen) {
	m.Egg(v(0, .06, 0), v(.055, .085, .055), paint.Stripes(paint.Wood, paint.Slate, v(0, 17, 0), .2, 0))
}

// onion is a bulbous dome of unit radius, standing at the pen.
func onion(m sdf.Pen, finish paint.Paint) {
	m = m.Gloss(.5)
	m.Egg(v(0, .6, 0), v(1, .85, 1), finish)
	m.Soft(.4).Limb(v(0, 1.1, 0), v(0, 1.9, 0), .35, .03, finish)
	m.Ball(v(0, 2, 0), .13, paint.Gold)
}

// ribbed shades a colour in lines that run down a four-sided roof.
func ribbed(colour paint.Hex) paint.Pattern {
	return func(p geom.Vec) geom.Vec {
		across := p.X
		if math.Abs(p.X) > math.Abs(p.Z) {
			across = p.Z
		}
		return colour.RGB().Mul(1 + .08*math.Cos(across*120))
	}
}
