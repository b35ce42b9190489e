package panels

import (
	"zooroute/assets/lang"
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
			date := d.Game.Rules().Calendar.Date(line.Tick)
			when := d.Text("log.when", lang.Int("day", int64(date.Day+1)), lang.Str("clock", d.Clock(date)))
			row := ui.Row(ui.Icon(message.Icon, 32), ui.Column(ui.Caption(message.Text).Tone(ui.Normal), ui.Caption(when)).Gap(0).Grow()).Gap(8)
			if message.Place != nil {
				row.ID(idOf("log.line", i)).OnClick(func() { d.Stage.FlyTo(*message.Place) })
			}
			return row
		}).MaxHeight(440)
	}
	return d.side("log", "icons/log", d.Text("log.title"), body)
}
