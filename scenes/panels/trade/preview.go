package trade

import (
	"slices"

	"zooroute/game"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/scenes/panels/internal/pace"
	"zooroute/scenes/panels/kit"
	"zooroute/world"
)

// restUpdates keeps a finished preview from starting again with every change of the game.
const restUpdates = 15

// Quoter finds routes a few cells at a time.
type Quoter interface {
	BeginQuote(game.Trip) *game.Quoting
	BeginBuyers(fauna.AnimalID) *game.BuyersQuoting
	Destination(game.Trip) (world.Point, bool)
	Revision() int
}

// Preview quotes what the open panel proposes, within a budget for each update. Its answer
// lasts only as long as the proposal, and is found again as the game goes on.
type Preview struct {
	host     *kit.Host
	game     Quoter
	announce func(event.Event)

	build    int // the host's when the proposal was last made
	panel    kit.Panel
	proposed proposal
	pointed  game.Trip // the one whose line the pointer was last on
	detour   detour

	pacer    pace.Pacer[answer]
	searched int // the game's revision when the search began

	answer  answer
	changes int
}

// proposal is one trip, or the sale of an animal to each buyer.
type proposal struct {
	trip    game.Trip
	selling fauna.AnimalID
}

type answer struct {
	to     proposal
	quotes []game.Quote
	err    error
}

type search = pace.Search[answer]

// NewPreview follows the panels of a host.
func NewPreview(host *kit.Host, g Quoter, announce func(event.Event)) *Preview {
	return &Preview{host: host, game: g, announce: announce}
}

// Update goes on with the search, or drops it if the panel no longer asks for it.
func (p *Preview) Update() {
	if p.build != p.host.Builds() {
		p.propose(proposal{})
	}
	p.pacer.Tick()
	p.work()
}

// Quote is the trip for the map to draw, if there is one yet.
func (p *Preview) Quote() (game.Quote, bool) {
	quotes := p.answer.quotes
	if len(quotes) == 0 {
		return game.Quote{}, false
	}
	sale, _ := p.pointed.(game.SellAnimal)
	return quotes[max(0, slices.IndexFunc(quotes, func(q game.Quote) bool { return q.Order.Site == sale.Buyer }))], true
}

// Searching reports whether the proposal has no answer yet.
func (p *Preview) Searching() bool { return p.answer.to != p.wanted() }

func (p *Preview) revision() int { return p.changes }

// propose is called by each build of a panel that has a trip to show.
func (p *Preview) propose(what proposal) {
	if p.panel != p.host.Showing() {
		p.panel, p.pointed, p.detour = p.host.Showing(), nil, detour{}
	}
	p.build = p.host.Builds()
	p.turnTo(what, p.pointed)
}

// pointer returns a hover handler that previews a trip.
func (p *Preview) pointer(trip game.Trip) func() {
	return func() {
		p.turnTo(p.proposed, trip)
		p.changes++
	}
}

func (p *Preview) wanted() proposal {
	if p.proposed.trip != nil && p.pointed != nil {
		return proposal{trip: p.pointed}
	}
	return p.proposed
}

func (p *Preview) turnTo(what proposal, pointed game.Trip) {
	before := p.wanted()
	if p.proposed, p.pointed = what, pointed; p.wanted() != before {
		p.pacer.Drop()
		p.answer = answer{}
		p.changes++
		p.work() // most routes are short, and show in the panel's first frame
	}
}

func (p *Preview) work() {
	wanted := p.wanted()
	if p.pacer.Ready() && wanted != (proposal{}) && (p.Searching() || p.searched != p.game.Revision()) {
		p.pacer.Begin(p.begin(wanted))
		p.searched = p.game.Revision()
	}
	if found, done := p.pacer.Advance(restUpdates); done {
		p.take(found)
	}
}

func (p *Preview) begin(what proposal) search {
	if what.trip == nil {
		buyers := p.game.BeginBuyers(what.selling)
		return p.withDetour(func(budget int) (answer, bool) {
			done := buyers.Advance(budget)
			return answer{to: what, quotes: buyers.Result()}, done
		})
	}
	quoting := p.game.BeginQuote(p.steered(what.trip))
	return func(budget int) (answer, bool) {
		done := quoting.Advance(budget)
		quote, err := quoting.Result()
		if err != nil {
			return answer{to: what, err: err}, done
		}
		return answer{to: what, quotes: []game.Quote{quote}}, done
	}
}

func (p *Preview) take(found answer) {
	before, had := p.Quote()
	p.answer = found
	p.changes++
	if found.err != nil && p.pointed != nil { // its line has gone
		p.turnTo(p.proposed, nil)
	}
	now, ok := p.Quote()
	if ok && (!had || now.Order.Target != before.Order.Target || now.Out.Cost != before.Out.Cost) {
		p.announce(event.TravelCostComputed{From: now.Out.Path[0], To: now.Order.Target, Cost: now.Out.Cost})
	}
}
