package input

import (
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
	s.command = ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)
}

func readKeys(s *sample, st *State) {
	st.Chars = append(st.Chars, s.chars...)
	st.Shift, st.Alt = s.shift, s.alt
	var left, right, up, down int
	for _, k := range s.keys {
		switch {
		case !k.fires():
		case k.key == ebiten.KeyF11, s.alt && (k.key == ebiten.KeyEnter || k.key == ebiten.KeyNumpadEnter):
			st.Fullscreen = true
		default:
			st.Keys = append(st.Keys, k.key)
		}
		switch k.key {
		case ebiten.KeyArrowLeft, ebiten.KeyA:
			left = 1
		case ebiten.KeyArrowRight, ebiten.KeyD:
			right = 1
		case ebiten.KeyArrowUp, ebiten.KeyW:
			up = 1
		case ebiten.KeyArrowDown, ebiten.KeyS:
			down = 1
		}
	}
	if !s.command {
		st.Pan.X, st.Pan.Y = right-left, down-up
	}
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
