package game

import (
	"cmp"
	"slices"

	"zooroute/game/calendar"
	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/internal/keeper"
	"zooroute/game/ledger"
	"zooroute/game/reserve"
	"zooroute/world"
)

// Expedition sends a truck to a landmark, through the fog if it has never been there. At a reserve
// it sights the residents that are out, and may bring back what the reserve offers.
type Expedition struct {
	To world.LandmarkID `json:"to"`
	// Await books the trip so that it arrives by night, in the rain or in winter. No truck is held meanwhile.
	Await reserve.Clue `json:"await,omitempty"`
	// Lure brings one such resident out whatever the sky.
	Lure fauna.SpeciesID `json:"lure,omitempty"`
	// Adopt is the season's offer, a species that the zoo has had before, or a protected one, which takes a permit.
	// Crop takes the fruit instead.
	Adopt fauna.SpeciesID `json:"adopt,omitempty"`
	Crop  bool            `json:"crop,omitempty"`
}

func (c Expedition) draft(g *Game, z *Zoo) (Order, error) {
	l, exists := g.env.World.Landmark(c.To)
	if !exists || z.IsPlayer() && l.Ring >= g.env.World.OpenRings() {
		return Order{}, refuse(BeyondTheBorder)
	}
	// One may be booked while another is on the road.
	if z.hasOrder(func(o Order) bool { return o.boundFor(c.To) && (o.Visit.Await == "") == (c.Await == "") }) {
		return Order{}, refuse(UnderWay)
	}
	order := Order{Kind: Visit, Target: l.Cell, Visit: reserve.Visit{
		Landmark: c.To, Scouting: z.IsPlayer() && !g.wilds.Reached(c.To),
		Await: c.Await, Lure: c.Lure, Crop: c.Crop,
	}}
	if c == (Expedition{To: c.To}) {
		return order, nil
	}
	v, found := g.reserveFor(z, c.To)
	if !found {
		return Order{}, refuse(NoSuchReserve)
	}
	order.Visit.Adoption, _ = v.Adoption(c.Adopt)
	order.Price = g.rules.Reserves.Fee(&g.rules.Bestiary, order.Visit.Adoption)
	if c.Lure != "" {
		order.Price += g.rules.Reserves.LurePrice(&g.rules.Bestiary, c.Lure)
	}
	return order, cmp.Or(c.checkWatch(g, v), c.checkHaul(v), g.checkPermit(z, order.Visit.Adoption))
}

func (c Expedition) checkWatch(g *Game, v reserve.View) error {
	if lured, _ := v.Resident(c.Lure); c.Lure != "" && (!lured.Clue.Passing() || v.Sighted(c.Lure)) {
		return refuse(NothingToLure)
	}
	if c.Await == "" {
		return nil
	}
	if !c.Await.Passing() || c != (Expedition{To: c.To, Await: c.Await}) {
		return refuse(NoSuchChoice)
	}
	if _, comes := g.wilds.NextTime(v.Cell, c.Await, g.Now()); !comes {
		return refuse(NotForecast)
	}
	return nil
}

func (c Expedition) checkHaul(v reserve.View) error {
	switch _, offered := v.Adoption(c.Adopt); {
	case c.Crop && c.Adopt != "":
		return refuse(NoSuchChoice)
	case c.Crop && v.Stage == 0:
		return refuse(NoFruitYet)
	case c.Crop && len(v.Crop) == 0, c.Adopt != "" && !offered:
		return refuse(NotOffered)
	}
	return nil
}

func (c Expedition) plan(g *Game, z *Zoo) (func(), error) { return g.planTrip(z, c) }

func (c Expedition) commit(g *Game, z *Zoo, order Order) {
	ordered := event.ExpeditionOrdered{Place: order.place(), Await: c.Await}
	ordered.Coins = z.Ledger.Pay(g.Now(), ledger.Purchases, order.Price)
	g.env.Tell(z.Site, ordered)
}

// Outlook tells when a quoted trip to a landmark would leave and arrive, and what it would find there.
func (g *Game) Outlook(q Quote) reserve.Outlook { return g.wilds.Outlook(q.Order.Visit, q.OutTime) }

