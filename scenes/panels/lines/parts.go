package lines

import (
	"strings"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game/fleet"
	"zooroute/game/line"
	"zooroute/game/park"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/view"
	"zooroute/scenes/words"
	"zooroute/ui"
	"zooroute/world"
)

// yieldHeight keeps what follows a quote in place while its ways are being found.
const yieldHeight = 138

func stopID(action string, cell world.Point) ui.ID { return kit.IDOf(action, cell.String()) }

// portrait is a line's bus with its number.
func portrait(id line.ID, size float64) *ui.Node {
	number := ui.Badge(words.LineNumber(id), words.LineColour(id))
	return ui.Stack(ui.Thumbnail(words.LineBus(id), size).Place(ui.Center), number.Place(ui.BottomLeft))
}

// yield sums up what a round brings each day.
func (g *Group) yield(id line.ID, q line.Quote) *ui.Node {
	var tolls, spare *ui.Node
	if q.Tolls > 0 {
		tolls = kit.Trait("icons/toll", g.Text("line.tolls", lang.Count(int(q.Tolls))))
	}
	if q.Spare {
		spare = ui.Caption(g.Text("line.spare"))
	}
	return kit.Entry(portrait(id, 72), nil,
		ui.Caption(g.Text("line.daily")).Bold(), g.figures(q, true).ID("line.yield"),
		kit.Trait("icons/clock", g.Text("line.round", lang.Str("time", g.Duration(q.Time)))), tolls, spare)
}

// figures are a round's visitors and crates, with or without their names.
func (g *Group) figures(q line.Quote, named bool) *ui.Node {
	stat := func(icon skin.Name, count int64, name string) *ui.Node {
		if !named {
			return ui.Row(ui.Icon(icon, 20), ui.Caption(g.Number(count)).Bold().Tone(ui.Normal)).Gap(2)
		}
		return ui.Row(ui.Icon(icon, 26), ui.Label(g.Number(count)).Bold(), ui.Caption(name)).Gap(4)
	}
	stats := []*ui.Node{stat("icons/visitors", q.Visitors, g.Text("line.visitors", lang.Count(int(q.Visitors))))}
	for _, good := range park.Goods() {
		if crates := q.Goods[good]; crates > 0 {
			name := g.Text("line.crates", lang.Str("good", g.Goods([]park.Good{good})))
			stats = append(stats, stat(words.GoodIcon(good), int64(crates), name))
		}
	}
	return ui.Wrap(stats...).Gap(5)
}

// row is a running line in a list.
func (g *Group) row(l view.Line) *ui.Node {
	q, _ := g.Network.LineCard(l.ID)
	detail := g.figures(q, false)
	if l.Cut {
		detail = ui.Caption(g.Status(l)).Tone(ui.Bad)
	}
	entry := kit.Entry(portrait(l.ID, 48), nil, ui.Label(g.stopNames(l.Round)).Bold().OneLine(), detail)
	return entry.PadXY(10, 5).ID(kit.IDOf("line", l.ID))
}

func (g *Group) stopNames(round line.Round) string {
	var names []string
	for _, stop := range round.Stops {
		names = append(names, g.stopName(stop.Cell))
	}
	return strings.Join(names, ", ")
}

// stops lists a round, each stop with a control of the panel's choosing, and each waypoint with its way out.
func (g *Group) stops(round line.Round, control func(line.Stop) *ui.Node, change func(line.Round)) *ui.Node {
	var rows []*ui.Node
	for leg := range round.Legs() {
		if via := round.Via(leg); via.Set && (leg == 0 || !round.Shuttle()) {
			rows = append(rows, g.waypoint(leg, via, func() { change(round.WithVia(leg, fleet.Waypoint{})) }))
		}
		if leg == len(round.Stops) {
			break
		}
		stop := round.Stops[leg]
		place := g.place(stop.Cell)
		name := ui.Row(ui.Label(g.stopName(stop.Cell)).Bold().OneLine(), ui.Caption(g.Goods(place.Goods)).OneLine())
		row := ui.Card(ui.Row(ui.Icon(place.Icon, 30), name.Gap(8).Grow(), control(stop)).Gap(8)).PadXY(10, 4)
		rows = append(rows, row.ID(stopID("line.at", stop.Cell)).OnClick(func() { g.FlyTo(stop.Cell) }))
	}
	return ui.Column(rows...).Gap(4)
}

func (g *Group) waypoint(leg int, via fleet.Waypoint, remove func()) *ui.Node {
	button := ui.IconButton(kit.IDOf("waypoint.remove", leg), "icons/close", remove).Means(via.Cell.String())
	button.Kind(ui.Quiet).Width(30).Pad(4).Tip(g.Text("waypoint.remove"))
	text := g.Text("waypoint.by", lang.Str("place", g.ground(via.Cell)))
	return ui.Row(kit.Trait("icons/waypoint", text).Grow(), button).Margin(0, 10, 0, 16)
}

// delays lists where a round loses time or coins. Each flies there.
func (g *Group) delays(q line.Quote) *ui.Node {
	var chips []*ui.Node
	for _, delay := range q.Delays {
		action, text := "line.slow", words.Joined(g.ground(delay.Cell), "+"+g.Duration(delay.Time))
		if delay.Toll > 0 {
			action, text = "line.toll", words.Joined(g.Text("tip.toll"), g.Coins(delay.Toll))
		}
		chip := ui.Chip(stopID(action, delay.Cell), text, false, func() { g.FlyTo(delay.Cell) })
		chips = append(chips, chip.WithIcon(DelayIcon(delay)).Tip(g.Text(lang.Key(action+".tip"))))
	}
	if len(chips) == 0 {
		return nil
	}
	return ui.Column(ui.Caption(g.Text("line.delays")), ui.Wrap(chips...).Gap(4)).Gap(4)
}

// DelayIcon marks a delay, in a panel and on the map.
func DelayIcon(d line.Delay) skin.Name {
	if d.Toll > 0 {
		return "icons/toll"
	}
	return "icons/clock"
}

// ground names what a cell is to a driver.
func (g *Group) ground(cell world.Point) string {
	if crossing := g.Land.Crossing(cell); crossing != world.NoCrossing {
		return g.Crossing(crossing)
	}
	return g.Biome(g.Land.Biome(cell))
}

func (g *Group) dragHint(round line.Round) *ui.Node {
	if len(round.Stops) == 0 {
		return nil
	}
	return ui.Row(g.FlagButton("waypoint", 0), ui.Caption(g.Text("waypoint.hint")).Grow()).Gap(8)
}
