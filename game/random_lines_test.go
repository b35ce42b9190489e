package game_test

import (
	"zooroute/game"
	"zooroute/game/fleet"
	"zooroute/game/line"
)

func (m *monkey) waypoint() fleet.Waypoint {
	switch home := m.g.Site(0).Gate; m.Intn(3) {
	case 0:
		return fleet.By(m.cell())
	case 1:
		home.X, home.Y = home.X+m.Intn(13)-6, home.Y+m.Intn(13)-6
		return fleet.By(home)
	}
	return fleet.Waypoint{}
}

// lineCommand is about a line or a waypoint.
func (m *monkey) lineCommand() game.Command {
	id, round := line.ID(m.Intn(len(m.g.Lines())+3)), line.Round{}
	for range m.Intn(4) + m.Intn(2) {
		round.Stops = append(round.Stops, line.Stop{Cell: pick(m, m.g.LineStops())})
	}
	if round.Legs() > 0 {
		round = round.WithVia(m.Intn(round.Legs()), m.waypoint())
	}
	trips := []game.Trip{
		game.SendTruck{To: m.cell()}, game.OrderAnimal{Animal: pick(m, m.g.Offers()).Animal.ID},
		game.SellAnimal{Animal: m.animal(m.g.Player().Animals), Buyer: 1},
		game.FollowRumour{Rumour: pick(m, m.g.Rumours()).ID},
	}
	choices := []game.Command{
		game.RunLine{Line: id, Round: round}, game.RunLine{Line: id, Round: round}, game.StopLine{Line: id},
		game.ByWaypoint{Trip: trips[m.Intn(len(trips))], Cell: m.waypoint().Cell},
		game.SteerTruck{Truck: fleet.TruckID(m.Intn(3)), Via: m.waypoint()},
	}
	return choices[m.Intn(len(choices))]
}
