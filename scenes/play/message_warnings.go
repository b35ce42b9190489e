package play

import (
	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/event"
	"zooroute/game/save"
)

// wordWarnings covers refusals and the machine's faults. An error's own words are in English,
// so they stay in the event and never reach the screen.
func (p *Play) wordWarnings(e event.Event) Message {
	m := Message{Icon: "icons/warning", Level: Warning}
	switch e := e.(type) {
	case event.ZoneNotExplored:
		m.Text, m.Icon, m.Sound, m.Reach = p.Text("ZONE_NOT_EXPLORED"), "icons/cloud", "sounds/refusal", ToastOnly
		m.Advice = p.Text("fog.advice")
	case event.CommandRefused:
		m.Text = p.Why(game.Refusal{Reason: game.Reason(e.Reason), Amount: e.Amount})
		m.Sound, m.Reach = "sounds/refusal", ToastOnly
	case event.SaveFailed:
		m.Text = p.Text("saves.failed", lang.Str("why", p.Fault(save.Fault(e.Fault))))
		m.Reach = LogOnly // a warning stays on screen instead
	case event.Trouble:
		m.Text = p.Text("event.problem")
		if e.Fault != "" {
			m.Text = p.Text("event.settings_lost", lang.Str("why", p.Fault(save.Fault(e.Fault))))
		}
	}
	return m
}
