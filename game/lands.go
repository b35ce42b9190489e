package game

import (
	"slices"

	"zooroute/game/event"
	"zooroute/game/fleet"
	"zooroute/world"
)

// BiomeMember is the set member that driving through a biome earns. A species' member is its id.
func BiomeMember(b world.Biome) string { return "biome:" + b.String() }

// driveThrough enters a cell's biome in the album. A small map may lack some biomes: they
// come with the last one that it has, so that every set can be finished on every map.
func (g *Game) driveThrough(p world.Point) {
	biome := g.world.Biome(p)
	if g.Held(BiomeMember(biome)) > 0 {
		return
	}
	g.emit(event.BiomeEntered{Cell: event.Cell(p), Biome: biome})
	g.collect(BiomeMember(biome), 1)
	if slices.ContainsFunc(g.lands, func(b world.Biome) bool { return g.Held(BiomeMember(b)) == 0 }) {
		return
	}
	for b := world.Plain; b < world.BiomeCount; b++ {
		g.collect(BiomeMember(b), 1)
	}
}

// reachableLands lists the biomes that trucks can get to from the depot.
func reachableLands(w *world.World) (lands []world.Biome) {
	seen := make([]bool, w.Size()*w.Size())
	for open := []world.Point{w.ZoneCell(world.TruckDepot)}; len(open) > 0 && len(lands) < world.BiomeCount-1; open = open[1:] {
		p := open[0]
		if !w.Drivable(p) || seen[p.Y*w.Size()+p.X] {
			continue
		}
		seen[p.Y*w.Size()+p.X] = true
		if !slices.Contains(lands, w.Biome(p)) {
			lands = append(lands, w.Biome(p))
		}
		for _, step := range fleet.Steps() {
			open = append(open, p.Add(step))
		}
	}
	return lands
}
