package world

// Barrier lies over a cell's biome and closes it to trucks, unless a [Crossing] opens it.
type Barrier uint8

// The barriers. A river keeps the biome of its valley, and a peak stands on Mountain.
const (
	NoBarrier Barrier = iota
	River
	Peak
)

// String returns "none", "river" or "peak".
func (b Barrier) String() string { return nameOf(b, []string{"none", "river", "peak"}) }

// feature is what a land adds to a cell's biome. Snapshots hold it as it is.
type feature uint8

const (
	flowBits     feature = 1<<2 - 1 // on a river, an index in directions
	featureRiver feature = 1 << (iota + 1)
	featurePeak
	featureFalls
	featureCliff
	everyFeature = featureCliff<<1 - 1
)

func (w *World) featureAt(p Point) feature {
	if !w.Contains(p) {
		return 0
	}
	return w.features[w.index(p)]
}

func (w *World) setFeature(i int, f feature) {
	w.features[i] = f
	if w.ground[i].marks &^= markBarrier; f&(featureRiver|featurePeak) != 0 {
		w.ground[i].marks |= markBarrier
	}
}

// Barrier returns the river or peak at p, whether or not something crosses it.
func (w *World) Barrier(p Point) Barrier {
	switch f := w.featureAt(p); {
	case f&featureRiver != 0:
		return River
	case f&featurePeak != 0:
		return Peak
	}
	return NoBarrier
}

// Flow returns the step downstream from a river cell, which leads to another or to the sea.
// Elsewhere it is the zero Point.
func (w *World) Flow(p Point) Point {
	f := w.featureAt(p)
	if f&featureRiver == 0 {
		return Point{}
	}
	return directions()[f&flowBits]
}

// Falls reports whether the river drops as it leaves p.
func (w *World) Falls(p Point) bool { return w.featureAt(p)&featureFalls != 0 }

// Cliff reports whether p is land that drops sheer into the sea. Trucks drive along
// a cliff, but no ferry lands there.
func (w *World) Cliff(p Point) bool { return w.featureAt(p)&featureCliff != 0 }
