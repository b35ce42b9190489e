// Package lines runs a zoo's lines, and tells what they bring.
//
// What a line brings follows from the length of its round in fair weather, so that it never drifts
// with a storm. Each leg is measured again as the vehicle starts it.
package lines

import (
	"slices"

	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/fleet"
	"zooroute/game/internal/discovery"
	"zooroute/game/internal/driving"
	"zooroute/game/internal/env"
	"zooroute/game/ledger"
	"zooroute/game/line"
	"zooroute/game/town"
	"zooroute/world"
)

// Lines is the rule, for one zoo.
type Lines struct {
	*Network
	Zoo    world.SiteIndex
	Fleet  *Fleet
	Ledger *ledger.Ledger
	Driver driving.Driver
}

// Network is what the lines of all zoos share.
type Network struct {
	*env.Env
	Rules *line.Rules
	Found *discovery.Found // by the player; a rival knows every town
	Towns []town.Town

	Yards   func(zoo world.SiteIndex) []world.Point  // the stops that are not towns
	Keen    func(city, zoo world.SiteIndex) int64    // how many would come each day if the way were nothing
	Enter   func(zoo world.SiteIndex, p world.Point) // what any vehicle does to a cell
	Recount func(city world.SiteIndex)               // its riders may have changed
}

// Home is where every round starts and ends.
func (s *Lines) Home() world.Point { return s.Site(s.Zoo).Gate }

// Line finds a line that has been bought.
func (s *Lines) Line(id line.ID) (*line.Line, bool) {
	if id < 1 || int(id) > len(*s.Fleet) {
		return nil, false
	}
	return &(*s.Fleet)[id-1], true
}

// Next is the line that a new round would go to: an idle one, or else one more.
func (s *Lines) Next() line.ID {
	if i := slices.IndexFunc(*s.Fleet, func(l line.Line) bool { return !l.Running() }); i >= 0 {
		return line.ID(i + 1)
	}
	return line.ID(len(*s.Fleet) + 1)
}

// IsStop reports whether a line may call at a cell.
func (s *Lines) IsStop(cell world.Point) bool {
	t, ok := s.townAt(cell)
	return ok && (s.Zoo != world.Home || (*s.Found)[t.Site]) || slices.Contains(s.Yards(s.Zoo), cell)
}

func (s *Lines) townAt(gate world.Point) (town.Town, bool) {
	site, ok := s.World.SiteAt(gate)
	if !ok || s.Site(site).Gate != gate {
		return town.Town{}, false
	}
	return town.Find(s.Towns, site)
}

// Run gives a line a round whose ways are known, and buys its vehicle if it is the next one.
// The stops that it keeps go on flowing.
func (s *Lines) Run(id line.ID, round line.Round, ways [][]world.Point) {
	if int(id) > len(*s.Fleet) {
		*s.Fleet = append(*s.Fleet, line.Line{ID: id, Drive: fleet.Parked(s.Home())})
	}
	l, _ := s.Line(id)
	was := *l
	l.Round, l.Ways, l.Calls = round.Clone(), slices.Clone(ways), nil
	for _, stop := range round.Stops {
		var call line.Call
		if i := was.Round.Index(stop.Cell); i >= 0 {
			call = was.Calls[i]
		}
		l.Calls = append(l.Calls, call)
	}
	l.Leg = slices.IndexFunc(l.Calls, func(c line.Call) bool { return !c.Aboard })
	if l.Leg < 0 {
		l.Leg = len(l.Calls)
	}
	l.Cost = s.Cost(l.Ways)
	s.recount(was.Round)
	s.recount(l.Round)
	_, wasTo := was.Round.Ends(was.Leg, s.Home())
	_, to := round.Ends(l.Leg, s.Home())
	if l.Cut || to != wasTo || was.Round.Via(was.Leg) != round.Via(l.Leg) {
		s.setOff(l)
	}
}

// Tidy drops the stops that are stops no more, such as the yard of a finished work.
func (s *Lines) Tidy() {
	for _, l := range *s.Fleet {
		round := l.Round
		for _, stop := range l.Round.Stops {
			if !s.IsStop(stop.Cell) {
				round = round.Without(stop.Cell)
			}
		}
		if round.Equal(l.Round) {
			continue
		}
		if ways, err := s.Ways(round); err == nil {
			s.Run(l.ID, round, ways)
		}
		if len(round.Stops) == 0 {
			s.Tell(s.Zoo, event.LineIdle{Line: l.ID})
		}
	}
}

func (s *Lines) recount(round line.Round) {
	for _, stop := range round.Stops {
		if t, ok := s.townAt(stop.Cell); ok {
			s.Recount(t.Site)
		}
	}
	s.ReviseFor(s.Zoo)
}

func (s *Lines) stopTime() calendar.Tick { return calendar.Tick(s.Rules.StopSeconds) * calendar.Second }
