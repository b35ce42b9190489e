package kit

import (
	"cmp"

	"zooroute/assets/skin"
	"zooroute/ui"
)

// Notice tells the player something that a toast would let them miss, and may ask what to do.
type Notice struct {
	Icon        skin.Name
	Title, Text string
	Subject     func() *ui.Node // shown above the text; may be nil
	// Technical is an error's own words, which are not translated. They show only when asked for.
	Technical string

	Dismiss   string // the label of the way out, if not "OK"
	OnDismiss func() // in place of closing; may be nil
	Action    string // the label of a second choice, if any
	OnAction  func()
	Dangerous bool

	unfolded bool
}

// ID implements Panel.
func (*Notice) ID() ui.ID { return "notice" }

// Build lays the notice out.
func (n *Notice) Build(k *Kit) *ui.Node {
	dismiss := k.Close
	if n.OnDismiss != nil {
		dismiss = n.OnDismiss
	}
	var subject, action *ui.Node
	if n.Subject != nil {
		subject = n.Subject()
	}
	leave := ui.Button("notice.dismiss", cmp.Or(n.Dismiss, k.Text("notice.ok")), dismiss).Means(n.Title).Grow()
	if n.Action != "" {
		leave.Kind(ui.Secondary)
		action = ui.Button("notice.action", n.Action, n.OnAction).Means(n.Title).Grow()
		if n.Dangerous {
			action.Kind(ui.Danger)
		}
	}
	body := []*ui.Node{subject, ui.Label(n.Text), n.technical(k), ui.Row(leave, action).Gap(8)}
	return ui.Modal(ui.Window(n.ID(), n.Icon, n.Title, dismiss, body...).Width(460))
}

func (n *Notice) technical(k *Kit) *ui.Node {
	switch {
	case n.Technical == "":
		return nil
	case n.unfolded:
		return ui.Caption(n.Technical)
	}
	return ui.Row(ui.Chip("notice.technical", k.Text("notice.technical"), false, func() {
		n.unfolded = true
		k.Open(n)
	}))
}
