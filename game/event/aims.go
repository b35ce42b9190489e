package event

import (
	"zooroute/game/aim"
	"zooroute/game/fauna"
)

// AimTaken is the player setting their heart on a coat.
type AimTaken struct {
	Aim  aim.Aim    `json:"aim"`
	Look fauna.Look `json:"look"` // that the plan leads to
}

// AimReached is the arrival or the birth of the animal that was aimed at.
type AimReached struct {
	Animal fauna.Animal `json:"animal"`
}

func (AimTaken) Name() Name   { return "AIM_TAKEN" }
func (AimReached) Name() Name { return "AIM_REACHED" }
