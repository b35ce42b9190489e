// Package line describes the standing orders that bring towns' visitors and goods to the park.
package line

import (
	"slices"

	"zooroute/game/calendar"
	"zooroute/game/fleet"
	"zooroute/game/ledger"
	"zooroute/game/park"
	"zooroute/world"
)

// ID numbers the lines from 1.
type ID int

// The most lines of a zoo, and the most stops of a line.
const (
	MaxLines = 5
	MaxStops = 3
)

// Rules is the content of lines.json.
type Rules struct {
	Vehicles     []Vehicle    `json:"vehicles"`
	Seats        int64        `json:"seats"`         // filled at each call in a town
	RiderPercent int          `json:"rider_percent"` // of a town's people who like the zoo, the most who ride
	Crates       int          `json:"crates"`        // of each good, loaded at each call
	LoadValue    ledger.Coins `json:"load_value"`    // of what one town puts on board, for tolls
	StopSeconds  int          `json:"stop_seconds"`
}

// Vehicle is what it takes to have one more line.
type Vehicle struct {
	Level int          `json:"level"`
	Price ledger.Coins `json:"price"`
}

// Line is a vehicle and its standing order. With no stops, it goes home and stays there.
type Line struct {
	fleet.Drive
	ID    ID              `json:"id"`
	Round Round           `json:"round"`
	Calls []Call          `json:"calls"` // one for each stop
	Ways  [][]world.Point `json:"ways"`  // of each leg, in fair weather
	Cost  world.Cost      `json:"cost"`  // of them all, when last measured
	Leg   int             `json:"leg"`   // being driven, or next
	Ready calendar.Tick   `json:"ready"` // when it leaves the stop where it stands

	Cut     bool `json:"cut,omitempty"` // it waits for a way to open
	InStorm bool `json:"in_storm,omitempty"`
}

// Call is how far a line has come with one of its stops.
type Call struct {
	Aboard bool `json:"aboard,omitempty"` // it has been there in this round
	Served bool `json:"served,omitempty"` // a load from there has reached the park
}

// Running reports whether the line has an order.
func (l *Line) Running() bool { return len(l.Round.Stops) > 0 }

// Clone shares only the route ahead, which is replaced but never edited.
func (l Line) Clone() Line {
	l.Round, l.Calls, l.Ways = l.Round.Clone(), slices.Clone(l.Calls), slices.Clone(l.Ways)
	for i, way := range l.Ways {
		l.Ways[i] = slices.Clone(way)
	}
	return l
}

// Goods counts crates a day.
type Goods map[park.Good]int

// Quote is what a round brings each day, once it has been driven. The weather has no part in it.
type Quote struct {
	Price      ledger.Coins // of the vehicle, if it is a new one
	Ways       [][]world.Point
	Cost       world.Cost
	Time       calendar.Tick // of a round, stops included
	Visitors   int64         // beyond those of the other lines
	Spare      bool          // some seats stay empty, for want of visitors
	Goods      Goods
	Tolls      ledger.Coins
	RoundTolls ledger.Coins // of one round
	Delays     []Delay      // the slowest stretches, then the booths
}

// Delay is a crossing, a booth or a kind of land where each round loses time or coins. For land, Cell
// is in its slowest stretch.
type Delay struct {
	Cell world.Point
	Time calendar.Tick // more than over a plain
	Toll ledger.Coins
}

// Shortage is a good that a piece needs more of than the lines bring.
type Shortage struct {
	Good    park.Good
	Missing int // crates a day
	Coming  ID  // a line whose first load will make up for it, or 0
}
