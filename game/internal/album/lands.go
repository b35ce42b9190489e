package album

import (
	"slices"

	"zooroute/game/event"
	"zooroute/game/fleet"
	"zooroute/world"
)

// BiomeMember is the set member that driving through a biome earns. A species' member is its id.
func BiomeMember(b world.Biome) string { return "biome:" + b.String() }

// DriveThrough enters a cell's biome. A small map may lack some biomes: they come with the last
// one that it has, so that every set can be finished on every map.
func (a *Album) DriveThrough(p world.Point) {
	biome := a.World.Biome(p)
	if biome == world.Ocean || a.Held(BiomeMember(biome)) > 0 { // a ferry is no land
		return
	}
	a.Emit(event.BiomeEntered{Cell: event.Cell(p), Biome: biome})
	a.collect(BiomeMember(biome), 1)
	if slices.ContainsFunc(a.lands, func(b world.Biome) bool { return a.Held(BiomeMember(b)) == 0 }) {
		return
	}
	for b := world.Plain; b < world.BiomeCount; b++ {
		a.collect(BiomeMember(b), 1)
	}
}

// FindLands notes the biomes that trucks can get to from the depot. It may cover the whole map,
// so it is done once, when a game opens.
func (a *Album) FindLands() {
	w := a.World
	seen, open := make([]bool, w.Size()*w.Size()), []world.Point{w.ZoneCell(world.TruckDepot)}
	for ; len(open) > 0 && len(a.lands) < world.BiomeCount-1; open = open[1:] {
		p := open[0]
		if !w.Drivable(p) || seen[p.Y*w.Size()+p.X] {
			continue
		}
		seen[p.Y*w.Size()+p.X] = true
		if w.Biome(p) != world.Ocean && !slices.Contains(a.lands, w.Biome(p)) {
			a.lands = append(a.lands, w.Biome(p))
		}
		for _, step := range fleet.Steps() {
			open = append(open, p.Add(step))
		}
	}
}
