package game

import (
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/fleet"
	"zooroute/game/internal/album"
	"zooroute/game/internal/census"
	"zooroute/game/internal/discovery"
	"zooroute/game/internal/env"
	"zooroute/game/internal/experience"
	"zooroute/game/internal/goalchain"
	"zooroute/game/internal/grounds"
	"zooroute/game/internal/happenings"
	"zooroute/game/internal/labs"
	"zooroute/game/internal/lines"
	"zooroute/game/internal/orchard"
	"zooroute/game/internal/requestboard"
	"zooroute/game/internal/rivals"
	"zooroute/game/internal/rumourboard"
	"zooroute/game/internal/stock"
	"zooroute/game/internal/storybook"
	"zooroute/game/internal/wilds"
	"zooroute/game/internal/works"
	"zooroute/world"
)

// Game is one running game.
type Game struct {
	state State
	given *Rules // as New or Restore got them
	rules *Rules // the same, with the species of packs that are away
	env   env.Env

	packs      []ListedPack
	justMissed []int // those of them that Restore found gone

	// The rules that call on others; assemble joins them.
	album    album.Album
	career   experience.Book
	census   census.Census // who visits which zoo
	crier    happenings.Crier
	goals    goalchain.Chain
	grounds  grounds.Grounds // the parks
	known    discovery.Map
	labs     labs.Labs // research, and every other boost
	network  lines.Network
	orchard  orchard.Orchard
	requests requestboard.Board
	rivals   rivals.Rivals
	rumours  rumourboard.Board
	shelves  stock.Shelves // the animals for sale
	stories  storybook.Book
	wilds    wilds.Wilds
	works    works.Builders

	// Working memory, which no save needs.
	reviewer *fleet.Reviewer
	previews quoteMemory
	planned  planMemory
	observer func(calendar.Tick, Command)
}

// Rules are the figures that the game runs on.
func (g *Game) Rules() *Rules { return g.given }

// World is the map.
func (g *Game) World() *world.World { return g.env.World }

// Now is the current tick.
func (g *Game) Now() calendar.Tick { return g.state.Tick }

// Date is the world's time.
func (g *Game) Date() calendar.Date { return g.env.Date() }

// Site describes a site of the map. The player's zoo has the name that the player gave it.
func (g *Game) Site(i world.SiteIndex) world.Site {
	site := g.env.World.Sites()[i]
	if i == world.Home && g.state.Name != "" {
		site.Name = g.state.Name
	}
	return site
}

// DrainEvents visits what happened since the last call, oldest first.
func (g *Game) DrainEvents(visit func(event.Stamped)) { g.env.Drain(visit) }

// Revision rises whenever something that a panel shows may have changed. Truck motion
// and the passing of time do not count.
func (g *Game) Revision() int { return g.env.Revision() }
