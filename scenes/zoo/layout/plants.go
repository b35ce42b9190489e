package layout

import (
	"slices"

	"zooroute/assets/skin"
	"zooroute/game/fauna"
	"zooroute/scenes/actors"
)

// Plants are what grows by itself in a pen of a habitat. The last of the small ones is the smallest.
func Plants(s *skin.Skin, habitat fauna.Habitat) (tall, small []skin.Name) {
	if habitat == "" {
		return []skin.Name{"nature/oak"}, []skin.Name{"nature/bush", "nature/flowers", "nature/grass", "nature/grass"}
	}
	all := slices.Clone(s.Manifest().Scenery.Habitats[skin.Habitat(habitat)])
	all = slices.DeleteFunc(all, func(name skin.Name) bool { return name == actors.Pond })
	tallest := min(len(all), 2) // a skin lists them first
	return all[:tallest], all[tallest:]
}
