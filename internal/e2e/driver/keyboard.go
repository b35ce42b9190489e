//go:build !js

package driver

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"
)

// Strike taps the key at a position, which on the player's layout types a character.
func (g *Game) Strike(key ebiten.Key, char rune) { g.Lean(key, char, 0) }

// Lean is Strike, held until the system has repeated the character some times.
func (g *Game) Lean(key ebiten.Key, char rune, repeats int) {
	const ticksBetweenRepeats = 2
	g.While(key, func() {
		for range 1 + repeats {
			g.typeRune(char)
			g.Tick(ticksBetweenRepeats)
		}
	})
	g.Tick(1)
}

// typeRune does as desktops do, which report a character to an open input method as well.
func (g *Game) typeRune(r rune) {
	g.session.TypeRune(r)
	if g.method != nil && !g.method.IsClosed() {
		g.method.Commit(string(r))
	}
}

// Chord taps a key with Control held.
func (g *Game) Chord(key ebiten.Key) { g.While(ebiten.KeyControlLeft, func() { g.Key(key) }) }

// InputMethod is the system's side of the field in use.
func (g *Game) InputMethod() *vmhost.GuestTextInput {
	g.t.Helper()
	if g.Tick(2); g.method == nil || g.method.IsClosed() {
		g.t.Fatal("the game has asked for no input method")
	}
	return g.method
}
