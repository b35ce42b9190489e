// Package hud holds the parts of the interface that stay on screen while playing.
package hud

import (
	"zooroute/game/aim"
	"zooroute/game/goal"
	"zooroute/scenes/panels"
	"zooroute/scenes/play"
	"zooroute/scenes/view"
	"zooroute/ui"
)

// HUD is what the map and the zoo show around their picture, with the panels that it opens.
type HUD struct {
	*panels.Panels
	play *play.Play
	game *view.Game

	chosen goal.ID // of those on offer
	aimed  aim.Aim
	turns  int // how far a phone's one card has been turned from the aim
	under  underPanel
}

// New makes the interface of a game, which its scenes share.
func New(p *play.Play, stage panels.Stage) *HUD {
	h := &HUD{Panels: panels.New(p, stage), play: p, game: p.Game}
	h.Tools.Clearing = h.Clearing
	return h
}

// onChange is ui.Watch that reads its key only when the game has changed.
func onChange[K comparable](g *view.Game, read func() K, build func(K) *ui.Node) *ui.Node {
	var key K
	revision := -1
	return ui.Watch(func() K {
		if now := g.Revision(); now != revision {
			key, revision = read(), now
		}
		return key
	}, build)
}
