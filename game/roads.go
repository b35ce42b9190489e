package game

import (
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/fleet"
	"zooroute/game/ledger"
	"zooroute/world"
)

// enterCell applies what a cell does to a truck, and the truck to it.
func (g *Game) enterCell(z *Zoo, t *Truck, p world.Point) {
	if g.world.Pass(p) {
		g.emit(event.RouteMarked{Cell: event.Cell(p), Count: g.world.Traffic(p)})
		g.routesChanged()
	}
	if _, loaded := t.Cargo(); loaded && g.world.TollPercent(p) > 0 {
		paid := z.Ledger.Pay(g.state.Tick, ledger.Tolls, g.toll(p, t.Load()))
		g.tell(z, event.TollPaid{Truck: t.ID, Cell: event.Cell(p), Coins: paid})
	}
	stormy := g.world.Weather(p) == world.Storm
	if stormy && !t.InStorm {
		g.tell(z, event.TruckSlowed{Truck: t.ID, Cell: event.Cell(p)})
	}
	t.InStorm = stormy
	if z.IsPlayer() {
		g.lookAround(p)
	}
}

// toll is due on each animal, so that sharing a truck changes no quote.
func (g *Game) toll(p world.Point, load []fauna.Animal) (due ledger.Coins) {
	if percent := g.world.TollPercent(p); percent > 0 {
		for _, a := range load {
			due += max(1, g.rules.Bestiary.Price(a).Percent(percent))
		}
	}
	return due
}

// WeatherPeriod is how long the weather holds before it drifts on.
func (g *Game) WeatherPeriod() calendar.Tick {
	return calendar.Tick(g.rules.Map.WeatherSeconds) * calendar.Second
}

func (g *Game) driftWeather() {
	if period := g.WeatherPeriod(); g.state.Tick%period == 0 && g.world.SetClimate(int64(g.state.Tick/period)) {
		g.routesChanged()
	}
}

func (g *Game) routesChanged() {
	for _, z := range g.state.Zoos {
		for _, t := range z.Trucks {
			if !t.Arrived() && t.Review == fleet.UpToDate {
				t.Review = fleet.ReviewWhole
			}
		}
	}
}

func (g *Game) reviewRoutes() {
	g.reviewer.Refill()
	for range g.state.Zoos {
		z := g.state.Zoos[g.state.NextReview]
		for _, t := range z.Trucks {
			if route, changed := g.reviewer.Review(&t.Drive, z.access()); changed {
				g.tellRoute(z, route)
			}
			if g.reviewer.Spent() {
				return
			}
		}
		g.state.NextReview = (g.state.NextReview + 1) % len(g.state.Zoos)
	}
}
