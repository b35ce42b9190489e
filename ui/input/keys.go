package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Key repeat, in ticks.
const (
	repeatDelay    = 26
	repeatInterval = 3
)

type heldKey struct {
	key   ebiten.Key
	ticks int // 1 on the tick of the press
}

func (s *sample) pollKeys() {
	s.keys = s.keys[:0]
	for k := range ebiten.KeyMax + 1 {
		if inpututil.IsKeyJustPressed(k) {
			s.keys = append(s.keys, heldKey{k, 1})
		} else if ticks := inpututil.KeyPressDuration(k); ticks > 0 {
			s.keys = append(s.keys, heldKey{k, ticks})
		}
	}
	s.chars = ebiten.AppendInputChars(s.chars[:0])
	s.shift = ebiten.IsKeyPressed(ebiten.KeyShift)
	s.alt = ebiten.IsKeyPressed(ebiten.KeyAlt)
	s.command = touched(ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight)
	s.chord = 0
	for _, k := range s.keys {
		if k.ticks == 1 && s.systemShortcut() && types(k.key) {
			s.chord = latinLetter(k.key)
		}
	}
}

// touched reports whether one of some keys was down at any moment of the tick, which may be long.
func touched(keys ...ebiten.Key) bool {
	return slices.ContainsFunc(keys, func(k ebiten.Key) bool {
		return ebiten.IsKeyPressed(k) || inpututil.IsKeyJustReleased(k)
	})
}

func (s *sample) holds(key ebiten.Key) bool {
	return slices.ContainsFunc(s.keys, func(k heldKey) bool { return k.key == key })
}

// systemShortcut tells Control from AltGr, which Windows reports as Control with Alt.
func (s *sample) systemShortcut() bool { return s.command && !s.alt }

func readKeys(s *sample, st *State) {
	st.Shift, st.Alt, st.Command = s.shift, s.alt, s.systemShortcut()
	if !st.Command {
		st.Chars = append(st.Chars, s.chars...)
	}
	for _, k := range s.keys {
		switch {
		case !k.fires():
		case k.key == ebiten.KeyF11, s.alt && (k.key == ebiten.KeyEnter || k.key == ebiten.KeyNumpadEnter):
			st.Fullscreen = true
		default:
			st.Keys = append(st.Keys, k.key)
		}
	}
	if !s.command {
		st.Arrows.X = s.held(ebiten.KeyArrowRight) - s.held(ebiten.KeyArrowLeft)
		st.Arrows.Y = s.held(ebiten.KeyArrowDown) - s.held(ebiten.KeyArrowUp)
		st.Pan.X = s.push(ebiten.KeyArrowRight, ebiten.KeyD) - s.push(ebiten.KeyArrowLeft, ebiten.KeyA)
		st.Pan.Y = s.push(ebiten.KeyArrowDown, ebiten.KeyS) - s.push(ebiten.KeyArrowUp, ebiten.KeyW)
	}
}

// held is 1 while a key is down.
func (s *sample) held(key ebiten.Key) int {
	if s.holds(key) {
		return 1
	}
	return 0
}

// push is 1 while either key of a direction is held.
func (s *sample) push(arrow, letter ebiten.Key) int {
	if s.holds(arrow) || s.holds(letter) && !s.shift {
		return 1
	}
	return 0
}

func (k heldKey) fires() bool {
	switch k.key {
	case ebiten.KeyBackspace, ebiten.KeyDelete, ebiten.KeyTab, ebiten.KeyPageUp, ebiten.KeyPageDown,
		ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyArrowDown:
		if k.ticks >= repeatDelay {
			return (k.ticks-repeatDelay)%repeatInterval == 0
		}
	}
	return k.ticks == 1
}
