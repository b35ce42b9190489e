// Package env is what every rule is given: the map, the time, the random stream, fresh ids, and
// a way to tell what has happened.
package env

import (
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/internal/route"
	"zooroute/world"
)

// Env is shared by all the rules of one game. Its pointers lead into the game's state and data.
type Env struct {
	World    *world.World
	Finder   *route.Finder // for commands and ticks; no search outlives either
	Bestiary *fauna.Bestiary
	Calendar *calendar.Calendar

	Rand           *world.Rand
	Tick, LastNews *calendar.Tick
	LastID         *int64

	// Witness, if set, sees each event as it is emitted.
	Witness func(event.Event)

	events   []event.Stamped
	revision int
}

// Now is the current tick.
func (e *Env) Now() calendar.Tick { return *e.Tick }

// Date is the world's time.
func (e *Env) Date() calendar.Date { return e.Calendar.Date(*e.Tick) }

// Site describes a site of the map.
func (e *Env) Site(i world.SiteIndex) world.Site { return e.World.Sites()[i] }

// NextID is a number that nothing in the game has had.
func (e *Env) NextID() int64 {
	*e.LastID++
	return *e.LastID
}

// Emit tells the player of something.
func (e *Env) Emit(news event.Event) {
	e.events = append(e.events, event.Stamped{Tick: e.Now(), Event: news})
	if e.Witness != nil {
		e.Witness(news)
	}
	e.Revise()
}

// Tell emits an event about a zoo, if that zoo is the player's.
func (e *Env) Tell(zoo world.SiteIndex, news event.Event) {
	if zoo == world.Home {
		e.Emit(news)
	}
}

// Announce emits something new to the player, which puts off the next rumour.
func (e *Env) Announce(news event.Event) {
	e.NoteNews()
	e.Emit(news)
}

// AnnounceFor is Announce, if a zoo is the player's.
func (e *Env) AnnounceFor(zoo world.SiteIndex, news event.Event) {
	if zoo == world.Home {
		e.Announce(news)
	}
}

// NoteNews puts off the next rumour.
func (e *Env) NoteNews() { *e.LastNews = e.Now() }

// Revise notes that something a panel shows may have changed.
func (e *Env) Revise() { e.revision++ }

// ReviseFor is Revise, if a zoo is the player's.
func (e *Env) ReviseFor(zoo world.SiteIndex) {
	if zoo == world.Home {
		e.Revise()
	}
}

// Revision counts the calls of Revise and Emit.
func (e *Env) Revision() int { return e.revision }

// Drain visits the events since the last call, oldest first.
func (e *Env) Drain(visit func(event.Stamped)) {
	for i := 0; i < len(e.events); i++ { // visit may run a command, which adds events
		visit(e.events[i])
	}
	e.events = e.events[:0]
}
