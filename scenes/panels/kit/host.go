package kit

import "zooroute/ui"

// Panel is a window's content. See the package's comment for its Build method.
type Panel interface {
	// ID names the window, whatever it is showing.
	ID() ui.ID
}

// Host shows one panel at a time.
type Host struct {
	Layout
	// Help is the button that explains a panel, or nil. It is nil itself where there is no game to explain.
	Help func(Panel) *ui.Node

	revision func() int
	groups   []func(Panel) (*ui.Node, bool)
	open     Panel
	opened   int
	builds   int
}

// NewHost makes a host that rebuilds its panel whenever revision changes.
func NewHost(revision func() int) *Host { return &Host{revision: revision} }

// Serve lets a host show the panels whose Build takes this group.
func Serve[Group any](h *Host, group Group) {
	h.groups = append(h.groups, func(p Panel) (*ui.Node, bool) {
		if member, ok := p.(interface{ Build(Group) *ui.Node }); ok {
			return member.Build(group), true
		}
		return nil, false
	})
}

// Open shows a panel in place of the present one.
func (h *Host) Open(p Panel) {
	h.open = p
	h.opened++
}

// Opener returns a click handler that opens a panel.
func (h *Host) Opener(p Panel) func() { return func() { h.Open(p) } }

// Toggle opens a panel, or closes it if it is showing.
func (h *Host) Toggle(p Panel) {
	if h.open == p {
		p = nil
	}
	h.Open(p)
}

// Close puts the panel away.
func (h *Host) Close() { h.Open(nil) }

// Showing is the open panel, or nil.
func (h *Host) Showing() Panel { return h.open }

// Builds counts the times that the host has shown something anew.
func (h *Host) Builds() int { return h.builds }

// Node is the host's place in a scene's widget tree.
func (h *Host) Node() *ui.Node {
	type key struct{ opened, revision int }
	return ui.Watch(func() key {
		if h.open == nil {
			return key{opened: h.opened}
		}
		return key{h.opened, h.revision()}
	}, func(key) *ui.Node {
		h.builds++
		return h.Build(h.open)
	})
}

// Build lays a panel out. It is for a panel whose subject has gone to show another in its place.
func (h *Host) Build(p Panel) *ui.Node {
	if p == nil {
		return nil
	}
	for _, group := range h.groups {
		if node, ok := group(p); ok {
			return node
		}
	}
	panic("no group that is served has the panel " + p.ID())
}
