package ui

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/skin"
	"zooroute/ui/input"
)

const (
	knobSize   = 24 // logical pixels
	sliderStep = 0.05
)

// Bar shows a fraction from 0 to 1. With an ID it glides to a new value across rebuilds.
func Bar(fraction float64, c skin.ColorName) *Node {
	return newNode(&bar{fraction: unit(fraction), color: c}).Height(14)
}

// unit clamps to 0..1, and reads the NaN of 0/0 as empty.
func unit(v float64) float64 {
	if math.IsNaN(v) {
		return 0
	}
	return clamp(v, 0, 1)
}

type bar struct {
	plain
	fraction float64
	color    skin.ColorName
}

func (*bar) measure(r *Root, _ *Node, _ int) extent {
	return extent{size: image.Pt(r.px(96), 0), least: image.Pt(r.px(32), 0)}
}

func (b *bar) arrange(_ *Root, n *Node, _ image.Rectangle) {
	if n.state != nil {
		n.state.value.aim(b.fraction, slowEasing)
	}
}

func (b *bar) draw(p *painter, n *Node) {
	fraction := b.fraction
	if n.state != nil {
		fraction = n.state.value.now
	}
	p.gauge(p.content(n), fraction, p.color(b.color))
}

// gauge paints a groove, filled from the left with a glossy bead.
func (p *painter) gauge(area image.Rectangle, fraction float64, c rgba) {
	h := area.Dy()
	p.groove(area)
	if fraction <= 0 {
		return
	}
	area.Max.X = area.Min.X + h + round(fraction*float64(area.Dx()-h))
	p.box(area, h, c.shaded(0.35))
	p.gradient(p.inset(area, insets{bottom: 2}), h, c.lightened(0.2), c)
	p.box(rect(area.Min.X+h/3, area.Min.Y+h/6, area.Dx()-2*(h/3), h/5), h, untinted().faded(0.4))
}

func (p *painter) groove(area image.Rectangle) {
	edge := p.color(colorEdge)
	p.gradient(area, area.Dy(), edge, edge.mixed(p.color(colorCard), 0.7))
}

// knob paints a handle at a fraction of the way along track.
func (p *painter) knob(n *Node, track image.Rectangle, fraction float64) {
	size := p.px(knobSize)
	area := rect(track.Min.X+round(fraction*float64(track.Dx()-size)), track.Min.Y+(track.Dy()-size)/2, size, size)
	p.shadow(area, size, p.px(2), p.px(1.5), p.color(colorShadow))
	p.box(area, size, p.color(colorEdge).mixed(p.color(colorGold), n.state.hover))
	p.box(p.inset(area, insets{1, 1, 2, 1}), size, p.color(colorLight))
}

// dim fades what follows if n is disabled.
func (p *painter) dim(n *Node) {
	if n.disabled {
		p.alpha *= 0.5
	}
}

// Toggle is an on/off switch.
func Toggle(id ID, on bool, onChange func(bool)) *Node {
	t := &toggle{on: on}
	n := newNode(t).ID(id).Width(54).Height(30).on(switchSurface)
	n.hug = true
	return n.OnClick(func() {
		t.on = !t.on
		n.state.value.aim(level(t.on), quickEasing)
		onChange(t.on)
	})
}

type toggle struct {
	plain
	on bool
}

func (t *toggle) arrange(_ *Root, n *Node, _ image.Rectangle) {
	n.state.value.aim(level(t.on), quickEasing)
}

func (*toggle) draw(p *painter, n *Node) { p.knob(n, n.bounds.Inset(p.px(3)), n.state.value.now) }

func switchSurface(p *painter, n *Node) {
	p.dim(n)
	p.radius = n.bounds.Dy() / 2
	p.groove(n.bounds)
	on := p.color(colorPrimary).faded(n.state.value.now)
	p.gradient(n.bounds, p.radius, on.shaded(0.3), on)
}

// Slider chooses a value from 0 to 1, by dragging or with the arrow keys.
func Slider(id ID, value float64, onChange func(float64)) *Node {
	s := &slider{value: unit(value), onChange: onChange}
	n := newNode(s).ID(id).Height(32)
	n.control = s
	return n
}

type slider struct {
	plain
	value    float64
	onChange func(float64)
}

func (*slider) measure(r *Root, _ *Node, _ int) extent {
	return extent{size: image.Pt(r.px(170), 0), least: image.Pt(r.px(80), 0)}
}

func (s *slider) set(value float64) {
	if value = unit(value); value != s.value {
		s.value = value
		s.onChange(value)
	}
}

func (s *slider) point(r *Root, n *Node, at image.Point) {
	track, knob := r.inset(n.bounds, n.pad), r.px(knobSize)
	s.set(float64(at.X-track.Min.X-knob/2) / float64(max(1, track.Dx()-knob)))
}

func (s *slider) key(_ *Root, _ *Node, in *input.State) bool {
	steps := math.Round(s.value / sliderStep)
	switch {
	case in.Key(ebiten.KeyArrowLeft) || in.Key(ebiten.KeyArrowDown):
		s.set((steps - 1) * sliderStep)
	case in.Key(ebiten.KeyArrowRight) || in.Key(ebiten.KeyArrowUp):
		s.set((steps + 1) * sliderStep)
	case in.Key(ebiten.KeyHome):
		s.set(0)
	case in.Key(ebiten.KeyEnd):
		s.set(1)
	default:
		return in.Pan != image.Point{} // an arrow held between repeats must not move the map
	}
	return true
}

func (s *slider) draw(p *painter, n *Node) {
	p.dim(n)
	track := p.content(n)
	groove := around(centreOf(track), image.Pt(track.Dx()-p.px(knobSize/2), p.px(12)))
	p.gauge(groove, s.value, p.color(colorPrimary))
	p.knob(n, track, s.value)
}
