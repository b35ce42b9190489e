package world

// noise is integer gradient noise: a smooth field around 0 that mostly stays
// within ±1000 (its standard deviation is about 400).
type noise struct {
	salt   uint32
	stride int64 // lattice units per step of the caller's grid
	offset Point // keeps the zeros at lattice corners from lining up between fields
}

const (
	latticeBits = 12
	latticeUnit = 1 << latticeBits
)

// newNoise makes a field whose hills and hollows are about span steps across.
func newNoise(r *Rand, span int) noise {
	return noise{
		salt:   uint32(r.Uint64()),
		stride: int64(latticeUnit / span),
		offset: Point{r.Intn(latticeUnit), r.Intn(latticeUnit)},
	}
}

func (n noise) at(p Point) int { return n.sample(int64(p.X), int64(p.Y)) }

func (n noise) sample(x, y int64) int {
	x, y = x*n.stride+int64(n.offset.X), y*n.stride+int64(n.offset.Y)
	column, row := uint32(x>>latticeBits), uint32(y>>latticeBits)
	dx, dy := int(x&(latticeUnit-1)), int(y&(latticeUnit-1))
	across := ease(dx)
	top := blend(n.slope(column, row, dx, dy), n.slope(column+1, row, dx-latticeUnit, dy), across)
	dy -= latticeUnit
	bottom := blend(n.slope(column, row+1, dx, dy), n.slope(column+1, row+1, dx-latticeUnit, dy), across)
	return blend(top, bottom, ease(dy+latticeUnit))
}

// slope is the height at (dx, dy) of the tilted plane through a lattice corner.
func (n noise) slope(column, row uint32, dx, dy int) int {
	h := n.salt ^ column*0x9e3779b1 ^ row*0x85ebca77
	h = (h ^ h>>16) * 0x7feb352d
	h = (h ^ h>>15) * 0x846ca68b
	return (int(int8(h>>24))*dx + int(int8(h>>16))*dy) >> 8
}

// ease is smoothstep on 0..latticeUnit.
func ease(t int) int { return (t * t >> latticeBits) * (3*latticeUnit - 2*t) >> latticeBits }

func blend(a, b, t int) int { return a + (b-a)*t>>latticeBits }

// field is a noise worked out for every cell of a map.
type field []int16

// newField is several times quicker than asking a noise cell by cell: along a row, the four
// planes change only at the next square of the lattice.
func (g *generator) newField(span int) field {
	n, f := newNoise(&g.rand, span), make(field, 0, len(g.ground))
	stride := int(n.stride)
	for y := n.offset.Y; len(f) < len(g.ground); y += stride {
		row, dy := uint32(y>>latticeBits), y&(latticeUnit-1)
		down, end := ease(dy), len(f)+g.size
		// On this row, a side of a square is a line: its height there, and its rise over one square.
		side := func(column uint32) (height, rise int) {
			height = blend(n.slope(column, row, 0, dy), n.slope(column, row+1, 0, dy-latticeUnit), down)
			rise = blend(n.slope(column, row, latticeUnit, 0), n.slope(column, row+1, latticeUnit, 0), down)
			return height, rise
		}
		right, rightRise := side(0)
		for column, dx := uint32(1), n.offset.X; len(f) < end; column, dx = column+1, dx-latticeUnit {
			left, leftRise := right, rightRise
			for right, rightRise = side(column); dx < latticeUnit && len(f) < end; dx += stride {
				fromLeft, fromRight := left+leftRise*dx>>latticeBits, right+rightRise*(dx-latticeUnit)>>latticeBits
				f = append(f, int16(blend(fromLeft, fromRight, ease(dx))))
			}
		}
	}
	g.report()
	return f
}
