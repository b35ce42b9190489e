package game

import (
	"cmp"
	"iter"

	"zooroute/game/calendar"
	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fleet"
	"zooroute/game/ledger"
	"zooroute/world"
)

// Pave paves the stretch of road that holds a cell; World.Stretch previews it.
type Pave struct {
	Cell world.Point `json:"cell"`
}

func (c Pave) plan(g *Game, z *Zoo) (func(), error) {
	if !g.env.World.Explored(c.Cell) {
		return nil, refuse(Unexplored)
	}
	stretch, price := g.env.World.Stretch(c.Cell), g.rules.Map.PavingPrice
	if len(stretch) == 0 {
		return nil, refuse(NotARoad)
	}
	return func() {
		g.env.World.Pave(stretch)
		g.routesChanged()
		g.census.AddStretch(stretch)
		paid := z.Ledger.Pay(g.Now(), ledger.Building, price)
		g.env.Tell(z.Site, event.RoadPaved{Cell: event.Cell(c.Cell), Cells: len(stretch), Coins: paid})
		g.credit(z, career.RoadPaved)
	}, cmp.Or(g.checkUnlocked(z, FeaturePaving), z.afford(price))
}

// PavingSpot suggests the road to pave next: one that would add a coach from the known
// city that sends the most visitors.
func (g *Game) PavingSpot() (spot world.Point, ok bool) { return g.census.PavingSpot() }

// wearRoad counts a vehicle through a cell.
func (g *Game) wearRoad(p world.Point) {
	if g.env.World.Pass(p) {
		g.env.Emit(event.RouteMarked{Cell: event.Cell(p), Count: g.env.World.Traffic(p)})
		g.routesChanged()
	}
}

// WeatherPeriod is how long the weather holds before it drifts on.
func (g *Game) WeatherPeriod() calendar.Tick {
	return calendar.Tick(g.rules.Map.WeatherSeconds) * calendar.Second
}

func (g *Game) driftWeather() {
	if period := g.WeatherPeriod(); g.Now()%period == 0 && g.env.World.SetClimate(int64(g.Now()/period)) {
		g.routesChanged()
	}
}

func (g *Game) routesChanged() {
	for _, z := range g.state.Zoos {
		for d := range z.drives() {
			if !d.Arrived() && d.Review == fleet.UpToDate {
				d.Review = fleet.ReviewWhole
			}
		}
	}
}

func (g *Game) reviewRoutes() {
	g.reviewer.Refill()
	for range g.state.Zoos {
		z := g.state.Zoos[g.state.NextReview]
		driver := g.driver(z)
		for d := range z.drives() {
			driver.Review(d, g.reviewer)
			if g.reviewer.Spent() {
				return
			}
		}
		g.state.NextReview = (g.state.NextReview + 1) % len(g.state.Zoos)
	}
}

// drives visits a zoo's trucks, and then its lines.
func (z *Zoo) drives() iter.Seq[*fleet.Drive] {
	return func(yield func(*fleet.Drive) bool) {
		for _, t := range z.Trucks {
			if !yield(&t.Drive) {
				return
			}
		}
		for i := range z.Lines {
			if !yield(&z.Lines[i].Drive) {
				return
			}
		}
	}
}
