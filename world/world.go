package world

import "sync"

// The number of cells along a side of a generated world.
const (
	MinSize     = 32
	MaxSize     = 1024
	DefaultSize = 128
)

// World is a square grid of cells and what stands on them. Its per-cell
// questions take constant time and allocate nothing; a point off the grid
// answers as unexplored ocean.
type World struct {
	land Land
	seed int64
	size int
	cfg  Config

	// One entry per cell, row by row. Routing reads only ground, so that is
	// kept small and apart.
	ground  []ground
	traffic []int32
	passage []uint8
	owner   []uint16 // 1 + the index of the site whose gate, building or street this is

	features []feature
	spans    []Span
	drawn    regionMap        // by the generator; empty on a classic land
	derived  func() regionMap // stands in for it

	sites     []Site
	counters  []Point // by Counter, from BabiesForSale
	zones     []Point // by Zone, from MapExpansion
	landmarks []Landmark
	rings     []Rect
	openRings int

	tariff  tariff
	climate climate
	log     changeLog
}

type ground struct {
	biome    Biome
	road     Road
	marks    marks
	crossing Crossing
}

type marks uint8

const (
	markExplored marks = 1 << iota
	markBuilding
	markGate
	markBooth
	markBarrier
	markHindered
)

func (g ground) has(m marks) bool { return g.marks&m != 0 }
func (g ground) drivable() bool   { return g.open() && !g.has(markBuilding) || g.crossing != NoCrossing }

// open reports whether g is land with neither river nor peak.
func (g ground) open() bool { return g.biome != Ocean && !g.has(markBarrier) }

// newWorld returns unexplored ocean under a clear sky.
func newWorld(seed int64, size int, rings []Rect, cfg Config) *World {
	cells := size * size
	w := &World{
		seed: seed, size: size, cfg: cfg,
		ground:   make([]ground, cells),
		traffic:  make([]int32, cells),
		passage:  make([]uint8, cells),
		owner:    make([]uint16, cells),
		features: make([]feature, cells),
		rings:    rings, openRings: 1,
		tariff:  newTariff(cfg),
		climate: newClimate(seed, size, rings[0], cfg.Weather),
	}
	w.derived = sync.OnceValue(w.deriveRegions)
	return w
}

// Seed returns the seed the world was generated from.
func (w *World) Seed() int64 { return w.seed }

// Size returns the number of cells along a side.
func (w *World) Size() int { return w.size }

// Bounds returns the whole grid.
func (w *World) Bounds() Rect { return Rect{Max: Point{w.size, w.size}} }

// Contains reports whether p is on the grid.
func (w *World) Contains(p Point) bool {
	return uint(p.X) < uint(w.size) && uint(p.Y) < uint(w.size)
}

func (w *World) index(p Point) int { return p.Y*w.size + p.X }

func (w *World) pointAt(i int) Point { return Point{i % w.size, i / w.size} }

func (w *World) groundAt(p Point) ground {
	if !w.Contains(p) {
		return ground{}
	}
	return w.ground[w.index(p)]
}

// Biome returns the kind of ground at p.
func (w *World) Biome(p Point) Biome { return w.groundAt(p).biome }

// Drivable reports whether a truck can enter p: it is a crossing, or land with no
// building, river or peak. Fog and rings are not considered.
func (w *World) Drivable(p Point) bool { return w.groundAt(p).drivable() }

// TollPercent returns the share of its cargo's value a truck pays on entering
// p: 0 except at a booth.
func (w *World) TollPercent(p Point) int {
	if w.groundAt(p).has(markBooth) {
		return w.cfg.Travel.TollPercent
	}
	return 0
}
