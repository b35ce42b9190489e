package game

import (
	"slices"

	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/game/fleet"
	"zooroute/game/nursery"
	"zooroute/world"
)

func (a *auditor) zoos() {
	s := &a.state
	sites := slices.DeleteFunc(slices.Clone(a.world.Sites()), func(site world.Site) bool { return site.Type != world.Zoo })
	if !a.require(len(s.Zoos) == len(sites), "state.zoos", "%d zoos for %d sites", len(s.Zoos), len(sites)) {
		return
	}
	between(a, "state.next_review", s.NextReview, 0, len(s.Zoos)-1)
	for i, z := range s.Zoos {
		field := index("state.zoos", i)
		if a.require(z != nil && z.Site == sites[i].Index, field, "it is not the zoo of site %d", sites[i].Index) {
			a.zoo(field, z)
		}
	}
}

func (a *auditor) zoo(field string, z *Zoo) {
	err := z.Ledger.Validate()
	a.require(err == nil, field+".ledger", "%v", err)
	between(a, field+".enclosures", z.Enclosures, 1, MaxEnclosures)
	between(a, field+".shops", z.Shops, 0, MaxShops)
	between(a, field+".queue", len(z.Queue), 0, maxCount)
	between(a, field+".trucks", len(z.Trucks), 1, maxCount)
	if !between(a, field+".animals", len(z.Animals), 0, maxCount) {
		return
	}
	for i, animal := range z.Animals {
		a.animal(index(field+".animals", i), animal, fauna.OnShow, fauna.AtReception, fauna.InNursery)
	}
	a.nursery(field+".nursery", z)
	for i, order := range z.Queue {
		a.order(index(field+".queue", i), z, order)
		a.require(!order.Loaded, index(field+".queue", i), "it is loaded but has no truck")
	}
	for i, t := range z.Trucks {
		at := index(field+".trucks", i)
		if a.require(t != nil && t.ID == fleet.TruckID(i+1), at, "it is not truck %d", i+1) {
			a.drive(at, t)
			a.errand(at, z, t)
		}
	}
}

func (a *auditor) nursery(field string, z *Zoo) {
	between(a, field+".places", z.Nursery.Places, 1, maxCount)
	between(a, field+".misses", z.Nursery.Misses, 0, maxCount)
	between(a, field+".litters", len(z.Nursery.Litters), 0, z.Nursery.Places)
	parents := map[fauna.AnimalID]bool{}
	for i, litter := range z.Nursery.Litters {
		pair := z.Parents(litter)
		ok := fauna.Mates(pair.Female, pair.Male) && !parents[litter.Mother] && !parents[litter.Father]
		a.require(ok, index(field+".litters", i), "its parents are not a free pair of this zoo")
		a.span(index(field+".litters", i), litter.Since, litter.Due)
		if odds, at := litter.Odds, index(field+".litters", i)+".odds"; odds != (nursery.Odds{}) {
			between(a, at+".usual", odds.Usual, fauna.CommonCoat, fauna.GoldenCoat)
			between(a, at+".better", odds.Better, odds.Usual, fauna.GoldenCoat)
			between(a, at+".percent", odds.Percent, 0, 100)
		}
		parents[litter.Mother], parents[litter.Father] = true, true
	}
	for _, animal := range z.Animals {
		a.require(parents[animal.ID] == (animal.Place == fauna.InNursery), field, "it disagrees on where animal %d is", animal.ID)
	}
}

func (a *auditor) drive(field string, t *Truck) {
	a.cell(field+".at", t.At)
	a.path(field+".ahead", append([]world.Point{t.At}, t.Ahead...))
	between(a, field+".needed", t.Needed, 0, 1<<30)
	between(a, field+".progress", t.Progress, 0, t.Needed)
	between(a, field+".review", t.Review, fleet.UpToDate, fleet.ReviewNearby)
	between(a, field+".detours", t.Detours, 0, maxCount)
	between(a, field+".ready", t.Ready, 0, a.state.Tick+calendar.Second*MaxLoadSeconds)
	a.require(t.Needed == 0 || !t.Arrived(), field+".needed", "the truck is on its way to no cell")
}

