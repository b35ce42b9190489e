// Package experience runs package progression for the player. The game only reports deeds;
// the tracks' rules turn them into experience, levels and stars.
package experience

import (
	"fmt"
	"time"

	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/internal/env"
	"zooroute/game/ledger"
	"zooroute/progression"
)

// Book is the player's career.
type Book struct {
	*env.Env
	Rules       *career.Rules
	Tracks      *progression.Tracks
	Curve       progression.Curve // of the player's track
	Progression *progression.Progression

	Clock        *int64
	Days         *Days
	Tally        *Tally
	Announced    *int          // the player's level, as last announced
	TicketChange *ledger.Coins // takings too small to report yet

	// Pending sums up the provisional deeds: their gain, and when the oldest was done.
	Pending func() (gain int64, oldest time.Time)
	Animals func() []fauna.Animal // the player's, those on the road included
	// Find returns one of them that is in the zoo, to give it a star, or nil.
	Find    func(fauna.AnimalID) *fauna.Animal
	OnLevel func(from, to int)
	OnDeed  func()
}

// DeedOn is a deed whose object is an animal.
func DeedOn(b *fauna.Bestiary, verb career.Verb, a fauna.Animal) career.Deed {
	return career.Deed{Verb: verb, Animal: a.ID, Facts: career.AnimalFacts(b.Of(a), a.Coat)}
}

// Report records a deed, tells what it led to, and returns the player's gain.
func (b *Book) Report(deed career.Deed) int64 {
	gain := b.record(fmt.Sprint("deed:", b.NextID()), deed)
	b.AnnounceLevel()
	b.OnDeed()
	return gain
}

// ReportOn is Report for a deed done to an animal.
func (b *Book) ReportOn(verb career.Verb, a fauna.Animal) int64 {
	return b.Report(DeedOn(b.Bestiary, verb, a))
}

// ReportTickets reports takings in whole units, and keeps the change.
func (b *Book) ReportTickets(coins ledger.Coins) {
	unit := ledger.Coins(b.Rules.TicketCoins)
	coins += *b.TicketChange
	*b.TicketChange = coins % unit
	if coins >= unit {
		b.Report(career.Deed{Verb: career.TicketsSold, Quantity: int64(coins / unit)})
	}
}

// ReportAdmirers shares a day's visitors among the animals on show.
func (b *Book) ReportAdmirers(shown []fauna.Animal, visitors int64) {
	for _, a := range shown {
		deed := DeedOn(b.Bestiary, career.AnimalAdmired, a)
		deed.Quantity = max(1, visitors/int64(len(shown)))
		b.Report(deed)
	}
}

// ReportOrder records a provisional deed. It announces no level, since the gain is not yet firm.
func (b *Book) ReportOrder(order int64, a fauna.Animal) int64 {
	gain := b.record(orderActivity(order), DeedOn(b.Bestiary, career.OrderPlaced, a))
	b.OnDeed()
	return gain
}

// WithdrawOrder takes back the experience and the count of ReportOrder.
func (b *Book) WithdrawOrder(order int64) {
	b.Progression.Cancel(orderActivity(order))
	b.Tally.add(career.OrderPlaced, -1)
}

func orderActivity(order int64) string { return fmt.Sprint("order:", order) }

func (b *Book) record(id string, deed career.Deed) (gain int64) {
	const maxQuantity = 1_000_000_000
	activity := progression.Activity{
		ID: id, Member: career.Player, Verb: string(deed.Verb), At: b.Instant(),
		Quantity: min(max(1, deed.Quantity), maxQuantity), Context: deed.Facts,
	}
	if deed.Animal != 0 {
		activity.Object = career.Subject(deed.Animal)
	}
	before := b.total()
	events, _ := b.Progression.Record(activity) // ids are fresh and the other fields are ours
	b.Tally.add(deed.Verb, activity.Quantity)
	b.Revise()
	for _, e := range events {
		switch {
		case e.Subject != career.Player:
			if a := b.Find(deed.Animal); a != nil && e.Kind == progression.LevelUp && e.Track == career.AnimalTrack {
				a.Stars = e.To - 1
				b.Emit(event.StarEarned{Animal: *a})
			}
		case e.Kind == progression.LevelUp && e.Track != career.PlayerTrack:
			b.Emit(event.LevelReached{Track: e.Track, Level: e.To})
		case e.Kind == progression.MilestoneReached:
			b.Emit(event.MilestoneReached{Track: e.Track, Milestone: e.Milestone})
		}
	}
	return b.total() - before
}

// Level is the player's. Provisional gains fill the bar but never tip it over.
func (b *Book) Level() progression.Level {
	level := b.Curve.Level(b.Firm())
	level.Experience = b.total()
	if level.Next > 0 {
		level.Experience = min(level.Experience, level.Next-1)
	}
	return level
}

// Firm is the experience that no cancelling can take back.
func (b *Book) Firm() int64 {
	provisional, _ := b.Pending()
	return max(0, b.total()-provisional)
}

func (b *Book) total() int64 {
	standing, _ := b.Progression.Standing(career.Player, career.PlayerTrack, b.Instant()) // Curve is that track's
	return standing.Lifetime
}

// Stardom is an animal's level on its own track, or zero without that track.
func (b *Book) Stardom(id fauna.AnimalID) progression.Level {
	standing, _ := b.Progression.Standing(career.Subject(id), career.AnimalTrack, b.Instant())
	return standing.Level
}

// AnnounceLevel tells of a rise in the firm level. There is never a fall, even if the curve has
// been made steeper.
func (b *Book) AnnounceLevel() {
	if from, to := *b.Announced, b.Level().Number; to > from {
		*b.Announced = to
		b.Announce(event.LevelReached{Track: career.PlayerTrack, Level: to})
		b.OnLevel(from, to)
	}
}

// Settle folds the past into totals, up to the oldest deed that may yet be withdrawn.
func (b *Book) Settle() {
	before := b.Instant()
	if _, oldest := b.Pending(); !oldest.IsZero() && oldest.Before(before) {
		before = oldest
	}
	b.Progression.Settle(before)
	career.Forget(b.Progression, b.Animals())
}
