package panels

import (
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
			ui.Stat("icons/heart", d.Text("home.appeal", lang.Str("appeal", d.Decimal(int64(d.Game.Appeal(z))*10, 1)))),
		).Gap(12),
		ui.Caption(d.Text("home.hint")),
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
		places := d.Text("common.fraction", lang.Int("part", int64(len(pen.Animals))), lang.Int("whole", int64(rules.Zoo.EnclosurePlaces)))
		body = append(body, ui.Card(
			ui.Row(ui.Icon("icons/enclosure", 22), ui.Label(name).Bold(), ui.Spacer(), ui.Caption(places)).Gap(6),
			ui.Wrap(animals...).Gap(4),
		))
	}
	return d.side("home", "icons/zoo", d.Text("site.home"), append(body, d.enclosureForSale())...)
}

// animalTile opens an animal's card when clicked, and its sale when dropped on the depot.
func (d *Desk) animalTile(a fauna.Animal) *ui.Node {
	return ui.Column(d.Portrait(a.Species, a.Coat, 56), ui.Caption(a.Name).OneLine().Centered()).
		Gap(0).Align(ui.Middle).Width(76).ID(idOf("animal", a.ID)).
		OnClick(func() { d.Open(Animal{ID: a.ID}) }).
		Draggable(actors.Portrait(a.Species), func(at image.Point) {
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
	if len(buyers) == 0 {
		body = append(body, notice("icons/compass", d.Text("sale.none")))
	}
	return d.side("sale", "icons/coin", d.Text("sale.title", lang.Str("name", animal.Name)), body...)
}
