package works

import (
	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/park"
	"zooroute/game/work"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/words"
	"zooroute/ui"
	"zooroute/world"
)

// Card is about one span: a work under way, or a crossing that is open.
type Card struct{ Span world.Span }

// ID implements kit.Panel.
func (Card) ID() ui.ID { return "crossing" }

// Build lays the panel out.
func (p Card) Build(g *Group) *ui.Node {
	kind, cell := p.Span.Kind, work.Middle(p.Span)
	if w, ok := g.Estate.WorkOn(cell); ok && w.Span == p.Span {
		return g.Side(p, words.CrossingIcon(kind), g.Named("work.rising", kind.String()), g.rising(w)...)
	}
	if open, _ := g.Land.SpanOver(p.Span.From.Add(p.Span.Step())); open != p.Span { // it was called off
		return Tool{}.Build(g)
	}
	return g.Side(p, words.CrossingIcon(kind), g.Crossing(kind), g.open(p.Span)...)
}

func (g *Group) goodArg(w work.Work) lang.Arg { return lang.Str("good", g.Goods([]park.Good{w.Good})) }

func bar(w work.Work) *ui.Node { return ui.Bar(float64(w.Worked)/float64(w.Hours), "ui_primary") }

// Status says what a work is doing, or what it lacks.
func (g *Group) Status(w work.Work) (text string, lacking bool) {
	by, supplied := g.Estate.WorkSupply(w)
	switch {
	case supplied:
		return g.Text("work.building", lang.Str("time", g.hours(w.Hours-w.Worked))), false
	case by != 0:
		return g.Text("work.coming", g.goodArg(w), lang.Int("line", int64(by))), false
	}
	return g.Text("work.lacks", g.goodArg(w)), true
}

func (g *Group) status(w work.Work) *ui.Node {
	text, lacking := g.Status(w)
	if lacking {
		return ui.Caption(text).Tone(ui.Bad)
	}
	return ui.Caption(text).Tone(ui.Normal)
}

func (g *Group) rising(w work.Work) []*ui.Node {
	stage := ui.Label(g.Text([...]lang.Key{"work.staked", "work.scaffolded", "work.nearly"}[w.Stage()])).Bold()
	callOff := game.CallOffWork{Work: w.ID}
	label := g.Text("work.call_off", lang.Count(int(w.Price)))
	return []*ui.Node{
		kit.Entry(ui.Icon(words.GoodIcon(w.Good), 40), nil, stage, g.status(w), bar(w)),
		g.sendLine(w),
		g.CommandButton("work.call_off", label, callOff, g.Closer(callOff)).Kind(ui.Quiet),
	}
}

// sendLine offers the round that would bring a work its good, if it lacks one.
func (g *Group) sendLine(w work.Work) *ui.Node {
	run, ok := g.Lines.RoundFor(w.Good, w.Yard)
	if _, lacking := g.Status(w); !ok || !lacking {
		return nil
	}
	var stops []string
	for _, stop := range run.Round.Stops {
		name := g.Text("work.yard")
		if _, isTown := g.Land.SiteAt(stop.Cell); isTown {
			name = g.placeName(stop.Cell)
		}
		stops = append(stops, name)
	}
	which := lang.Int("line", int64(run.Line))
	label := g.Text("work.send", which)
	if price := g.Lines.BusPrice(run.Line); price > 0 {
		label = g.Text("work.send.new", lang.Str("price", g.Coins(price)))
	}
	return ui.Column(
		kit.Trait("icons/line", words.Joined(stops...)),
		g.Objection(run),
		g.CommandButton("work.send", label, run, g.Doer(run)).WithIcon("icons/line"),
	).Gap(4)
}

func (g *Group) open(span world.Span) []*ui.Node {
	var cost world.Cost
	var toll, trucks int
	for p := range work.Ground(span).Cells() {
		if !g.Land.Explored(p) {
			return []*ui.Node{ui.Label(g.Named("work.about", span.Kind.String())), g.drive(span)}
		}
		if toll += g.Land.TollPercent(p); span.Area().Contains(p) {
			each, _ := g.Land.TravelCost(p)
			cost, trucks = cost+each, max(trucks, g.Land.Traffic(p))
		}
	}
	tolls := g.Text("quote.no_toll")
	if toll > 0 {
		tolls = g.Text("work.toll", lang.Str("percent", g.Percent(toll)))
	}
	return []*ui.Node{
		ui.Label(g.Named("work.about", span.Kind.String())),
		ui.Column(
			kit.Fact("icons/clock", g.Text("work.time"), g.Duration(g.Estate.DrivingTime(cost))),
			kit.Fact("icons/toll", g.Text("tip.toll"), tolls),
			kit.Fact("icons/traffic", g.Text("tip.traffic"), g.Text("tip.trucks", lang.Count(trucks))),
		).Gap(4),
		g.beside(span),
		g.drive(span),
	}
}

// beside offers to spare a slow crossing.
func (g *Group) beside(span world.Span) *ui.Node {
	if span.Kind.Built() {
		return nil
	}
	if !g.Estate.WorksOpen() {
		return kit.Remark("icons/lock", g.Text("work.later", lang.Int("level", int64(g.Rules.Works.Level))))
	}
	c, ok := g.Estate.WorkBeside(span)
	if !ok {
		return ui.Button("work.beside", g.Text("work.elsewhere"), g.Opener(Tool{})).WithIcon("icons/works")
	}
	plan := ui.Button("work.beside", g.Named("work.beside", c.Kind.String()), g.Opener(Tool{c}))
	return plan.WithIcon(words.CrossingIcon(c.Kind))
}

// drive leads to the farthest cell of a span that the player has seen.
func (g *Group) drive(span world.Span) *ui.Node {
	home, far := g.Estate.Site(world.Home).Gate, world.Point{}
	found := false
	for p := range work.Ground(span).Cells() {
		if g.Land.Explored(p) && (!found || p.Distance(home) > far.Distance(home)) {
			far, found = p, true
		}
	}
	button := ui.Button("work.drive", g.Text("work.drive"), g.Opener(g.Drive(far)))
	return button.WithIcon("icons/truck").Kind(ui.Secondary)
}
