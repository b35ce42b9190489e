package game

import (
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/happening"
	"zooroute/game/internal/happenings"
	"zooroute/game/internal/route"
	"zooroute/game/park"
	"zooroute/world"
)

func (g *Game) assembleHappenings() {
	s := &g.state
	g.crier = happenings.Crier{
		Env: &g.env, Rules: &g.rules.Happenings, Record: &s.Happenings, Level: &s.Level, Map: &g.known,
		Means: g.happeningMeans, HasLook: g.HasLook, Knows: g.wilds.Knows, FameChanged: g.census.WaysChanged,
		Animals:  func(zoo world.SiteIndex) []fauna.Animal { return g.uncrated(g.ZooAt(zoo).Animals) },
		Budget:   func() *route.Budget { return g.driver(g.Player()).TickBudget() },
		Away:     g.happeningAway,
		Attended: func() bool { return g.Player().hasOrder(Order.attends) },
		WaysChanged: func() {
			g.routesChanged()
			g.census.WaysChanged()
		},
	}
}

func (g *Game) happeningMeans() happenings.Means {
	z, rings := g.Player(), g.env.World.OpenRings()
	coats := g.rules.Market.Coats
	m := happenings.Means{
		Takings: g.DailyTickets(z) + g.DailyShops(z), Larder: g.Larder(),
		Coats: slices.Concat(coats[:min(rings, len(coats))]...),
	}
	for _, l := range g.env.World.Landmarks() {
		if guide, ok := g.wilds.Guide(l.ID); ok && l.Ring < rings {
			m.Fruits = append(m.Fruits, guide.Fruits...)
		}
	}
	if len(z.Lines) > 0 {
		m.Goods = slices.DeleteFunc(park.Goods(), func(good park.Good) bool { return len(g.Makers(good)) == 0 })
	}
	return m
}

// Happening describes the happening that is on, if any.
func (g *Game) Happening() (happening.View, bool) {
	on := g.state.Happenings.On
	if on == nil {
		return happening.View{}, false
	}
	kind, _ := g.rules.Happenings.Kind(on.Kind)
	v := happening.View{Happening: *on, Icon: kind.Icon, Attended: g.crier.Attended()}
	v.Choices = slices.Clone(v.Choices)
	for _, t := range g.Player().Trucks {
		if t.Phase == Loading && t.Order.Kind == Lend {
			v.Guest = t.Order.Animal
		}
	}
	return v, true
}

// Boons lists what happenings have raised for a while, the oldest first.
func (g *Game) Boons() []happening.Boon { return slices.Clone(g.state.Happenings.Boons) }

// StageHappening starts a kind at once, whatever the level, unless this game has no place or no cast for it.
// Like RevealAll it is for screenshots and tests, and is not a command.
func (g *Game) StageHappening(id happening.ID) bool {
	kind, known := g.rules.Happenings.Kind(id)
	for i := 0; known && !g.crier.Attended() && i < 2*happenings.MaxTries; i++ {
		if g.crier.Begin(kind, i) {
			return true
		}
	}
	return false
}
