//go:build !js

package driver

import "github.com/hajimehoshi/ebiten/v2"

// Strike taps the key at a position, which on the player's layout types a character.
func (g *Game) Strike(key ebiten.Key, char rune) { g.Lean(key, char, 0) }

// Lean is Strike, held until the system has repeated the character some times.
func (g *Game) Lean(key ebiten.Key, char rune, repeats int) {
	const ticksBetweenRepeats = 2
	g.While(key, func() {
		for range 1 + repeats {
			g.session.TypeRune(char)
			g.Tick(ticksBetweenRepeats)
		}
	})
	g.Tick(1)
}
