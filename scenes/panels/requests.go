package panels

import (
	"fmt"
	"slices"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/game/market"
	"zooroute/game/nursery"
	"zooroute/game/request"
	"zooroute/scenes/actors"
	"zooroute/ui"
)

// Requests lists the wishes of cities and rival zoos.
type Requests struct{}

// Build implements Panel.
func (Requests) Build(d *Desk) *ui.Node {
	var cards []*ui.Node
	var quote, enclosure *ui.Node
	for i, r := range d.Game.Requests() {
		fill, ready := d.Filling(r)
		if !ready {
			cards = append(cards, ui.Card(d.wish(i, r), d.stepTowards(i, r)).Gap(6))
			continue
		}
		animal, _ := d.Game.Player().Animal(fill.Animal)
		button := d.commandButton(idOf("fill", i), d.Text("request.fill", lang.Str("name", animal.Name)), fill, d.send(fill))
		cards = append(cards, ui.Card(d.wish(i, r), button.WithIcon("icons/truck")).Gap(6).ID(idOf("request", i)).OnHover(d.consider(fill)))
		if quote == nil {
			quote = d.quoteLine(fill)
		}
		if d.lacksSpace(fill) {
			enclosure = d.enclosureForSale()
		}
	}
	return d.side("requests", "icons/request", d.Text("request.title"), slices.Concat([]*ui.Node{quote}, cards, []*ui.Node{enclosure})...)
}

// Filling is the command that would fill a request now, if the player has the animal.
func (d *Desk) Filling(r request.Request) (game.FillRequest, bool) {
	if animals := d.Game.Candidates(r.ID); len(animals) > 0 && !d.Game.Fulfilling(r.ID) {
		return game.FillRequest{Request: r.ID, Animal: animals[0].ID}, true
	}
	return game.FillRequest{}, false
}

func (d *Desk) wish(i int, r request.Request) *ui.Node {
	wanted := d.Species(r.Species)
	if r.Coat > fauna.CommonCoat {
		wanted += " · " + d.coatName(r.Coat)
	}
	who := d.Text("request.from", lang.Str("site", d.SiteName(d.Game.Site(r.Site))))
	if r.Bred() {
		who = d.Text("request.from.bred", lang.Str("site", d.SiteName(d.Game.Site(r.Site))))
	}
	icon, reward := skin.Name("icons/coin"), d.Text("request.coins", lang.Int("coins", int64(r.Coins)))
	if r.Pair != "" {
		icon, reward = actors.Portrait(r.Pair), d.Text("request.pair", lang.Str("species", d.Species(r.Pair)))
	}
	pay := ui.Row(ui.Icon(icon, 26), ui.Caption(reward).Bold().Tone(ui.Good).Grow()).Gap(4)
	swap := game.SwapRequest{Request: r.ID}
	return ui.Row(
		d.Portrait(r.Species, r.Coat, 60),
		ui.Column(ui.Label(wanted).Bold(), ui.Caption(who), pay).Gap(1).Grow(),
		ui.IconButton(idOf("swap", i), "icons/flow", func() { d.Do(swap) }).Kind(ui.Quiet).Tip(d.Text("request.swap")),
	).Gap(8)
}

// stepTowards says what the player could do next for a request that cannot be filled yet.
func (d *Desk) stepTowards(i int, r request.Request) *ui.Node {
	step := func(key lang.Key, button lang.Key, onClick func()) *ui.Node {
		return ui.Row(
			ui.Caption(d.Text(key)).Tone(ui.Accent).Grow(),
			ui.Button(idOf("step", i), d.Text(button), onClick).Kind(ui.Secondary),
		).Gap(8)
	}
	offers, forecasts := d.Game.Offers(), d.Game.Forecasts()
	onSale := slices.IndexFunc(offers, func(o market.Offer) bool { return o.Animal.Species == r.Species })
	z := d.Game.Player()
	expected := slices.IndexFunc(z.Nursery.Litters, func(l nursery.Litter) bool { return z.Parents(l).Female.Species == r.Species })
	switch {
	case d.Game.Fulfilling(r.ID):
		return notice("icons/truck", d.Text("request.under_way"))
	case expected >= 0:
		return d.countdown("icons/egg", "card.expecting", z.Nursery.Litters[expected].Due)
	case d.awaits(func(o game.Order) bool { return !o.Outgoing() && r.Accepts(o.Animal) }):
		return notice("icons/truck", d.Text("request.step.ordered"))
	case r.Bred() && slices.ContainsFunc(forecasts, func(f game.Forecast) bool { return f.Female.Species == r.Species }):
		return step("request.step.breed", "nursery.title", func() { d.Open(Nursery{}) })
	case onSale >= 0:
		key := lang.Key("request.step.buy")
		if r.Bred() {
			key = "request.step.pair"
		}
		return step(key, "counter.visit", func() { d.visit(offers[onSale].Site) })
	}
	return notice("icons/compass", d.Text("request.step.search"))
}

func (d *Desk) coatName(c fauna.Coat) string { return d.Text(lang.Key(fmt.Sprint("coat.", c))) }
