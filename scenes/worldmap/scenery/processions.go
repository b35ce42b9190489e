package scenery

import (
	"slices"

	"zooroute/game/calendar"
	"zooroute/game/visitors"
	"zooroute/scenes/view"
	"zooroute/world"
)

const (
	walkingSpeed = .3 // cells for a second of game time
	// The most cells examined in one update, and for one flow, which then goes unseen.
	updateBudget, flowBudget = 4000, 40_000
	flowPause                = calendar.Second / 4
)

// Procession is a flow of visitors with the way that the player can see it take.
type Procession struct {
	visitors.Flow
	Path []world.Point
}

// Processions lists the visitors' ways between discovered sites.
func (s *Scenery) Processions() []Procession { return s.crowds.processions }

// crowds keeps a procession for each flow between two known sites. It goes round the flows
// within a budget: as fast as that allows the first time, and then at leisure.
type crowds struct {
	router      *world.Router
	processions []Procession
	walked      float64 // cells, since the scene began

	round    []visitors.Flow // as they were when it began
	rounds   int
	next     int // in the round
	spent    int // cells, on that flow
	lookedAt calendar.Tick
}

func (c *crowds) update(g *view.Game, seconds float64) {
	c.walked += seconds * walkingSpeed
	for budget := updateBudget; budget > 0; {
		hurried := c.rounds == 0 || c.rounds == 1 && c.next < len(c.round)
		if !hurried && c.spent == 0 && g.Now()-c.lookedAt < flowPause {
			return
		}
		if c.lookedAt = g.Now(); c.next == len(c.round) {
			c.beginRound(g)
		} else {
			budget -= c.follow(g, c.round[c.next], budget)
		}
	}
}

func (c *crowds) beginRound(g *view.Game) {
	c.round = slices.DeleteFunc(append(c.round[:0], g.Flows()...), func(f visitors.Flow) bool {
		return !g.Found(f.City) || !g.Found(f.Zoo)
	})
	c.processions = slices.DeleteFunc(c.processions, func(p Procession) bool {
		return !slices.ContainsFunc(c.round, p.sameEnds)
	})
	c.next = 0
	c.rounds++
}

func (p Procession) sameEnds(f visitors.Flow) bool { return p.City == f.City && p.Zoo == f.Zoo }

// follow goes on with the search for a flow's way, and returns how many cells that took.
func (c *crowds) follow(g *view.Game, flow visitors.Flow, budget int) (spent int) {
	if c.spent == 0 {
		_ = c.router.Begin(g.Site(flow.City).Gate, g.Site(flow.Zoo).Gate, world.ExploredOnly) // Result repeats it
	}
	spent, done := c.router.Advance(budget)
	if c.spent += spent; !done && c.spent < flowBudget {
		return spent
	}
	c.next, c.spent = c.next+1, 0
	route, err := c.router.Result()
	switch i := slices.IndexFunc(c.processions, func(p Procession) bool { return p.sameEnds(flow) }); {
	case err != nil:
	case i >= 0:
		c.processions[i] = Procession{flow, route.Path}
	default:
		c.processions = append(c.processions, Procession{flow, route.Path})
	}
	return spent
}
