package works

import (
	"cmp"

	"zooroute/game"
	"zooroute/game/work"
	"zooroute/scenes/panels/internal/pace"
	"zooroute/scenes/panels/kit"
	"zooroute/ui"
	"zooroute/world"
)

// restUpdates keeps a finished quote from starting again with every change of the game.
const restUpdates = 120

// Surveyor finds what works would save, a few cells at a time.
type Surveyor interface {
	WorkAt(world.Point) game.BeginWork
	DraftWork(game.BeginWork) (work.Work, error)
	BeginWorkQuote(game.BeginWork) *game.WorkQuoting
	BeginProspecting() *game.Prospecting
	Precheck(game.Command) error
	Revision() int
}

// Sketch is a work that is being considered.
type Sketch struct {
	Command game.BeginWork
	Work    work.Work // has no span if the ground refuses it
	Savings []work.Saving
	Quoted  bool  // the savings are known
	Err     error // why it would be refused
}

// Sited reports whether the ground allows the work.
func (s Sketch) Sited() bool { return s.Work.Span != world.Span{} }

// Ghost follows the tool: the work that it has picked, or else the one under the pointer.
type Ghost struct {
	host  *kit.Host
	game  Surveyor
	flyTo func(world.Point)

	pointed game.BeginWork
	sketch  Sketch
	noWay   error // the quote's refusal
	pacer   pace.Pacer[pace.Answer[work.Quote]]
	seen    int // the game's revision when the sketch was drafted
	stale   bool
	held    int // updates since the place was picked
	changes int

	prospecting *game.Prospecting
	asked       int // how many ideas have been shown
	noIdea      bool
}

// NewGhost follows the panels of a host.
func NewGhost(host *kit.Host, g Surveyor, flyTo func(world.Point)) *Ghost {
	return &Ghost{host: host, game: g, flyTo: flyTo}
}

func (g *Ghost) tool() (Tool, bool) {
	tool, open := g.host.Showing().(Tool)
	return tool, open
}

// Open reports whether the tool is in use, and so takes the map's clicks.
func (g *Ghost) Open() bool {
	_, open := g.tool()
	return open
}

// Sketch is what the map should draw, if anything.
func (g *Ghost) Sketch() (Sketch, bool) { return g.sketch, g.sketch.Command != game.BeginWork{} }

// Point moves the ghost to the span that a cell is in or beside.
func (g *Ghost) Point(cell world.Point) {
	if cell != g.pointed.Cell || g.pointed.Kind == world.NoCrossing {
		g.pointed = g.game.WorkAt(cell)
	}
}

// Confirms reports whether a press on a cell is the second on the picked work.
func (g *Ghost) Confirms(cell world.Point) bool {
	tool, _ := g.tool()
	return tool.picked() && g.sketch.Sited() && work.Ground(g.sketch.Work.Span).Contains(cell)
}

// Ready reports whether the player has had time to read what is picked.
func (g *Ghost) Ready() bool { return g.sketch.Quoted && g.held >= ui.SteadyTicks }

// Pick holds the ghost at a cell, or lets it go if there is nothing to cross.
func (g *Ghost) Pick(cell world.Point) {
	c := g.game.WorkAt(cell)
	if _, err := g.game.DraftWork(c); bare(err) {
		c = game.BeginWork{}
	}
	g.host.Open(Tool{Work: c})
}

// bare reports whether a refusal is only that of open land or of the fog, which is not worth a word.
func bare(err error) bool {
	return err == game.Refusal{Reason: game.NothingToCross} || err == game.Refusal{Reason: game.Unexplored}
}

// Suggest has the surveyor look for a good place: the best, and then the next each time.
func (g *Ghost) Suggest() {
	g.prospecting, g.noIdea = g.game.BeginProspecting(), false
	g.changes++
}

// Update goes on with the searches, or drops them if the tool has been put away.
func (g *Ghost) Update() {
	tool, open := g.tool()
	if !open {
		*g = Ghost{host: g.host, game: g.game, flyTo: g.flyTo, changes: g.changes}
		return
	}
	if g.prospecting != nil {
		g.prospect()
		return
	}
	wanted := g.pointed
	if g.held++; tool.picked() {
		wanted = tool.Work
	} else {
		g.held = 0
	}
	if wanted != g.sketch.Command || g.seen != g.game.Revision() {
		g.draft(wanted)
	}
	if g.pacer.Tick(); g.stale && g.pacer.Ready() {
		g.pacer.Begin(pace.Of(g.game.BeginWorkQuote(wanted)))
		g.stale = false
	}
	if found, done := g.pacer.Advance(restUpdates); done {
		g.takeQuote(found.Quote, found.Err)
	}
}

// draft keeps the savings of the same span on show while they are found again.
func (g *Ghost) draft(c game.BeginWork) {
	draft, err := g.game.DraftWork(c)
	if c.Kind == world.NoCrossing || bare(err) {
		c, draft, err = game.BeginWork{}, work.Work{}, nil
	}
	if draft.Span != g.sketch.Work.Span {
		g.sketch, g.noWay, g.held = Sketch{}, nil, 0
		g.pacer.Drop()
	}
	before := g.sketch
	draft.Yard = before.Work.Yard
	g.sketch.Command, g.sketch.Work, g.sketch.Err = c, draft, err
	g.seen, g.stale = g.game.Revision(), g.sketch.Sited() && err == nil
	if g.stale {
		g.sketch.Err = cmp.Or(g.noWay, g.game.Precheck(c))
	}
	if before.Command != c || before.Work != draft || before.Err != g.sketch.Err {
		g.changes++
	}
}

func (g *Ghost) takeQuote(quote work.Quote, err error) {
	g.sketch.Savings, g.sketch.Quoted, g.sketch.Work.Yard = quote.Savings, true, quote.Work.Yard
	g.sketch.Err = cmp.Or(err, g.game.Precheck(g.sketch.Command))
	g.noWay = err
	g.changes++
}

func (g *Ghost) prospect() {
	const mostIdeas = 3 // the rest is the player's to find
	if !g.prospecting.Advance(2 * pace.Budget) {
		return
	}
	ideas := g.prospecting.Result()
	g.prospecting, g.noIdea = nil, len(ideas) == 0
	if g.changes++; !g.noIdea {
		idea := ideas[g.asked%min(len(ideas), mostIdeas)]
		g.asked++
		g.flyTo(work.Middle(idea.Span))
		g.host.Open(Tool{Work: game.WorkFor(idea)})
	}
}

func (g *Ghost) revision() int { return g.changes }
