package career

import (
	"cmp"
	"slices"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game/ledger"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/words"
	"zooroute/ui"
	"zooroute/world"
)

func (g *Group) ledgerPage() []*ui.Node {
	books := g.Estate.Ledger()
	return []*ui.Node{
		g.seasonChart(books.Seasons),
		kit.Grid(g.seasonCard(books.Seasons[len(books.Seasons)-1]), g.dailyCard(), g.latestCard(books.Lines)),
	}
}

func (g *Group) seasonCard(totals ledger.Totals) *ui.Node {
	lines := []*ui.Node{ui.Heading(g.Text("ledger.page.season"))}
	for _, category := range ledger.Categories() {
		if totals[category] != 0 {
			lines = append(lines, g.money(categoryIcon(category), g.category(category), totals[category]))
		}
	}
	net := g.money("icons/coin", g.Text("ledger.page.net"), totals.Net())
	return ui.Card(append(lines, ui.Divider(), net)...).Gap(3)
}

func (g *Group) dailyCard() *ui.Node {
	tickets, shops := g.Estate.Takings()
	lines := []*ui.Node{
		ui.Heading(g.Text("ledger.page.daily")),
		g.money("icons/ticket", g.category(ledger.Tickets), tickets),
		g.money("icons/shop", g.category(ledger.Shops), shops),
	}
	for _, cost := range g.Estate.Upkeep() {
		label := g.Text("ledger.page.upkeep", lang.Str("item", g.Named("upkeep", string(cost.Item))))
		lines = append(lines, g.money("icons/ledger", label, -cost.Coins))
	}
	return ui.Card(lines...).Gap(3)
}

func (g *Group) latestCard(movements []ledger.Line) *ui.Node {
	const shown = 12
	lines := []*ui.Node{ui.Heading(g.Text("ledger.page.latest"))}
	for _, m := range slices.Backward(movements[max(0, len(movements)-shown):]) {
		label := words.Joined(g.When(g.Rules.Calendar.Date(m.At)), g.category(m.Category))
		lines = append(lines, g.money(categoryIcon(m.Category), label, m.Amount))
	}
	return ui.Card(lines...).Gap(3)
}

func (g *Group) category(c ledger.Category) string { return g.Named("ledger", string(c)) }

func (g *Group) money(icon skin.Name, label string, amount ledger.Coins) *ui.Node {
	return ui.Row(ui.Icon(icon, 18), ui.Caption(label).Tone(ui.Normal).OneLine().Grow(), g.signed(amount)).Gap(6)
}

func (g *Group) signed(amount ledger.Coins) *ui.Node {
	if amount < 0 {
		return ui.Caption(g.Coins(amount)).Tone(ui.Bad).Bold()
	}
	return ui.Caption("+" + g.Coins(amount)).Tone(ui.Good).Bold()
}

// seasonChart draws income and spending side by side, income always on the left, under their balance.
func (g *Group) seasonChart(seasons []ledger.Totals) *ui.Node {
	const height, onPhone, seasonsPerYear = 84, 5, 4
	if g.Narrow {
		seasons = seasons[max(len(seasons)-onPhone, 0):]
	}
	flows, most := make([]struct{ in, out ledger.Coins }, len(seasons)), ledger.Coins(1)
	for i, totals := range seasons {
		for _, amount := range totals {
			flows[i].in += max(amount, 0)
			flows[i].out += max(-amount, 0)
		}
		most = max(most, flows[i].in, flows[i].out)
	}
	bar := func(amount ledger.Coins, colour skin.ColorName) *ui.Node {
		return ui.Column().Width(13).Height(3 + height*float64(amount)/float64(most)).Fill(colour)
	}
	var columns []*ui.Node
	for i, flow := range flows {
		ago := len(flows) - 1 - i
		season := world.Season((int(g.Estate.Date().Season) + (seasonsPerYear-1)*ago) % seasonsPerYear)
		tip := g.Text("ledger.page.bars", lang.Int("in", int64(flow.in)), lang.Int("out", int64(flow.out)))
		columns = append(columns, ui.Column(
			g.signed(flow.in-flow.out).OneLine(),
			ui.Row(bar(flow.in, "ui_primary"), bar(flow.out, "ui_danger")).Gap(2).Align(ui.End),
			ui.Icon(words.SeasonIcon(season), 22),
		).Gap(2).Align(ui.Middle).Justify(ui.End).Grow().ID(kit.IDOf("season", ago)).Tip(tip))
	}
	legend := ui.Row(
		ui.Heading(g.Text("ledger.page.chart")).Grow(),
		ui.Badge(g.Text("ledger.page.in"), "ui_primary"),
		ui.Badge(g.Text("ledger.page.out"), "ui_danger"),
	)
	return ui.Card(legend.Gap(4), ui.Row(columns...).Gap(0).Align(ui.End))
}

func categoryIcon(c ledger.Category) skin.Name {
	return cmp.Or(map[ledger.Category]skin.Name{
		ledger.Tickets: "icons/ticket", ledger.Shops: "icons/shop", ledger.Sales: "icons/paw",
		ledger.Requests: "icons/request", ledger.Rewards: "icons/gift", ledger.Refunds: "icons/flow",
		ledger.Purchases: "icons/market", ledger.Building: "icons/enclosure", ledger.Research: "icons/lab",
		ledger.Tolls: "icons/toll", ledger.Wear: "icons/truck", ledger.Upkeep: "icons/ledger",
	}[c], "icons/coin")
}
