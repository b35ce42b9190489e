package hud

import (
	"fmt"

	"zooroute/scenes/panels"
	"zooroute/scenes/play"
	"zooroute/ui"
)

// Toasts shows the latest messages. A click on one flies to its place.
func Toasts(d *panels.Desk) *ui.Node {
	return ui.Watch(d.Log.Revision, func(int) *ui.Node {
		var toasts []*ui.Node
		for _, toast := range d.Log.Toasts() {
			message, _ := d.Word(toast.Latest.Event)
			tone := [...]ui.Tone{play.Info: ui.Normal, play.Success: ui.Good, play.Warning: ui.Bad}[message.Level]
			var count *ui.Node
			if toast.Count > 1 {
				count = ui.Badge(fmt.Sprint("×", toast.Count), "ui_blue")
			}
			node := ui.Panel(ui.Row(d.Dyed(message.Icon, message.Coat, 32), ui.Label(message.Text).Bold().Tone(tone), count).Gap(8)).
				PadXY(12, 5).MaxWidth(440).ID(ui.ID(fmt.Sprint("toast.", toast.ID))).Appear()
			if message.Place != nil {
				node.OnClick(func() { d.Stage.FlyTo(*message.Place) })
			} else {
				node.PassThrough()
			}
			toasts = append(toasts, node)
		}
		return ui.Column(toasts...).Gap(5).Align(ui.Middle)
	})
}
