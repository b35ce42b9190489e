package panels

import (
	"errors"
	"image"

	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/scenes/actors"
	"zooroute/scenes/play"
	"zooroute/ui"
)

// Home lists the player's enclosures and animals.
type Home struct{}

// Build implements Panel.
func (Home) Build(d *Desk) *ui.Node {
	z, rules := d.Game.Player(), d.Game.Rules()
	var enter *ui.Node
	if !d.Stage.InZoo() {
		enter = ui.Button("zoo.enter", d.Text("zoo.enter"), d.Stage.ShowZoo).WithIcon("icons/paw").Height(52)
	}
	body := []*ui.Node{
		enter,
		ui.Wrap(
			ui.Stat("icons/visitors", d.Text("home.visitors", lang.Count(int(d.Game.Visitors(z))))),
			ui.Stat("icons/heart", d.Text("home.appeal", lang.Str("appeal", d.appeal(d.Game.Appeal(z))))),
		).Gap(12),
		d.enclosureForSale(), d.shopForSale(),
		d.animalHint(),
	}
	for _, pen := range d.Game.Enclosures(z) {
		name := d.Text("home.empty")
		if pen.Habitat != "" {
			name = d.Named("habitat", string(pen.Habitat))
		}
		var animals []*ui.Node
		for _, a := range pen.Animals {
			animals = append(animals, d.animalTile(a))
		}
		places := d.Fraction(int64(len(pen.Animals)+pen.Reserved), int64(rules.Zoo.EnclosurePlaces))
		if pen.Reserved > 0 {
			places = d.Text("home.reserved", lang.Count(pen.Reserved)) + " · " + places
		}
		body = append(body, ui.Card(
			ui.Row(ui.Icon("icons/enclosure", 22), ui.Label(name).Bold(), ui.Spacer(), ui.Caption(places)).Gap(6),
			ui.Wrap(animals...).Gap(4),
		))
	}
	return d.side("home", "icons/zoo", d.SiteName(d.Game.Site(z.Site)), body...)
}

// animalHint mentions the depot only on the map, where there is one to drop an animal on.
func (d *Desk) animalHint() *ui.Node {
	if d.Stage.InZoo() {
		return ui.Caption(d.Text("home.hint.zoo"))
	}
	return ui.Caption(d.Text("home.hint"))
}

func (d *Desk) shopForSale() *ui.Node {
	price, ok := d.Game.ShopPrice(d.Game.Player())
	if !ok || !d.Game.Unlocked(game.FeatureShops) {
		return nil
	}
	return d.purchase("build_shop", "icons/shop", d.ShopName(d.Game.Player().Shops), d.ShopBenefit(), price, game.BuildShop{})
}

// animalTile opens an animal's card when clicked, and its sale when dropped on the depot.
func (d *Desk) animalTile(a fauna.Animal) *ui.Node {
	return ui.Column(d.Likeness(a, 56), ui.Caption(a.Name).OneLine().Centered()).
		Gap(0).Align(ui.Middle).Width(76).ID(idOf("animal", a.ID)).
		OnClick(func() { d.Open(Animal{ID: a.ID}) }).
		Draggable(actors.Likeness(a), func(at image.Point) {
			if d.Stage.DepotUnder(at.X, at.Y) {
				d.Open(Sale{a.ID})
			}
		})
}

func (d *Desk) enclosureForSale() *ui.Node {
	z, rules := d.Game.Player(), d.Game.Rules().Zoo
	if z.Enclosures >= rules.MaxEnclosures {
		return nil
	}
	detail := d.Text("home.build.detail", lang.Count(rules.EnclosurePlaces))
	return d.purchase("build", "icons/enclosure", d.Text("home.build"), detail, d.Game.EnclosurePrice(z), game.BuildEnclosure{})
}

// Sale lists the buyers of an animal, by what is left after tolls.
type Sale struct{ Animal fauna.AnimalID }

// Build implements Panel.
func (p Sale) Build(d *Desk) *ui.Node {
	animal, ok := d.Game.Player().Animal(p.Animal)
	if !ok {
		return Home{}.Build(d)
	}
	body := []*ui.Node{d.animalCard(animal, nil, nil)}
	buyers := d.Game.Buyers(p.Animal)
	for i, q := range buyers {
		sale, site := game.SellAnimal{Animal: p.Animal, Buyer: q.Order.Site}, d.Game.Site(q.Order.Site)
		if i == 0 {
			body = append(body, d.quoteLine(sale))
		}
		body = append(body, ui.Card(ui.Row(
			ui.Icon(play.SiteIcon(site.Type), 36),
			ui.Column(
				ui.Label(d.SiteName(site)).Bold().OneLine(),
				ui.Caption(d.Duration(q.Time)+" · "+d.Text("quote.tolls", lang.Count(int(q.Tolls)))),
			).Gap(1).Grow(),
			ui.Button(idOf("sell", i), "+"+d.Coins(q.Net()), d.send(sale)).WithIcon("icons/coin").Kind(ui.Primary),
		).Gap(8)).ID(idOf("buyer", i)).OnHover(d.consider(sale)))
	}
	if err := d.Game.Check(game.SellAnimal{Animal: p.Animal}); len(buyers) == 0 && !errors.Is(err, game.Refusal{Reason: game.NoSuchBuyer}) {
		body = append(body, notice("icons/info", d.Why(err)))
	} else if len(buyers) == 0 {
		body = append(body, notice("icons/compass", d.Text("sale.none")))
	}
	return d.side("sale", "icons/coin", d.Text("sale.title", lang.Str("name", animal.Name)), body...)
}
