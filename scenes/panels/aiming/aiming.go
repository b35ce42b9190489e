// Package aiming holds "Aim for this": the panel of a plan, and the card that pins its next step.
package aiming

import (
	"zooroute/game"
	"zooroute/game/aim"
	"zooroute/game/fauna"
	"zooroute/game/park"
	"zooroute/scenes/panels/kit"
	"zooroute/world"
)

// Group is what these panels ask for.
type Group struct {
	*kit.Kit
	Rules *game.Rules
	Plans Plans
	// Pursue takes the player to where a step is done.
	Pursue func(aim.Step)
}

// Plans is the player's aim, and the way to any.
type Plans interface {
	Aim() (aim.Aim, bool)
	Advice(aim.Aim) aim.Plan
	HasLook(fauna.SpeciesID, fauna.Look) bool
	Bush(fauna.Colour) (park.Kind, bool)
	Site(world.SiteIndex) world.Site
}
