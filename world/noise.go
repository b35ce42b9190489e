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
