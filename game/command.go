package game

import "zooroute/game/calendar"

// Command is an action of a zoo's owner. The player, the rivals and the tests use the same ones.
type Command interface {
	// plan checks the command and returns its effect. Checking changes nothing and the
	// effect cannot fail, so a refused command leaves no trace.
	plan(g *Game, z *Zoo) (effect func(), err error)
}

// Do carries out a command of the player's, or returns a Refusal.
func (g *Game) Do(c Command) error {
	if err := g.doFor(g.Player(), c); err != nil {
		return err
	}
	g.settle()
	g.env.Revise()
	if g.observer != nil {
		g.observer(g.Now(), c)
	}
	return nil
}

// Check returns what Do would return, and changes nothing.
func (g *Game) Check(c Command) error {
	_, err := c.plan(g, g.Player())
	return err
}

// Precheck is Check without a search, and cheap enough for every row of a list. What it
// refuses, Check refuses for the same reason; beyond that, Check can only find NoRoute.
func (g *Game) Precheck(c Command) error {
	if trip, ok := c.(Trip); ok {
		return g.precheckTrip(g.Player(), trip)
	}
	if routed, ok := c.(interface{ precheck(*Game, *Zoo) error }); ok {
		return routed.precheck(g, g.Player())
	}
	return g.Check(c)
}

// Observe has every accepted command of the player's passed to a function, just after its
// effect. To replay one, Step until Now is its tick and Do it. Nil stops observing.
func (g *Game) Observe(observer func(calendar.Tick, Command)) { g.observer = observer }

func (g *Game) doFor(z *Zoo, c Command) error {
	effect, err := c.plan(g, z)
	if err != nil {
		return err
	}
	effect()
	return nil
}
