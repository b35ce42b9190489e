package panels

import (
	"zooroute/ui"
)

// Journal is the message log, newest first.
type Journal struct{}

// Build implements Panel.
func (Journal) Build(d *Desk) *ui.Node {
	lines := d.Log.Lines()
	body := notice("icons/clock", d.Text("log.empty"))
	if len(lines) > 0 {
		body = ui.List("log.lines", len(lines), 54, func(i int) *ui.Node {
			line := lines[len(lines)-1-i]
			message, _ := d.Word(line.Event)
			row := ui.Row(d.Dyed(message.Icon, message.Coat, 32), ui.Column(ui.Caption(message.Text).Tone(ui.Normal), ui.Caption(d.When(line.Tick))).Gap(0).Grow()).Gap(8)
			if message.Place != nil {
				row.ID(idOf("log.line", i)).OnClick(func() { d.Stage.FlyTo(*message.Place) })
			}
			return row
		}).MaxHeight(440)
	}
	return d.side("log", "icons/log", d.Text("log.title"), body)
}
