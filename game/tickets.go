package game

import (
	"slices"

	"zooroute/game/boost"
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/internal/route"
	"zooroute/game/ledger"
	"zooroute/game/visitors"
	"zooroute/world"
)

// Flows lists the visitors who travel each day from cities to zoos.
func (g *Game) Flows() []visitors.Flow { return g.state.Flows }

// Visitors is how many people a zoo receives each day.
func (g *Game) Visitors(z *Zoo) (count int64) {
	for _, flow := range g.state.Flows {
		if flow.Zoo == z.Site {
			count += flow.Visitors
		}
	}
	return count
}

// DailyTickets is what a zoo takes at the gate each day.
func (g *Game) DailyTickets(z *Zoo) ledger.Coins {
	return ledger.Coins(g.Visitors(z)) * g.rules.Visitors.Ticket
}

// DailyShops is what a zoo's shops take each day.
func (g *Game) DailyShops(z *Zoo) ledger.Coins {
	return g.DailyTickets(z).Percent(z.Shops * g.rules.Zoo.ShopPercent)
}

// Craze is what a city craves this season.
func (g *Game) Craze(city world.SiteIndex) visitors.Craze { return g.crazeOn(city, g.Date().Day) }

// NextCraze is what a city will crave tomorrow, if a season starts then.
func (g *Game) NextCraze(city world.SiteIndex) (visitors.Craze, bool) {
	if tomorrow := g.Date().Day + 1; tomorrow%g.rules.Calendar.SeasonDays == 0 {
		return g.crazeOn(city, tomorrow), true
	}
	return visitors.Craze{}, false
}

func (g *Game) crazeOn(city world.SiteIndex, day int) visitors.Craze {
	return visitors.CrazeOf(&g.rules.Bestiary, g.world.Seed(), city, day/g.rules.Calendar.SeasonDays)
}

func (g *Game) announceCrazes() {
	for _, flow := range g.state.Flows {
		if flow.Zoo != world.Home || !g.Found(flow.City) {
			continue
		}
		if craze, ok := g.NextCraze(flow.City); ok {
			g.emit(event.CrazeAnnounced{City: flow.City, Craze: craze})
		}
	}
}

// surveyVisitors surveys one city a tick, since each survey costs a search. Those within the
// player's reach are due again as soon as the player's zoo shows something else.
func (g *Game) surveyVisitors() {
	census := &g.state.Census
	if g.state.Tick%calendar.Second == 0 {
		if shown := g.Appeal(g.Player()); shown != census.Shown {
			census.Shown = shown
			g.resurveyHome()
		}
	}
	if city, ok := census.Next(); ok {
		g.surveyCity(g.Site(city))
	}
}

// resurveyAll has every city look afresh, at the rivals too.
func (g *Game) resurveyAll() {
	g.state.Census.Opinions = nil
	for _, site := range g.world.Sites() {
		if site.Type == world.City && !slices.Contains(g.state.Census.Due, site.Index) {
			g.state.Census.Due = append(g.state.Census.Due, site.Index)
		}
	}
	g.resurveyHome()
}

func (g *Game) resurveyHome() {
	for _, site := range g.world.Sites() {
		if site.Type == world.City && site.Gate.Distance(g.Site(world.Home).Gate) <= g.rules.Visitors.Reach {
			g.state.Census.PutFirst(site.Index)
		}
	}
}

// outing is the search for a city's ways to the zoos. Visitors do not mind the weather.
func (g *Game) outing(city world.Site, access world.Access) world.Query {
	radius := detourFactor * g.rules.Visitors.Reach
	return world.Query{From: city.Gate, To: city.Gate, Access: access, Radius: radius, FairWeather: true}
}

func (g *Game) surveyCity(city world.Site) {
	var zoos []visitors.Destination
	g.finder.Begin(g.outing(city, world.Anywhere))
	for _, z := range g.state.Zoos {
		gate := g.Site(z.Site).Gate
		if gate.Distance(city.Gate) > g.rules.Visitors.Reach {
			continue
		}
		if way, err := g.finder.To(gate, route.Whole()); err == nil {
			zoos = append(zoos, visitors.Destination{
				Zoo:       z.Site,
				Appeal:    g.appealIn(city.Index, z),
				Cost:      way.Cost,
				Stretches: g.stretchesOn(way.Path),
				Fame:      g.boost(z, boost.Visitors),
			})
		}
	}
	others := slices.DeleteFunc(g.state.Flows, func(f visitors.Flow) bool { return f.City == city.Index })
	g.state.Flows = append(others, g.rules.Visitors.Share(city, zoos)...)
	if g.Found(city.Index) {
		g.revision++
	}
}

// appealIn is what a city thinks of a zoo: of the player's as it is, of a rival as it was at midnight.
func (g *Game) appealIn(city world.SiteIndex, z *Zoo) fauna.Appeal {
	appeal := g.rules.Visitors.Appeal(g.Exhibits(z), g.Craze(city))
	if z.IsPlayer() {
		return appeal
	}
	return g.state.Census.Opinion(city, z.Site, appeal)
}

// stretchesOn counts the purchases of paving that a path runs over.
func (g *Game) stretchesOn(path []world.Point) (count int) {
	paved := slices.DeleteFunc(slices.Clone(path), func(p world.Point) bool { return g.world.Road(p) != world.PavedRoad })
	for _, stretch := range g.state.Stretches {
		if slices.ContainsFunc(paved, func(p world.Point) bool { return slices.Contains(stretch, p) }) {
			count++
		}
	}
	return count
}

// PavingSpot suggests the road to pave next: one that would add a coach from the known
// city that sends the most visitors.
func (g *Game) PavingSpot() (spot world.Point, ok bool) {
	var most int64
	for _, flow := range g.state.Flows {
		if flow.Zoo != world.Home || flow.Visitors <= most || flow.Coaches >= g.rules.Visitors.MaxCoaches {
			continue
		}
		g.finder.Begin(g.outing(g.Site(flow.City), world.ExploredOnly))
		way, _ := g.finder.To(g.Site(world.Home).Gate, route.Whole())
		if i := slices.IndexFunc(way.Path, func(p world.Point) bool { return g.world.Road(p) == world.WornRoad }); i >= 0 {
			spot, most = way.Path[i], flow.Visitors
		}
	}
	return spot, most > 0
}

// sellTickets pays one hour's part of the day's takings; the 24 parts add up exactly.
func (g *Game) sellTickets(hour int) {
	part := func(day ledger.Coins) ledger.Coins { return day*ledger.Coins(hour+1)/24 - day*ledger.Coins(hour)/24 }
	for _, z := range g.state.Zoos {
		sold := event.TicketsSold{Coins: part(g.DailyTickets(z)), Shops: part(g.DailyShops(z))}
		z.Ledger.Earn(g.state.Tick, ledger.Tickets, sold.Coins)
		z.Ledger.Earn(g.state.Tick, ledger.Shops, sold.Shops)
		if z.IsPlayer() && sold.Coins+sold.Shops > 0 {
			g.emit(sold)
			g.reportTickets(sold.Coins)
		}
	}
}
