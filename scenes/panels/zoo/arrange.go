package zoo

import (
	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/game/park"
	"zooroute/scenes/panels/kit"
	"zooroute/ui"
)

// Arrange offers to lay out a furnished pen or a shop, whose ghost the park shows meanwhile.
type Arrange struct {
	Shop    bool
	Habitat fauna.Habitat
}

// Arranging is Arrange, for those who cannot import it.
func Arranging(shop bool, habitat fauna.Habitat) kit.Panel { return Arrange{shop, habitat} }

// ID implements kit.Panel.
func (Arrange) ID() ui.ID { return "arrange" }

func (p Arrange) command() game.Building {
	if p.Shop {
		return game.BuildShop{}
	}
	return game.BuildEnclosure{Habitat: p.Habitat}
}

// Build lays the panel out.
func (p Arrange) Build(g *Group) *ui.Node {
	if p.Shop {
		return g.offer(p, "icons/wand", g.Text("arrange.title"), p.command(), ui.Label(g.Text("arrange.shop.about")))
	}
	habitats := g.Building.HabitatChoices("arrange.habitat", p.Habitat, func(h fauna.Habitat) {
		g.Open(Arrange{Habitat: h})
	})
	about := ui.Label(g.Text("arrange.pen.about"))
	return g.offer(p, "icons/wand", g.Text("arrange.title"), p.command(), about, ui.Wrap(habitats...).Gap(4))
}

// bill says what an arranged pen costs beyond a drawn one. It is nil for any other plan.
func (g *Group) bill(plan park.Plan) *ui.Node {
	if plan.Pen == 0 {
		return nil
	}
	pen, _ := plan.After.Pen(plan.Pen)
	var pieces ledger.Coins
	for _, piece := range plan.Pieces {
		pieces += piece.Paid
	}
	bare, ground := lang.Str("pen", g.Coins(pen.Paid)), lang.Str("ground", g.Coins(plan.Price-pen.Paid-pieces))
	sum := g.Text("arrange.bill", bare, lang.Str("pieces", g.Coins(pieces)), ground)
	return ui.Caption(sum + " " + g.Text("arrange.cheaper", bare)).ID("arrange.bill")
}

// Plot offers a plot of land.
type Plot struct{ Plot park.Plot }

// ID implements kit.Panel.
func (Plot) ID() ui.ID { return "plot" }

func (p Plot) command() game.Building { return game.Build{Edit: park.BuyPlot{Plot: p.Plot}} }

// Build lays the panel out.
func (p Plot) Build(g *Group) *ui.Node {
	about := ui.Label(g.Text("plot.about", lang.Int("side", park.PlotSide)))
	return g.offer(p, "icons/land", g.Text("plot.buy"), p.command(), about)
}

// Trail offers to pave the way that visitors have worn.
type Trail struct{ At park.Cell }

// ID implements kit.Panel.
func (Trail) ID() ui.ID { return "trail" }

func (p Trail) command() game.Building { return game.Build{Edit: park.PaveTrail{At: p.At}} }

// Build lays the panel out.
func (p Trail) Build(g *Group) *ui.Node {
	return g.offer(p, "icons/footprints", g.Text("trail.pave"), p.command(), ui.Label(g.Text("trail.about")))
}

// offer is a panel with one thing to buy. It closes once that is built, to show the result.
func (g *Group) offer(p kit.Panel, icon skin.Name, title string, c game.Building, about ...*ui.Node) *ui.Node {
	plan := g.Grounds.Preview(c)
	buy := g.PriceButton(p.ID()+".build", plan.Price, c, g.Closer(c))
	return g.Side(p, icon, title, append(append(about, g.Building.Effects(plan)...), g.bill(plan), buy)...)
}

// PenForSale sells a pen that is arranged for a species, or for any if that is empty. It is nil if
// there may be no more.
func (g *Group) PenForSale(species fauna.SpeciesID) *ui.Node {
	name := g.Text("arrange.pen")
	if species != "" {
		name = g.Text("arrange.pen.for", lang.Str("species", g.Species(species)))
	}
	return g.forSale("build", "icons/enclosure", name, game.BuildEnclosure{Species: species})
}

// forSale is a card that arranges something at once, having said all that it takes.
func (g *Group) forSale(id ui.ID, icon skin.Name, name string, c game.Building) *ui.Node {
	if g.Refuses(c, game.NothingMore) {
		return nil
	}
	plan := g.Grounds.Preview(c)
	what := ui.Column(ui.Label(name).Bold(), ui.Caption(g.Text("arrange.detail"))).Gap(1)
	offer := ui.Row(ui.Icon(icon, 40), what.Grow(), g.PriceButton(id, plan.Price, c, g.Doer(c))).Gap(8)
	// Beside a long price, the effects would have a word to a line.
	lines := append([]*ui.Node{offer}, g.Building.Effects(plan)...)
	return ui.Card(append(lines, g.bill(plan))...).Gap(3)
}
