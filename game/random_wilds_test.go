package game_test

import (
	"zooroute/game"
	"zooroute/game/reserve"
	"zooroute/world"
)

// wildsCommand is about a landmark or its fruit.
func (m *monkey) wildsCommand() game.Command {
	g, v := m.g, pick(m, m.g.Reserves())
	resident, breed := pick(m, v.Residents), pick(m, g.Forecasts()).Command()
	breed.Fruit = pick(m, g.Rules().Reserves.Fruits).Fruit
	choices := []game.Command{
		game.Expedition{To: pick(m, g.World().Landmarks()).ID},
		game.Expedition{To: pick(m, world.ReserveIDs())},
		game.Expedition{To: v.Landmark},
		game.Expedition{To: v.Landmark, Await: pick(m, reserve.Clues())},
		game.Expedition{To: v.Landmark, Lure: resident.Species},
		game.Expedition{To: v.Landmark, Adopt: v.Offer.Species, Crop: m.Chance(10)},
		game.Expedition{To: v.Landmark, Adopt: resident.Species, Lure: pick(m, v.Residents).Species},
		game.Expedition{To: v.Landmark, Crop: true},
		game.ByWaypoint{Trip: game.Expedition{To: v.Landmark, Await: reserve.Night}, Cell: m.waypoint().Cell},
		game.Release{Animal: m.animal(g.Releasable(v.Landmark)), Reserve: v.Landmark},
		game.Release{Animal: m.animal(g.Player().Animals), Reserve: v.Landmark},
		breed,
	}
	return choices[m.Intn(len(choices))]
}
