package play

import (
	"zooroute/assets/lang"
	"zooroute/game/event"
	"zooroute/game/work"
	"zooroute/scenes/words"
	"zooroute/world"
)

// wordWorks covers bridges, tunnels and ferries.
func (p *Play) wordWorks(e event.Event) (m Message) {
	say := func(what lang.Key, kind world.Crossing, more ...lang.Arg) string {
		return p.Text(what, append(more, lang.Str("work", p.Crossing(kind)))...)
	}
	switch e := e.(type) {
	case event.WorkBegan:
		text := say("event.work.began", e.Kind, lang.Count(int(e.Coins)))
		m = success(text, "icons/works", "sounds/build").in(e.Point())
	case event.WorkRose:
		m = Message{Text: say("event.work.nearly", e.Kind), Icon: "icons/works", Reach: LogOnly}.in(e.Point())
		if e.Stage == work.Scaffolded {
			m.Text, m.Reach = say("event.work.supplied", e.Kind), ToastAndLog
		}
	case event.WorkFinished:
		m = success(say("event.work.finished", e.Kind), words.CrossingIcon(e.Kind), "sounds/discovery").in(e.Point())
	case event.WorkCalledOff:
		m = Message{Text: say("event.work.called_off", e.Kind, lang.Count(int(e.Refund))), Icon: "icons/works"}
	}
	return m
}
