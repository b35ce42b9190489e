package lines

import (
	"zooroute/game/internal/driving"
	"zooroute/game/internal/route"
	"zooroute/game/line"
	"zooroute/world"
)

// Search finds the ways of one round, a leg at a time.
type Search struct {
	Finder *route.Finder
	leg    *driving.Search
	ways   [][]world.Point
}

// Ways searches a round to its end.
func (s *Lines) Ways(round line.Round) ([][]world.Point, error) {
	return s.WaysWithin(round, &Search{Finder: s.Finder}, route.Whole())
}

// WaysWithin returns world.ErrUnfinished if the budget ends first, and goes on from there when it is called again.
func (s *Lines) WaysWithin(round line.Round, search *Search, budget *route.Budget) ([][]world.Point, error) {
	for len(search.ways) < round.Legs() {
		if search.leg == nil {
			search.leg = &driving.Search{Finder: search.Finder}
		}
		way, err := s.leg(round, len(search.ways), search.leg, budget)
		if err != nil {
			return nil, err
		}
		search.ways, search.leg = append(search.ways, way), nil
		if round.Shuttle() {
			search.ways = append(search.ways, route.Reversed(way))
		}
	}
	return search.ways, nil
}

func (s *Lines) leg(round line.Round, leg int, search *driving.Search, budget *route.Budget) ([]world.Point, error) {
	from, to := round.Ends(leg, s.Home())
	return s.Driver.InFairWeather().By(round.Via(leg)).Leg(from, to, search, budget)
}

// Cost is that of some ways in fair weather.
func (s *Lines) Cost(ways [][]world.Point) (total world.Cost) {
	for _, way := range ways {
		total += s.wayCost(way)
	}
	return total
}

func (s *Lines) wayCost(way []world.Point) (total world.Cost) {
	for _, p := range way[1:] {
		cost, _ := s.World.FairCost(p)
		total += cost
	}
	return total
}
