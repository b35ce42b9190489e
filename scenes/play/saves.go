package play

import (
	"fmt"
	"strconv"

	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/save"
)

// Fault explains why a save could not be read or written.
func (s *Studio) Fault(err error) string { return s.Text(lang.Key("fault." + save.FaultOf(err))) }

// WallTime writes a date and time of the player's calendar.
func (s *Studio) WallTime(w game.WallTime) string {
	t := w.Time()
	return s.Text("date.full",
		lang.Int("day", int64(t.Day())), lang.Str("month", s.Text(lang.Key(fmt.Sprintf("month.%d", t.Month())))),
		lang.Str("year", strconv.Itoa(t.Year())), lang.Str("time", s.Clock(calendar.Date{Minute: 60*t.Hour() + t.Minute()})))
}

func (p *Play) wordSaves(e event.Event) Message {
	if failed, ok := e.(event.SaveFailed); ok {
		return Message{Text: p.Text("saves.failed", lang.Str("why", p.Fault(save.Fault(failed.Fault)))), Icon: "icons/warning", Level: Warning}
	}
	return Message{}
}
