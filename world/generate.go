package world

import (
	"fmt"
	"iter"
)

// maxAttempts bounds the retries. With sensible figures a few are enough on the
// most cramped map; only a Config that asks the impossible uses them up.
const maxAttempts = 200

// generator makes one attempt at a world.
type generator struct {
	*World
	rand   Rand
	plan   homePlan
	claims []Rect // the ground each site takes up

	progress func(percent int) // may be nil
	swept    int               // cells visited by sweep
}

// Generate makes a classic world: a continent with the player's zoo near its centre,
// one ring open and the land round the zoo explored. The same seed, size and
// Config give the same world on every platform.
func Generate(seed int64, size int, cfg Config) (*World, error) {
	return GenerateWatched(seed, size, cfg, nil)
}

// GenerateWatched is Generate that tells progress, unless nil, how far it has come. It
// does so every few rows, so progress may also lend the thread to something else.
func GenerateWatched(seed int64, size int, cfg Config, progress func(percent int)) (*World, error) {
	return GenerateLand(Classic, seed, size, cfg, progress)
}

// GenerateLand is GenerateWatched for any land.
func GenerateLand(land Land, seed int64, size int, cfg Config, progress func(percent int)) (*World, error) {
	if _, err := land.MarshalText(); err != nil {
		return nil, err
	}
	if size < MinSize || size > MaxSize {
		return nil, fmt.Errorf("world size %d: use a size from %d to %d", size, MinSize, MaxSize)
	}
	if err := cfg.Validate(); err != nil {
		return nil, fmt.Errorf("world config: %w", err)
	}
	if land != Classic && (cfg.Lands[land] == LandShape{} || cfg.Crossings == CrossingConfig{}) {
		return nil, fmt.Errorf("world config: the land %s needs figures in Lands and Crossings", land)
	}
	// Drawing again is simpler, and looks more natural, than mending a
	// continent that breaks a promise.
	firstStream := uint64(firstAttemptStream)
	if land != Classic {
		firstStream = landStreams + uint64(land)*maxAttempts
	}
	var err error
	for attempt := range uint64(maxAttempts) {
		g := generator{
			World:    newWorld(seed, size, layRings(size, cfg.Rings), cfg),
			rand:     NewRand(seed, firstStream+attempt),
			progress: progress,
		}
		g.land = land
		if err = g.run(); err == nil {
			return g.World, nil
		}
	}
	return nil, fmt.Errorf("world config: no world of size %d fits it: %w", size, err)
}

func (g *generator) run() error {
	g.plan = g.planHome()
	if g.land == Classic {
		g.shapeTerrain()
	} else if err := g.newShaper().shape(); err != nil {
		return err
	}
	for _, stage := range []func() error{g.checkVariety, g.settleFirstRing, g.settleOuterRings} {
		if err := stage(); err != nil {
			return err
		}
		g.report()
	}
	g.placeBooths()
	g.nameSites()
	g.placeLandmarks()
	return nil
}

// sweep visits the cells of most of the map, and reports progress as it goes.
func (g *generator) sweep(area Rect) iter.Seq[Point] {
	const reportEvery = 4096
	return func(yield func(Point) bool) {
		for p := range area.Cells() {
			if g.swept++; g.swept%reportEvery == 0 {
				g.report()
			}
			if !yield(p) {
				return
			}
		}
	}
}

func (g *generator) report() {
	sweeps := 5 // shapeTerrain makes that many
	if g.land != Classic {
		sweeps = 11
	}
	if g.progress != nil {
		g.progress(min(100*g.swept/(sweeps*len(g.ground)), 100))
	}
}

// census counts the cells of each biome in an area.
func (w *World) census(area Rect) (cells [BiomeCount]int) {
	for p := range area.Cells() {
		cells[w.Biome(p)]++
	}
	return cells
}

// checkVariety wants a varied first screen and, from the default size up, a
// proper patch of every biome.
func (g *generator) checkVariety() error {
	patch := g.cfg.Terrain.MinPatch
	near := g.census(g.plan.home.footprint().Grow(8))
	wanted := []Biome{Ocean, Beach, Forest, Savanna, Mountain}
	if g.land == Rivers {
		wanted = wanted[2:] // its water is a river
	}
	for _, b := range wanted {
		if near[b] < 2*patch {
			return fmt.Errorf("too little %s near the player's zoo; check the terrain figures", b)
		}
	}
	if g.size < DefaultSize {
		return nil
	}
	for b, cells := range g.census(g.Bounds()) {
		if cells < 10*patch {
			return fmt.Errorf("too little %s; check the terrain figures", Biome(b))
		}
	}
	return nil
}
