package ui

import (
	"cmp"
	"image"
	"slices"

	"zooroute/assets/skin"
)

const closeIcon skin.Name = "icons/close"

// Window is a panel with a header, centred in its Stack unless placed. Its
// body is a Column that scrolls when the screen is too short. Esc and the
// button id+".close" call onClose; with nil there is no way to close it.
func Window(id ID, icon skin.Name, title string, onClose func(), body ...*Node) *Node {
	var emblem, closer *Node
	if icon != "" {
		emblem = Icon(icon, 40).Margin(-4, 0, -4, 0)
	}
	if onClose != nil {
		closer = IconButton(id+".close", closeIcon, onClose).Width(36).Height(38).Pad(0)
		restyle(closer, func(i *iconWidget) { i.size = 18 })
	}
	heading := restyle(newText(title, headerSize), func(t *textWidget) { t.shrinks = true })
	header := Row(emblem, heading.Bold().Grow(), closer).Gap(10).on(headerSurface)
	header.pad, header.minHeight = insets{8, 10, 11, 14}, 56
	content := Scroll(id+".body", Column(body...).Gap(10).PadXY(16, 14).Grow()).Grow().Margin(0, 1, 5, 1)

	n := Column(header, content).ID(id).Gap(0).MinWidth(300).MaxWidth(620).Margin(8, 8, 8, 8)
	n.window, n.onClose = true, onClose
	return n.Place(Center).Appear().on(windowSurface)
}

// Footer adds to a Window a part that stays in view while its body scrolls.
func (n *Node) Footer(content *Node) *Node {
	n.children = append(n.children, Column(Divider(), content).PadXY(16, 0).Margin(-5, 0, 12, 0))
	return n
}

// HeaderButton adds a control to a Window's header, after its title. It may be nil.
func (n *Node) HeaderButton(button *Node) *Node {
	if header := n.children[0]; button != nil {
		header.children = slices.Insert(header.children, len(header.children)-1, button)
	}
	return n
}

func windowSurface(p *painter, n *Node) {
	p.float(n.bounds, p.px(panelRadius), p.color(colorPaper), 8)
}

func headerSurface(p *painter, n *Node) {
	face, radius := p.color(cmp.Or(n.parent.fill, colorHeader)), p.px(panelRadius)
	p.writeOn(face)
	if p.plated(headerPlate, n.bounds, face) {
		return
	}
	// The boxes run on below the header, where the clip squares their corners off.
	dst, tall := p.dst, n.bounds
	tall.Max.Y += radius
	p.clip(n.bounds)
	p.rim(tall, radius, radius+1, face.shaded(0.45))
	p.gradient(tall.Inset(p.px(1)), radius-p.px(1), face.lightened(0.18), face.shaded(0.1))
	p.box(image.Rect(tall.Min.X, n.bounds.Max.Y-p.px(3), tall.Max.X, n.bounds.Max.Y), 0, face.shaded(0.45))
	p.dst = dst
}

// Modal dims the whole screen, centres child, and keeps the pointer and the
// keyboard from everything drawn before it.
func Modal(child *Node) *Node {
	if child == nil {
		return nil
	}
	n := Stack(child).on(veilSurface)
	n.modal = true
	return n
}

func veilSurface(p *painter, n *Node) {
	p.box(n.bounds, 0, p.color(colorVeil).faded(p.appeared(n.children[0])))
}
