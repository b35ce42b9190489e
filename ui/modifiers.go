package ui

import (
	"image"

	"zooroute/assets/skin"
)

// Alignment positions children along one axis.
type Alignment uint8

// Alignments. Along the main axis, Stretch spreads the children apart.
const (
	Start Alignment = iota
	Middle
	End
	Stretch
)

// insets are logical lengths around a box.
type insets struct{ top, right, bottom, left float64 }

// box holds a node's wishes for layout, in logical pixels. Zero means no wish.
type box struct {
	pad, margin         insets
	gap                 float64
	width, height       float64
	minWidth, minHeight float64
	maxWidth, maxHeight float64
	align, justify      Alignment
	place               Placement
	grow                bool
	hug                 bool // keeps its own size where siblings are stretched
	firm                bool // narrows only once its siblings cannot
}

// ID names the node.
func (n *Node) ID(id ID) *Node { n.id = id; return n }

// Gap sets the space between children.
func (n *Node) Gap(gap float64) *Node { n.gap = gap; return n }

// Pad sets the space inside every edge.
func (n *Node) Pad(pad float64) *Node { return n.PadXY(pad, pad) }

// PadXY sets the space inside the sides, and inside the top and bottom.
func (n *Node) PadXY(x, y float64) *Node { n.pad = insets{y, x, y, x}; return n }

// Margin sets the space outside the edges. It may be negative.
func (n *Node) Margin(top, right, bottom, left float64) *Node {
	n.margin = insets{top, right, bottom, left}
	return n
}

// Grow gives the node the spare room of its Row, Column or Wrap. Growing
// siblings end up equal where their content allows.
func (n *Node) Grow() *Node { n.grow = true; return n }

// Width fixes the width. It still yields to a narrower screen, and to Grow.
func (n *Node) Width(w float64) *Node { n.width = w; return n }

// Height fixes the height.
func (n *Node) Height(h float64) *Node { n.height = h; return n }

// MinWidth widens the node to at least w where there is room.
func (n *Node) MinWidth(w float64) *Node { n.minWidth = w; return n }

// MaxWidth caps the width.
func (n *Node) MaxWidth(w float64) *Node { n.maxWidth = w; return n }

// MaxHeight caps the height of a node whose content scrolls.
func (n *Node) MaxHeight(h float64) *Node { n.maxHeight = h; return n }

// Align positions the children across the main axis.
func (n *Node) Align(a Alignment) *Node { n.align = a; return n }

// Justify positions the children along the main axis.
func (n *Node) Justify(a Alignment) *Node { n.justify = a; return n }

// Place positions the node within a Stack.
func (n *Node) Place(p Placement) *Node { n.place = p; return n }

// Fill recolours the node's background (a Window's header), or gives it a rounded one.
func (n *Node) Fill(c skin.ColorName) *Node {
	n.fill = c
	if n.surface == nil {
		n.surface = flatSurface
	}
	return n
}

// OnClick makes the node a button for the pointer and the keyboard.
func (n *Node) OnClick(f func()) *Node { n.onClick = f; return n }

// OnHover calls f when the pointer, or the keyboard's focus, enters the node.
func (n *Node) OnHover(f func()) *Node { n.onHover = f; return n }

// Tip shows text beside the node on hover, long press or keyboard focus, even
// when it is disabled.
func (n *Node) Tip(text string) *Node { n.tip = text; return n }

// Disabled greys a control out and makes it ignore the player.
func (n *Node) Disabled(disabled bool) *Node { n.disabled = disabled; return n }

// Selected marks a button or a card as the current choice.
func (n *Node) Selected(selected bool) *Node { n.selected = selected; return n }

// PassThrough lets the pointer reach what is beneath the node, except over
// the controls in it.
func (n *Node) PassThrough() *Node { n.passThrough = true; return n }

// Appear pops the node in when its ID is new to a Root that is already on screen.
func (n *Node) Appear() *Node { n.appear = true; return n }

// Draggable lets the player carry ghost away from the node. Esc cancels.
func (n *Node) Draggable(ghost skin.Name, onDrop func(at image.Point)) *Node {
	n.ghost, n.onDrop = ghost, onDrop
	return n
}
