package event

import (
	"zooroute/game/ledger"
	"zooroute/game/work"
	"zooroute/world"
)

// WorkBegan is a bridge, a tunnel or a ferry paid for. Its cell is the yard.
type WorkBegan struct {
	Cell
	Kind  world.Crossing `json:"kind"`
	Coins ledger.Coins   `json:"coins"`
}

// WorkRose is a work reaching a stage short of its last.
type WorkRose struct {
	Cell
	Kind  world.Crossing `json:"kind"`
	Stage work.Stage     `json:"stage"`
}

// WorkFinished is a work opening to every truck. Its cell is the middle of the span.
type WorkFinished struct {
	Cell
	Kind world.Crossing `json:"kind"`
}

// WorkCalledOff is a work given up.
type WorkCalledOff struct {
	Cell
	Kind   world.Crossing `json:"kind"`
	Refund ledger.Coins   `json:"refund"`
}

func (WorkBegan) Name() Name     { return "WORK_BEGAN" }
func (WorkRose) Name() Name      { return "WORK_ROSE" }
func (WorkFinished) Name() Name  { return "WORK_FINISHED" }
func (WorkCalledOff) Name() Name { return "WORK_CALLED_OFF" }
