package game

import (
	"slices"

	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/ledger"
	"zooroute/game/visitors"
	"zooroute/world"
)

// surveysPerDay is how often each city reconsiders where to go.
const surveysPerDay = 8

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
		if route, err := g.router.Find(city.Gate, gate, world.Anywhere); err == nil {
			zoos = append(zoos, visitors.Destination{Zoo: z.Site, Appeal: g.Appeal(z), Cost: route.Cost})
		}
	}
	others := slices.DeleteFunc(g.state.Flows, func(f visitors.Flow) bool { return f.City == city.Index })
	g.state.Flows = append(others, g.rules.Visitors.Share(city, zoos)...)
	g.revision++
}

// sellTickets pays one hour's part of the day's takings; the 24 parts add up exactly.
func (g *Game) sellTickets(hour int) {
	for _, z := range g.state.Zoos {
		day := g.DailyTickets(z)
		if coins := day*ledger.Coins(hour+1)/24 - day*ledger.Coins(hour)/24; coins > 0 {
			z.Ledger.Earn(g.state.Tick, ledger.Tickets, coins)
			g.tell(z, event.TicketsSold{Coins: coins})
		}
	}
}
