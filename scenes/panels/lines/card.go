package lines

import (
	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/line"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/view"
	"zooroute/ui"
)

// Card shows what a running line brings, and where it loses time.
type Card struct{ Line line.ID }

// ID implements kit.Panel.
func (Card) ID() ui.ID { return "line" }

// Build lays the panel out.
func (p Card) Build(g *Group) *ui.Node {
	l := g.Network.Line(p.Line)
	q, running := g.Network.LineCard(p.Line)
	if !running {
		return g.Build(g.Depot)
	}
	g.preview.follow(g)
	change := g.Opener(DraftOf(game.RunLine{Line: l.ID, Round: l.Round}))
	stop := func() {
		if g.Commands.Do(game.StopLine{Line: l.ID}) {
			g.Open(g.Depot)
		}
	}
	stops := g.stops(l.Round, func(stop line.Stop) *ui.Node {
		if l.Calls[l.Round.Index(stop.Cell)].Served {
			return nil
		}
		return ui.Badge(g.Text("line.first_load"), "ui_blue")
	}, func(round line.Round) { g.Commands.Do(game.RunLine{Line: l.ID, Round: round}) })
	follow := func() { g.FlyTo(g.Network.Bus(l.ID).At) }
	status := kit.Trait("icons/road", g.Status(l))
	if l.Cut {
		status = kit.Trait("icons/warning", g.Status(l)).Tone(ui.Bad).Bold()
	}
	return g.Side(p, "icons/line", g.LineName(l.ID),
		g.yield(l.ID, q).ID("line.follow").Tip(g.Text("line.follow")).OnClick(follow), status, stops,
		ui.Row(
			ui.Button("line.change", g.Text("line.change"), change).Grow(),
			ui.Button("line.stop", g.Text("line.stop"), stop).Kind(ui.Secondary).Tip(g.Text("line.stop.tip")),
		).Gap(8),
		g.delays(q), g.dragHint(l.Round))
}

// Status says what a line's bus is doing.
func (g *Group) Status(l view.Line) string {
	switch {
	case l.Cut:
		return g.Text("line.cut")
	case !l.Running():
		return g.Text("line.idle")
	case l.Leg == len(l.Round.Stops):
		return g.Text("line.homing")
	}
	return g.Text("line.heading", lang.Str("town", g.stopName(l.Round.Stops[l.Leg].Cell)))
}

// Show opens a line's card, or for an idle one a draft.
func (g *Group) Show(id line.ID) {
	if !g.Network.Line(id).Running() {
		g.Suggest()
		return
	}
	g.ShowMap()
	g.Open(Card{id})
}
