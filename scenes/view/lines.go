package view

import (
	"zooroute/game"
	"zooroute/game/fleet"
	"zooroute/game/ledger"
	"zooroute/game/line"
	"zooroute/game/park"
	"zooroute/world"
)

type lineQueries interface {
	NextLine() line.ID
	LineCard(line.ID) (line.Quote, bool)
	LineStops() []world.Point
	BeginLineQuote(game.RunLine) *game.LineQuoting
	BeginSteering(game.SteerTruck) *game.Quoting
	Destination(game.Trip) (world.Point, bool)
	RoundTo(...world.Point) game.RunLine
	RoundFor(good park.Good, yard ...world.Point) (game.RunLine, bool)
	Riders(city world.SiteIndex) int64
	GoodsAt(world.Point) line.Goods
	GoodsMadeAt(gate world.Point) []park.Good
	GoodsInUse(park.Good) int
	Makers(park.Good) []world.Site
	Shortage(park.KindID) (line.Shortage, bool)
}

// Line is a line's standing order, and what its bus carries.
type Line struct {
	ID    line.ID
	Round line.Round
	Calls []line.Call
	Ways  [][]world.Point
	Leg   int
	Cut   bool
	Cargo []park.Good
}

// Running reports whether the line has an order.
func (l Line) Running() bool { return len(l.Round.Stops) > 0 }

// lineMemory keeps the copies of the lines until the game changes.
type lineMemory struct {
	lines    []Line
	revision int
	filled   bool
}

// Lines lists the lines that have been bought, in the order of their ids.
func (v *Game) Lines() []Line {
	if m := &v.lines; !m.filled || m.revision != v.game.Revision() {
		*m = lineMemory{revision: v.game.Revision(), filled: true}
		for _, l := range v.game.Lines() {
			m.lines = append(m.lines, v.lineOf(l.Clone()))
		}
	}
	return v.lines.lines
}

func (v *Game) lineOf(l line.Line) Line {
	copied := Line{ID: l.ID, Round: l.Round, Calls: l.Calls, Ways: l.Ways, Leg: l.Leg, Cut: l.Cut}
	for i, stop := range l.Round.Stops {
		if l.Calls[i].Aboard {
			copied.Cargo = append(copied.Cargo, v.game.GoodsMadeAt(stop.Cell)...)
		}
	}
	return copied
}

// Line is the zero value for one that has not been bought.
func (v *Game) Line(id line.ID) Line {
	if lines := v.Lines(); id >= 1 && int(id) <= len(lines) {
		return lines[id-1]
	}
	return Line{}
}

// BusPrice is what it costs to run a line.
func (v *Game) BusPrice(id line.ID) ledger.Coins { return v.game.BusPrice(id) }

// Bus is where a line's vehicle is at one moment.
type Bus struct {
	At, Next world.Point // the same while it stands still
	Progress float64     // from At to Next, 0 to 1
	Out      bool        // it is not in its garage
}

// Bus is the zero value for a line that has not been bought.
func (v *Game) Bus(id line.ID) Bus {
	if id < 1 || int(id) > len(v.game.Lines()) {
		return Bus{}
	}
	return busOf(&v.game.Lines()[id-1])
}

// RivalBuses yields the bus of each rival that has one.
func (v *Game) RivalBuses(yield func(world.SiteIndex, Bus) bool) {
	for _, z := range v.game.Zoos()[1:] {
		if len(z.Lines) > 0 && !yield(z.Site, busOf(&z.Lines[0])) {
			return
		}
	}
}

func busOf(l *line.Line) Bus {
	bus := Bus{At: l.At, Next: l.At, Out: l.Running() || l.Cut || !l.Arrived()}
	if l.Needed > 0 {
		bus.Next, bus.Progress = l.Ahead[0], float64(l.Progress)/float64(l.Needed)
	}
	return bus
}

// Steerable reports whether a truck of the player's is on an errand whose route can be dragged.
func (v *Game) Steerable(id fleet.TruckID) bool {
	t := v.truck(id)
	return t.Order != nil && !t.Arrived()
}

// Waypoint is the one that a truck of the player's has yet to pass on its present leg.
func (v *Game) Waypoint(id fleet.TruckID) fleet.Waypoint { return v.truck(id).Via }
