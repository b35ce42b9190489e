package experience_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"zooroute/game/career"
	"zooroute/game/fauna"
	"zooroute/game/internal/envtest"
	"zooroute/game/internal/experience"
	"zooroute/game/ledger"
	"zooroute/progression"
)

const day = 24 * 60 * 60

func newBook(t *testing.T) *experience.Book {
	tracks, badTracks := progression.ParseTracks([]byte(`{"player": {
		"curve": {"type": "linear", "step": 100},
		"rules": {
			"order": {"verbs": ["order.placed"], "experience": 150},
			"pet": {"verbs": ["animal.petted"], "experience": 5, "cap": {"amount": 5, "period": "day"}},
			"rest": {"verbs": ["streak.kept", "tickets.sold"], "experience": 10}
		}}}`), "UTC")
	streaks, badStreaks := progression.ParseStreaks([]byte(`{"daily": {"verbs": ["zoo.opened"], "unit": "day"}}`))
	if err := errors.Join(badTracks, badStreaks); err != nil {
		t.Fatal(err)
	}
	track, _ := tracks.Track(career.PlayerTrack)
	b := &experience.Book{
		Env: envtest.New(t, "H"), Rules: &career.Rules{TicketCoins: 100, MaxStreakDays: 7},
		Tracks: tracks, Curve: track.Curve, Progression: progression.New(tracks, progression.WithStreaks(streaks)),
		Clock: new(int64(100 * day)), Days: new(experience.Days), Tally: &experience.Tally{},
		Announced: new(1), TicketChange: new(ledger.Coins),
		Pending: func() (int64, time.Time) { return 0, time.Time{} },
		Animals: func() []fauna.Animal { return nil },
		OnLevel: func(int, int) {}, OnDeed: func() {},
	}
	b.OpenForTheDay()
	return b
}

func TestAnOrderFillsTheBarButGivesNoLevel(t *testing.T) {
	b := newBook(t)
	gain := b.ReportOrder(1, envtest.Adult(1, "lion"))
	b.Pending = func() (int64, time.Time) { return gain, b.Instant() }
	b.Settle()
	b.AnnounceLevel()
	envtest.Equal(t, "level", b.Level(), progression.Level{Number: 1, Experience: 99, Next: 100})
	b.WithdrawOrder(1)
	envtest.Equal(t, "left", []int64{b.Level().Experience, (*b.Tally)[career.OrderPlaced]}, []int64{0, 0})
	envtest.Equal(t, "events", envtest.Events(b.Env), nil)
}

func TestTicketsKeepTheirChange(t *testing.T) {
	b := newBook(t)
	for range 4 {
		b.ReportTickets(60)
	}
	envtest.Equal(t, "experience and change", []int64{b.Firm(), int64(*b.TicketChange)}, []int64{20, 40})
}

func TestEachDayPaysOnceWhateverTheClockDoes(t *testing.T) {
	b := newBook(t)
	for _, visit := range []struct{ day, streak, gain int64 }{
		{101, 2, 25}, {4000, 1, 15}, {101, 2, 0}, {4000, 1, 0}, {102, 3, 35}, {5, 1, 15}, {102, 3, 0}, {103, 4, 45},
	} {
		before := b.Firm()
		b.SetClock(visit.day * day)
		b.ReportOn(career.AnimalPetted, envtest.Adult(1, "lion"))
		*b.Tick++
		b.Settle()
		got := []int64{int64(b.Streak().Current), b.Firm() - before}
		envtest.Equal(t, fmt.Sprint("day ", visit.day), got, []int64{visit.streak, visit.gain})
	}
	envtest.Equal(t, "a day back", b.AcceptsClock(102*day), false)
	envtest.Equal(t, "more than a day back", b.AcceptsClock(102*day-1), true)

	played := *b.Days
	*b.Days = nil
	b.RecallDays()
	envtest.Equal(t, "the days of an older save", *b.Days, played)
}
