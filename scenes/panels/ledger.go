package panels

import (
	"slices"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game/ledger"
	"zooroute/scenes/play"
	"zooroute/ui"
	"zooroute/world"
)

func (d *Desk) ledgerPage() []*ui.Node {
	z := d.Game.Player()
	season := []*ui.Node{ui.Heading(d.Text("ledger.page.season"))}
	totals := z.Ledger.Seasons[len(z.Ledger.Seasons)-1]
	for _, category := range ledger.Categories() {
		if totals[category] != 0 {
			season = append(season, d.money(categoryIcon(category), d.Named("ledger", string(category)), totals[category]))
		}
	}
	season = append(season, ui.Divider(), d.money("icons/coin", d.Text("ledger.page.net"), totals.Net()))

	daily := []*ui.Node{
		ui.Heading(d.Text("ledger.page.daily")),
		d.money("icons/ticket", d.Named("ledger", string(ledger.Tickets)), d.Game.DailyTickets(z)),
		d.money("icons/shop", d.Named("ledger", string(ledger.Shops)), d.Game.DailyShops(z)),
	}
	for _, cost := range d.Game.Upkeep() {
		daily = append(daily, d.money("icons/ledger", d.Text("ledger.page.upkeep", lang.Str("item", d.Named("upkeep", string(cost.Item)))), -cost.Coins))
	}

	const shownLines = 12
	latest := []*ui.Node{ui.Heading(d.Text("ledger.page.latest"))}
	for _, line := range slices.Backward(z.Ledger.Lines[max(0, len(z.Ledger.Lines)-shownLines):]) {
		latest = append(latest, d.money(categoryIcon(line.Category), d.When(line.At)+" · "+d.Named("ledger", string(line.Category)), line.Amount))
	}
	return []*ui.Node{d.seasonChart(z.Ledger.Seasons), grid(ui.Card(season...).Gap(3), ui.Card(daily...).Gap(3), ui.Card(latest...).Gap(3))}
}

func (d *Desk) money(icon skin.Name, label string, amount ledger.Coins) *ui.Node {
	return ui.Row(ui.Icon(icon, 18), ui.Caption(label).Tone(ui.Normal).OneLine().Grow(), d.signed(amount)).Gap(6)
}

func (d *Desk) signed(amount ledger.Coins) *ui.Node {
	if amount < 0 {
		return ui.Caption(d.Coins(amount)).Tone(ui.Bad).Bold()
	}
	return ui.Caption("+" + d.Coins(amount)).Tone(ui.Good).Bold()
}

// seasonChart draws income and spending side by side, income always on the left, under their balance.
func (d *Desk) seasonChart(seasons []ledger.Totals) *ui.Node {
	const height, onPhone = 84, 5
	if d.Narrow {
		seasons = seasons[max(len(seasons)-onPhone, 0):]
	}
	flows, most := make([][2]ledger.Coins, len(seasons)), ledger.Coins(1)
	for i, totals := range seasons {
		for _, amount := range totals {
			flows[i][0], flows[i][1] = flows[i][0]+max(amount, 0), flows[i][1]+max(-amount, 0)
		}
		most = max(most, flows[i][0], flows[i][1])
	}
	bar := func(amount ledger.Coins, colour skin.ColorName) *ui.Node {
		return ui.Column().Width(13).Height(3 + height*float64(amount)/float64(most)).Fill(colour)
	}
	var columns []*ui.Node
	for i, flow := range flows {
		season := world.Season((int(d.Game.Date().Season) + 4*len(flows) - (len(flows) - 1 - i)) % 4)
		tip := d.Text("ledger.page.bars", lang.Int("in", int64(flow[0])), lang.Int("out", int64(flow[1])))
		columns = append(columns, ui.Column(
			d.signed(flow[0]-flow[1]).OneLine(),
			ui.Row(bar(flow[0], "ui_primary"), bar(flow[1], "ui_danger")).Gap(2).Align(ui.End),
			ui.Icon(play.SeasonIcon(season), 22),
		).Gap(2).Align(ui.Middle).Justify(ui.End).Grow().ID(idOf("season", i)).Tip(tip))
	}
	legend := ui.Row(ui.Heading(d.Text("ledger.page.chart")).Grow(), ui.Badge(d.Text("ledger.page.in"), "ui_primary"), ui.Badge(d.Text("ledger.page.out"), "ui_danger"))
	return ui.Card(legend.Gap(4), ui.Row(columns...).Gap(0).Align(ui.End))
}

func categoryIcon(c ledger.Category) skin.Name {
	return map[ledger.Category]skin.Name{
		ledger.Capital: "icons/coin", ledger.Tickets: "icons/ticket", ledger.Shops: "icons/shop", ledger.Sales: "icons/paw",
		ledger.Requests: "icons/request", ledger.Rewards: "icons/gift", ledger.Purchases: "icons/paw", ledger.Building: "icons/enclosure",
		ledger.Research: "icons/lab", ledger.Tolls: "icons/toll", ledger.Wear: "icons/truck", ledger.Upkeep: "icons/ledger",
	}[c]
}
