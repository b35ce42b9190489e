// Package happenings decides what turns up on the map, where, when and on what terms. It draws on a
// random stream of its own, so a player who ignores them plays the game that the seed gave before.
package happenings

import (
	"slices"

	"zooroute/game/boost"
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/happening"
	"zooroute/game/internal/discovery"
	"zooroute/game/internal/env"
	"zooroute/game/internal/route"
	"zooroute/game/ledger"
	"zooroute/game/park"
	"zooroute/game/reserve"
	"zooroute/world"
)

// stream keeps the happenings apart from every other random stream of a seed.
const stream = 1 << 59

// MaxTries is how often a kind looks for a place, less fussy each time, before the next has its turn.
const MaxTries = 12

// Crier starts and ends the happenings, one at a time.
type Crier struct {
	*env.Env
	Rules  *happening.Rules
	Record *Record
	Level  *int
	Map    *discovery.Map

	Means    func() Means
	Animals  func(zoo world.SiteIndex) []fauna.Animal
	HasLook  func(fauna.SpeciesID, fauna.Look) bool
	Knows    func(world.LandmarkID) bool
	Budget   func() *route.Budget // of one search
	Attended func() bool          // a truck has been sent to the one that is on
	// Away reports whether a happening needs a pack that is not in use.
	Away func(*happening.Happening) bool

	WaysChanged, FameChanged func()

	fairground world.Rect // kept once it has been looked for
}

// Means is what the player's game has to ask for and to offer.
type Means struct {
	Takings ledger.Coins // of a day
	Larder  []reserve.Basket
	Fruits  []reserve.Fruit // that grow in the open rings
	Goods   []park.Good     // that a line could bring
	Coats   []fauna.Look    // that the open rings sell
}

// Step is due every second.
func (c *Crier) Step() {
	r := c.Record
	if r.Next == 0 {
		// An older save gets a moment to settle in.
		r.Rand = world.NewRand(c.World.Seed(), stream)
		r.Next = max(minutes(c.Rules.FirstMinutes), c.Now()+calendar.Minute)
	}
	c.endBoons()
	if h := r.On; h != nil && !c.Attended() && (c.Now() >= h.Until || h.Answered && c.Now() >= r.Next) {
		c.end()
	}
	if r.On == nil {
		c.resume()
	}
	if r.On == nil && c.Now() >= r.Next {
		c.beginNext()
	}
}

func minutes(n int) calendar.Tick { return calendar.Tick(n) * calendar.Minute }

// beginNext tries one kind, since finding its place costs a search.
func (c *Crier) beginNext() {
	c.fillQueue()
	for _, id := range c.Record.Queue {
		kind, _ := c.Rules.Kind(id)
		if !c.mayCome(kind) {
			continue
		}
		if r := c.Record; c.Begin(kind, r.Tries) {
			r.Tries = 0
		} else if r.Tries++; r.Tries >= MaxTries {
			r.Tries = 0
			c.requeue(id, len(r.Queue))
		}
		return
	}
}

func (c *Crier) mayCome(kind happening.Kind) bool {
	return kind.Level <= *c.Level && len(c.anchors(kind.Place)) > 0
}

// fillQueue shuffles in the kinds that the queue lacks, and drops those that the data has lost.
func (c *Crier) fillQueue() {
	r := c.Record
	r.Queue = slices.DeleteFunc(r.Queue, func(id happening.ID) bool {
		_, known := c.Rules.Kind(id)
		return !known
	})
	for _, kind := range c.Rules.Kinds {
		if !slices.Contains(r.Queue, kind.ID) {
			r.Queue = slices.Insert(r.Queue, r.Rand.Intn(len(r.Queue)+1), kind.ID)
		}
	}
}

func (c *Crier) requeue(id happening.ID, position int) {
	others := slices.DeleteFunc(c.Record.Queue, func(other happening.ID) bool { return other == id })
	c.Record.Queue = slices.Insert(others, min(position, len(others)), id)
}

