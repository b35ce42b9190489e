package play

import (
	"errors"

	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/scenes/sky"
	"zooroute/scenes/view"
	"zooroute/world"
)

// UpdatesPerSecond is how often the engine calls Update.
const UpdatesPerSecond = 60

// UpdateSeconds is the real time that one update stands for.
const UpdateSeconds = 1. / UpdatesPerSecond

// Speed multiplies the passing of game time.
type Speed int

// The speeds.
const (
	Paused Speed = 0
	Normal Speed = 1
	Fast   Speed = 2
	Faster Speed = 4
)

// Play runs a game in real time, and hands its events to whoever listens.
type Play struct {
	*Media
	Game *view.Game
	Log  Log
	TimeOverride
	// Silent keeps the events of a game that is only shown from making a sound.
	Silent bool
	// Held keeps the game still during a show, whatever its speed, while idle motion goes on.
	Held bool
	// Reading keeps the game still too, and sends its news to the log alone, unless it is a warning.
	Reading bool
	// Witness, if set, is told of every command that the player gave and the game accepted.
	Witness func(game.Command)

	game      *game.Game
	speed     Speed
	resume    Speed
	owed      calendar.Tick // ticks due, times UpdatesPerSecond
	seconds   float64
	lettered  calendar.Tick // until when a mayor's first letter would follow another
	underWay  game.Command
	listeners []func(event.Stamped)
}

// New starts playing a game at normal speed.
func New(media *Media, g *game.Game) *Play {
	return &Play{Media: media, Game: view.Of(g), game: g, speed: Normal, resume: Normal}
}

// Listen registers a receiver of every event, the scenes' included.
func (p *Play) Listen(listener func(event.Stamped)) { p.listeners = append(p.listeners, listener) }

// Update runs the ticks that are due.
func (p *Play) Update() {
	if (p.speed != Paused || p.Held) && !p.settings.ReducedMotion {
		p.seconds += UpdateSeconds
	}
	p.Atlas.Seconds = p.seconds
	if !p.Held && !p.Reading {
		p.owed += calendar.Second * calendar.Tick(p.speed)
	}
	for ; p.owed >= UpdatesPerSecond; p.owed -= UpdatesPerSecond {
		p.game.Step()
	}
	p.game.DrainEvents(p.publish)
	fanfare := p.Log.Fanfare()
	p.Log.update()
	p.soundBaskets(fanfare)
}

// Do sends a command to the game. If it is refused, the player is told why.
func (p *Play) Do(c game.Command) bool {
	p.underWay, p.Log.answering = c, true
	err := p.game.Do(c)
	p.underWay = nil
	if refusal, ok := errors.AsType[game.Refusal](err); ok {
		p.Announce(event.CommandRefused{Reason: string(refusal.Reason), Amount: refusal.Amount})
	}
	if err == nil && p.Witness != nil {
		p.Witness(c)
	}
	p.game.DrainEvents(p.publish)
	p.Log.answering = false
	return err == nil
}

// Precheck says why a command would be refused, routes aside.
func (p *Play) Precheck(c game.Command) error { return p.Game.Precheck(c) }

// UnderWay is the command that a panic interrupted, or nil.
func (p *Play) UnderWay() game.Command { return p.underWay }

// Announce publishes an event of the scenes' own.
func (p *Play) Announce(e event.Event) { p.publish(event.Stamped{Tick: p.Game.Now(), Event: e}) }

func (p *Play) publish(e event.Stamped) {
	if message, ok := p.Word(e.Event); ok {
		if p.isEveryday(e.Event) {
			message.Fanfare, message.Grouped = "", true
		}
		if p.followsALetter(e) || p.Reading && message.Level != Warning && message.Reach != ToastOnly {
			message.Reach, message.Sound = LogOnly, ""
		}
		p.Log.add(e, message)
		if message.Sound != "" && !p.Silent {
			p.Sound.Play(message.Sound)
		}
	}
	for _, listener := range p.listeners {
		listener(e)
	}
}

// followsALetter notes a mayor's first letter, and reports whether it is one of a run. A zoo from before
// there were stories gets one from each town that it knows.
func (p *Play) followsALetter(e event.Stamped) bool {
	const lull = 15 * calendar.Second
	if began, ok := e.Event.(event.ChapterBegan); !ok || began.Chapter > 1 {
		return false
	}
	follows := e.Tick < p.lettered
	p.lettered = e.Tick + lull
	return follows
}

// Speed is how fast the game runs.
func (p *Play) Speed() Speed { return p.speed }

// SetSpeed changes how fast the game runs.
func (p *Play) SetSpeed(s Speed) {
	if p.speed = s; s != Paused {
		p.resume = s
	}
}

// TogglePause stops the game, or lets it run again as it did.
func (p *Play) TogglePause() {
	if p.speed == Paused {
		p.speed = p.resume
	} else {
		p.speed = Paused
	}
}

// Seconds is the clock of idle motion. It ignores the speed, but stops with the game.
func (p *Play) Seconds() float64 { return p.seconds }

// TimeOverride shows the game at another hour or season than its own, for screenshots.
type TimeOverride struct {
	AtHour   *sky.Hour
	InSeason *world.Season
}

// Date is the world's time, as it is to be shown.
func (p *Play) Date() calendar.Date {
	date := p.Game.Date()
	if p.AtHour != nil {
		date.Minute = int(*p.AtHour * 60)
	}
	if p.InSeason != nil {
		date.Season = *p.InSeason
	}
	return date
}

// Hour is the time of day.
func (p *Play) Hour() sky.Hour { return sky.Hour(p.Date().Minute) / 60 }
