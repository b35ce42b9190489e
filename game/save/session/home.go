// Package session looks after a game while it is played: it saves it, records it and exports it.
package session

import (
	"cmp"
	"strings"
	"time"
	"unicode"

	"zooroute/game"
	"zooroute/game/save"
	"zooroute/game/save/pace"
)

// Home is where a player's games are kept, and the ways in and out of it.
type Home struct {
	Rules   *game.Rules
	Version string // of the game, for its recordings
	Library save.Library
	Now     func() time.Time // the player's clock, in the player's zone
	// Deliver puts a file where the player will find it, and says where that is.
	Deliver func(name string, data []byte) (where string, err error)
	// Pick asks the player for a file, which arrives on Picked. It is nil where files are dropped instead.
	Pick   func()
	Picked <-chan Incoming
	// Saved, if set, is called after each good save, on any goroutine.
	Saved func()
	// Fragile, if set, reports whether the system may erase the store unasked, as a browser may.
	Fragile func() bool
	// Installer, if set, returns the way to install the game, or nil while there is none.
	Installer func() (install func())
}

// Incoming reads a file that the player chose. It may wait.
type Incoming func() ([]byte, error)

// NewGame starts a game now, in a new slot.
func (h *Home) NewGame(setup game.Setup, pacer *pace.Pacer) (save.Opened, error) {
	setup.Clock, setup.Progress = h.now(), pacer.Reached
	g, err := game.New(h.Rules, setup)
	if err != nil {
		return save.Opened{}, err
	}
	return save.Opened{Game: g, Slot: h.Library.Create()}, nil
}

// Import opens a save from elsewhere in a new slot, so it replaces nothing and can be played
// even when the store is full.
func (h *Home) Import(read Incoming, pacer *pace.Pacer) (save.Opened, error) {
	data, err := read()
	if err != nil {
		return save.Opened{}, err
	}
	opened, err := save.Open(data, h.Rules, pacer)
	if err != nil {
		return save.Opened{}, err
	}
	opened.Slot, opened.Card.Saved = h.Library.Create(), 0
	return opened, nil
}

// ExportSlot delivers a slot's latest save.
func (h *Home) ExportSlot(entry save.Entry) (where string, err error) {
	data, err := h.Library.Export(entry.ID)
	if err != nil {
		return "", err
	}
	return h.Deliver(fileName(entry.Card, save.Save), data)
}

// ExportPicture delivers a PNG of a zoo.
func (h *Home) ExportPicture(zoo string, png []byte) (where string, err error) {
	return h.Deliver(baseName(save.Card{Name: zoo, Saved: h.now()})+".png", png)
}

func (h *Home) now() game.WallTime { return game.WallTimeOf(h.Now()) }

func fileName(card save.Card, kind save.Kind) string { return baseName(card) + kind.Extension() }

// baseName keeps only the letters and digits of a zoo's name, which make no path on any system.
func baseName(card save.Card) string {
	const enoughWords = 6
	words := strings.FieldsFunc(card.Name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	name := strings.Join(words[:min(len(words), enoughWords)], "-")
	return cmp.Or(name, "Zooroute") + card.Saved.Time().Format("-2006-01-02-150405")
}
