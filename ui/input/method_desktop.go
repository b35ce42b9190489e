//go:build !js

package input

import (
	"image"
	"log"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
)

// inputMethod runs the system's input method while a field asks for it.
type inputMethod struct {
	composer textinput.Composer
	caret    image.Rectangle
	before   string
	told     string // what the session in progress believes to be before the caret

	asked  bool // Serve was called during the last tick
	on     bool // since an earlier tick
	broken bool

	typed     []rune // during this tick
	retracted int
	composing string
}

// Serve implements InputMethod.
func (m *inputMethod) Serve(caret image.Rectangle, before string) {
	m.asked, m.caret, m.before = true, caret, before
}

func (m *inputMethod) poll(s *sample) {
	wasOn, wasComposing := m.on, m.composing != ""
	m.on, m.asked = m.asked && !m.broken, false
	m.typed, m.retracted = m.typed[:0], 0
	if m.on {
		m.update()
	} else {
		m.composer.Cancel()
	}
	s.inputMethod, s.composing, s.retracted = m, m.composing, m.retracted
	if wasOn && m.on || len(m.typed) > 0 {
		s.chars = append(s.chars[:0], m.typed...) // the engine reports them both ways
	}
	if m.on && (wasComposing || m.composing != "") {
		s.keys = s.keys[:0] // Enter, Esc and the arrows choose among the candidates
	}
}

func (m *inputMethod) update() {
	if m.composer.OnNewSession == nil {
		m.composer.OnNewSession, m.composer.OnCommit = m.start, m.commit
		m.composer.OnComposition = func(c *textinput.Composition) { m.composing = c.Text() }
	}
	_, err := m.composer.Update()
	if err == nil && m.composing == "" && m.told != m.before { // the caret has moved
		m.composer.Cancel()
		_, err = m.composer.Update()
	}
	if err != nil {
		log.Printf("text is typed with no input method from now on: %v", err)
		m.broken = true
	}
}

func (m *inputMethod) start() *textinput.SessionOptions {
	m.told = m.before
	return &textinput.SessionOptions{CaretBounds: m.caret, TextBeforeCaret: m.before}
}

// commit may take characters back, as when a Mac offers accents for the letter just typed.
func (m *inputMethod) commit(c *textinput.Commit) {
	kept, _ := c.SurroundingText()
	taken := max(utf8.RuneCountInString(m.told)-utf8.RuneCountInString(kept), 0)
	unsent := min(taken, len(m.typed))
	m.typed = append(m.typed[:len(m.typed)-unsent], []rune(c.Text())...)
	m.retracted += taken - unsent
	m.before = kept + c.Text()
}
