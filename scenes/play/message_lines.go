package play

import (
	"zooroute/assets/lang"
	"zooroute/game/event"
	"zooroute/game/line"
	"zooroute/scenes/words"
	"zooroute/world"
)

// wordLines covers the lines. They run all day, so their tolls and storms are logged and seldom toasted.
func (p *Play) wordLines(e event.Event) (m Message) {
	say := func(key lang.Key, id line.ID, more ...lang.Arg) string {
		return p.Text(key, append(more, lang.Int("line", int64(id)))...)
	}
	switch e := e.(type) {
	case event.LineOpened:
		m = success(say("event.line.opened", e.Line), "icons/line", "sounds/build").in(e.Point())
	case event.LineServes:
		if e.City > world.Home && int(e.City) < len(p.Game.Land().Sites()) && len(e.Goods) > 0 {
			town, goods := lang.Str("town", p.Game.Site(e.City).Name), lang.Str("goods", p.Goods(e.Goods))
			text := say("event.line.serves", e.Line, town, goods)
			m = success(text, words.GoodIcon(e.Goods[0]), "sounds/coins").in(e.Point())
		}
	case event.LineTollPaid:
		text := say("event.line.toll", e.Line, lang.Count(int(e.Coins)))
		m = Message{Text: text, Icon: "icons/toll", Reach: Routine, Grouped: true}.in(e.Point())
	case event.LineSlowed:
		m = Message{Text: say("event.line.storm", e.Line), Icon: "icons/storm", Reach: LogOnly}.in(e.Point())
	case event.LineCut:
		m = Message{Text: say("event.line.cut", e.Line), Icon: "icons/line", Level: Warning}.in(e.Point())
	case event.LineResumed:
		m = Message{Text: say("event.line.resumed", e.Line), Icon: "icons/line"}.in(e.Point())
	case event.LineIdle:
		m = Message{Text: say("event.line.idle", e.Line), Icon: "icons/line"}
	}
	return m
}
