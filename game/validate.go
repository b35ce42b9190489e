package game

import (
	"math"
	"slices"

	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/game/fleet"
	"zooroute/game/internal/audit"
	"zooroute/game/internal/driving"
	"zooroute/game/internal/experience"
	"zooroute/game/internal/requestboard"
	"zooroute/game/internal/route"
	"zooroute/game/internal/rumourboard"
	"zooroute/game/internal/wilds"
	"zooroute/game/nursery"
	"zooroute/game/park"
	"zooroute/game/reserve"
	"zooroute/world"
)

func (g *Game) audit() error {
	w, s := g.env.World, &g.state
	f := audit.Begin(audit.Scope{World: w, Now: s.Tick, LastID: s.LastID})
	f.Require(len(w.Sites()) > 1, "world.sites", "there is no site to trade with")
	f.Require(w.Drivable(w.ZoneCell(world.TruckDepot)), "world.zones", "there is no depot")
	validatePacks(f.Key("packs"), g.packs)
	s.validate(f.Key("state"))
	settled := g.career.Progression.SettledBefore()
	f.Require(!settled.After(g.career.Instant()), "career.settled_before", "it is later than the game's clock")
	return f.Err()
}

func (s *State) validate(f audit.Field) {
	f.Require(s.Name == CleanName(s.Name), "name", "%.40q is not a possible name", s.Name)
	audit.Between(f, "tick", s.Tick, 0, audit.MaxTick)
	f.Past("began", s.Began)
	f.Past("last_news", s.LastNews)
	audit.Between(f, "clock", s.Clock, 0, experience.LastSecond)
	audit.Between(f, "last_id", s.LastID, 0, audit.MaxAmount)
	audit.Between(f, "level", s.Level, 1, audit.MaxCount)
	audit.Between(f, "reset_experience", s.ResetExperience, 0, math.MaxInt64)
	f.Coins("earned", s.Earned)
	f.Coins("ticket_change", s.TicketChange)
	for _, part := range s.parts() {
		part.validate(f.Key(part.key))
	}
	if f.Err() == nil { // orders refer to requests and rumours
		s.validateZoos(f)
	}
}

func (s *State) validateZoos(f audit.Field) {
	sites := slices.DeleteFunc(slices.Clone(f.World.Sites()), func(site world.Site) bool {
		return site.Type != world.Zoo
	})
	if !f.Require(len(s.Zoos) == len(sites), "zoos", "%d zoos for %d sites", len(s.Zoos), len(sites)) {
		return
	}
	audit.Between(f, "next_review", s.NextReview, 0, len(s.Zoos)-1)
	for i, z := range s.Zoos {
		f := f.Key("zoos").Index(i)
		if f.Require(z != nil && z.Site == sites[i].Index, "", "it is not the zoo of site %d", sites[i].Index) {
			z.validate(f, s)
		}
	}
}

func (z *Zoo) validate(f audit.Field, s *State) {
	err := z.Ledger.Validate()
	f.Require(err == nil, "ledger", "%v", err)
	audit.Between(f, "enclosures", z.Enclosures, 0, park.MaxPens)
	audit.Between(f, "shops", z.Shops, 0, park.MaxShops)
	audit.Between(f, "queue", len(z.Queue), 0, audit.MaxCount)
	audit.Between(f, "trucks", len(z.Trucks), 1, audit.MaxCount)
	z.Nursery.Validate(f.Key("nursery"))
	persists := slices.ContainsFunc(z.Nursery.Litters, func(l nursery.Litter) bool { return l.Persist })
	f.Require(z.IsPlayer() || !persists && len(z.Nursery.Halts) == 0, "nursery", "a rival's pair keeps trying")
	z.herd().Validate(f, z.Nursery.Litters)
	z.Lines.Validate(f.Key("lines"), z.Site)
	for i, order := range z.Queue {
		f := f.Key("queue").Index(i)
		order.validate(f, z, s)
		f.Require(!order.Loaded, "", "it is loaded but has no truck")
	}
	for i, order := range z.Booked {
		f := f.Key("booked").Index(i)
		order.validate(f, z, s)
		f.Require(order.Kind == Visit && !order.Loaded, "", "it is not an expedition yet to leave")
	}
	for i, t := range z.Trucks {
		f := f.Key("trucks").Index(i)
		if f.Require(t != nil && t.ID == fleet.TruckID(i+1), "", "it is not truck %d", i+1) {
			t.validate(f, z, s)
		}
	}
}

