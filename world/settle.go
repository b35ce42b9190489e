package world

import (
	"errors"
	"fmt"
	"slices"
)

const (
	siteGap = 2 // free cells between two sites
	// Each site takes the best of a few spots that fit, out of many tried.
	spotsCompared = 24
	spotsTried    = 3000
)

func (g *generator) settleFirstRing() error {
	g.raiseHome()
	inSight := g.reachableWithin(g.rings[0], markExplored)
	for _, s := range g.sites {
		if !inSight[g.index(s.Gate)] || !g.suitsGround(s) {
			return errors.New("the land does not suit the first sites; check the terrain figures")
		}
	}
	for _, kind := range []SiteType{Lab, pick(&g.rand, []SiteType{City, Zoo})} {
		if !g.settleNearHome(kind) {
			return fmt.Errorf("no room for a %s in the first ring; lower sites.start_sight", kind)
		}
	}
	return nil
}

// settleNearHome builds a small site in the first ring, if possible on this side of the water,
// so that the first rumours are as quick to follow on every land.
func (g *generator) settleNearHome(kind SiteType) bool {
	dryShod := g.reachableBy(g.rings[0], func(c ground) bool { return c.drivable() && c.crossing == NoCrossing })
	if settled := g.settle(kind, 1, 0, dryShod); settled || g.land == Classic {
		return settled
	}
	// A zoo fits more easily than a city.
	reachable := g.reachableWithin(g.rings[0], 0)
	return g.settle(kind, 1, 0, reachable) || kind == City && g.settle(Zoo, 1, 0, reachable)
}

func (g *generator) settleOuterRings() error {
	cfg := g.cfg.Sites
	cellsPerSite := max(cfg.CellsPerSite, len(g.ground)/max(cfg.Max, 1))
	dealt, owed := 0, 0
	var built [Lab + 1]int
	for ring := 1; ring < len(g.rings); ring++ {
		outer, inner := g.rings[ring], g.rings[ring-1]
		reachable := g.reachableWithin(outer, 0)
		g.report()
		// A map barely larger than its first ring takes what sites it can.
		required := cfg.PerRing
		if outer.width()-inner.width() < g.cfg.Rings.Growth {
			required = 0
		}
		share := max(cfg.PerRing, (outer.area()-inner.area())/cellsPerSite)
		wanted, before := share, len(g.sites)
		if g.land != Classic {
			// Ranges and shores leave the second and last rings little room, so those between help out.
			wanted, required = share+owed, (required+1)/2
			if 1 < ring && ring < len(g.rings)-1 && share > 0 {
				wanted++
			}
		}
		for n := range wanted {
			kind := cfg.Mix[dealt%len(cfg.Mix)]
			dealt++
			// Sizes take turns, largest first, so that every map has them all.
			size := 3 - built[kind]%3
			built[kind]++
			for size > 0 && !g.settle(kind, size, ring, reachable) {
				size--
			}
			if size == 0 && n < required {
				return fmt.Errorf("no room for %d sites in ring %d; lower sites.per_ring", required, ring)
			}
		}
		owed += share - (len(g.sites) - before)
	}
	return nil
}

// reachableWithin marks the cells a truck can reach from home inside area, over
// cells with the needed marks. Building later sites cannot undo that, as each
// keeps a lane of land round it.
func (g *generator) reachableWithin(area Rect, needed marks) []bool {
	return g.reachableBy(area, func(c ground) bool { return c.drivable() && c.marks&needed == needed })
}

func (g *generator) reachableBy(area Rect, allowed func(ground) bool) []bool {
	reachable := make([]bool, len(g.ground))
	g.fill(g.plan.home.Gate, area, reachable, make(runs, 0, 4*area.height()), allowed)
	return reachable
}

// settle builds a site in a ring and reports whether there was room. It prefers
// a spot far from other sites, in a biome that has few.
func (g *generator) settle(kind SiteType, size, ring int, reachable []bool) bool {
	var sitesIn [BiomeCount]int
	for _, s := range g.sites {
		sitesIn[s.Biome]++
	}
	site, area := g.siteAt(kind, Point{}, size), g.rings[ring]
	var best Point
	bestScore, compared := 0, 0
	tries := spotsTried
	if g.land != Classic {
		tries /= 3 // a site that finds no room is passed on to another ring
	}
	for try := 0; try < tries && compared < spotsCompared; try++ {
		gate := area.Min.Add(Point{g.rand.Intn(area.width()), g.rand.Intn(area.height())})
		if !reachable[g.index(gate)] || g.Ring(ring-1).Contains(gate) {
			continue
		}
		if site.move(gate.Sub(site.Gate)); !g.fits(site, ring) {
			continue
		}
		score := g.clearance(gate) - 8*sitesIn[g.surroundings(site)]
		if compared++; compared == 1 || score > bestScore {
			best, bestScore = gate, score
		}
	}
	if compared == 0 {
		return false
	}
	site.move(best.Sub(site.Gate))
	g.build(site, ring)
	return true
}

// fits wants the site wholly in its ring, still in fog and clear of the others.
func (g *generator) fits(s Site, ring int) bool {
	footprint := s.footprint()
	lane := footprint.Grow(1)
	if !g.rings[ring].covers(lane) || g.Ring(ring-1).overlaps(lane) {
		return false
	}
	if slices.ContainsFunc(g.claims, footprint.Grow(siteGap).overlaps) || !g.suitsGround(s) {
		return false
	}
	for p := range footprint.Cells() {
		if g.Explored(p) {
			return false
		}
	}
	return !slices.ContainsFunc(g.spans, func(span Span) bool { return span.Area().Grow(1).overlaps(lane) })
}

func (g *generator) suitsGround(s Site) bool {
	lane := s.footprint().Grow(1)
	for p := range s.forecourt().Cells() {
		if b := g.Biome(p); b == Mountain || !g.groundAt(p).open() && lane.Contains(p) {
			return false
		}
	}
	return true
}

// clearance is the distance from p to the nearest gate.
func (g *generator) clearance(p Point) int {
	nearest := 2 * g.size
	for i := range g.sites {
		nearest = min(nearest, p.Distance(g.sites[i].Gate))
	}
	return nearest
}

func (g *generator) surroundings(s Site) Biome { return commonestLand(g.census(s.Bounds.Grow(2))) }

func (g *generator) build(s Site, ring int) {
	s.Ring, s.Biome = ring, g.surroundings(s)
	g.addSite(s)
	g.claims = append(g.claims, s.footprint())
}
