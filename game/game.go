// Package game is Zooroute's simulation: commands go in, events come out, and the scenes
// draw what they read from it.
//
// It is deterministic. It uses integers, ordered iteration and one saved random stream,
// and reads no clock or file, so a seed and a list of commands give the same Hash on
// every platform. Step shows the order of a tick.
//
// Accessors hand out the state itself, to keep drawing free of copies. Treat it as
// read-only: only Do and Step may change it.
package game

import (
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/fleet"
	"zooroute/game/internal/route"
	"zooroute/progression"
	"zooroute/sets"
	"zooroute/world"
)

// Game is one running game.
type Game struct {
	state    State
	rules    *Rules
	world    *world.World
	album    *sets.Registry
	career   *progression.Progression
	finder   *route.Finder // for commands and ticks
	previews scratch
	reviewer *fleet.Reviewer

	curve        progression.Curve // the player's
	farthestRing int               // that has a site
	lands        []world.Biome     // those that trucks can reach

	observer func(calendar.Tick, Command)
	events   []event.Stamped
	revealed []world.Point // scratch
	revision int
}

// Step advances the game by one tick.
func (g *Game) Step() {
	before := g.Date()
	g.state.Tick++
	now := g.Date()

	g.driftWeather()
	if now.Day != before.Day {
		g.startDay(now)
	}
	g.surveyVisitors()
	if now.Hour() != before.Hour() {
		g.sellTickets(before.Hour())
		g.helpIfRuined()
		g.breakSilence()
	}
	if g.state.Tick%calendar.Second == 0 {
		g.tendAnimals()
		g.finishResearch()
	}
	g.playBots()
	g.reviewRoutes()
	for _, z := range g.state.Zoos {
		g.runTrucks(z)
	}
}

// DrainEvents visits what happened since the last call, oldest first.
func (g *Game) DrainEvents(visit func(event.Stamped)) {
	for i := 0; i < len(g.events); i++ { // visit may run a command, which adds events
		visit(g.events[i])
	}
	g.events = g.events[:0]
}

// Revision rises whenever something that a panel shows may have changed. Truck motion
// and the passing of time do not count.
func (g *Game) Revision() int { return g.revision }

// Rules are the figures that the game runs on.
func (g *Game) Rules() *Rules { return g.rules }

// World is the map.
func (g *Game) World() *world.World { return g.world }

// Now is the current tick.
func (g *Game) Now() calendar.Tick { return g.state.Tick }

// Date is the world's time.
func (g *Game) Date() calendar.Date { return g.rules.Calendar.Date(g.state.Tick) }

// Site describes a site of the map. The player's zoo has the name that the player gave it.
func (g *Game) Site(i world.SiteIndex) world.Site {
	site := g.world.Sites()[i]
	if i == world.Home && g.state.Name != "" {
		site.Name = g.state.Name
	}
	return site
}

// ZooName is the name that the player gave the zoo, if any.
func (g *Game) ZooName() string { return g.state.Name }

func (g *Game) emit(e event.Event) {
	g.events = append(g.events, event.Stamped{Tick: g.state.Tick, Event: e})
	g.noteFirsts(e)
	g.revision++
}

// announce emits something new to the player, which puts off the next rumour.
func (g *Game) announce(e event.Event) {
	g.state.LastNews = g.state.Tick
	g.emit(e)
}

// tell emits an event about a zoo, if that zoo is the player's.
func (g *Game) tell(z *Zoo, e event.Event) {
	if z.IsPlayer() {
		g.emit(e)
	}
}

func (g *Game) nextID() int64 {
	g.state.LastID++
	return g.state.LastID
}
