package lines

import (
	"errors"
	"slices"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/fleet"
	"zooroute/game/line"
	"zooroute/game/park"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/words"
	"zooroute/ui"
	"zooroute/world"
)

// Draft previews a round before it is paid for or changed. It holds a game.RunLine in a form that can be compared.
type Draft struct {
	line    line.ID
	stops   [line.MaxStops]line.Stop
	count   int
	homeVia fleet.Waypoint
}

// DraftOf is the panel that proposes a command.
func DraftOf(c game.RunLine) Draft {
	d := Draft{line: c.Line, homeVia: c.Round.HomeVia}
	d.count = copy(d.stops[:], c.Round.Stops)
	return d
}

// Command is what the draft proposes.
func (d Draft) Command() game.RunLine {
	return game.RunLine{Line: d.line, Round: line.Round{Stops: slices.Clone(d.stops[:d.count]), HomeVia: d.homeVia}}
}

// Propose shows a round on the map, with its preview. If there is no bus for it, it asks which line should give way.
func (g *Group) Propose(c game.RunLine) {
	g.ShowMap()
	if g.Refuses(c, game.NoMoreLines) || g.Refuses(c, game.LevelTooLow) && c.Line > 1 {
		g.Open(Swap{DraftOf(c)})
		return
	}
	g.Open(DraftOf(c))
}

// Suggest proposes a line to the nearest town that has none.
func (g *Group) Suggest() {
	c := game.RunLine{Line: g.Network.NextLine()}
	if places := g.Places(); len(places) > 0 {
		free := slices.IndexFunc(places, func(p Place) bool { return len(g.linesAt(p.Cell)) == 0 })
		c.Round = line.To(places[max(0, free)].Cell)
	}
	g.ShowMap()
	g.Open(DraftOf(c))
}

// Pick adds a place that was clicked on the map to the open draft, or takes it out. It reports whether it did.
func (g *Group) Pick(cell world.Point) bool {
	d, drafting := g.Showing().(Draft)
	if !drafting || !slices.ContainsFunc(g.Places(), func(p Place) bool { return p.Cell == cell }) {
		return false
	}
	d.toggle(g, cell)
	return true
}

func (d Draft) toggle(g *Group, cell world.Point) {
	c := d.Command()
	if c.Round.Index(cell) >= 0 {
		c.Round = c.Round.Without(cell)
	} else if c.Round = c.Round.With(cell, g.home()); len(c.Round.Stops) > line.MaxStops {
		g.Commands.Do(c) // it is refused, and says why
		return
	}
	g.Open(DraftOf(c))
}

// ID implements kit.Panel.
func (Draft) ID() ui.ID { return "line" }

// Build lays the panel out.
func (d Draft) Build(g *Group) *ui.Node {
	g.preview.follow(g)
	c := d.Command()
	changes := func() int { return g.preview.changes }
	stops := g.stops(c.Round, func(stop line.Stop) *ui.Node {
		remove := ui.IconButton(stopID("line.drop", stop.Cell), "icons/close", func() { d.toggle(g, stop.Cell) })
		return remove.Kind(ui.Quiet).Width(30).Pad(4).Tip(g.Text("line.drop"))
	}, func(round line.Round) { g.Open(DraftOf(game.RunLine{Line: d.line, Round: round})) })
	return g.Side(d, "icons/line", g.LineName(d.line),
		ui.Watch(changes, func(int) *ui.Node { return d.verdict(g) }),
		stops, d.choices(g),
		ui.Watch(changes, func(int) *ui.Node { return g.delays(g.preview.quote) }),
		g.dragHint(c.Round))
}

// verdict is what the round would bring, and the button that starts it.
func (d Draft) verdict(g *Group) *ui.Node {
	c, q := d.Command(), g.preview.quote
	switch err := g.preview.err; {
	case errors.Is(err, world.ErrUnfinished):
		return ui.Card(kit.Remark("icons/compass", g.Text("quote.searching"))).Height(yieldHeight)
	case err != nil:
		return ui.Card(kit.Remark("icons/info", g.Commands.Why(err))).Height(yieldHeight)
	}
	label, icon := g.Text("line.start"), skin.Name("icons/check")
	before, running := g.Network.LineCard(d.line)
	switch {
	case running:
		label = g.Text("line.apply")
	case q.Price > 0:
		label, icon = words.Joined(label, g.Coins(q.Price)), "icons/coin"
	}
	start := g.CommandButton("line.start", label, c, func() {
		if g.Commands.Do(c) {
			g.Open(Card{d.line})
		}
	})
	var was *ui.Node
	if running {
		was = g.goodsLost(before, q)
	}
	return ui.Column(g.yield(d.line, q), was, start.WithIcon(icon), g.Objection(c)).Gap(6)
}

// goodsLost warns of the goods that a change would bring less of than the park takes up.
func (g *Group) goodsLost(before, after line.Quote) *ui.Node {
	supply := g.Supply.GoodsAt(g.home())
	short := slices.DeleteFunc(park.Goods(), func(good park.Good) bool {
		fall := before.Goods[good] - after.Goods[good]
		return fall <= 0 || supply[good]-fall > g.Supply.GoodsInUse(good)
	})
	if len(short) == 0 {
		return nil
	}
	return kit.Trait("icons/info", g.Text("line.loses", lang.Str("goods", g.Goods(short))))
}

// choices lists the places that could be added.
func (d Draft) choices(g *Group) *ui.Node {
	var chips []*ui.Node
	for _, place := range g.Places() {
		if d.count == line.MaxStops || d.Command().Round.Index(place.Cell) >= 0 {
			continue
		}
		add := func() { d.toggle(g, place.Cell) }
		chip := ui.Chip(stopID("line.add", place.Cell), g.stopName(place.Cell), false, add).WithIcon(place.Icon)
		if len(place.Goods) > 0 {
			chip.Tip(g.Text("line.makes", lang.Str("goods", g.Goods(place.Goods))))
		}
		chips = append(chips, chip)
	}
	if len(chips) == 0 {
		return nil
	}
	return ui.Column(ui.Caption(g.Text("line.add")), ui.Wrap(chips...).Gap(4)).Gap(4)
}

// Swap asks which line should take a round, when there can be no more of them.
type Swap struct{ Wanted Draft }

// ID implements kit.Panel.
func (Swap) ID() ui.ID { return "line" }

// Build lays the panel out.
func (p Swap) Build(g *Group) *ui.Node {
	body := []*ui.Node{ui.Label(g.Text("line.swap", lang.Str("town", g.stopNames(p.Wanted.Command().Round))))}
	for _, l := range g.Network.Lines() {
		p.Wanted.line = l.ID
		body = append(body, g.row(l).OnClick(g.Opener(p.Wanted)))
	}
	return g.Side(p, "icons/line", g.Text("line.title"), body...)
}
