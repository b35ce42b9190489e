// Package system holds the panels about the program and not the zoo: settings, controls,
// skins, saving and the message log.
package system

import (
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/scenes/keys"
	"zooroute/scenes/packs"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/play"
	"zooroute/world"
)

// Group is what these panels ask for.
type Group struct {
	*kit.Kit
	Preferences Preferences
	Packs       *packs.Library
	ShowGallery func()
	// Inspect makes the next click name the file that draws what is under it.
	Inspect  func()
	Platform play.Platform
	// Session is nil for a game that is only shown.
	Session *Session
	// Guide is the player's help, or nil where there is no game.
	Guide kit.Panel

	Terrain  world.Land
	Seed     int64
	Size     int
	Calendar calendar.Calendar
	Log      Log
	Word     func(event.Event) (play.Message, bool)
	FlyTo    func(world.Point)
}

// Preferences are the player's settings.
type Preferences interface {
	Settings() play.Settings
	Apply(play.Settings) error
	KeyLabel(keys.Action) string
	PanLetters() string
}

// Log is what the player has been told.
type Log interface {
	Lines() []event.Stamped
	TopicOf(event.Stamped) play.Topic
}

func (g *Group) change(edit func(*play.Settings)) {
	next := g.Preferences.Settings()
	edit(&next)
	_ = g.Preferences.Apply(next) // it fails only on a language, and only those that load are offered
}
