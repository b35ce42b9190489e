package world

// relief is the set of fields the terrain is read from. Heights are in noise
// units, with sea level at 0.
type relief struct {
	cfg  TerrainConfig
	size int
	home Point

	lobes, bays, coves, islets noise
	ridges, massifs, passes    noise
	warmth, moisture, regional noise
	ragged                     noise // roughens every border
}

func (g *generator) newRelief() *relief {
	r, cfg := &g.rand, g.cfg.Terrain
	return &relief{
		cfg: cfg, size: g.size, home: g.plan.centre,
		lobes: newNoise(r, max(g.size/4, 16)), bays: newNoise(r, 15+g.size/32),
		coves: newNoise(r, 7), islets: newNoise(r, 6),
		ridges: newNoise(r, cfg.RangeSpacing), massifs: newNoise(r, cfg.RangeSpacing),
		passes: newNoise(r, cfg.RangeSpacing/2),
		warmth: newNoise(r, cfg.PatchSize*4/3), moisture: newNoise(r, cfg.PatchSize),
		regional: newNoise(r, cfg.PatchSize*5), ragged: newNoise(r, 5),
	}
}

func (g *generator) shapeTerrain() {
	land := g.newRelief()
	for p := range g.sweep(g.Bounds().Grow(-1)) {
		g.setBiome(p, land.biome(p))
	}
	g.paintHomeScenery(land)
	g.smooth()
	// Twice: beaches must follow the final coast, and they leave new specks.
	g.clearHomeGround()
	g.mergeSpecks()
	g.layBeaches(land)
	g.clearHomeGround()
	g.mergeSpecks()
}

func (g *generator) setBiome(p Point, b Biome) { g.ground[g.index(p)].biome = b }

// height is a plateau that falls to the sea near the edge of the map, with lobes
// and bays cut into it.
func (r *relief) height(p Point) int {
	fromEdge := Point{min(p.X, r.size-1-p.X), min(p.Y, r.size-1-p.Y)}
	// Small maps need their corners for sites, so only large ones are well rounded.
	corner := max(r.size/2-14, 4)
	inland := 10*corner - length(Point{max(corner-fromEdge.X, 0), max(corner-fromEdge.Y, 0)})
	coast, slope := r.size*4/10, r.size*3/4+10
	height := min((inland-coast)*600/slope, r.cfg.Inland)
	height += r.lobes.at(p)*7/8 + r.bays.at(p)*7/8 + r.coves.at(p)/3
	// The first ring needs land, and no coast should be cut straight by the edge.
	if d := p.Sub(r.home); abs(d.X) < 22 && abs(d.Y) < 22 {
		height += min(max(220-length(d), 0)*10, 900)
	}
	shallows := max(4-min(fromEdge.X, fromEdge.Y), 0)
	return height - shallows*shallows*90
}

func (r *relief) biome(p Point) Biome {
	height := r.height(p)
	if height < 0 {
		if height < -350 && height > -1500 && r.islets.at(p) > 620 {
			return Plain
		}
		return Ocean
	}
	ragged := r.ragged.at(p)
	if r.mountain(p, height, ragged) {
		return Mountain
	}
	// The back of the map is cold and the front warm.
	latitude := (p.X + p.Y - r.size) * 750 / max(r.size, DefaultSize)
	warmth := latitude + r.warmth.at(p) + r.regional.at(p)/4 + ragged/10
	// The start is temperate, which also gives far lands their interest.
	warmth = warmth * min(p.Distance(r.home), 30) / 30
	moisture := r.moisture.at(p) + r.lobes.at(Point{p.Y, p.X})/4 - ragged/8
	cfg := &r.cfg
	switch {
	case warmth < cfg.TundraBelow && moisture < (cfg.ForestAbove+cfg.MarshAbove)/2:
		return Tundra
	case warmth > cfg.TundraBelow/2 && moisture > cfg.MarshAbove+(height-cfg.Inland)/4:
		return Marsh
	case warmth > cfg.SavannaAbove && moisture < cfg.DesertBelow+warmth/4:
		return Desert
	case moisture > cfg.ForestAbove+max(warmth, 0)/3:
		return Forest
	case warmth > cfg.SavannaAbove:
		return Savanna
	}
	return Plain
}

// mountain follows the winding zero line of one field, where a second lets it
// rise, and leaves a pass wherever the zero line of a third crosses it.
func (r *relief) mountain(p Point, height, ragged int) bool {
	halfWidth := 600 * r.cfg.RangeWidth / r.cfg.RangeSpacing
	ridge := abs(r.ridges.at(p) + ragged/16)
	if ridge >= halfWidth || p.Distance(r.home) < 18 {
		return false
	}
	rise := min(r.massifs.at(p)+330, height-150, 300)
	return ridge < halfWidth*rise/300 && abs(r.passes.at(p)) > 3400/r.cfg.RangeSpacing
}

// layBeaches sands the shores, one or two cells deep. Mountains drop straight
// into the sea, and marsh and tundra mostly reach it too.
func (g *generator) layBeaches(land *relief) {
	for sea := range g.sweep(g.Bounds()) {
		if g.Biome(sea) != Ocean || !g.touchesLand(sea) {
			continue
		}
		depth := land.islets.at(Point{sea.X / 2, sea.Y / 2})
		byHome := sea.Distance(g.plan.home.Gate) < 14
		for p := range Around(sea, 2).Cells() {
			d := p.Sub(sea)
			if squared := d.X*d.X + d.Y*d.Y; squared > 4 || squared > 2 && depth < 150 && !byHome {
				continue
			}
			switch g.Biome(p) {
			case Plain, Savanna, Desert:
				g.setBiome(p, Beach)
			case Forest:
				if byHome || depth > -300 {
					g.setBiome(p, Beach)
				}
			case Marsh, Tundra:
				if byHome {
					g.setBiome(p, Beach)
				}
			}
		}
	}
}

func (w *World) touchesLand(p Point) bool {
	for _, d := range directions() {
		if w.Biome(p.Add(d)) != Ocean {
			return true
		}
	}
	return false
}
