package lines

import (
	"zooroute/game/calendar"
	"zooroute/game/ledger"
	"zooroute/game/line"
	"zooroute/game/park"
	"zooroute/game/town"
	"zooroute/world"
)

// Quote tells what a line brings each day by a round, or would.
func (s *Lines) Quote(id line.ID, round line.Round, ways [][]world.Point, cost world.Cost) line.Quote {
	q := line.Quote{Ways: ways, Cost: cost, Time: s.roundTime(round, cost), Goods: line.Goods{}}
	for _, stop := range round.Stops {
		t, ok := s.townAt(stop.Cell)
		if !ok {
			continue
		}
		for _, good := range t.Goods {
			q.Goods[good] += s.crates(q.Time)
		}
		seats, left := s.seats(q.Time), max(0, s.riding(t.Site)-s.seatsFrom(t.Site, id))
		q.Visitors, q.Spare = q.Visitors+min(seats, left), q.Spare || left < seats
	}
	q.Delays, q.RoundTolls = s.delays(round, ways)
	q.Tolls = perDay(s, q.RoundTolls, q.Time)
	return q
}

func (s *Lines) roundTime(round line.Round, cost world.Cost) calendar.Tick {
	return max(1, s.Driver.Time(cost)+calendar.Tick(round.Legs())*s.stopTime())
}

// perDay is rounded up, so that the longest round still brings something.
func perDay[T ~int | ~int64](s *Lines, each T, round calendar.Tick) T {
	return T((int64(each)*int64(s.Calendar.Day()) + int64(round) - 1) / int64(round))
}

func (s *Lines) crates(round calendar.Tick) int  { return perDay(s, s.Rules.Crates, round) }
func (s *Lines) seats(round calendar.Tick) int64 { return perDay(s, s.Rules.Seats, round) }

// riding is the most riders that a town has for all the lines.
func (s *Lines) riding(city world.SiteIndex) int64 {
	return s.Keen(city, s.Zoo) * int64(s.Rules.RiderPercent) / 100
}

// link is a town at which a running line calls.
type link struct {
	*line.Line
	line.Call
	town.Town
}

func (s *Lines) links(yield func(link) bool) {
	for i := range *s.Fleet {
		l := &(*s.Fleet)[i]
		for n, stop := range l.Round.Stops {
			if t, ok := s.townAt(stop.Cell); ok && !l.Cut && !yield(link{l, l.Calls[n], t}) {
				return
			}
		}
	}
}

// seatsFrom adds up the daily seats of the lines that serve a town, with one left out.
func (s *Lines) seatsFrom(city world.SiteIndex, except line.ID) (seats int64) {
	for k := range s.links {
		if k.Site == city && k.Served && k.ID != except {
			seats += s.seats(s.roundTime(k.Round, k.Cost))
		}
	}
	return seats
}

// Riders is how many visitors the lines bring from a town each day.
func (s *Lines) Riders(city world.SiteIndex) int64 {
	if seats := s.seatsFrom(city, 0); seats > 0 {
		return min(seats, s.riding(city))
	}
	return 0
}

// Supply is the crates of a good that reach the park each day.
func (s *Lines) Supply(good park.Good) (crates int) {
	for k := range s.links {
		if k.Served && k.Makes(good) {
			crates += s.crates(s.roundTime(k.Round, k.Cost))
		}
	}
	return crates
}

// Coming is the line whose first load would make up for some missing crates, or 0.
func (s *Lines) Coming(good park.Good, missing int) line.ID {
	for k := range s.links {
		if !k.Served && k.Makes(good) {
			missing -= s.crates(s.roundTime(k.Round, k.Cost))
			if missing <= 0 {
				return k.ID
			}
		}
	}
	return 0
}

// GoodsAt is what the lines that have called at a stop bring there each day, from their other stops.
func (s *Lines) GoodsAt(cell world.Point) line.Goods {
	goods := line.Goods{}
	for k := range s.links {
		brings := called(k.Line, cell) && (k.Aboard || k.Served) && s.Site(k.Site).Gate != cell
		if brings || cell == s.Home() && k.Served {
			for _, good := range k.Goods {
				goods[good] += s.crates(s.roundTime(k.Round, k.Cost))
			}
		}
	}
	return goods
}

// CallsAt reports whether a running line has come to one of its stops.
func (s *Lines) CallsAt(cell world.Point) bool {
	for i := range *s.Fleet {
		if l := &(*s.Fleet)[i]; !l.Cut && called(l, cell) {
			return true
		}
	}
	return false
}

func called(l *line.Line, cell world.Point) bool {
	i := l.Round.Index(cell)
	return i >= 0 && l.Calls[i] != line.Call{}
}

// aboard lists the towns whose load a vehicle carries.
func (s *Lines) aboard(l *line.Line) (towns []town.Town) {
	for i, stop := range l.Round.Stops {
		if t, ok := s.townAt(stop.Cell); ok && l.Calls[i].Aboard {
			towns = append(towns, t)
		}
	}
	return towns
}

// toll is due at a cell for the loads of some towns.
func (s *Lines) toll(p world.Point, loads int) ledger.Coins {
	if percent := s.World.TollPercent(p); percent > 0 {
		return ledger.Coins(loads) * max(1, s.Rules.LoadValue.Percent(percent))
	}
	return 0
}
