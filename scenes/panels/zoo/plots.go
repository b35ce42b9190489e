package zoo

import (
	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/scenes/panels/kit"
	"zooroute/ui"
)

// EnclosurePlot offers to build the next enclosure.
type EnclosurePlot struct{}

// ID implements kit.Panel.
func (EnclosurePlot) ID() ui.ID { return "plot" }

// Build lays the panel out.
func (p EnclosurePlot) Build(g *Group) *ui.Node {
	upgrade, _ := g.nextEnclosure()
	return g.plot(p, upgrade)
}

// ShopPlot offers to build the next shop.
type ShopPlot struct{}

// ID implements kit.Panel.
func (ShopPlot) ID() ui.ID { return "plot" }

// Build lays the panel out.
func (p ShopPlot) Build(g *Group) *ui.Node {
	upgrade, _ := g.nextShop()
	return g.plot(p, upgrade)
}

// plot closes once it is built on, to show the result.
func (g *Group) plot(p kit.Panel, u kit.Upgrade) *ui.Node {
	about := ui.Column(ui.Label(u.Detail), g.Objection(u.Command)).Gap(2).Grow()
	return g.Side(p, u.Icon, u.Name,
		ui.Row(ui.Icon(u.Icon, 56), about).Gap(10),
		g.PriceButton("plot.build", u.Price, u.Command, g.Closer(u.Command)))
}

// EnclosureForSale sells one more enclosure, or is nil if there may be none.
func (g *Group) EnclosureForSale() *ui.Node {
	if upgrade, ok := g.nextEnclosure(); ok {
		return g.UpgradeCard(upgrade)
	}
	return nil
}

// ShopBenefit says what a shop earns.
func (g *Group) ShopBenefit() string {
	return g.Text("zoo.shop.about", lang.Int("percent", int64(g.Rules.Zoo.ShopPercent)))
}

func (g *Group) nextEnclosure() (kit.Upgrade, bool) {
	price, ok := g.Grounds.EnclosurePrice()
	return kit.Upgrade{
		ID: "build", Icon: "icons/enclosure", Name: g.Text("home.build"),
		Detail: g.Text("home.build.detail", lang.Count(g.Rules.Zoo.EnclosurePlaces)),
		Price:  price, Command: game.BuildEnclosure{},
	}, ok
}

func (g *Group) nextShop() (kit.Upgrade, bool) {
	price, ok := g.Grounds.ShopPrice()
	return kit.Upgrade{
		ID: "build_shop", Icon: "icons/shop", Name: g.ShopName(g.Grounds.Shops()), Detail: g.ShopBenefit(),
		Price: price, Command: game.BuildShop{},
	}, ok
}
