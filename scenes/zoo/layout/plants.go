package layout

import (
	"slices"

	"zooroute/assets/skin"
	"zooroute/game/fauna"
	"zooroute/scenes/actors"
)

// SmallPlants are what grows by itself in a pen of a habitat, the smallest last.
func SmallPlants(s *skin.Skin, habitat fauna.Habitat) []skin.Name {
	if habitat == "" {
		return []skin.Name{"nature/bush", "nature/flowers", "nature/grass", "nature/grass"}
	}
	const tall = 2 // a skin lists them first
	plants := s.Manifest().Scenery.Habitats[skin.Habitat(habitat)]
	plants = slices.Clone(plants[min(len(plants), tall):])
	return slices.DeleteFunc(plants, func(name skin.Name) bool { return name == actors.Pond })
}
