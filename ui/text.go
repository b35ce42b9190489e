package ui

import (
	"image"
	"strings"
)

// Text sizes, in logical pixels.
const (
	titleSize   = 28
	headerSize  = 21
	headingSize = 18
	controlSize = 16
	labelSize   = 15
	captionSize = 13
	badgeSize   = 12
)

// Tone is the colour of text, by its meaning.
type Tone uint8

// Tones. Normal suits the surface beneath: dark on paper, light on a green button.
const (
	Normal Tone = iota
	Muted
	Good
	Bad
	Accent
	OnDark
)

// Title is the largest text. Like all text, it wraps to its width.
func Title(s string) *Node { return newText(s, titleSize).Bold() }

// Heading is bold text that names a section.
func Heading(s string) *Node { return newText(s, headingSize).Bold() }

// Label is body text.
func Label(s string) *Node { return newText(s, labelSize) }

// Caption is small text.
func Caption(s string) *Node { return newText(s, captionSize) }

// UnlessBlank is the text node, or nothing if it has no text, for which it would keep a line.
func (n *Node) UnlessBlank() *Node {
	if n.text == "" {
		return nil
	}
	return n
}

// Tone colours the text in the node.
func (n *Node) Tone(tone Tone) *Node { return restyle(n, func(t *textWidget) { t.tone = tone }) }

// Bold thickens the text in the node.
func (n *Node) Bold() *Node { return restyle(n, func(t *textWidget) { t.bold = true }) }

// OneLine keeps the text in the node from wrapping. If a little too long it shrinks, and otherwise it ends
// with an ellipsis.
func (n *Node) OneLine() *Node { return restyle(n, func(t *textWidget) { t.oneLine = true }) }

// Centered centres each line of the text in the node.
func (n *Node) Centered() *Node { return restyle(n, func(t *textWidget) { t.align = Middle }) }

// Outlined makes the text in the node light with a dark edge, to be read over the map.
func (n *Node) Outlined() *Node { return restyle(n, func(t *textWidget) { t.outlined = true }) }

func newText(s string, size float64) *Node {
	n := newNode(&textWidget{size: size})
	n.text = s
	return n
}

type textWidget struct {
	plain
	size                    float64
	tone                    Tone
	align                   Alignment
	bold, oneLine, outlined bool
	shrinks                 bool // a little, if that keeps it on one line
	lines                   []textLine
}

type textLine struct {
	phrase
	at image.Point
}

func (t *textWidget) font(r *Root) font { return font{max(1, r.px(t.size)), t.bold} }

func (t *textWidget) split(r *Root, s string, width int) (font, []string) {
	f := t.font(r)
	if t.oneLine {
		s = strings.ReplaceAll(s, "\n", " ")
	}
	for small := f; (t.oneLine || t.shrinks) && 4*small.size >= 3*f.size; small.size-- {
		if r.theme.width(small, s) <= width {
			return small, []string{s}
		}
	}
	if t.oneLine {
		return f, []string{r.theme.shorten(f, s, width)}
	}
	return f, r.theme.wrap(f, s, width)
}

func (t *textWidget) measure(r *Root, n *Node, width int) extent {
	_, lines := t.split(r, n.text, width)
	f := t.font(r)
	e := rigid(image.Pt(0, len(lines)*f.lineHeight()))
	for _, line := range lines {
		e.size.X = max(e.size.X, r.theme.width(f, line))
	}
	if t.oneLine {
		// Asking for all the room keeps the text from being shortened twice.
		e.size.X = min(width, r.theme.width(f, strings.ReplaceAll(n.text, "\n", " ")))
		e.least.X = min(e.size.X, 2*f.size)
		return e
	}
	for word := range strings.FieldsFuncSeq(n.text, func(r rune) bool { return r == ' ' || r == '\n' }) {
		e.least.X = max(e.least.X, r.theme.width(f, word))
	}
	e.least.X = min(e.least.X, e.size.X)
	return e
}

func (t *textWidget) arrange(r *Root, n *Node, area image.Rectangle) {
	f, lines := t.split(r, n.text, area.Dx())
	y := area.Min.Y + (area.Dy()-len(lines)*f.lineHeight())/2
	if len(lines) > 1 {
		y = area.Min.Y
	}
	t.lines = t.lines[:0]
	for i, line := range lines {
		x := area.Min.X + t.align.offset(area.Dx()-r.theme.width(f, line))
		t.lines = append(t.lines, textLine{phrase{f, line}, image.Pt(x, y+i*f.lineHeight())})
	}
}

func (t *textWidget) draw(p *painter, _ *Node) {
	ink := t.ink(p)
	for _, line := range t.lines {
		if t.outlined {
			p.halo(line.phrase, line.at, p.color(colorInk))
		} else if t.bold && p.emboss.a > 0 {
			p.write(line.phrase, line.at.Add(image.Pt(0, p.px(1))), p.emboss)
		}
	}
	for _, line := range t.lines {
		p.write(line.phrase, line.at, ink)
	}
}

func (t *textWidget) ink(p *painter) rgba {
	var c rgba
	switch t.tone {
	case Muted:
		c = p.color(colorMuted)
	case Good:
		c = p.color(colorGood)
	case Bad:
		c = p.color(colorBad)
	case Accent:
		c = p.color(colorAccent)
	default:
		if t.tone == OnDark || t.outlined {
			return p.color(colorLight)
		}
		return p.ink
	}
	if t.outlined || p.emboss.a > 0 {
		return c.lightened(0.55) // the tones are chosen for paper
	}
	return c
}
