package progression_test

import (
	"maps"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"zooroute/progression"
)

// machine applies each action to the package and to the model.
type machine struct {
	p     *progression.Progression
	model model
	today int
}

// The second member is not UTF-8, which saving must survive.
func members() []string { return []string{"ada", "b\xff"} }

func pick[T any](t *rapid.T, choices ...T) T { return rapid.SampledFrom(choices).Draw(t, "choice") }

func drawID(t *rapid.T) string { return strconv.Itoa(rapid.IntRange(0, 200).Draw(t, "id")) }

func (m *machine) drawDay(t *rapid.T) int {
	return max(m.today+rapid.IntRange(-9, 3).Draw(t, "shift"), 0)
}

func (m *machine) record(t *rapid.T) {
	m.today += pick(t, 0, 1, 1, 2, 5)
	a := &modelActivity{day: m.drawDay(t)}
	a.Activity = progression.Activity{
		ID: drawID(t), Member: pick(t, members()...),
		Verb: pick(t, "zoo.feed", "zoo.feed", "walk"), Object: pick(t, "", "leo"),
		Quantity: pick[int64](t, 1, 6, 19), At: day(a.day), Context: map[string]any{"rare": pick[any](t, 1, "1", true)},
	}
	events, err := m.p.Record(a.Activity)
	var want []progression.Event
	switch old := m.model.known[a.ID]; {
	case old != nil && (old.Member != a.Member || old.Verb != a.Verb || old.Object != a.Object ||
		old.Quantity != a.Quantity || !maps.Equal(old.Context, a.Context)):
		wantError(t, err, progression.ErrIDConflict, "id")
	case old != nil:
		wantEqual(t, "error", err, nil)
	case a.At.Before(m.model.settled):
		wantError(t, err, progression.ErrInvalidActivity, "at")
	default:
		wantEqual(t, "error", err, nil)
		want = m.model.record(a)
	}
	wantEqual(t, "events", events, want)
}

func (m *machine) cancel(t *rapid.T) {
	id := drawID(t)
	wantEqual(t, "events", m.p.Cancel(id), m.model.cancel(id))
}

func (m *machine) freezeOrThaw(t *rapid.T) {
	member, streak := pick(t, members()...), pick(t, "daily", "weekly")
	when, frozen := m.drawDay(t), pick(t, true, false)
	unit, mark := modelUnit{member, streak, when / daysPerUnit(streak)}, m.p.Thaw
	if frozen {
		mark = m.p.Freeze
	}
	wantEqual(t, "changed", must(mark(member, streak, day(when))), m.model.frozen[unit] != frozen)
	m.model.frozen[unit] = frozen
}

func (m *machine) sweep(t *rapid.T) {
	now := m.drawDay(t)
	broken := append(m.model.announce(members()[0], now), m.model.announce(members()[1], now)...)
	wantEqual(t, "events", m.p.Sweep(day(now)), broken)
}

func (m *machine) settle(t *rapid.T) {
	before := day(m.drawDay(t) - 4)
	m.p.Settle(before)
	m.model.settle(before)
	wantEqual(t, "settled before", m.p.SettledBefore(), m.model.settled)
	wantEqual(t, "activities kept", len(m.p.Export().Activities), len(m.model.known))
}

func (m *machine) reload(t *rapid.T) {
	state := m.p.Export()
	m.p = newModelled()
	wantEqual(t, "error", m.p.Restore(throughJSON(t, state)), nil)
	wantEqual(t, "state", m.p.Export(), state)
}

func (m *machine) compare(t *rapid.T) {
	now, curve := m.drawDay(t), must(progression.LinearCurve(10, 0))
	season := day(now).Format("2006-01")
	leo := must(m.p.Standing("leo", "animal", day(now)))
	wantEqual(t, "animal", leo.Level, curve.Level(m.model.bucket("animal", "leo", "")))
	for _, member := range members() {
		wantEqual(t, "keeper", must(m.p.Standing(member, "keeper", day(now))), progression.Standing{
			Track: "keeper", Season: season, Level: curve.Level(m.model.bucket("keeper", member, season)),
			Lifetime: m.model.sum(func(g modelGain) bool { return g.subject == member }),
		})
		var history []progression.SeasonResult
		for month := day(0); month.Format("2006-01") < season; month = month.AddDate(0, 1, 0) {
			if sum := m.model.bucket("keeper", member, month.Format("2006-01")); sum > 0 {
				result := progression.SeasonResult{Season: month.Format("2006-01"), Level: curve.Level(sum)}
				history = append(history, result)
			}
		}
		wantEqual(t, "history", must(m.p.History(member, "keeper", day(now))), history)
		reached := slices.DeleteFunc(slices.Clone(m.model.reached), func(r progression.ReachedMilestone) bool {
			return r.Subject != member
		})
		wantEqual(t, "same milestones", slices.Equal(m.p.Milestones(member), reached), true)
		for _, streak := range []string{"daily", "weekly"} {
			want, _ := m.model.scan(member, streak, now)
			wantEqual(t, "streak", must(m.p.Streak(member, streak, day(now))), want)
		}
	}
}

func TestAgreesWithANaiveModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := &machine{p: newModelled(), model: model{known: map[string]*modelActivity{}, frozen: map[modelUnit]bool{}}}
		for range 60 {
			m.record(t)
			pick(t, m.record, m.cancel, m.freezeOrThaw, m.sweep, m.settle, m.reload)(t)
			m.compare(t)
		}
	})
}
