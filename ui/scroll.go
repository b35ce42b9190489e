package ui

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/ui/input"
)

// Scrolling lengths, in logical pixels.
const (
	wheelStep      = 64
	gutterWidth    = 14
	thumbWidth     = 6
	minThumbHeight = 28
	minViewHeight  = 140
	revealMargin   = 12
)

// friction is the share of its speed that a flicked list keeps each tick.
const friction = 0.94

// Scroll shows child through a window that the wheel, a finger, the bar and
// the page keys move. It scrolls only when the room it is given is too short.
func Scroll(id ID, child *Node) *Node {
	return newNode(&scroll{}, Column(child)).ID(id)
}

// viewport is the part of a widget that scrolls. The offset itself is in the
// node's state, in logical pixels, to outlast rebuilds and changes of scale.
type viewport struct {
	plain
	content int // height
	excess  int // what does not fit
	offset  int // as last arranged
}

func (v *viewport) view() *viewport { return v }

type scroller interface{ view() *viewport }

func (n *Node) scrolls() bool {
	_, ok := n.widget.(scroller)
	return ok
}

func (n *Node) view() *viewport { return n.widget.(scroller).view() }

func (n *Node) overflows() bool { return n != nil && n.scrolls() && n.view().excess > 0 }

func (v *viewport) poll(r *Root, n *Node) bool {
	return n.state != nil && r.px(n.state.value.now) != v.offset
}

// fit sets the content's height and returns where its top is.
func (v *viewport) fit(r *Root, n *Node, area image.Rectangle, content int) (top int) {
	v.content, v.excess = content, max(0, content-area.Dy())
	at := &n.state.value
	at.now, at.goal = v.within(r, at.now), v.within(r, at.goal)
	if at.rate == 0 {
		at.rate = quickEasing
	}
	v.offset = r.px(at.now)
	return area.Min.Y - v.offset
}

func (v *viewport) within(r *Root, offset float64) float64 {
	return clamp(offset, 0, float64(v.excess)/r.scale)
}

func (v *viewport) draw(p *painter, n *Node) {
	dst := p.dst
	// The sides are left open, for focus rings and shadows.
	side := p.px(revealMargin)
	top, bottom := n.bounds.Min.Y-p.slack(v.offset), n.bounds.Max.Y+p.slack(v.excess-v.offset)
	p.clip(image.Rect(n.bounds.Min.X-side, top, n.bounds.Max.X+side, bottom))
	p.children(n)
	p.dst = dst
	if v.excess == 0 {
		return
	}
	track, thumb := n.scrollBar(p.Root)
	p.box(track, track.Dx(), p.color(colorEdge).faded(0.3))
	p.box(thumb, thumb.Dx(), p.color(colorEdge).shaded(0.25))
}

// slack widens the clip at an end with nothing hidden past it, for the same reason.
func (p *painter) slack(hidden int) int {
	if hidden > 0 {
		return 0
	}
	return p.px(ringGap + ringWidth)
}

func (n *Node) scrollBar(r *Root) (track, thumb image.Rectangle) {
	v, w := n.view(), r.px(thumbWidth)
	track = rect(n.bounds.Max.X-(r.px(gutterWidth)+w)/2, n.bounds.Min.Y+w, w, max(1, n.bounds.Dy()-2*w))
	h := min(track.Dy(), max(r.px(minThumbHeight), track.Dy()*n.bounds.Dy()/v.content))
	return track, rect(track.Min.X, track.Min.Y+(track.Dy()-h)*v.offset/v.excess, w, h)
}

// grabThumb reports whether at is on the bar, and if so takes hold of it.
func (n *Node) grabThumb(r *Root, at image.Point) bool {
	_, thumb := n.scrollBar(r)
	r.pointer.grip = thumb.Dy() / 2
	if at.Y >= thumb.Min.Y && at.Y < thumb.Max.Y {
		r.pointer.grip = at.Y - thumb.Min.Y
	}
	return at.X >= n.bounds.Max.X-r.px(gutterWidth)
}

func (n *Node) dragThumb(r *Root, at image.Point) {
	v := n.view()
	track, thumb := n.scrollBar(r)
	along := float64(at.Y-r.pointer.grip-track.Min.Y) / float64(max(1, track.Dy()-thumb.Dy()))
	n.state.value.jump(v.within(r, along*float64(v.excess)/r.scale))
}

func (n *Node) dragContent(r *Root, in *input.State) {
	s, step := n.state, -float64(in.Drag.Y)/r.scale
	s.value.jump(n.view().within(r, s.value.now+step))
	// Averaged, because a slow frame brings several ticks' movement at once.
	s.momentum += (step - s.momentum) * 0.25
	if in.Released && in.Touch && math.Abs(s.momentum) > 1 {
		s.value.aim(n.view().within(r, s.value.now+s.momentum/(1-friction)), 1-friction)
	}
}

func (n *Node) scrollBy(r *Root, distance float64) {
	n.state.value.aim(n.view().within(r, n.state.value.goal+distance), quickEasing)
}

// reveal scrolls whatever hides n.
func (r *Root) reveal(n *Node) {
	area := n.bounds.Inset(-r.px(revealMargin))
	for s := n.parent.closest((*Node).overflows); s != nil; s = s.parent.closest((*Node).overflows) {
		v := s.view()
		shift := min(max(0, area.Max.Y-s.bounds.Max.Y), area.Min.Y-s.bounds.Min.Y)
		s.state.value.jump(v.within(r, float64(v.offset+shift)/r.scale))
		area = area.Sub(image.Pt(0, shift))
	}
}

// scrollByKey moves the area that holds the focus, or else the topmost one.
func (r *Root) scrollByKey(in *input.State, focused *Node) bool {
	n := focused.closest((*Node).overflows)
	if n == nil {
		n = last(r.focus.scrollers)
	}
	if n == nil {
		return false
	}
	page := 0.85 * float64(n.bounds.Dy()) / r.scale
	switch {
	case in.Key(ebiten.KeyPageUp):
		n.scrollBy(r, -page)
	case in.Key(ebiten.KeyPageDown):
		n.scrollBy(r, page)
	default:
		return false
	}
	return true
}

type scroll struct{ viewport }

// gutter is the room kept for the bar, which may use the child's own padding.
// It is kept even when nothing overflows, so that text does not reflow.
func (*scroll) gutter(r *Root, n *Node) int {
	padding := 0.0
	for _, child := range n.children[0].children {
		padding = child.pad.right
	}
	return r.px(max(0, gutterWidth-padding))
}

func (s *scroll) measure(r *Root, n *Node, width int) extent {
	gutter := s.gutter(r, n)
	e := r.measure(n.children[0], width-gutter)
	return extent{
		size:  e.size.Add(image.Pt(gutter, 0)),
		least: image.Pt(e.least.X+gutter, min(e.size.Y, r.px(minViewHeight))),
	}
}

func (s *scroll) arrange(r *Root, n *Node, area image.Rectangle) {
	width := area.Dx() - s.gutter(r, n)
	// A scrolling area inside this one gives way first, so one bar usually does.
	height := max(area.Dy(), r.measure(n.children[0], width).least.Y)
	r.arrange(n.children[0], rect(area.Min.X, s.fit(r, n, area, height), width, height))
}