// validate checks that a truck's phase, order and route tell one story.
func (t *Truck) validate(f audit.Field, z *Zoo, s *State) {
	const misfit = "it does not fit the phase %.40q"
	driving.Validate(f, t.Drive)
	audit.Between(f, "ready", t.Ready, 0, f.Now+calendar.Second*MaxLoadSeconds)
	audit.Among(f, "phase", t.Phase, Parked, Outbound, Loading, Inbound, Homing)
	idle, inbound := t.Phase == Parked || t.Phase == Homing, t.Phase == Inbound
	f.Require(t.Arrived() || t.Phase != Parked && t.Phase != Loading, "ahead", "a standing truck has a route")
	f.Require(len(t.Along) == 0 || inbound, "along", "only an inbound truck has more orders")
	if f.Require(idle == (t.Order == nil), "order", misfit, t.Phase) && !idle {
		t.Order.validate(f.Key("order"), z, s)
		fits := t.Order.Loaded == (inbound || t.Order.Outgoing()) && (!inbound || t.Order.homeward())
		f.Require(fits, "order", misfit, t.Phase)
	}
	for i, order := range t.Along {
		f := f.Key("along").Index(i)
		order.validate(f, z, s)
		f.Require(order.Kind == Fetch && order.Loaded, "", "it is not a loaded purchase")
	}
	if f.Err() != nil {
		return
	}
	stop, end := route.End(t.Path()), driving.Depot(f.World, z.Site)
	if !idle && !inbound {
		end = route.End(t.Order.Way)
	}
	atGate := inbound && stop == f.World.Sites()[z.Site].Gate
	f.Require(stop == end || atGate, "ahead", "the route ends at %v, not %v", stop, end)
}

func (o Order) validate(f audit.Field, z *Zoo, s *State) {
	f.ID(int64(o.ID))
	if z.IsPlayer() {
		audit.Among(f, "kind", o.Kind, Fetch, Sell, Explore, Scout, Fulfil, Visit, SetFree, Present, Attend, Lend)
		o.validateAttendance(f, s)
	} else {
		audit.Among(f, "kind", o.Kind, Fetch, Sell, Visit, SetFree)
		plain := o.Visit.Await == "" && !o.Visit.Scouting && !o.Visit.Crop && !o.Visit.Adoption.Seasonal
		f.Require(plain, "visit", "a rival only adopts or releases")
	}
	f.Cell("target", o.Target)
	f.Site("site", o.Site)
	f.Coins("price", o.Price)
	audit.Between(f, "experience", o.Experience, 0, audit.MaxAmount)
	if f.Path("way", o.Way) {
		ends := o.Way[0] == driving.Depot(f.World, z.Site) && (o.scouts() || route.End(o.Way) == o.Target)
		f.Require(ends, "way", "it does not lead from the depot to the target")
		f.Require(!o.Via.Set || o.Via.Index(o.Way) >= 0, "via", "it is not on the way")
	}
	f.Require(!o.Recalled || o.Kind == Fetch && o.Loaded, "recalled", "it is not on its way home")
	r, heard := rumourboard.Pins(s.Rumours).Find(o.Rumour)
	_, wished := requestboard.Open(s.Requests).Find(o.Request)
	f.Require(heard == (o.Kind == Scout), "rumour", "%d does not fit the order", o.Rumour)
	f.Require(wished == (o.Kind == Fulfil), "request", "%d does not fit the order", o.Request)
	if heard || wished { // below zero, no id is in the way
		f.Require(f.Claim(-int64(o.Rumour)-int64(o.Request)), "", "another order has the same purpose")
	}
	o.validateVisit(f)
	if o.Kind == Scout || o.Kind == Explore || o.Kind == Visit || o.Kind == Attend {
		f.Require(o.Animal == r.Animal, "animal", "it does not fit the order")
	} else {
		f.Key("animal").Animal(o.Animal, fauna.OnShow)
	}
}

func (o Order) validateAttendance(f audit.Field, s *State) {
	if h := s.Happenings.On; o.attends() && f.Require(h != nil && !h.Answered, "kind", "no happening is open") {
		choice, _ := h.Choice(h.Chosen)
		fits := choice.Needs.Trip() && (choice.Needs.Lend != "") == (o.Kind == Lend) && o.Target == h.Stop
		const attendance = -audit.MaxAmount - 1 // below every other claim
		f.Require(fits && f.Claim(attendance), "", "it is not the one trip that the happening waits for")
	}
}

func (o Order) validateVisit(f audit.Field) {
	v := o.Visit
	if v == (reserve.Visit{}) && o.Kind != Visit && o.Kind != SetFree {
		return
	}
	wilds.ValidateVisit(f.Key("visit"), v, o.Target)
	fits := map[OrderKind]bool{
		Visit:   v.Done == o.Loaded && !(v.Done && v.Adoption.Species != ""),
		SetFree: v == reserve.Visit{Landmark: v.Landmark} && v.Landmark.IsReserve(),
		Fetch:   o.Loaded && !v.Scouting,
	}
	f.Require(fits[o.Kind], "visit", "it does not fit the order")
}

func validatePacks(f audit.Field, packs []ListedPack) {
	audit.Between(f, "", len(packs), 0, audit.MaxCount)
	for i, p := range packs {
		for n, s := range p.Species {
			f := f.Index(i).Key("species").Index(n)
			f.Member("id", string(s.ID))
			audit.Among(f, "habitat", s.Habitat, fauna.Habitats()...)
			audit.Between(f, "rarity", s.Rarity, fauna.Common, fauna.Legendary)
			audit.Between(f, "needs.size", s.Needs.Size, 1, park.MaxAnimalSize)
		}
	}
}
