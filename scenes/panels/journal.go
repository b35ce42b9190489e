package panels

import (
	"slices"

	"zooroute/ui"
)

// journalPage is how many lines the log shows at first, and adds at each request.
const journalPage = 30

// Journal is the message log, newest first.
type Journal struct {
	older int // pages
}

// Build implements Panel.
func (p Journal) Build(d *Desk) *ui.Node {
	var body []*ui.Node
	for _, line := range slices.Backward(d.Log.Lines()) {
		if len(body) == (p.older+1)*journalPage {
			body = append(body, ui.Button("log.older", d.Text("log.older"), func() { d.Open(Journal{p.older + 1}) }).Kind(ui.Secondary))
			break
		}
		message, _ := d.Word(line.Event)
		row := ui.Row(d.Dyed(message.Icon, message.Coat, 32), ui.Column(ui.Caption(message.Text).Tone(ui.Normal), ui.Caption(d.When(line.Tick))).Gap(0).Grow()).Gap(8)
		if message.Place != nil {
			row.ID(idOf("log.line", len(body))).OnClick(func() { d.Stage.FlyTo(*message.Place) })
		}
		body = append(body, row)
	}
	if len(body) == 0 {
		body = append(body, notice("icons/clock", d.Text("log.empty")))
	}
	return d.side("log", "icons/log", d.Text("log.title"), body...)
}
