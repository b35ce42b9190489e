package ui

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/ui/input"
)

// board is a clipboard that answers at once.
type board struct {
	text   string
	absent bool
}

func (b *board) Read() <-chan input.Transfer { return b.answer(b.text) }

func (b *board) Write(text string) <-chan input.Transfer {
	b.text = text
	return b.answer("")
}

func (b *board) answer(text string) <-chan input.Transfer {
	answer := make(chan input.Transfer, 1)
	answer <- input.Transfer{Text: text, Failed: b.absent}
	return answer
}

// marked is a draft with its selection in brackets.
func marked(d *draft) string {
	from, to := d.selection()
	return string(d.text[:from]) + "[" + d.selected() + "]" + string(d.text[to:])
}

func TestEditing(t *testing.T) {
	keys := func(keys ...ebiten.Key) input.State { return input.State{Keys: keys} }
	shift := func(in input.State) input.State { in.Shift = true; return in }
	word := func(in input.State) input.State { in.Command = true; return in }
	left, right, home := keys(ebiten.KeyArrowLeft), keys(ebiten.KeyArrowRight), keys(ebiten.KeyHome)
	erase := keys(ebiten.KeyBackspace)
	all, cut, paste := input.State{Chord: 'a'}, input.State{Chord: 'x'}, input.State{Chord: 'v'}
	type steps = []input.State
	for name, c := range map[string]struct {
		board board
		steps steps
		want  string
	}{
		"select":            {steps: steps{shift(left), shift(left)}, want: "Zoé p[ar]"},
		"select a word":     {steps: steps{home, shift(word(right))}, want: "[Zoé] par"},
		"leave a selection": {steps: steps{all, left}, want: "[]Zoé par"},
		"erase a word":      {steps: steps{word(erase)}, want: "Zoé []"},
		"erase at an end":   {steps: steps{keys(ebiten.KeyDelete), home, erase}, want: "[]Zoé par"},
		"type over":         {steps: steps{all, {Chars: []rune("É")}}, want: "É[]"},
		"take back":         {steps: steps{{Chars: []rune("ř"), Retracted: 1}}, want: "Zoé pař[]"},
		"cut and paste":     {steps: steps{shift(word(left)), cut, home, paste}, want: "par[]Zoé "},
		"paste lines":       {board{text: "\na\r\n\tb\x00\xff\n"}, steps{all, paste}, "a b[]"},
		"paste too much":    {board{text: strings.Repeat("é", 1<<20)}, steps{home, paste}, "ééééé[]Zoé par"},
		"paste nothing":     {board{text: "\n"}, steps{all, paste}, "[Zoé par]"},
		"cut to nowhere":    {board{absent: true}, steps{all, cut}, "[Zoé par]"},
	} {
		d := newDraft("Zoé par", 12)
		for _, in := range c.steps {
			in.Clipboard = &c.board
			d.edit(&in)
		}
		expect(t, name, marked(d), c.want)
		expect(t, name+": a warning", d.noClipboard, c.board.absent)
	}
}
