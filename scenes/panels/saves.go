package panels

import (
	"zooroute/assets/lang"
	"zooroute/game/save/session"
	"zooroute/ui"
)

// Keeping is how a game is saved and left. A game that is only shown has none.
type Keeping struct {
	*session.Session
	// Leave returns to the title, without saving.
	Leave func()
}

// Saves tells whether the game is saved, and offers the ways out of it.
type Saves struct{ exported Exported }

// savesButton leads to Saves.
func (d *Desk) savesButton() *ui.Node {
	if d.Keeping == nil {
		return nil
	}
	return ui.Button("saves.open", d.Text("saves.open"), func() { d.Open(Saves{}) }).WithIcon("icons/home").Kind(ui.Secondary)
}

// Build implements Panel.
func (s Saves) Build(d *Desk) *ui.Node {
	k := d.Keeping
	offer := func(id ui.ID, onClick func()) *ui.Node {
		return ui.Column(ui.Button(id, d.Text(lang.Key(id)), onClick).Kind(ui.Secondary), ui.Caption(d.Text(lang.Key(id+".note"))).Centered()).Gap(3)
	}
	return d.sheet("saves", "icons/home", d.Text("saves.title"), 460,
		ui.Watch(k.Status, d.saveStatus),
		s.exported.Node(d),
		offer("saves.export", func() { d.Open(Saves{ExportedTo(k.Export())}) }),
		offer("saves.record", func() { d.Open(Saves{ExportedTo(k.ExportRecording())}) }),
		ui.Button("saves.leave", d.Text("saves.leave"), func() { d.SaveAndLeave(func() {}) }).WithIcon("icons/arrow_left"),
	)
}

func (d *Desk) saveStatus(status *session.Status) *ui.Node {
	icon, headline, note := ui.Icon("icons/check", 28).Tint("ui_good"), ui.Label(d.Text("saves.never")), d.Text("saves.auto")
	if status.Saved != 0 {
		headline = ui.Label(d.Text("saves.saved", lang.Str("when", d.WallTime(status.Saved))))
	}
	if status.Err != nil {
		icon, headline, note = ui.Icon("icons/warning", 32), ui.Label(d.Text("saves.failing")).Tone(ui.Bad).ID("saves.failing"), d.Fault(status.Err)
	}
	return ui.Card(
		ui.Row(icon, ui.Column(headline.Bold(), ui.Caption(note)).Gap(1).Grow()).Gap(10).ID("saves.status"),
		ui.Button("saves.now", d.Text("saves.now"), d.Keeping.SaveSoon).Kind(ui.Secondary),
	).Gap(8)
}

// SaveAndLeave returns to the title, then calls then. It asks first if the game cannot be saved.
func (d *Desk) SaveAndLeave(then func()) {
	leave := func() {
		d.Keeping.Leave()
		then()
	}
	err := d.Keeping.Save()
	if err == nil {
		leave()
		return
	}
	d.Open(&Notice{
		Icon: "icons/warning", Title: d.Text("saves.failing"), Text: d.Fault(err) + " " + d.Text("saves.leave.unsaved"),
		Dismiss: d.Text("notice.back"), OnDismiss: func() { d.Open(Saves{}) },
		Action: d.Text("saves.leave.anyway"), OnAction: leave, Dangerous: true,
	})
}

// Exported is the outcome of an export. Its zero value is that there has been none.
type Exported struct{ *outcome }

type outcome struct {
	where string
	err   error
}

// ExportedTo wraps what an export returns.
func ExportedTo(where string, err error) Exported { return Exported{&outcome{where, err}} }

// Words say where the file went, or why it did not.
func (e Exported) Words(d *Desk) string {
	if e.err != nil {
		return d.Text("export.failed") + " " + d.Fault(e.err)
	}
	return d.Text("export.done", lang.Str("where", e.where))
}

// Node shows the outcome, if there is one.
func (e Exported) Node(d *Desk) *ui.Node {
	if e.outcome == nil {
		return nil
	}
	tone := ui.Good
	if e.err != nil {
		tone = ui.Bad
	}
	return ui.Label(e.Words(d)).Tone(tone).Bold().ID("exported")
}
