package view

import (
	"slices"

	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/game/fleet"
	"zooroute/game/ledger"
	"zooroute/game/reserve"
	"zooroute/world"
)

// TruckKey tells a truck from those of every zoo.
type TruckKey struct {
	Zoo world.SiteIndex
	ID  fleet.TruckID
}

// Truck is a truck at one moment.
type Truck struct {
	TruckKey
	Phase    game.Phase
	At, Next world.Point // the same while it stands still
	Progress float64     // from At to Next, 0 to 1
	Order    Order       // the zero value if it has none
}

// Busy reports whether the truck has an order.
func (t Truck) Busy() bool { return t.Order.ID != 0 }

// Order is a trip that a zoo has asked for.
type Order struct {
	ID       game.OrderID
	Kind     game.OrderKind
	Target   world.Point
	Site     world.SiteIndex // the seller or the buyer
	Animal   fauna.Animal    // the zero value if it is about none
	Price    ledger.Coins
	Outgoing bool // it takes the animal away from the zoo
	Loaded   bool
	Recalled bool          // it brings the zoo's own animal back
	Visit    reserve.Visit // of an expedition or a release
}

// Brings reports whether the order will add its animal to the zoo.
func (o Order) Brings() bool { return o.Animal.ID != 0 && !o.Outgoing }

func orderOf(o *game.Order) Order {
	if o == nil {
		return Order{}
	}
	return Order{
		ID: o.ID, Kind: o.Kind, Target: o.Target, Site: o.Site, Animal: o.Animal, Price: o.Price,
		Outgoing: o.Outgoing(), Loaded: o.Loaded, Recalled: o.Recalled, Visit: o.Visit,
	}
}

func appendTrucks(trucks []Truck, z *game.Zoo) []Truck {
	for _, t := range z.Trucks {
		truck := Truck{TruckKey: TruckKey{z.Site, t.ID}, Phase: t.Phase, At: t.At, Next: t.At, Order: orderOf(t.Order)}
		if t.Needed > 0 {
			truck.Next, truck.Progress = t.Ahead[0], float64(t.Progress)/float64(t.Needed)
		}
		trucks = append(trucks, truck)
	}
	return trucks
}

// Trucks lists the player's trucks.
func (v *Game) Trucks() []Truck {
	v.trucks = appendTrucks(v.trucks[:0], v.game.Player())
	return v.trucks
}

// AllTrucks lists the trucks of every zoo.
func (v *Game) AllTrucks() []Truck {
	v.allTrucks = v.allTrucks[:0]
	for _, z := range v.game.Zoos() {
		v.allTrucks = appendTrucks(v.allTrucks, z)
	}
	return v.allTrucks
}

// Truck is one of the player's trucks.
func (v *Game) Truck(id fleet.TruckID) Truck { return v.Trucks()[v.truck(id).ID-1] }

// truck settles for the last one, since a fresh start may have scrapped a truck that is still on screen.
func (v *Game) truck(id fleet.TruckID) *game.Truck {
	trucks := v.game.Player().Trucks
	return trucks[min(int(id), len(trucks))-1]
}

// Route lists the cells that a truck of the player's has yet to enter on its present leg.
func (v *Game) Route(id fleet.TruckID) []world.Point {
	v.route = append(v.route[:0], v.truck(id).Ahead...)
	return v.route
}

// TimeLeft is how long a truck of the player's needs to end its present leg.
func (v *Game) TimeLeft(id fleet.TruckID) calendar.Tick { return v.game.TimeLeft(v.truck(id)) }

// Orders lists the player's open orders: those on the road, then the queue.
func (v *Game) Orders() (orders []Order) {
	for order := range v.game.Player().Orders() {
		orders = append(orders, orderOf(&order))
	}
	return orders
}

// Queue lists the player's orders that wait for a truck.
func (v *Game) Queue() []Order {
	orders := v.Orders()
	return slices.Clone(orders[len(orders)-len(v.game.Player().Queue):])
}

// Targets reports whether one of the player's orders is for a cell.
func (v *Game) Targets(cell world.Point) bool {
	for order := range v.game.Player().Orders() {
		if order.Target == cell {
			return true
		}
	}
	return false
}

// TruckPrice is the price of the player's next truck, if there may be one more.
func (v *Game) TruckPrice() (ledger.Coins, bool) { return v.game.TruckPrice(v.game.Player()) }
