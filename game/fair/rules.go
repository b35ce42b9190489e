// Package fair describes the World Zoo Fair: the parade floats, the feats that earn them, and what they open.
package fair

// FloatID names a float in data files, texts and pictures.
type FloatID string

// Measure is what a feat counts.
type Measure string

// The measures.
const (
	Hearts    Measure = "hearts"    // that the park's animals have at one time
	Stars     Measure = "stars"     // of the park's rating
	Coats     Measure = "coats"     // pairs of species and coat in the album
	Species   Measure = "species"   // in the album
	Landmarks Measure = "landmarks" // found, reserves included
	Reserves  Measure = "reserves"  // full grown
	Stories   Measure = "stories"   // told to the end
	Roadworks Measure = "roadworks" // stretches paved, and Rules.WorkWorth for each work finished
)

// Measures lists everything that a feat can count.
func Measures() []Measure {
	return []Measure{Hearts, Stars, Coats, Species, Landmarks, Reserves, Stories, Roadworks}
}

// Homely reports whether a measure can be raised without more land. Only such floats may bar a ring.
func (m Measure) Homely() bool { return m == Hearts || m == Coats || m == Roadworks }

// MostFloats is how many pavilions the fairground has room for.
const MostFloats = 8

// Float is one float of the parade, and its feat.
type Float struct {
	ID      FloatID `json:"id"`
	Measure Measure `json:"count"`
	Target  int     `json:"target"`
}

// Rules is the content of fair.json.
type Rules struct {
	Floats    []Float `json:"floats"`
	Needed    int     `json:"needed"` // to open the Fair
	WorkWorth int     `json:"work_worth"`
	// RingFloats is what the last rings of a map need, the outermost last. The first FreeRings need none.
	RingFloats []int `json:"ring_floats"`
	FreeRings  int   `json:"free_rings"`
}

// ForRing is the floats needed to open a ring, counted from 0, on a map that has so many.
func (r *Rules) ForRing(ring, rings int) int {
	i := len(r.RingFloats) - (rings - ring)
	if ring < r.FreeRings || ring >= rings || i < 0 {
		return 0
	}
	return r.RingFloats[i]
}
