package view

import (
	"zooroute/game"
	"zooroute/game/aim"
)

// aimQueries plan: ask them when the game's revision has changed, not every frame.
type aimQueries interface {
	Aim() (aim.Aim, bool)
	PlanFor(aim.Aim) aim.Plan
	Advice(aim.Aim) aim.Plan
	CommandFor(aim.Step) (game.Command, bool)
}
