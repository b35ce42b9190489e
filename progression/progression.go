package progression

import "time"

// Progression holds the experience, milestones and streaks of any number of
// subjects. The zero value has no tracks. It is not safe for concurrent use,
// even by readers alone.
type Progression struct {
	tracks  Tracks
	streaks Streaks
	ledger  ledger
}

// Option adjusts a new [Progression].
type Option struct{ streaks *Streaks }

// WithStreaks makes the progression count streaks, in the tracks' timezone.
func WithStreaks(streaks *Streaks) Option { return Option{streaks: streaks} }

// New returns a progression in which nothing has happened yet.
func New(tracks *Tracks, options ...Option) *Progression {
	p := &Progression{ledger: newLedger()}
	if tracks != nil {
		p.tracks = *tracks
	}
	for _, option := range options {
		if option.streaks != nil {
			p.streaks = *option.streaks
		}
	}
	return p
}

// ready makes the zero value usable, and lets nil behave as a progression that
// has no configuration and remembers nothing.
func (p *Progression) ready() *Progression {
	if p == nil {
		return New(nil)
	}
	if p.ledger.entries == nil {
		p.ledger = newLedger()
	}
	return p
}

// book applies one gain to every total that includes it.
func (p *Progression) book(a Activity, gain SavedGain, change totalChange) {
	subject := a.subject(gain.ToObject)
	p.ledger.changeAccount(accountKey{gain.Track, subject}, gain.Season, change, gain.Amount)
	if period := p.tracks.capPeriod(gain.Track, gain.Rule); period != "" {
		changeTotal(p.ledger.capsUsed, p.capKey(gain, subject, period, a.At), change, gain.Amount)
	}
}

func (p *Progression) capKey(gain SavedGain, subject string, period Period, at time.Time) capKey {
	return capKey{gain.Track, gain.Rule, subject, period, p.tracks.calendar.number(period, at)}
}