// errand checks that a truck's phase, order and route tell one story.
func (a *auditor) errand(field string, z *Zoo, t *Truck) {
	among(a, field+".phase", t.Phase, Parked, Outbound, Loading, Inbound, Homing)
	a.require(t.Arrived() || t.Phase != Parked && t.Phase != Loading, field+".ahead", "a standing truck has a route")
	a.require(len(t.Along) == 0 || t.Phase == Inbound, field+".along", "only an inbound truck has more orders")
	idle := t.Phase == Parked || t.Phase == Homing
	if !a.require(idle == (t.Order == nil), field+".order", "it does not fit the phase %.40q", t.Phase) {
		return
	}
	end := a.depot(z)
	if !idle {
		a.order(field+".order", z, *t.Order)
		inbound := t.Phase == Inbound
		fits := t.Order.Loaded == (inbound || t.Order.Outgoing()) && (!inbound || t.Order.Kind == Fetch)
		a.require(fits, field+".order", "it does not fit the phase %.40q", t.Phase)
	}
	for i, order := range t.Along {
		a.order(index(field+".along", i), z, order)
		a.require(order.Kind == Fetch && order.Loaded, index(field+".along", i), "it is not a loaded purchase")
	}
	if a.fault != nil {
		return
	}
	if t.Phase == Outbound || t.Phase == Loading {
		end = last(t.Order.Way)
	}
	stop := last(t.Path())
	a.require(stop == end || t.Phase == Inbound && stop == a.Site(z.Site).Gate, field+".ahead", "the route ends at %v, not %v", stop, end)
}

func (a *auditor) order(field string, z *Zoo, order Order) {
	a.id(field+".id", int64(order.ID))
	if z.IsPlayer() {
		among(a, field+".kind", order.Kind, Fetch, Sell, Explore, Scout, Fulfil)
	} else {
		among(a, field+".kind", order.Kind, Fetch, Sell)
	}
	a.cell(field+".target", order.Target)
	a.site(field+".site", order.Site, world.Zoo, world.City, world.Lab)
	between(a, field+".price", order.Price, 0, maxCoins)
	between(a, field+".experience", order.Experience, 0, int64(maxCoins))
	if a.path(field+".way", order.Way) {
		ends := order.Way[0] == a.depot(z) && (order.Kind == Scout || last(order.Way) == order.Target)
		a.require(ends, field+".way", "it does not lead from the depot to the target")
	}
	a.require(!order.Recalled || order.Kind == Fetch && order.Loaded, field+".recalled", "it is not on its way home")
	r, heard := a.Rumour(order.Rumour)
	_, wished := a.Request(order.Request)
	a.require(heard == (order.Kind == Scout), field+".rumour", "%d does not fit the order", order.Rumour)
	a.require(wished == (order.Kind == Fulfil), field+".request", "%d does not fit the order", order.Request)
	if heard || wished {
		claim := -int64(order.Rumour) - int64(order.Request)
		a.require(!a.ids[claim], field, "another order has the same purpose")
		a.ids[claim] = true
	}
	if order.Kind == Scout || order.Kind == Explore {
		a.require(order.Animal == r.Animal, field+".animal", "it does not fit the order")
	} else {
		a.animal(field+".animal", order.Animal, fauna.OnShow)
	}
}

func (a *auditor) path(field string, path []world.Point) bool {
	for i, p := range path {
		if !a.cell(field, p) || i > 0 && !a.require(p.Distance(path[i-1]) == 1, field, "the path is broken between %v and %v", path[i-1], p) {
			return false
		}
	}
	return a.require(len(path) > 0, field, "the path is empty")
}
