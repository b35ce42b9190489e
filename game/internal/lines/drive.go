package lines

import (
	"errors"
	"slices"

	"zooroute/game/event"
	"zooroute/game/fleet"
	"zooroute/game/internal/driving"
	"zooroute/game/internal/route"
	"zooroute/game/ledger"
	"zooroute/game/line"
	"zooroute/world"
)

// Step takes every vehicle one tick further. Once an hour, it drops the stops that have gone, and
// the lines that are cut look for a way again.
func (s *Lines) Step(newHour bool) {
	if newHour {
		s.Tidy()
	}
	speed := s.Driver.Speed()
	for i := range *s.Fleet {
		switch l := &(*s.Fleet)[i]; {
		case l.Cut:
			if newHour {
				s.setOff(l)
			}
		case l.Arrived():
			if l.Running() && s.Now() >= l.Ready {
				s.setOff(l)
			}
		case !s.open(l.Ahead[:min(2, len(l.Ahead))]): // a tick may take it into the second
			l.Drive = fleet.Parked(l.At)
			s.setOff(l)
		default:
			l.Advance(s.World, speed, func(p world.Point) { s.enter(l, p) })
			if l.Arrived() {
				s.call(l)
			}
		}
	}
}

// setOff starts the present leg from wherever the vehicle is, or has it wait.
func (s *Lines) setOff(l *line.Line) {
	from, to := l.Round.Ends(l.Leg, s.Home())
	via := l.Round.Via(l.Leg)
	var path []world.Point
	var err error
	if l.Running() {
		path, err = s.remeasure(l)
	}
	if err == nil && (!l.Running() || l.Origin() != from) {
		path, err = s.Driver.By(via).Leg(l.Origin(), to, &driving.Search{Finder: s.Finder}, route.Whole())
	}
	s.setCut(l, err != nil)
	if err != nil {
		l.Drive = fleet.Parked(l.At)
		return
	}
	l.Follow(path)
	l.Keep(via)
	if slices.ContainsFunc(path, s.stormy) {
		l.Review = fleet.ReviewWhole
	}
	if l.Arrived() {
		s.call(l)
	}
}

// remeasure looks for a cheaper way for the present leg, within a tick's budget unless the known one has closed.
func (s *Lines) remeasure(l *line.Line) ([]world.Point, error) {
	leg := l.Leg
	if l.Round.Shuttle() {
		leg = 0
	}
	open, budget := s.open(l.Ways[leg]), route.Whole()
	if open {
		budget = s.Driver.TickBudget()
	}
	switch found, err := s.leg(l.Round, leg, &driving.Search{Finder: s.Finder}, budget); {
	case errors.Is(err, world.ErrUnfinished):
	case err != nil:
		return nil, err
	case !open || s.wayCost(found) < s.wayCost(l.Ways[leg]):
		l.Ways[leg] = found
		if l.Round.Shuttle() {
			l.Ways[1] = route.Reversed(found)
		}
	}
	if cost := s.Cost(l.Ways); cost != l.Cost {
		l.Cost = cost
		s.recount(l.Round)
	}
	return l.Ways[l.Leg], nil
}

func (s *Lines) setCut(l *line.Line, cut bool) {
	if l.Cut == cut {
		return
	}
	l.Cut = cut
	if cut {
		s.Tell(s.Zoo, event.LineCut{Line: l.ID, Cell: event.Cell(l.At)})
	} else {
		s.Tell(s.Zoo, event.LineResumed{Line: l.ID, Cell: event.Cell(l.At)})
	}
	s.recount(l.Round)
}

func (s *Lines) open(cells []world.Point) bool {
	return !slices.ContainsFunc(cells, func(p world.Point) bool { return !s.World.Drivable(p) })
}

func (s *Lines) stormy(p world.Point) bool { return s.World.Weather(p) == world.Storm }

func (s *Lines) enter(l *line.Line, p world.Point) {
	s.Enter(s.Zoo, p)
	if s.World.TollPercent(p) > 0 {
		if due := s.toll(p, len(s.aboard(l))); due > 0 {
			paid := s.Ledger.Pay(s.Now(), ledger.LineTolls, due)
			s.Tell(s.Zoo, event.LineTollPaid{Line: l.ID, Cell: event.Cell(p), Coins: paid})
		}
	}
	stormy := s.stormy(p)
	if stormy && !l.InStorm {
		s.Tell(s.Zoo, event.LineSlowed{Line: l.ID, Cell: event.Cell(p)})
	}
	l.InStorm = stormy
}

// call ends a leg: the vehicle loads at a stop, or unloads at the park.
func (s *Lines) call(l *line.Line) {
	l.Ready = s.Now() + s.stopTime()
	s.ReviseFor(s.Zoo)
	if l.Leg < len(l.Calls) {
		l.Calls[l.Leg].Aboard = true
		l.Leg++
		return
	}
	for i, call := range l.Calls {
		l.Calls[i] = line.Call{Served: call.Served || call.Aboard}
		if t, ok := s.townAt(l.Round.Stops[i].Cell); ok && call.Aboard && !call.Served {
			s.AnnounceFor(s.Zoo, event.LineServes{Line: l.ID, Cell: event.Cell(l.At), City: t.Site, Goods: t.Goods})
			s.Recount(t.Site)
		}
	}
	l.Leg = 0
}
