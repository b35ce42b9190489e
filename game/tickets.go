package game

import (
	"slices"

	"zooroute/game/boost"
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/ledger"
	"zooroute/game/visitors"
	"zooroute/world"
)

// surveysPerDay is how often each city reconsiders where to go.
const surveysPerDay = 6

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

// surveyVisitors spreads the cities over the ticks, since each survey costs routes.
func (g *Game) surveyVisitors() {
	period := max(1, g.rules.Calendar.Day()/surveysPerDay)
	sites := g.world.Sites()
	for i := g.state.Tick % period; i < calendar.Tick(len(sites)); i += period {
		g.surveyCity(sites[i])
	}
}

func (g *Game) surveyCity(city world.Site) {
	if city.Type != world.City {
		return
	}
	var zoos []visitors.Destination
	for _, z := range g.state.Zoos {
		gate := g.Site(z.Site).Gate
		if gate.Distance(city.Gate) > g.rules.Visitors.Reach {
			continue
		}
		if route, err := g.search(city.Gate, gate, world.Anywhere, g.tickBudget()); err == nil {
			zoos = append(zoos, visitors.Destination{
				Zoo:       z.Site,
				Appeal:    g.rules.Visitors.Appeal(g.Exhibits(z), g.Craze(city.Index)),
				Cost:      route.Cost,
				Stretches: g.stretchesOn(route.Path),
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
		route, _ := g.search(g.Site(flow.City).Gate, g.Site(world.Home).Gate, world.ExploredOnly, g.tickBudget())
		if i := slices.IndexFunc(route.Path, func(p world.Point) bool { return g.world.Road(p) == world.WornRoad }); i >= 0 {
			spot, most = route.Path[i], flow.Visitors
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
