package panels

import (
	"fmt"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/ledger"
	"zooroute/ui"
)

// EnclosurePlot offers to build the next enclosure.
type EnclosurePlot struct{}

// Build implements Panel.
func (EnclosurePlot) Build(d *Desk) *ui.Node {
	detail := d.Text("home.build.detail", lang.Count(d.Game.Rules().Zoo.EnclosurePlaces))
	return d.plot("icons/enclosure", d.Text("home.build"), detail, d.Game.EnclosurePrice(d.Game.Player()), game.BuildEnclosure{})
}

// ShopPlot offers to build the next shop.
type ShopPlot struct{}

// Build implements Panel.
func (ShopPlot) Build(d *Desk) *ui.Node {
	z := d.Game.Player()
	price, _ := d.Game.ShopPrice(z)
	return d.plot("icons/shop", d.ShopName(z.Shops), d.ShopBenefit(), price, game.BuildShop{})
}

// ShopName names a zoo's nth shop, from 0.
func (d *Desk) ShopName(n int) string {
	if key := lang.Key(fmt.Sprint("zoo.shop.", n+1)); d.Has(key) {
		return d.Text(key)
	}
	return d.Text("zoo.shop")
}

// ShopBenefit says what a shop earns.
func (d *Desk) ShopBenefit() string {
	return d.Text("zoo.shop.about", lang.Int("percent", int64(d.Game.Rules().Zoo.ShopPercent)))
}

// plot closes once it is built on, to show the result.
func (d *Desk) plot(icon skin.Name, name, detail string, price ledger.Coins, c game.Command) *ui.Node {
	var why *ui.Node
	if err := d.Game.Check(c); err != nil {
		why = ui.Caption(d.Why(err)).Tone(ui.Bad)
	}
	return d.side("plot", icon, name,
		ui.Row(ui.Icon(icon, 56), ui.Column(ui.Label(detail), why).Gap(2).Grow()).Gap(10),
		d.priceButton("plot.build", price, c, func() {
			if d.Do(c) {
				d.Close()
			}
		}),
	)
}
