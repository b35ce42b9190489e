package lines

import (
	"zooroute/assets/lang"
	"zooroute/game/line"
	"zooroute/game/park"
	"zooroute/scenes/words"
	"zooroute/ui"
)

// Source says where the good that a piece lacks could come from. It is empty if the piece lacks none.
func (g *Group) Source(kind park.KindID) string {
	short, lacks := g.Supply.Shortage(kind)
	if !lacks {
		return ""
	}
	if short.Coming != 0 {
		return g.Text("goods.coming", lang.Int("line", int64(short.Coming)))
	}
	makers := g.Supply.Makers(short.Good)
	if len(makers) == 0 {
		return g.Text("goods.unknown")
	}
	return g.Text("goods.maker", lang.Str("town", makers[0].Name))
}

// Remedy says which good a piece lacks and who makes it, with the button that starts that line.
func (g *Group) Remedy(kind park.KindID) *ui.Node {
	type state struct {
		line.Shortage
		source string
	}
	var now state
	revision := -1
	return ui.Watch(func() state {
		if revision != g.Network.Revision() {
			now.Shortage, _ = g.Supply.Shortage(kind)
			now.source, revision = g.Source(kind), g.Network.Revision()
		}
		return now
	}, func(now state) *ui.Node {
		if now.source == "" {
			return nil
		}
		lack := g.Text(lang.Key("refusal."+park.Lacking(now.Good)), lang.Count(now.Missing))
		text := ui.Column(ui.Caption(lack).Bold().Tone(ui.Bad), ui.Caption(now.source).Tone(ui.Normal)).Gap(0)
		row := ui.Row(ui.Icon(words.GoodIcon(now.Good), 34), text.Grow(), g.remedyButton(now.Shortage))
		return ui.Card(row.Gap(8)).PadXY(8, 4).ID("goods.remedy")
	})
}

func (g *Group) remedyButton(short line.Shortage) *ui.Node {
	if short.Coming != 0 {
		return g.badgeButton(short.Coming)
	}
	if _, made := g.Supply.RoundFor(short.Good); !made {
		return nil
	}
	send := func() {
		c, _ := g.Supply.RoundFor(short.Good)
		g.Propose(c)
	}
	return ui.Button("goods.send", g.Text("line.plan"), send).WithIcon("icons/line").Means(string(short.Good))
}
