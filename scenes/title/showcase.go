package title

import (
	"cmp"
	"slices"

	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/world"
)

// Showcase makes the game that lives behind the title: a small world, so that it is ready at
// once, with the animals and the roads of a zoo that is doing well.
func Showcase(rules *game.Rules) (*game.Game, error) {
	g, err := game.New(rules, game.Setup{Seed: 1, Size: 56})
	if err != nil {
		return nil, err
	}
	g.RevealAll()
	snapshot := g.Snapshot()
	stock(&snapshot.State, rules)
	snapshot.Park = nil // to be arranged for them
	layRoads(&snapshot.World, g.World())
	if stocked, err := game.Restore(rules, snapshot); err == nil {
		return stocked, nil
	}
	return g, nil // edited data may not allow such a zoo
}

// stock replaces the first pair with a family of the rarest species of each habitat.
func stock(state *game.State, rules *game.Rules) {
	zoo, species := state.Zoos[0], slices.Clone(rules.Bestiary.Species)
	slices.SortStableFunc(species, func(a, b fauna.Species) int { return cmp.Compare(b.Rarity, a.Rarity) })
	family := append(slices.Clone(zoo.Animals), zoo.Animals[0])
	family[len(family)-1].Age = fauna.Baby
	zoo.Animals, zoo.Enclosures = nil, 0
	for i, s := range species {
		if slices.ContainsFunc(species[:i], func(rarer fauna.Species) bool { return rarer.Habitat == s.Habitat }) {
			continue
		}
		zoo.Enclosures++
		for _, a := range family {
			state.LastID++
			a.ID, a.Species = fauna.AnimalID(state.LastID), s.ID
			zoo.Animals = append(zoo.Animals, a)
		}
	}
}

func layRoads(snapshot *world.Snapshot, w *world.World) {
	router, sites := world.NewRouter(w), w.Sites()
	for _, site := range sites[1:] {
		route, _ := router.Find(sites[world.Home].Gate, site.Gate, world.Anywhere) // no route, no road
		for _, p := range route.Path {
			road := &snapshot.Roads[p.Y*snapshot.Size+p.X]
			*road = max(*road, byte(world.WornRoad))
		}
	}
}
