package progression_test

import (
	"maps"
	"slices"
	"time"

	"zooroute/progression"
)

// The model below restates this configuration by hand.
const (
	modelTracks = `{
	"animal": {"curve": {"type": "linear", "step": 10}, "subject": "object",
		"rules": {"all": {"verbs": ["*"], "experience": 2, "cap": {"amount": 60, "period": "ever"}}}},
	"keeper": {"curve": {"type": "linear", "step": 10}, "seasons": {"length": "month"},
		"rules": {"care": {"verbs": ["zoo.*"], "experience": 1, "cap": {"amount": 25, "period": "week"}},
			"rare": {"verbs": ["*"], "experience": 7, "per_quantity": false, "context": {"rare": 1}}},
		"milestones": {"high": {"level": 3}, "low": {"experience": 15}}}}`
	modelStreaks = `{"daily": {"verbs": ["zoo.*"], "grace": {"allowed": 2, "window": 5}},
		"weekly": {"verbs": ["zoo.*"], "unit": "week"}}`
)

func newModelled() *progression.Progression {
	return progression.New(must(progression.ParseTracks([]byte(modelTracks), "")),
		progression.WithStreaks(must(progression.ParseStreaks([]byte(modelStreaks)))))
}

// model keeps every activity for ever and recomputes each answer from them.
type model struct {
	history   []*modelActivity
	known     map[string]*modelActivity
	reached   []progression.ReachedMilestone
	frozen    map[modelUnit]bool
	announced []modelRun
	settled   time.Time
}

type modelActivity struct {
	progression.Activity
	day       int
	cancelled bool
	gains     []modelGain
}

type modelGain struct {
	track, rule, subject, season string
	week                         int
	amount                       int64
}

type modelUnit struct {
	member, streak string
	number         int
}

type modelRun struct {
	member, streak              string
	first, last, length, during int
}

func (m *model) sum(counts func(modelGain) bool) (sum int64) {
	for _, a := range m.history {
		for _, g := range a.gains {
			if !a.cancelled && counts(g) {
				sum += g.amount
			}
		}
	}
	return sum
}

func (m *model) bucket(track, subject, season string) int64 {
	return m.sum(func(g modelGain) bool { return g.track == track && g.subject == subject && g.season == season })
}

// totals returns the buckets that an activity feeds: the animal's and the keeper's.
func (m *model) totals(a *modelActivity) [2]int64 {
	return [2]int64{m.bucket("animal", a.Object, ""), m.bucket("keeper", a.Member, a.At.Format("2006-01"))}
}

func (m *model) levelEvents(
	a *modelActivity, kind progression.EventKind, before [2]int64,
) (events []progression.Event) {
	after := m.totals(a)
	for i, e := range []progression.Event{
		{Track: "animal", Subject: a.Object},
		{Track: "keeper", Subject: a.Member, Season: a.At.Format("2006-01")},
	} {
		if e.Kind, e.From, e.To = kind, int(before[i]/10)+1, int(after[i]/10)+1; e.From != e.To {
			events = append(events, e)
		}
	}
	return events
}