// boundFor reports whether an order is an expedition that has yet to get to a landmark.
func (o Order) boundFor(id world.LandmarkID) bool {
	return o.Kind == Visit && o.Visit.Landmark == id && !o.Visit.Done
}

// scouts reports whether an order's truck feels its way through the fog.
func (o Order) scouts() bool { return o.Kind == Scout || o.Visit.Scouting }

// homeward reports whether an order lasts until its truck is back at the gate.
func (o Order) homeward() bool { return o.Kind == Fetch || o.Visit.Done }

func (o Order) place() event.Place {
	return event.Place{Cell: event.Cell(o.Target), Landmark: o.Visit.Landmark}
}

// bookExpedition notes the quoted times on an expedition's order, and reports whether it is to leave later.
func (g *Game) bookExpedition(z *Zoo, order *Order, q Quote) (later bool) {
	if order.Kind == Visit && z.IsPlayer() {
		outlook := g.Outlook(q)
		order.Visit.Leave, order.Visit.Arrive = outlook.Leave, outlook.Arrive
	}
	return order.Visit.Leave > g.Now()
}

// queueBooked gives the next free truck to an expedition whose time has come.
func (g *Game) queueBooked(z *Zoo) {
	if i := slices.IndexFunc(z.Booked, func(o Order) bool { return o.Visit.Leave <= g.Now() }); i >= 0 {
		z.Queue, z.Booked = slices.Insert(z.Queue, 0, z.Booked[i]), slices.Delete(z.Booked, i, i+1)
		g.env.Revise()
	}
}

// stopEnds is when a truck that has just arrived is done. An expedition that is a little early waits for its hour.
func (g *Game) stopEnds(order Order, loading calendar.Tick) calendar.Tick {
	const patience = 10 * calendar.Second
	return max(g.Now()+loading, min(order.Visit.Arrive, g.Now()+patience))
}

// callAtLandmark does what any stop of the player's at a landmark does, and then what an order came for.
func (g *Game) callAtLandmark(z *Zoo, t *Truck) {
	l, ok := g.env.World.LandmarkAt(t.At)
	if !ok {
		return
	}
	order, sighted := t.Order, 0
	if z.IsPlayer() {
		if order.Kind == SetFree {
			g.wilds.Release(l, order.Animal) // first, so that whoever the growth brings out is seen
		}
		sighted = g.wilds.Watch(l, order.Visit)
	}
	if order.Kind != Visit || !l.ID.IsReserve() {
		return
	}
	visit := &order.Visit
	visit.Done, visit.Scouting, visit.Sighted, order.Loaded = true, false, sighted, true
	if visit.Crop || visit.Adoption.Seasonal {
		g.wilds.TakeOffer(l.ID)
	}
	g.wilds.UsePermit(visit.Adoption)
	g.loadAdopted(z, t)
}

// loadAdopted puts a pair in one crate, whatever the truck's capacity.
func (g *Game) loadAdopted(z *Zoo, t *Truck) {
	names := g.namer(z)
	for i, a := range t.Order.Visit.Adoption.Animals() {
		a = keeper.NewAnimal(&g.env, names, a)
		names.Take(a.Name)
		order := t.Order
		if i > 0 {
			t.Along = append(t.Along, Order{ID: OrderID(g.env.NextID()), Target: order.Target, Way: order.Way})
			order = &t.Along[len(t.Along)-1]
		}
		order.Animal = a
		g.loadAnimal(z, t, order)
	}
	g.renameNamesakes()
}

// endExpedition unloads the fruit of an order that is back at the gate.
func (g *Game) endExpedition(z *Zoo, order Order) {
	if !order.Visit.Done || !z.IsPlayer() {
		return
	}
	returned := event.ExpeditionReturned{Place: order.place(), Sighted: order.Visit.Sighted}
	if order.Visit.Crop {
		returned.Fruit = g.wilds.Crop(order.Visit.Landmark)
		g.wilds.Store(returned.Fruit)
	}
	g.env.Emit(returned)
	g.credit(z, career.ExpeditionMade)
	if order.Visit.Adoption.Species != "" {
		g.career.ReportOn(career.AnimalAdopted, order.Animal)
	}
}
