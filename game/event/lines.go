package event

import (
	"zooroute/game/ledger"
	"zooroute/game/line"
	"zooroute/game/park"
	"zooroute/world"
)

// LineOpened is a line's first round, at its first stop. A vehicle that was already bought costs nothing.
type LineOpened struct {
	Line line.ID `json:"line"`
	Cell
	Coins ledger.Coins `json:"coins"`
}

// LineServes is a line's first load from a town, as it reaches the park.
type LineServes struct {
	Line line.ID `json:"line"`
	Cell
	City  world.SiteIndex `json:"city"`
	Goods []park.Good     `json:"goods"`
}

// LineTollPaid is a line's vehicle entering a toll zone with a load.
type LineTollPaid struct {
	Line line.ID `json:"line"`
	Cell
	Coins ledger.Coins `json:"coins"`
}

// LineSlowed is a line's vehicle driving into a storm.
type LineSlowed struct {
	Line line.ID `json:"line"`
	Cell
}

// LineCut is a vehicle that finds no way on, and waits.
type LineCut struct {
	Line line.ID `json:"line"`
	Cell
}

// LineResumed is the end of that wait.
type LineResumed struct {
	Line line.ID `json:"line"`
	Cell
}

// LineIdle is a line whose last stop has gone.
type LineIdle struct {
	Line line.ID `json:"line"`
}

func (LineOpened) Name() Name   { return "LINE_OPENED" }
func (LineServes) Name() Name   { return "LINE_SERVES" }
func (LineTollPaid) Name() Name { return "LINE_TOLL_PAID" }
func (LineSlowed) Name() Name   { return "LINE_SLOWED_BY_STORM" }
func (LineCut) Name() Name      { return "LINE_CUT" }
func (LineResumed) Name() Name  { return "LINE_RESUMED" }
func (LineIdle) Name() Name     { return "LINE_IDLE" }
