package trade

import (
	"cmp"
	"slices"

	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/market"
	"zooroute/game/request"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/words"
	"zooroute/ui"
	"zooroute/world"
)

// Site shows what a city, a lab or a rival zoo sells, and the way there.
type Site struct{ Index world.SiteIndex }

// OpenSite opens a site's panel; the player's own zoo has one of its own.
func (g *Group) OpenSite(i world.SiteIndex) {
	site := g.Places.Site(i)
	g.Announce(event.SiteClicked{SiteID: site.ID, SiteType: site.Type})
	if i == world.Home {
		g.Open(g.Zoo.Home)
	} else {
		g.Open(Site{i})
	}
}

// Visit flies to a site and opens its panel.
func (g *Group) Visit(site world.SiteIndex) {
	g.FlyTo(g.Places.Site(site).Gate)
	g.OpenSite(site)
}

// Describe says in one line what a site is.
func (g *Group) Describe(site world.Site) string {
	switch site.Type {
	case world.Zoo:
		zoo := g.Places.Zoo(site.Index)
		return g.Text("site.about.zoo", lang.Count(zoo.Animals), lang.Int("visitors", zoo.Visitors))
	case world.Lab:
		return g.Text("site.about.lab")
	}
	m, _ := g.Towns.Mayor(site.Index)
	people := lang.Int("people", g.Towns.Population(site.Index))
	return words.Joined(g.Character(m.Character), g.Text("site.about.city", people))
}

// ID implements kit.Panel.
func (Site) ID() ui.ID { return "site" }

// Build lays the panel out.
func (p Site) Build(g *Group) *ui.Node {
	site, offers := g.Places.Site(p.Index), g.Stock.OffersAt(p.Index)
	above, below := g.townHall(p.Index), (*ui.Node)(nil)
	if above == nil { // with no mayor, its requests are here; only one that can be filled comes before the stall
		fillable := func(r request.Request) bool { return r.Site == p.Index && len(g.Wishes.Candidates(r.ID)) > 0 }
		if below = ui.Column(g.requestsOf(p.Index)...).Gap(10); slices.ContainsFunc(g.Wishes.Requests(), fillable) {
			above, below = below, nil
		}
	}
	body := []*ui.Node{ui.Caption(g.Describe(site)), above, g.visit(site), g.Lines.FromTown(p.Index)}
	if len(offers) == 0 {
		soldOut := kit.Remark("icons/clock", g.Text("site.sold_out"))
		body = append(body, g.quoteLine(game.SendTruck{To: site.Gate}), soldOut)
	} else {
		body = append(body, g.quoteLine(game.OrderAnimal{Animal: offers[0].Animal.ID}))
	}
	body = append(body, g.stall(site.Index, offers)...)
	body = append(body, below)
	if site.Type == world.Lab {
		body = append(body, g.research()...)
	}
	return g.Side(p, words.SiteIcon(site.Type), g.SiteName(site), body...)
}

// visit leads into a rival's park.
func (g *Group) visit(site world.Site) *ui.Node {
	if site.Type != world.Zoo {
		return nil
	}
	return ui.Button("site.visit", g.Text("zoo.visit"), func() { g.VisitZoo(site.Index) }).WithIcon("icons/eye")
}

// crazes says what a city craves, and what it will crave tomorrow once that is known.
func (g *Group) crazes(site world.Site) *ui.Node {
	text := g.Text("site.craze", lang.Str("craze", g.Craze(g.Places.Craze(site.Index))))
	if next, ok := g.Places.NextCraze(site.Index); ok {
		text += " " + g.Text("site.craze.next", lang.Str("craze", g.Craze(next)))
	}
	return kit.Trait("icons/flame", text)
}

// stall lists a site's offers, then an enclosure to buy if one of them needs it. Those that the
// player has ordered keep their lines, so that the next does not slide under the pointer.
func (g *Group) stall(site world.SiteIndex, offers []market.Offer) (cards []*ui.Node) {
	ordered := map[fauna.AnimalID]bool{}
	for _, order := range g.Fleet.Orders() {
		if order.Kind == game.Fetch && order.Site == site && !order.Recalled {
			offers, ordered[order.Animal.ID] = append(offers, market.Offer{Animal: order.Animal, Site: site}), true
		}
	}
	slices.SortFunc(offers, func(a, b market.Offer) int { return cmp.Compare(a.Animal.ID, b.Animal.ID) })

	var enclosure *ui.Node
	for _, l := range g.listings(offers) {
		if ordered[l.Animal.ID] {
			ordered := ui.Badge(g.Text("offer.ordered"), "ui_primary")
			cards = append(cards, g.offerCard(l, ui.Icon("icons/truck", 40), ordered))
			continue
		}
		order, notes := game.OrderAnimal{Animal: l.Animal.ID}, g.badges(l)
		if g.Refuses(order, game.NoSpace) {
			notes = append(notes, ui.Caption(g.Text("offer.no_space")).Tone(ui.Bad))
			enclosure = g.Zoo.Pen(l.Animal.Species)
		}
		notes = append(notes, g.disturbance(l))
		buy := g.PriceButton(kit.IDOf("order", l.Animal.ID), l.Price, order, g.Doer(order))
		cards = append(cards, g.offerCard(l, buy, notes...).OnHover(g.Preview.pointer(order)))
	}
	return append(cards, enclosure)
}

func (g *Group) offerCard(l listing, action *ui.Node, notes ...*ui.Node) *ui.Node {
	a := l.Animal
	return kit.Entry(g.Likeness(a, 56), action,
		ui.Row(ui.Label(g.Species(a.Species)).Bold().OneLine(), kit.Stars(l.species.Rarity)).Gap(4),
		ui.Caption(words.Joined(g.Traits(a), g.Habitat(l.species.Habitat))),
		ui.Wrap(notes...).Gap(4),
	).ID(kit.IDOf("offer", a.ID))
}
