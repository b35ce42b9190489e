package world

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
	seed int64
	size int
	cfg  Config

	// One entry per cell, row by row. Routing reads only ground, so that is
	// kept small and apart.
	ground  []ground
	traffic []int32
	passage []uint8
	owner   []uint16 // 1 + the index of the site whose gate, building or street this is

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
	biome Biome
	road  Road
	marks marks
}

type marks uint8

const (
	markExplored marks = 1 << iota
	markBuilding
	markGate
	markBooth
)

func (g ground) has(m marks) bool { return g.marks&m != 0 }
func (g ground) drivable() bool   { return g.biome != Ocean && !g.has(markBuilding) }

// newWorld returns unexplored ocean under a clear sky.
func newWorld(seed int64, size int, rings []Rect, cfg Config) *World {
	cells := size * size
	return &World{
		seed: seed, size: size, cfg: cfg,
		ground:  make([]ground, cells),
		traffic: make([]int32, cells),
		passage: make([]uint8, cells),
		owner:   make([]uint16, cells),
		rings:   rings, openRings: 1,
		tariff:  newTariff(cfg.Travel),
		climate: newClimate(seed, size, rings[0], cfg.Weather),
	}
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

func (w *World) groundAt(p Point) ground {
	if !w.Contains(p) {
		return ground{}
	}
	return w.ground[w.index(p)]
}

// Biome returns the kind of ground at p.
func (w *World) Biome(p Point) Biome { return w.groundAt(p).biome }

// Drivable reports whether a truck can enter p: it is land with no building.
// Fog and rings are not considered.
func (w *World) Drivable(p Point) bool { return w.groundAt(p).drivable() }

// TollPercent returns the share of its cargo's value a truck pays on entering
// p: 0 except at a booth.
func (w *World) TollPercent(p Point) int {
	if w.groundAt(p).has(markBooth) {
		return w.cfg.Travel.TollPercent
	}
	return 0
}
