// Package guide is the player's help: a short illustrated page for each part of the game.
package guide

import (
	"slices"
	"strconv"

	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/scenes/panels/kit"
	"zooroute/ui"
)

// Group is what the help asks for.
type Group struct {
	*kit.Kit
	Rules *game.Rules
	// Shortcuts is the panel in which keys are changed.
	Shortcuts kit.Panel
}

// Page shows a topic, or with none the list of them all.
type Page struct {
	Topic Topic
	Back  kit.Panel // that closing returns to; may be nil
}

// ID implements kit.Panel.
func (Page) ID() ui.ID { return "guide" }

// Build lays the page out.
func (p Page) Build(g *Group) *ui.Node {
	all := entries()
	i := slices.IndexFunc(all, func(e entry) bool { return e.topic == p.Topic })
	if i < 0 {
		return p.contents(g, all)
	}
	const width, height = 580, 690 // the same for every topic, so that turning a page moves no button
	e, picture, emblem := all[i], width-40., 34.
	if g.Narrow {
		picture, emblem = 300, 24
		if len(e.points) > 3 || e.topic == Controls { // the words come first
			picture = 200
		}
	}
	body := []*ui.Node{ui.Row(g.Scene(e.picture, picture)).Justify(ui.Middle)}
	figures := g.figures()
	for n, icon := range e.points {
		key := e.topic.key() + lang.Key("."+strconv.Itoa(n+1))
		lines := ui.Column(ui.Label(g.Text(key)).Bold().Tone(ui.Accent), ui.Label(g.Text(key+".text", figures...)))
		body = append(body, ui.Row(ui.Icon(icon, emblem), lines.Gap(0).Grow()).Gap(8).Align(ui.Start))
	}
	body = append(body, g.appendix(e.topic))
	// The body is named after its topic, so that a page opens at its top.
	window := ui.Window(kit.IDOf("guide.page", e.topic), e.icon, g.Text(e.topic.key()), g.Opener(p.Back), body...)
	turns := p.turns(g, all[(i+len(all)-1)%len(all)].topic, all[(i+1)%len(all)].topic)
	return ui.Modal(window.ID(p.ID()).Footer(turns).Width(width).Height(height))
}

func (p Page) turns(g *Group, previous, next Topic) *ui.Node {
	to := func(t Topic) func() { return g.Opener(Page{t, p.Back}) }
	return ui.Row(
		ui.IconButton("guide.previous", "icons/arrow_left", to(previous)).Tip(g.Text(previous.key())),
		ui.Button("guide.contents", g.Text("guide.contents"), to("")).Kind(ui.Secondary).Grow(),
		ui.IconButton("guide.next", "icons/arrow_right", to(next)).Tip(g.Text(next.key())),
	).Gap(8)
}

func (p Page) contents(g *Group, all []entry) *ui.Node {
	var parts []*ui.Node
	for i, e := range all {
		if i > 0 && all[i-1].part == e.part {
			continue
		}
		rows := []*ui.Node{ui.Heading(g.Named("guide.part", string(e.part)))}
		for _, other := range all {
			if other.part == e.part {
				rows = append(rows, p.link(g, other))
			}
		}
		parts = append(parts, ui.Column(rows...).Gap(4))
	}
	const width = 1000
	grid := kit.Grid(parts...).Align(ui.Start)
	window := ui.Window(p.ID(), "icons/help", g.Text("guide.title"), g.Opener(p.Back), grid)
	return ui.Modal(window.Width(width).MaxWidth(width))
}

func (p Page) link(g *Group, e entry) *ui.Node {
	row := ui.Row(ui.Icon(e.icon, 32), ui.Label(g.Text(e.topic.key())).Bold().Grow(), ui.Icon("icons/arrow_right", 18))
	return ui.Card(row.Gap(8)).PadXY(10, 4).ID(kit.IDOf("guide", e.topic)).OnClick(g.Opener(Page{e.topic, p.Back}))
}

// appendix is what a topic has besides its points.
func (g *Group) appendix(t Topic) *ui.Node {
	switch t {
	case Controls:
		return ui.Button("guide.keys", g.Text("guide.keys"), g.Opener(g.Shortcuts)).WithIcon("icons/settings")
	case Coats:
		return g.mixes()
	}
	return nil
}

func (g *Group) mixes() *ui.Node {
	rows := []*ui.Node{ui.Label(g.Text("nursery.mixes")).Bold()}
	for _, mix := range g.Rules.Nursery.Mixes {
		text := g.Text("guide.mix", lang.Str("first", g.Colour(mix.Parents[0])),
			lang.Str("second", g.Colour(mix.Parents[1])), lang.Str("colour", g.Colour(mix.Gives)))
		rows = append(rows, kit.Fact("icons/nursery", text, g.Percent(mix.Percent)))
	}
	return ui.Card(ui.Column(rows...).Gap(3)).Pad(10)
}
