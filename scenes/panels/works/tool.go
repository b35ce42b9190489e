package works

import (
	"strings"

	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/work"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/words"
	"zooroute/ui"
	"zooroute/world"
)

// Tool sites a work. While it is open, the map shows its ghost and takes a click for a place.
type Tool struct {
	Work game.BeginWork // the zero value until a place is picked
}

// ID implements kit.Panel.
func (Tool) ID() ui.ID { return "works" }

func (p Tool) picked() bool { return p.Work != game.BeginWork{} }

// Build lays the panel out.
func (p Tool) Build(g *Group) *ui.Node {
	if !p.picked() {
		return g.Side(p, "icons/works", g.Text("works.title"),
			ui.Label(g.Text("works.how")), g.underWay(), g.surveyor())
	}
	body := ui.Watch(g.Ghost.revision, func(int) *ui.Node {
		sketch, _ := g.Ghost.Sketch()
		switch {
		case sketch.Command != p.Work:
			return kit.Remark("icons/compass", g.Text("quote.searching"))
		case !sketch.Sited():
			return ui.Column(kit.Remark("icons/warning", g.Commands.Why(sketch.Err)), g.surveyor())
		}
		return ui.Column(g.savings(sketch), g.terms(sketch), g.confirm(sketch))
	})
	return g.Side(p, words.CrossingIcon(p.Work.Kind), g.Crossing(p.Work.Kind), body)
}

func (g *Group) surveyor() *ui.Node {
	return ui.Watch(g.Ghost.revision, func(int) *ui.Node {
		if g.Ghost.noIdea {
			return kit.Remark("icons/compass", g.Text("works.no_idea"))
		}
		label := g.Text("works.suggest")
		if g.Ghost.prospecting != nil {
			label = g.Text("works.prospecting")
		}
		ask := ui.Button("works.suggest", label, g.Ghost.Suggest).WithIcon("icons/compass")
		return ask.Kind(ui.Secondary).Disabled(g.Ghost.prospecting != nil)
	})
}

// underWay lists the works that are rising.
func (g *Group) underWay() *ui.Node {
	var entries []*ui.Node
	for _, w := range g.Estate.Works() {
		if w.Stage() == work.Finished {
			continue
		}
		icon, name := ui.Icon(words.CrossingIcon(w.Span.Kind), 40), ui.Label(g.Crossing(w.Span.Kind)).Bold()
		entry := kit.Entry(icon, nil, name, g.status(w), bar(w))
		entries = append(entries, entry.ID(kit.IDOf("work", w.ID)).OnClick(func() { g.show(w) }))
	}
	if len(entries) == 0 {
		return nil
	}
	return ui.Column(entries...).Gap(6)
}

// Saving says what a work does for one trip.
func (g *Group) Saving(s work.Saving) string {
	place, after := lang.Str("place", g.placeName(s.To)), lang.Str("after", g.time(s.After))
	if s.Opens() {
		return g.Text("works.opens", place, after)
	}
	return g.Text("works.saves", place, lang.Str("before", g.time(s.Before)), after)
}

func (g *Group) savings(sketch Sketch) *ui.Node {
	switch {
	case !sketch.Quoted && sketch.Err == nil:
		return kit.Remark("icons/compass", g.Text("quote.searching"))
	case !sketch.Quoted, g.Ghost.noWay != nil:
		return nil
	case len(sketch.Savings) == 0:
		return kit.Remark("icons/info", g.Text("works.no_saving"))
	}
	shown, lines := sketch.Savings, []*ui.Node(nil)
	if g.Narrow { // the ghost must stay in view
		shown = shown[:min(len(shown), 2)]
	}
	for _, s := range shown {
		var visitors *ui.Node
		if s.Visitors > 0 {
			visitors = ui.Caption(g.Text("works.visitors", lang.Count(int(s.Visitors)))).Tone(ui.Good)
		}
		text := ui.Column(ui.Label(g.Saving(s)).Bold(), visitors).Gap(0).Grow()
		lines = append(lines, ui.Row(ui.Icon(g.placeIcon(s.To), 26), text).Gap(8))
	}
	return ui.Card(ui.Column(lines...).Gap(6)).ID("works.savings")
}

// terms gives the time and the good, and the choices that the place allows.
func (g *Group) terms(sketch Sketch) *ui.Node {
	w, c := sketch.Work, sketch.Command
	var chips []*ui.Node
	if goods := g.Estate.WorkGoods(w.Span); len(goods) > 1 {
		for _, good := range goods {
			other := Tool{game.BeginWork{Kind: c.Kind, Cell: c.Cell, Good: good}}
			chips = append(chips, ui.Chip(kit.IDOf("works.good", good), g.Good(good), good == w.Good, g.Opener(other)))
		}
	}
	for _, kind := range work.Kinds() {
		other := game.BeginWork{Kind: kind, Cell: c.Cell}
		if draft, _ := g.Estate.DraftWork(other); kind != c.Kind && draft.Span != (world.Span{}) {
			label := g.Named("works.instead", kind.String())
			chips = append(chips, ui.Chip(kit.IDOf("works.kind", kind.String()), label, false, g.Opener(Tool{other})))
		}
	}
	needs := g.Text("works.needs", g.goodArg(w), lang.Str("time", g.hours(w.Hours)))
	if len(chips) == 0 {
		return kit.Trait(words.GoodIcon(w.Good), needs)
	}
	return ui.Column(kit.Trait(words.GoodIcon(w.Good), needs), ui.Wrap(chips...).Gap(6)).Gap(6)
}

// time is a duration that no line break parts.
func (g *Group) time(t calendar.Tick) string { return strings.ReplaceAll(g.Duration(t), " ", "\u00a0") }

// hours writes some of the world's hours as the time that they take to play.
func (g *Group) hours(hours int) string {
	return g.time(g.Rules.Calendar.Day() * calendar.Tick(hours) / 24)
}

func (g *Group) confirm(sketch Sketch) *ui.Node {
	var objection *ui.Node
	if sketch.Err != nil {
		objection = ui.Caption(g.Commands.Why(sketch.Err)).Tone(ui.Bad)
	}
	label := g.Text("works.build", lang.Str("price", g.Coins(sketch.Work.Price)))
	build := g.CommandButton("works.build", label, sketch.Command, g.Confirm).WithIcon("icons/coin")
	build.Disabled(!sketch.Quoted && sketch.Err == nil || g.Ghost.noWay != nil)
	return ui.Column(objection, ui.Row(build.Grow(), g.another()).Gap(6)).Gap(4)
}

func (g *Group) another() *ui.Node {
	ask := ui.IconButton("works.suggest", "icons/compass", g.Ghost.Suggest).Kind(ui.Secondary)
	return ask.Tip(g.Text("works.suggest")).Disabled(g.Ghost.prospecting != nil)
}

// Pursue leads a player to their first work: its card if it is begun, or else the surveyor's best place.
func (g *Group) Pursue() {
	if begun := g.Estate.Works(); len(begun) > 0 {
		g.show(begun[0])
		return
	}
	g.Open(Tool{})
	g.Ghost.Suggest()
}

func (g *Group) show(w work.Work) {
	g.FlyTo(w.Yard)
	g.Open(Card{Span: w.Span})
}

// Confirm begins the picked work, and shows its card.
func (g *Group) Confirm() {
	if sketch, ok := g.Ghost.Sketch(); ok && g.Commands.Do(sketch.Command) {
		g.Open(Card{Span: sketch.Work.Span})
	}
}
