package panels

import (
	"cmp"
	"slices"

	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/market"
	"zooroute/game/request"
	"zooroute/scenes/play"
	"zooroute/ui"
	"zooroute/world"
)

// Site shows what a city, a lab or a rival zoo sells, and the way there.
type Site struct{ Index world.SiteIndex }

// OpenSite opens a site's panel; the player's own zoo has one of its own.
func (d *Desk) OpenSite(i world.SiteIndex) {
	site := d.Game.Site(i)
	d.Announce(event.SiteClicked{SiteID: site.ID, SiteType: site.Type})
	if i == world.Home {
		d.Open(Home{})
	} else {
		d.Open(Site{i})
	}
}

// Build implements Panel.
func (p Site) Build(d *Desk) *ui.Node {
	site, offers := d.Game.Site(p.Index), d.Game.OffersAt(p.Index)
	body := []*ui.Node{ui.Caption(d.describe(site)), d.crazes(site)}
	if len(offers) == 0 {
		body = append(body, d.quoteLine(game.SendTruck{To: site.Gate}), notice("icons/clock", d.Text("site.sold_out")))
	} else {
		body = append(body, d.quoteLine(game.OrderAnimal{Animal: offers[0].Animal.ID}))
	}
	body = append(body, d.offerCards(d.withOrdered(offers, site.Index), false)...)
	if site.Type == world.Lab {
		body = append(body, d.research()...)
	}
	return d.side("site", play.SiteIcon(site.Type), d.SiteName(site), body...)
}

// withOrdered puts back among a site's offers those that the player has ordered, so that
// the next one does not slide under the pointer.
func (d *Desk) withOrdered(offers []market.Offer, site world.SiteIndex) []market.Offer {
	for o := range d.Game.Player().Orders() {
		if o.Kind == game.Fetch && o.Site == site {
			offers = append(offers, market.Offer{Animal: o.Animal, Site: site})
		}
	}
	slices.SortStableFunc(offers, func(a, b market.Offer) int { return cmp.Compare(a.Animal.ID, b.Animal.ID) })
	return offers
}

// crazes says what a city craves, and what it will crave tomorrow once that is known.
func (d *Desk) crazes(site world.Site) *ui.Node {
	if site.Type != world.City {
		return nil
	}
	text := d.Text("site.craze", lang.Str("craze", d.Craze(d.Game.Craze(site.Index))))
	if next, ok := d.Game.NextCraze(site.Index); ok {
		text += " " + d.Text("site.craze.next", lang.Str("craze", d.Craze(next)))
	}
	return ui.Row(ui.Icon("icons/flame", 22), ui.Caption(text).Tone(ui.Accent).Grow()).Gap(6)
}

// describe says in one line what a site is.
func (d *Desk) describe(site world.Site) string {
	if z := d.Game.ZooAt(site.Index); z != nil {
		return d.Text("site.about.zoo", lang.Count(len(z.Animals)), lang.Int("visitors", d.Game.Visitors(z)))
	}
	if site.Type == world.Lab {
		return d.Text("site.about.lab")
	}
	return d.Text("site.about.city", lang.Int("people", d.Game.Rules().Visitors.Population[site.Size-1]))
}

// offerCards lists offers, then an enclosure to buy if one of them needs it.
func (d *Desk) offerCards(offers []market.Offer, withSite bool) (cards []*ui.Node) {
	cramped := false
	for i, offer := range offers {
		order := game.OrderAnimal{Animal: offer.Animal.ID}
		if d.awaits(func(o game.Order) bool { return o.Animal.ID == offer.Animal.ID }) {
			note := ui.Badge(d.Text("offer.ordered"), "ui_primary")
			cards = append(cards, d.animalCard(offer.Animal, note, ui.Icon("icons/truck", 40)).ID(idOf("offer", i)))
			continue
		}
		var notes []*ui.Node
		if d.Game.Held(string(offer.Animal.Species)) < int(offer.Animal.Coat) {
			notes = append(notes, ui.Badge(d.Text("offer.new"), "ui_accent"))
		}
		if use := d.useOf(offer.Animal); use != "" {
			notes = append(notes, ui.Badge(d.Text(use), "ui_blue"))
		}
		if d.lacksSpace(order) {
			notes, cramped = append(notes, ui.Caption(d.Text("offer.no_space")).Tone(ui.Bad)), true
		}
		site := d.Game.Site(offer.Site)
		if withSite {
			notes = append(notes, ui.Caption(d.SiteName(site)).Bold())
		}
		buy := func() { d.Do(order) } // a site stays open, for the other half of a pair
		if withSite {
			buy = d.send(order)
		}
		card := d.animalCard(offer.Animal, ui.Wrap(notes...).Gap(4), d.priceButton(idOf("order", i), offer.Price, order, buy))
		card.ID(idOf("offer", i)).OnHover(d.consider(order))
		if withSite {
			card.OnClick(func() { d.Stage.FlyTo(site.Gate) })
		}
		cards = append(cards, card)
	}
	if cramped {
		cards = append(cards, d.enclosureForSale())
	}
	return cards
}

// awaits reports whether one of the player's open orders passes a test.
func (d *Desk) awaits(test func(game.Order) bool) bool {
	return slices.ContainsFunc(slices.Collect(d.Game.Player().Orders()), test)
}

// useOf names what an animal on offer would be good for, if anything.
func (d *Desk) useOf(a fauna.Animal) lang.Key {
	if slices.ContainsFunc(d.Game.Requests(), func(r request.Request) bool { return r.Accepts(a) }) {
		return "offer.wanted"
	}
	owned := map[fauna.Sex]bool{}
	for _, mine := range d.Game.Player().Animals {
		owned[mine.Sex] = owned[mine.Sex] || mine.Species == a.Species
	}
	for o := range d.Game.Player().Orders() {
		owned[o.Animal.Sex] = owned[o.Animal.Sex] || !o.Outgoing() && o.Animal.Species == a.Species
	}
	if !owned[a.Sex] && (owned[fauna.Female] || owned[fauna.Male]) {
		return "offer.mate"
	}
	return ""
}

// Counter lists what a signboard counts.
type Counter struct{ Counter world.Counter }

// Build implements Panel.
func (p Counter) Build(d *Desk) *ui.Node {
	offers, sites := d.Game.Counted(p.Counter)
	var body []*ui.Node
	if len(offers) > 0 {
		body = append(body, d.quoteLine(game.OrderAnimal{Animal: offers[0].Animal.ID}))
		body = append(body, d.offerCards(offers, true)...)
	}
	for _, site := range sites {
		body = append(body, ui.Card(ui.Row(
			ui.Icon(play.SiteIcon(site.Type), 40),
			ui.Column(ui.Label(d.SiteName(site)).Bold(), ui.Caption(d.describe(site))).Gap(1).Grow(),
			ui.Button(idOf("visit", site.Index), d.Text("counter.visit"), func() { d.visit(site.Index) }).Kind(ui.Secondary),
		).Gap(8)))
	}
	if len(body) == 0 {
		body = append(body, notice("icons/compass", d.Text("counter.none")))
	}
	return d.side("counter", play.CounterIcon(p.Counter), d.Named("counter", p.Counter.String()), body...)
}