func (m *model) record(a *modelActivity) []progression.Event {
	before, season, week := m.totals(a), a.At.Format("2006-01"), a.day/7
	if a.Object != "" {
		a.gains = append(a.gains, modelGain{"animal", "all", a.Object, "", week, min(2*a.Quantity, 60-before[0])})
	}
	if a.Verb == "zoo.feed" {
		used := m.sum(func(g modelGain) bool { return g.rule == "care" && g.subject == a.Member && g.week == week })
		a.gains = append(a.gains, modelGain{"keeper", "care", a.Member, season, week, min(a.Quantity, 25-used)})
	}
	if a.Context["rare"] == 1 {
		a.gains = append(a.gains, modelGain{"keeper", "rare", a.Member, season, week, 7})
	}
	m.history, m.known[a.ID] = append(m.history, a), a

	events := m.levelEvents(a, progression.LevelUp, before)
	for _, goal := range []progression.Milestone{{Name: "low", Experience: 15}, {Name: "high", Experience: 20}} {
		had := slices.ContainsFunc(m.reached, func(r progression.ReachedMilestone) bool {
			return r.Milestone == goal.Name && r.Subject == a.Member && r.Season == season
		})
		if !had && before[1] < goal.Experience && goal.Experience <= m.totals(a)[1] {
			m.reached = append(m.reached, progression.ReachedMilestone{
				Track: "keeper", Milestone: goal.Name, Subject: a.Member, Season: season, At: a.At,
			})
			events = append(events, progression.Event{
				Kind:    progression.MilestoneReached,
				Subject: a.Member, Track: "keeper", Season: season, Milestone: goal.Name,
			})
		}
	}
	if a.Verb == "zoo.feed" {
		events = append(events, m.announce(a.Member, a.day)...)
	}
	return events
}

func (m *model) cancel(id string) []progression.Event {
	a := m.known[id]
	if a == nil {
		return nil
	}
	before := m.totals(a)
	a.cancelled = true
	return m.levelEvents(a, progression.LevelDown, before)
}

func (m *model) settle(before time.Time) {
	if before.After(m.settled) {
		m.settled = before
	}
	maps.DeleteFunc(m.known, func(_ string, a *modelActivity) bool { return a.At.Before(m.settled) })
}

func daysPerUnit(streak string) int {
	if streak == "weekly" {
		return 7
	}
	return 1
}

func unitDate(streak string, unit int) string {
	return day(unit * daysPerUnit(streak)).Format(time.DateOnly)
}

// scan walks every unit, one by one, and returns the status and the broken runs.
func (m *model) scan(member, streak string, today int) (progression.StreakStatus, []modelRun) {
	now, active, end := today/daysPerUnit(streak), map[int]bool{}, today
	for _, a := range m.history {
		if !a.cancelled && a.Member == member && a.Verb == "zoo.feed" {
			active[a.day/daysPerUnit(streak)], end = true, max(end, a.day)
		}
	}
	allowed := map[string]int{"daily": 2}[streak]
	var forgiven []int
	graceLeft := func(unit int) int {
		return allowed - len(slices.DeleteFunc(slices.Clone(forgiven), func(f int) bool { return f <= unit-5 }))
	}
	status, run := progression.StreakStatus{Streak: streak}, modelRun{member: member, streak: streak, during: now}
	var broken []modelRun
	for unit := 0; unit <= end; unit++ {
		switch {
		case active[unit]:
			if run.length == 0 {
				run.first, status.Start = unit, unitDate(streak, unit)
			}
			run.last, run.length = unit, run.length+1
			status.Best, status.LastActive = max(status.Best, run.length), unitDate(streak, unit)
		case unit >= now || run.length == 0 || m.frozen[modelUnit{member, streak, unit}]:
		case graceLeft(unit) > 0:
			forgiven = append(forgiven, unit)
		default:
			broken = append(broken, run)
			run.length, status.Start, forgiven = 0, "", nil
		}
	}
	status.Current, status.GraceLeft = run.length, graceLeft(now)
	return status, broken
}

func (m *model) announce(member string, today int) (events []progression.Event) {
	for _, streak := range []string{"daily", "weekly"} {
		_, broken := m.scan(member, streak, today)
		for _, run := range broken {
			if !slices.ContainsFunc(m.announced, func(old modelRun) bool {
				overlaps := old.first <= run.last && run.first <= old.last
				return old.member == member && old.streak == streak && overlaps && run.last < old.during
			}) {
				m.announced = append(m.announced, run)
				events = append(events, progression.Event{
					Kind: progression.StreakBroken, Subject: member, Streak: streak,
					Length: run.length, LastActive: unitDate(streak, run.last),
				})
			}
		}
	}
	return events
}