// Begin starts a kind in place of whatever is on, unless it finds no place or too few choices.
func (c *Crier) Begin(kind happening.Kind, tries int) bool {
	venue, ok := c.venue(kind.Place, tries)
	if !ok {
		return false
	}
	h, ok := c.deal(kind, venue)
	if !ok {
		return false
	}
	r := c.Record
	if r.On != nil {
		c.end()
	}
	r.On, r.Next = &h, c.Now()+calendar.Tick(c.swing(int64(minutes(c.Rules.EveryMinutes))))
	c.requeue(kind.ID, len(r.Queue)-r.Rand.Intn(len(r.Queue)/3+1)) // so that no two rounds have one order
	c.hinder(true)
	c.Emit(event.HappeningBegan{Occasion: c.occasion()})
	return true
}

func (c *Crier) end() {
	if h := c.Record.On; !h.Answered {
		c.requeueMissed(h.Kind)
		c.Emit(event.HappeningMissed{Occasion: c.occasion()})
	}
	c.hinder(false)
	c.Record.On = nil
	c.Revise()
}

// requeueMissed brings a kind forward. It counts only those that can come, as the others wait at the front.
func (c *Crier) requeueMissed(id happening.ID) {
	position, ahead := 0, 0
	for _, other := range c.Record.Queue {
		if ahead == c.Rules.AgainAfter {
			break
		}
		kind, _ := c.Rules.Kind(other)
		position++
		if c.mayCome(kind) {
			ahead++
		}
	}
	c.requeue(id, position)
}

func (c *Crier) hinder(slow bool) {
	if c.World.Hinder(c.Record.On.Span, slow) {
		c.WaysChanged()
	}
}

func (c *Crier) occasion() event.Occasion {
	return event.Occasion{Cell: event.Cell(c.Record.On.Cell), Happening: c.Record.On.Kind}
}

// Open is the happening that is on, unless it has been answered.
func (c *Crier) Open() (*happening.Happening, bool) {
	return c.Record.On, c.Record.On != nil && !c.Record.On.Answered
}

// Close notes the answer. The result stays on the map for a while.
func (c *Crier) Close(choice happening.Choice, won bool) {
	h := c.Record.On
	h.Chosen, h.Answered, h.Won, h.Until = choice.ID, true, won, c.Now()+minutes(c.Rules.AfterMinutes)
	answered := event.HappeningAnswered{
		Occasion: c.occasion(), Choice: choice.ID, Won: won, Coins: choice.Needs.Coins, Prize: choice.Gives.Coins,
	}
	if won {
		answered.Prize += choice.Wins.Coins
	}
	c.Emit(answered)
}

// Grant does the part of an effect that is the happenings' own: its boon, and the clearing of the way.
func (c *Crier) Grant(e happening.Effect) {
	if e.Clears {
		c.hinder(false)
	}
	if e.Boost == "" {
		return
	}
	r := c.Record
	boon := happening.Boon{From: r.On.Kind, Boost: e.Boost, Amount: e.Amount, Until: c.Now() + c.Calendar.Days(e.Days)}
	r.Boons = append(r.Boons, boon)
	r.On.Until = max(r.On.Until, boon.Until)
	c.boosted(e.Boost)
}

func (c *Crier) endBoons() {
	c.Record.Boons = slices.DeleteFunc(c.Record.Boons, func(b happening.Boon) bool {
		over := c.Now() >= b.Until
		if over {
			c.boosted(b.Boost)
		}
		return over
	})
}

func (c *Crier) boosted(kind boost.Kind) {
	c.Revise()
	if kind == boost.Visitors {
		c.FameChanged()
	}
}

// Boost is what the boons add to a figure.
func (c *Crier) Boost(kind boost.Kind) (total int) {
	for _, b := range c.Record.Boons {
		if b.Boost == kind {
			total += b.Amount
		}
	}
	return total
}
