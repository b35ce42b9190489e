package game

import (
	"slices"

	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/ledger"
	"zooroute/world"
)

// runTrucks takes a zoo's trucks one tick further through their orders.
func (g *Game) runTrucks(z *Zoo) {
	for _, t := range z.Trucks {
		switch t.Phase {
		case Parked:
		case Loading:
			if g.Now() >= t.Ready {
				g.finishLoading(z, t)
				g.turnBack(z, t)
			}
		default:
			t.Advance(g.env.World, g.driver(z).Speed(), func(p world.Point) { g.enterCell(z, t, p) })
			if t.Arrived() {
				g.arrive(z, t)
			}
		}
	}
	g.queueBooked(z)
	for len(z.Queue) > 0 && z.freeTruck(z.Queue[0]) != nil {
		order := z.Queue[0]
		z.Queue = slices.Delete(z.Queue, 0, 1)
		t := g.setOff(z, order)
		g.driver(z).By(order.Via).Depart(&t.Drive, order.Way)
	}
}

// setOff gives an order to its free truck, which still needs a route.
func (g *Game) setOff(z *Zoo, order Order) *Truck {
	t := z.freeTruck(order)
	order.Loaded, t.Order, t.Phase = order.Outgoing(), &order, Outbound
	g.env.Tell(z.Site, event.TruckLeft{Truck: t.ID, Wear: z.Ledger.Pay(g.Now(), ledger.Wear, g.rules.Trucks.Wear)})
	return t
}

// enterCell applies what a cell does to a truck, and the truck to it.
func (g *Game) enterCell(z *Zoo, t *Truck, p world.Point) {
	g.wearRoad(p)
	if _, loaded := t.Cargo(); loaded && g.env.World.TollPercent(p) > 0 {
		paid := z.Ledger.Pay(g.Now(), ledger.Tolls, g.driver(z).Tolls(t.Load(), p))
		g.env.Tell(z.Site, event.TollPaid{Truck: t.ID, Cell: event.Cell(p), Coins: paid})
	}
	stormy := g.env.World.Weather(p) == world.Storm
	if stormy && !t.InStorm {
		g.env.Tell(z.Site, event.TruckSlowed{Truck: t.ID, Cell: event.Cell(p)})
	}
	t.InStorm = stormy
	if z.IsPlayer() {
		g.lookAround(p)
	}
}

func (g *Game) arrive(z *Zoo, t *Truck) {
	switch driver := g.driver(z); {
	case t.Phase == Homing:
		t.Phase = Parked
	case t.Phase == Inbound:
		animals, recalled := t.Load(), t.Order.Recalled
		g.endExpedition(z, *t.Order)
		t.Order, t.Along, t.Phase = nil, nil, Homing
		driver.DriveHome(&t.Drive, driver.Depot())
		for _, a := range animals {
			if recalled {
				g.takeBack(z, a)
			} else {
				g.receive(z, a)
			}
		}
	case t.At == t.Order.Target:
		t.Phase, t.Ready = Loading, g.stopEnds(*t.Order, driver.LoadTime()+g.stayAtHappening(*t.Order))
	default: // it has come to the edge of the fog
		g.lookAround(t.At)
		if driver.Scout(&t.Drive, t.Order.Target) {
			t.Order.Way = driver.By(t.Order.Via).Extended(t.Order.Way, t.Path())
		} else {
			g.env.Emit(event.TrailLost{Truck: t.ID, Cell: event.Cell(t.At)})
			if t.Order.Kind == Visit {
				g.env.Emit(event.OrderCancelled{Kind: string(Visit), Coins: g.refundVisit(z, *t.Order)})
			}
			g.turnBack(z, t)
		}
	}
	if z.IsPlayer() {
		g.env.Revise()
	}
}

// turnBack sends a truck home from the end of its order's way.
func (g *Game) turnBack(z *Zoo, t *Truck) {
	driver, way := g.driver(z).By(t.Order.Via), t.Order.Way
	if t.Order.homeward() {
		t.Phase = Inbound
		driver.DriveBack(&t.Drive, driver.Gate(), way)
		return
	}
	t.Order, t.Phase = nil, Homing
	driver.DriveBack(&t.Drive, driver.Depot(), way)
}

func (g *Game) finishLoading(z *Zoo, t *Truck) {
	switch order := t.Order; order.Kind {
	case Fetch:
		g.loadAnimal(z, t, order)
		g.loadAlong(z, t)
	case Sell:
		z.Ledger.Earn(g.Now(), ledger.Sales, order.Price)
		if z.IsPlayer() {
			g.env.Emit(event.AnimalSold{Cell: event.Cell(t.At), Animal: order.Animal, Coins: order.Price})
			g.career.ReportOn(career.AnimalSold, order.Animal)
		}
	case Present:
		g.presentAnimal(order)
	case Attend, Lend:
		g.attend(order)
	case Scout:
		g.reachRumour(z, t)
	case Fulfil:
		g.fillRequest(z, t)
	}
	g.callAtLandmark(z, t)
}

// loadAnimal puts an order's animal on board, for the zoo.
func (g *Game) loadAnimal(z *Zoo, t *Truck, order *Order) {
	order.Kind, order.Loaded, order.Rumour, order.Request = Fetch, true, 0, 0
	g.env.Tell(z.Site, event.AnimalLoaded{Truck: t.ID, Cell: event.Cell(t.At), Animal: order.Animal})
}

// loadAlong fills a roomy truck with queued purchases from the same site.
func (g *Game) loadAlong(z *Zoo, t *Truck) {
	for len(t.Along)+1 < g.Capacity(z) {
		i := slices.IndexFunc(z.Queue, func(o Order) bool { return o.Kind == Fetch && o.Target == t.At })
		if i < 0 {
			return
		}
		order := z.Queue[i]
		g.loadAnimal(z, t, &order)
		t.Along, z.Queue = append(t.Along, order), slices.Delete(z.Queue, i, i+1)
	}
}
