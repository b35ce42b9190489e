package panels

import (
	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/scenes/actors"
	"zooroute/ui"
)

// Depot shows the trucks and the orders that wait for one.
type Depot struct{}

// Build implements Panel.
func (Depot) Build(d *Desk) *ui.Node {
	z := d.Game.Player()
	var body []*ui.Node
	for _, t := range z.Trucks {
		body = append(body, ui.Card(ui.Row(
			d.TruckIcon(t, 44),
			ui.Column(ui.Label(d.Text("truck.name", lang.Int("truck", int64(t.ID)))).Bold(), ui.Caption(d.TruckStatus(t))).Gap(1).Grow(),
			d.TimeLeft(t),
			d.cancelButton(t.Order),
		).Gap(8)).ID(idOf("truck", t.ID)).OnClick(func() { d.Stage.FlyTo(t.At) }))
	}
	if len(z.Queue) > 0 {
		body = append(body, ui.Heading(d.Text("depot.queue")))
	}
	for _, order := range z.Queue {
		body = append(body, ui.Card(ui.Row(ui.Icon("icons/clock", 28), ui.Label(d.purpose(order)).Grow(), d.cancelButton(&order)).Gap(8)))
	}
	if price, ok := d.Game.TruckPrice(z); ok {
		body = append(body, d.purchase("buy_truck", "icons/truck", d.Text("depot.buy"), d.Text("depot.buy.detail"), price, game.BuyTruck{}))
	}
	var animals []*ui.Node
	for _, a := range z.Animals {
		animals = append(animals, d.animalTile(a))
	}
	body = append(body, ui.Heading(d.Text("depot.sell")), d.animalHint(), ui.Wrap(animals...).Gap(4))
	return d.side("depot", "icons/depot", d.Named("zone", "truck_depot"), body...)
}

func (d *Desk) cancelButton(order *game.Order) *ui.Node {
	if order == nil || order.Loaded {
		return nil
	}
	cancel := game.CancelOrder{Order: order.ID}
	return ui.IconButton(idOf("cancel", order.ID), "icons/close", func() { d.Do(cancel) }).Kind(ui.Danger).Tip(d.Text("depot.cancel"))
}

// TruckIcon shows a truck, or the animal that its trip is about.
func (d *Desk) TruckIcon(t *game.Truck, size float64) *ui.Node {
	if t.Order != nil && t.Order.Animal.Species != "" {
		return ui.Icon(actors.Likeness(t.Order.Animal), size)
	}
	return ui.Icon("icons/truck", size)
}

// TruckStatus says what a truck is doing.
func (d *Desk) TruckStatus(t *game.Truck) string {
	if t.Order != nil && t.Phase != game.Inbound {
		return d.purpose(*t.Order)
	}
	animal, _ := t.Cargo()
	return d.Text(lang.Key("truck."+t.Phase), lang.Str("name", animal.Name))
}

func (d *Desk) purpose(order game.Order) string {
	return d.Text(lang.Key("order."+order.Kind), lang.Str("name", order.Animal.Name), lang.Str("site", d.SiteName(d.Game.Site(order.Site))))
}

// TimeLeft counts down a truck's present leg.
func (d *Desk) TimeLeft(t *game.Truck) *ui.Node {
	return ui.Watch(func() calendar.Tick { return (d.Game.TimeLeft(t) + calendar.Second - 1) / calendar.Second }, func(seconds calendar.Tick) *ui.Node {
		if seconds <= 0 {
			return nil
		}
		return ui.Caption(d.Duration(seconds * calendar.Second)).Bold().OneLine()
	})
}
