package ui

import "image"

// Watch shows build(key()), and builds it again only when the key changes or
// the Root is refreshed. key runs every tick, so it should be cheap. build may
// return nil. The result is placed and grown as if the Watch were not there.
func Watch[K comparable](key func() K, build func(K) *Node) *Node {
	var current K
	return newNode(&watch{
		changed: func() bool {
			was := current
			current = key()
			return current != was
		},
		build: func() *Node { return build(current) },
	})
}

type watch struct {
	plain
	changed func() bool
	build   func() *Node
	edition int // the Root's when last built
}

func (w *watch) poll(r *Root, n *Node) bool {
	if !w.changed() && w.edition == r.edition {
		return false
	}
	w.edition, n.children = r.edition, nil
	if child := w.build(); child != nil {
		n.children = []*Node{child}
	}
	return true
}

func (*watch) measure(r *Root, n *Node, width int) extent {
	if n.absent() {
		return extent{}
	}
	return r.measure(n.children[0], width)
}

func (*watch) arrange(r *Root, n *Node, area image.Rectangle) {
	if !n.absent() {
		r.arrange(n.children[0], area)
	}
}
