package ui

import (
	"cmp"
	"image"
	"slices"

	"zooroute/assets/skin"
)

// Button measures, in logical pixels.
const (
	buttonHeight = 42
	buttonRadius = 13
	buttonLip    = 4
)

// ButtonKind says how much a button stands out.
type ButtonKind uint8

// Kinds of button.
const (
	Primary ButtonKind = iota
	Secondary
	Danger
	Quiet
)

// Button is a labelled button, Primary unless told otherwise.
func Button(id ID, label string, onClick func()) *Node {
	n := newButton(id, onClick, newText(label, controlSize).Bold().Centered())
	n.text, n.pad = label, insets{5, 16, 5, 16}
	return n
}

// IconButton is a square button with a picture, Secondary unless told otherwise.
func IconButton(id ID, icon skin.Name, onClick func()) *Node {
	n := newButton(id, onClick, Icon(icon, 28)).Kind(Secondary).PadXY(7, 5)
	n.hug = true
	return n
}

func newButton(id ID, onClick func(), content *Node) *Node {
	if onClick == nil {
		onClick = func() {}
	}
	n := Row(content).ID(id).Gap(6).Justify(Middle).OnClick(onClick).on(buttonSurface)
	n.minHeight, n.firm = buttonHeight, true
	return n
}

// Kind sets a button's look.
func (n *Node) Kind(kind ButtonKind) *Node { n.kind = kind; return n }

// WithIcon puts a picture before a button's label.
func (n *Node) WithIcon(name skin.Name) *Node {
	icon := Icon(name, 24)
	if n.text == "" {
		n.children = []*Node{icon}
		return n
	}
	n.children = slices.Insert(n.children, 0, icon.Margin(0, 0, 0, -4))
	return n
}

func buttonSurface(p *painter, n *Node) {
	p.radius = p.px(buttonRadius)
	if n.kind == Quiet {
		quietSurface(p, n)
		return
	}
	face := p.color(buttonColor(n))
	hover, press := n.state.hover, n.state.press
	if n.disabled {
		face, hover, press = p.color(colorCard).mixed(p.color(colorEdge), 0.35), 0, 0.5
	}
	// The cap rides on a darker base: it rises under the pointer and sinks when pressed.
	sink := p.px((buttonLip-1)*press - hover*(1-press))
	base := n.bounds
	base.Min.Y += sink
	if !p.plated(buttonPlate, base, face.lightened(0.15*hover)) {
		if !n.disabled {
			p.shadow(base, p.radius, p.px(3), p.px(2), p.color(colorShadow).faded(0.6))
		}
		p.keycap(base, sink, face, hover)
	}
	p.writeOn(face)
	p.dy += float64(sink-p.px(buttonLip-1)/2) * p.zoom
	if n.disabled {
		p.alpha *= 0.5
	}
}

func (p *painter) keycap(base image.Rectangle, sink int, face rgba, hover float64) {
	p.box(base, p.radius, p.edgeOf(face))
	top := image.Rect(base.Min.X, base.Min.Y, base.Max.X, base.Max.Y-p.px(buttonLip-1)+sink).Inset(p.px(1))
	bottom := face
	if min(face.r, face.g, face.b) > 0.9 {
		bottom = face.mixed(p.color(colorCard), 0.7)
	}
	p.gradient(top, p.radius-p.px(1), face.lightened(0.2+0.15*hover), bottom.lightened(0.15*hover))
}

func buttonColor(n *Node) skin.ColorName {
	if n.selected {
		return colorGold
	}
	byKind := [...]skin.ColorName{Primary: colorPrimary, Secondary: colorLight, Danger: colorDanger}
	return cmp.Or(n.fill, byKind[n.kind])
}
