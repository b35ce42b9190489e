package panels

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
	Detail      string          // small print

	Dismiss   string // the label of the way out, if not "OK"
	OnDismiss func() // in place of closing; may be nil
	Action    string // the label of a second choice, if any
	OnAction  func()
	Dangerous bool
}

// Build implements Panel.
func (n *Notice) Build(d *Desk) *ui.Node {
	dismiss := d.Close
	if n.OnDismiss != nil {
		dismiss = n.OnDismiss
	}
	var subject, detail, action *ui.Node
	if n.Subject != nil {
		subject = n.Subject()
	}
	if n.Detail != "" {
		detail = ui.Caption(n.Detail)
	}
	leave := ui.Button("notice.dismiss", cmp.Or(n.Dismiss, d.Text("notice.ok")), dismiss).Grow()
	if n.Action != "" {
		leave.Kind(ui.Secondary)
		action = ui.Button("notice.action", n.Action, n.OnAction).Grow()
		if n.Dangerous {
			action.Kind(ui.Danger)
		}
	}
	return ui.Modal(ui.Window("notice", n.Icon, n.Title, dismiss, subject, ui.Label(n.Text), detail, ui.Row(leave, action).Gap(8)).Width(460))
}
