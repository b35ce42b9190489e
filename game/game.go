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
	"zooroute/game/market"
	"zooroute/game/visitors"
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
	router   *world.Router
	reviewer *fleet.Reviewer

	events   []event.Stamped
	revealed []world.Point // scratch
	revision int
}

// State is what changes in a game, apart from the world, the album and the career.
type State struct {
	Tick     calendar.Tick   `json:"tick"`
	Clock    WallTime        `json:"clock"`
	Rand     world.Rand      `json:"rand"`
	LastID   int64           `json:"last_id"`
	Zoos     []*Zoo          `json:"zoos"` // the player's first
	Market   market.Market   `json:"market"`
	Flows    []visitors.Flow `json:"flows"`
	Found    []bool          `json:"found"`   // by site
	Sectors  []bool          `json:"sectors"` // the parts of the map that have been seen
	Holdings sets.Holdings   `json:"holdings"`
	Prizes   []sets.Reward   `json:"prizes"` // badges and decorations won
	// NextReview is the zoo whose routes are reviewed first, so that all get a turn.
	NextReview int `json:"next_review"`
}

// Step advances the game by one tick.
func (g *Game) Step() {
	before := g.Date()
	g.state.Tick++
	now := g.Date()

	g.driftWeather()
	if now.Day != before.Day {
		g.startDay(now.Season != before.Season)
	}
	g.surveyVisitors()
	if now.Hour() != before.Hour() {
		g.sellTickets(before.Hour())
		g.growUp()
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

// Site describes a site of the map.
func (g *Game) Site(i world.SiteIndex) world.Site { return g.world.Sites()[i] }

func (g *Game) emit(e event.Event) {
	g.events = append(g.events, event.Stamped{Tick: g.state.Tick, Event: e})
	g.revision++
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
