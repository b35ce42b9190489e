// Package keys is the table of the game's shortcuts: what each does, which key the player
// has given it, and how that key is named on screen.
package keys

import "zooroute/assets/lang"

// Action is something that a shortcut does.
type Action int

// The actions, in the order of the Controls panel.
const (
	Zoo Action = iota
	Market
	Requests
	Nursery
	Trucks
	Album
	Career
	Log
	Settings
	Help
	Goal
	Pause
	NormalSpeed
	FastSpeed
	FasterSpeed
	ZoomIn
	ZoomOut
	Home
	Overlay
	DrawPen
	DrawPath
	DrawWater
	DrawFlowers
	Pieces
	FindPiece
	Move
	Remove
	Pipette
	BuyLand
	Turn
	Undo
	Redo
	// Count is the number of actions, to range over.
	Count
)

// entry is an action's line in the table.
type entry struct {
	name string // in settings.json and in the catalogues, so it must not change
	key  Key    // until the player chooses another
}

// The default letters avoid those that move the map on QWERTY and AZERTY keyboards.
func (a Action) entry() entry {
	return [Count]entry{
		Zoo:         {"zoo", "e"},
		Market:      {"market", "m"},
		Requests:    {"requests", "r"},
		Nursery:     {"nursery", "n"},
		Trucks:      {"trucks", "t"},
		Album:       {"album", "c"},
		Career:      {"career", "b"},
		Log:         {"log", "l"},
		Settings:    {"settings", "p"},
		Help:        {"help", "?"},
		Goal:        {"goal", "g"},
		Pause:       {"pause", space},
		NormalSpeed: {"normal_speed", "1"},
		FastSpeed:   {"fast_speed", "2"},
		FasterSpeed: {"faster_speed", "3"},
		ZoomIn:      {"zoom_in", "+"},
		ZoomOut:     {"zoom_out", "-"},
		Home:        {"home", "h"},
		Overlay:     {"overlay", "o"},
		DrawPen:     {"pen", "f"},
		DrawPath:    {"path", "j"},
		DrawWater:   {"water", "u"},
		DrawFlowers: {"flowers", "y"},
		Pieces:      {"pieces", "i"},
		FindPiece:   {"find_piece", "/"},
		Move:        {"move", "v"},
		Remove:      {"remove", "x"},
		Pipette:     {"pipette", "k"},
		BuyLand:     {"land", "0"},
		Turn:        {"turn", "r"},
		Undo:        {"undo", "z"},
		Redo:        {"redo", "y"},
	}[a]
}

func (a Action) String() string { return a.entry().name }

// Title is the key of the action's name in the catalogues.
func (a Action) Title() lang.Key { return lang.Key("keys.action." + a.String()) }

// repeats reports whether the action goes on while its key is held.
func (a Action) repeats() bool { return a == ZoomIn || a == ZoomOut }

// scope is when an action's key is read. Two actions share a key only if their scopes differ.
type scope int

const (
	anywhere    scope = iota
	pieceInHand       // and then ahead of whatever else the key does
	withCommand       // held: Ctrl, or Cmd on a Mac
)

func (a Action) scope() scope {
	switch a {
	case Turn:
		return pieceInHand
	case Undo, Redo:
		return withCommand
	}
	return anywhere
}

// Chorded reports whether the action's key is a letter that is pressed with Ctrl.
func (a Action) Chorded() bool { return a.scope() == withCommand }
