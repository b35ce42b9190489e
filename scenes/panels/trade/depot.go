package trade

import (
	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/fleet"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/view"
	"zooroute/ui"
)

// Depot shows the trucks and the orders that wait for one.
type Depot struct{}

// ID implements kit.Panel.
func (Depot) ID() ui.ID { return "depot" }

// Build lays the panel out.
func (p Depot) Build(g *Group) *ui.Node {
	var body []*ui.Node
	for _, t := range g.Fleet.Trucks() {
		name := ui.Row(ui.Label(g.TruckName(t.ID)).Bold().Grow(), g.timeLeft(t.ID))
		cancel := g.cancelButton("cancel", t.Order)
		flag := g.Lines.FlagButton(kit.IDOf("waypoint.truck", t.ID), t.ID)
		entry := kit.Entry(g.orderPicture(t.Order, 44), ui.Row(flag, cancel).Gap(4), name, ui.Caption(g.Errand(t)))
		body = append(body, entry.ID(kit.IDOf("truck", t.ID)).OnClick(g.follower(t.ID)))
	}
	for i, order := range g.Fleet.Queue() {
		if i == 0 {
			body = append(body, ui.Heading(g.Text("depot.queue")))
		}
		cancel := g.cancelButton("cancel", order)
		body = append(body, kit.Entry(g.orderPicture(order, 44), cancel, ui.Label(g.purpose(order))))
	}
	body = append(body, kit.Trait("icons/compass", g.Text("depot.explore")))
	if price, ok := g.Fleet.TruckPrice(); ok {
		body = append(body, g.UpgradeCard(kit.Upgrade{
			ID: "buy_truck", Icon: "icons/truck", Name: g.Text("depot.buy"), Detail: g.Text("depot.buy.detail"),
			Price: price, Command: game.BuyTruck{},
		}))
	}
	body = append(body, g.Lines.InDepot(), ui.Heading(g.Text("depot.sell")), g.Zoo.Herd())
	return g.Side(p, "icons/depot", g.Named("zone", "truck_depot"), body...)
}

// TripChip is a truck that is out, for the edge of the screen.
func (g *Group) TripChip(t view.Truck) *ui.Node {
	errand := ui.Column(ui.Caption(g.Errand(t)).Tone(ui.Normal), g.timeLeft(t.ID)).Gap(0).Grow()
	cancel := g.cancelButton("trip.cancel", t.Order)
	if cancel != nil {
		cancel.Kind(ui.Quiet).Width(30).Pad(4)
	}
	row := ui.Row(g.orderPicture(t.Order, 34), errand, cancel).Gap(6)
	return ui.Panel(row).PadXY(8, 5).ID(kit.IDOf("trip", t.ID)).OnClick(g.follower(t.ID))
}

// TripStrip is several trucks that are out, side by side. A click follows one, and opens the depot, which has the rest.
func (g *Group) TripStrip(trucks []view.Truck) *ui.Node {
	var tiles []*ui.Node
	for _, t := range trucks {
		follow := func() {
			g.follower(t.ID)()
			g.Open(Depot{})
		}
		tile := ui.Column(g.orderPicture(t.Order, 30), g.timeLeft(t.ID)).Gap(0).Align(ui.Middle).PadXY(0, 2)
		tile.Width(56).Height(52).Grow()
		tiles = append(tiles, tile.ID(kit.IDOf("trip", t.ID)).Tip(g.Errand(t)).OnClick(follow))
	}
	return ui.Panel(ui.Wrap(tiles...).Gap(0)).PadXY(6, 3).ID("trips")
}

// Errand says what a truck is doing.
func (g *Group) Errand(t view.Truck) string {
	if t.Busy() && (t.Phase != game.Inbound || t.Order.Kind == game.Visit) {
		return g.purpose(t.Order)
	}
	return g.Text(lang.Key("truck."+t.Phase), lang.Str("name", g.Who(t.Order.Animal)))
}

func (g *Group) purpose(order view.Order) string {
	site := g.SiteName(g.Places.Site(order.Site))
	switch visit := order.Visit; {
	case visit.Scouting && !g.Land.Explored(order.Target):
		return g.Text("order.explore")
	case visit.Done:
		return g.Text("order.expedition.back")
	case visit.Landmark != "":
		site = g.Landmark(visit.Landmark)
	}
	return g.Text(lang.Key("order."+order.Kind), lang.Str("name", g.Who(order.Animal)), lang.Str("site", site))
}

// follower flies to where a truck is when clicked, not where it was when its line was built.
func (g *Group) follower(id fleet.TruckID) func() {
	return func() { g.FlyTo(g.Fleet.Truck(id).At) }
}

// orderPicture shows the animal that a trip is about, or else a truck.
func (g *Group) orderPicture(order view.Order, size float64) *ui.Node {
	if order.Animal.ID != 0 {
		return g.Likeness(order.Animal, size)
	}
	return ui.Icon("icons/truck", size)
}

// cancelButton is nil once it is too late.
func (g *Group) cancelButton(action string, order view.Order) *ui.Node {
	if order.ID == 0 || order.Loaded && !order.Outgoing {
		return nil
	}
	tip := g.Text("depot.cancel.trip")
	switch {
	case order.Outgoing:
		tip = g.Text("depot.cancel.outgoing", lang.Str("name", order.Animal.Name))
	case order.Kind == game.Fetch:
		tip = g.Text("depot.cancel.purchase", lang.Count(int(order.Price)))
	}
	cancel := g.Doer(game.CancelOrder{Order: order.ID})
	return ui.IconButton(kit.IDOf(action, order.ID), "icons/close", cancel).Kind(ui.Danger).Tip(tip)
}

// timeLeft counts down a truck's present leg.
func (g *Group) timeLeft(id fleet.TruckID) *ui.Node {
	seconds := func() calendar.Tick { return (g.Fleet.TimeLeft(id) + calendar.Second - 1) / calendar.Second }
	return ui.Watch(seconds, func(seconds calendar.Tick) *ui.Node {
		if seconds <= 0 {
			return nil
		}
		return ui.Caption(g.Duration(seconds * calendar.Second)).Bold().OneLine()
	})
}
