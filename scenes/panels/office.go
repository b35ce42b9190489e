package panels

import (
	"cmp"
	"slices"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/ui"
)

// Page is a tab of the office.
type Page int

// The pages.
const (
	CareerPage Page = iota
	LedgerPage
	RankingPage
	FreshStartPage
)

// Office holds the long view: career, ledger, ranking and the fresh start.
type Office struct {
	Page Page
	// plan is the fresh start as chosen so far.
	plan       game.Reset
	confirming bool
}

// Build implements Panel.
func (p Office) Build(d *Desk) *ui.Node {
	pages := [...]struct {
		title lang.Key
		icon  skin.Name
		build func(*Desk) []*ui.Node
	}{
		CareerPage:     {"office.career", "icons/medal", (*Desk).careerPage},
		LedgerPage:     {"office.ledger", "icons/ledger", (*Desk).ledgerPage},
		RankingPage:    {"office.ranking", "icons/trophy", (*Desk).rankingPage},
		FreshStartPage: {"office.reset", "icons/spring", p.freshStartPage},
	}
	var titles []string
	for _, page := range pages {
		titles = append(titles, d.Text(page.title))
	}
	page := pages[p.Page]
	tabs := ui.Tabs("office.page", titles, int(p.Page), func(i int) { d.Open(Office{Page: Page(i)}) })
	return d.book("office", page.icon, d.Text(page.title), append([]*ui.Node{tabs}, page.build(d)...)...)
}

func (d *Desk) rankingPage() (rows []*ui.Node) {
	const leaders = 12 // and the player, wherever that is
	ranking := d.Game.Ranking()
	rows = append(rows, ui.Caption(d.Text("ranking.about", lang.Count(len(ranking)))))
	for i, rank := range ranking {
		if i >= leaders && !rank.Zoo.IsPlayer() {
			continue
		}
		name, star := d.Text("ranking.unknown"), ui.Icon("icons/cloud", 40)
		if rank.Found {
			name, star = d.SiteName(d.Game.Site(rank.Zoo.Site)), d.mainAttraction(rank.Zoo)
		}
		title, figures := ui.Label(name).Bold().OneLine(), ui.Row(
			ui.Stat("icons/heart", d.appeal(rank.Appeal)).MinWidth(86).Tip(d.Text("ranking.appeal")),
			ui.Stat("icons/visitors", d.Number(rank.Visitors)).MinWidth(86).Tip(d.Text("ranking.visitors")),
		).Gap(8)
		line := ui.Column(title, figures).Gap(0)
		if !d.Narrow {
			line = ui.Row(title.Grow(), figures)
		}
		row := ui.Card(ui.Row(ui.Heading(d.Number(int64(i+1))).Centered().Width(30), star, line.Grow()).Gap(8)).PadXY(10, 3)
		if rank.Zoo.IsPlayer() {
			row.Fill("ui_gold")
		}
		rows = append(rows, row)
	}
	return rows
}

func (d *Desk) mainAttraction(z *game.Zoo) *ui.Node {
	if len(z.Animals) == 0 {
		return ui.Icon("icons/zoo", 40)
	}
	price := d.Game.Rules().Bestiary.Price
	best := slices.MaxFunc(z.Animals, func(a, b fauna.Animal) int { return cmp.Compare(price(a), price(b)) })
	return d.Portrait(best.Species, best.Coat, 40)
}

func (d *Desk) appeal(a fauna.Appeal) string { return d.Decimal(int64(a)*10, 1) }
