package trade

import (
	"fmt"
	"slices"

	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/words"
	"zooroute/ui"
)

// Market lists the animals for sale at every known site. Only the offer chosen is routed.
type Market struct {
	Filter
	Sorting Sorting

	chosen fauna.AnimalID
	menu   menu // the one unfolded
}

// ID implements kit.Panel.
func (Market) ID() ui.ID { return "market" }

// Build lays the panel out.
func (p Market) Build(g *Group) *ui.Node {
	all := g.listings(g.Stock.Offers())
	shown := slices.DeleteFunc(slices.Clone(all), func(l listing) bool { return !p.Filter.passes(g, l) })
	slices.SortFunc(shown, p.Sorting.compare)
	if p.Sorting == Nearest { // later on, the one new coat would be lost among dozens of nearer animals
		slices.SortStableFunc(shown, func(a, b listing) int {
			return int(b.qualities&NewToAlbum) - int(a.qualities&NewToAlbum)
		})
	}
	shelves := p.shelves(g, shown)
	if len(shown) == 0 {
		shelves = p.emptyShelves(g)
	}
	counter := p.counter(g, all, len(shown))
	return g.Book(p, "icons/market", g.Text("market.title"), p.controls(g, all), shelves.Grow(), counter)
}

// shelves builds only the rows in view, of what may be thousands.
func (p Market) shelves(g *Group, shown []listing) *ui.Node {
	const rowHeight = 96
	rows := slices.Collect(slices.Chunk(shown, g.Columns))
	id := kit.IDOf("market.shelves", fmt.Sprint(p.Filter, p.Sorting)) // another list starts at its top
	return ui.List(id, len(rows), rowHeight, func(i int) *ui.Node {
		cells := make([]*ui.Node, g.Columns)
		for column := range cells {
			cells[column] = ui.Stack()
			if column < len(rows[i]) {
				cells[column] = p.card(g, rows[i][column])
			}
			cells[column].Width(1).Grow() // equal widths, whatever they hold
		}
		return ui.Row(cells...).Align(ui.Stretch).Margin(3, 0, 3, 0)
	})
}

func (p Market) card(g *Group, l listing) *ui.Node {
	a, price := l.Animal, ui.Stat("icons/coin", g.Coins(l.Price))
	if l.Price > g.Herd.Coins() {
		price.Tone(ui.Bad)
	}
	habitat := ui.Caption(g.Habitat(l.species.Habitat))
	if g.Refuses(game.OrderAnimal{Animal: a.ID}, game.NoSpace) {
		habitat = ui.Caption(g.Text("market.no_space", lang.Str("habitat", g.Habitat(l.species.Habitat)))).Tone(ui.Bad)
	}
	lines := ui.Column(
		ui.Row(ui.Label(g.Species(a.Species)).Bold().OneLine(), kit.Stars(l.species.Rarity), ui.Spacer(), price).Gap(4),
		ui.Caption(words.Joined(g.Traits(a), g.SiteName(g.Places.Site(l.Site)))).OneLine(),
		ui.Row(append(g.badges(l), habitat.OneLine())...).Gap(4).Height(22),
	)
	next := p
	next.chosen, next.menu = a.ID, noMenu
	card := ui.Card(ui.Row(g.Likeness(a, 64), lines.Gap(2).Grow()).Gap(8)).Justify(ui.Middle).PadXY(10, 4)
	return card.ID(kit.IDOf("offer", a.ID)).Selected(a.ID == p.chosen).OnClick(g.Opener(next))
}

func (p Market) emptyShelves(g *Group) *ui.Node {
	advice := g.Text("market.none.advice")
	if mine, ok := g.Herd.Animal(p.MateFor); ok {
		advice = g.WhereToFind(g.Bestiary.Of(mine))
	}
	return ui.Column(
		ui.Icon("icons/compass", 56),
		ui.Heading(g.Text("market.none")).Centered(),
		ui.Label(advice).Tone(ui.Muted).Centered(),
	).Align(ui.Middle).Justify(ui.Middle)
}

// counter is where the chosen offer is quoted and ordered.
func (p Market) counter(g *Group, all []listing, shown int) *ui.Node {
	i := slices.IndexFunc(all, func(l listing) bool { return l.Animal.ID == p.chosen })
	if i < 0 {
		return kit.Remark("icons/info", p.prompt(g, shown)).ID("market.prompt")
	}
	l := all[i]
	order, seller := game.OrderAnimal{Animal: p.chosen}, g.Places.Site(l.Site)
	ordered := p
	ordered.chosen = 0
	buy := g.PriceButton(kit.IDOf("order", p.chosen), l.Price, order, func() {
		if g.Commands.Do(order) {
			g.Open(ordered)
		}
	})
	visit := ui.IconButton("market.visit", "icons/map", func() { g.Visit(l.Site) }).Tip(g.Text("market.visit"))
	who := ui.Column(
		ui.Label(g.Who(l.Animal)).Bold().OneLine(),
		ui.Caption(g.Text("market.seller", lang.Str("site", g.SiteName(seller)))).OneLine(),
	).Gap(1).Grow()
	picture, quote := g.Likeness(l.Animal, 48), g.quoteLine(order)
	deal := ui.Row(picture, who, quote, visit, buy).Gap(12)
	if g.Columns < 3 {
		deal = ui.Column(ui.Row(picture, who, visit, buy).Gap(6), quote).Gap(4)
	}
	pen := g.roomFor(order, l.Animal.Species)
	return ui.Column(ui.Divider(), deal, g.Objection(order), g.disturbance(l), pen).Gap(6).ID("market.counter")
}

func (p Market) prompt(g *Group, shown int) string {
	if p.chosen != 0 {
		return g.Commands.Why(game.Refusal{Reason: game.OfferGone})
	}
	if shown == 0 {
		return g.Text("market.turnover")
	}
	return g.Text("market.prompt", lang.Count(shown))
}
