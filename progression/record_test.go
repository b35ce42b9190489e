package progression_test

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"
	"time"

	"zooroute/progression"
)

func instant(text string) time.Time { return must(time.Parse(time.RFC3339, text)) }

// day counts from noon on Monday 5 January 2026.
func day(n int) time.Time { return time.Date(2026, 1, 5+n, 12, 0, 0, 0, time.UTC) }

func act(id string, quantity int64, at time.Time) progression.Activity {
	return progression.Activity{ID: id, Member: "ada", Verb: "zoo.feed", Quantity: quantity, At: at}
}

// oneTrack has a track "t" with a level every 10 XP, the given rule and further settings.
func oneTrack(zone, rule, more string) *progression.Progression {
	text := `{"t": {"curve": {"type": "linear", "step": 10}, "rules": {"r": {` + rule + `}}` + more + `}}`
	return progression.New(must(progression.ParseTracks([]byte(text), zone)))
}

const anyVerb = `"verbs": ["*"], "experience": 1`

func lifetime(p *progression.Progression) int64 { return must(p.Standing("ada", "t", day(0))).Lifetime }

func TestMatching(t *testing.T) {
	for _, c := range []struct {
		verbs, facts, verb string
		context            map[string]any
		want               int64
	}{
		{`"zoo.*"`, ``, "zoo.a.b", nil, 1}, {`"zoo.*"`, ``, "zoo", nil, 0}, {`"zoo.*"`, ``, "zoos.a", nil, 0},
		{`"zoo"`, ``, "zoo.a", nil, 0}, {`"zoo", "*"`, ``, "zoo", nil, 1},
		{`"*"`, `"k": 1`, "a", map[string]any{"k": 1, "extra": true}, 1},
		{`"*"`, `"k": 1`, "a", map[string]any{"k": "1"}, 0},
		{`"*"`, `"k": 1`, "a", map[string]any{"k": true}, 0},
		{`"*"`, `"k": false`, "a", nil, 0},
	} {
		p := oneTrack("", `"verbs": [`+c.verbs+`], "experience": 1, "context": {`+c.facts+`}`, "")
		must(p.Record(progression.Activity{ID: "a", Member: "ada", Verb: c.verb, At: day(0), Context: c.context}))
		wantEqual(t, fmt.Sprint(c), lifetime(p), c.want)
	}
}

func TestInvalidActivities(t *testing.T) {
	type activity = progression.Activity
	for _, c := range []struct {
		path  string
		spoil func(*activity)
	}{
		{"id", func(a *activity) { a.ID = "a\u00a0b" }},
		{"id", func(a *activity) { a.ID = strings.Repeat("a", 256) }},
		{"member", func(a *activity) { a.Member = "" }},
		{"verb", func(a *activity) { a.Verb = "zoo..a" }},
		{"verb", func(a *activity) { a.Verb = strings.Repeat("a", 129) }},
		{"quantity", func(a *activity) { a.Quantity = -1 }},
		{"quantity", func(a *activity) { a.Quantity = 1e9 + 1 }},
		{"at", func(a *activity) { a.At = time.Unix(0, -1) }},
		{"at", func(a *activity) { a.At = day(0).AddDate(8000, 0, 0) }},
		{"context.k", func(a *activity) { a.Context = map[string]any{"k": []int{}} }},
		{"context.k", func(a *activity) { a.Context = map[string]any{"k": strings.Repeat("a", 101)} }},
	} {
		a := act("a", 1, day(0))
		c.spoil(&a)
		_, err := progression.New(nil).Record(a)
		wantError(t, err, progression.ErrInvalidActivity, c.path)
	}
}

func TestCapPeriodsAreLocal(t *testing.T) {
	for _, c := range []struct {
		period, first, second string
		want                  int64
	}{
		{"day", "2026-10-24T22:00:00Z", "2026-10-25T22:59:59Z", 5}, // a day of 25 hours
		{"day", "2026-10-25T22:59:59Z", "2026-10-25T23:00:00Z", 8},
		{"week", "2025-12-28T23:00:00Z", "2026-01-04T22:59:59Z", 5},
		{"week", "2026-01-04T22:59:59Z", "2026-01-04T23:00:00Z", 8},
		{"month", "2026-01-01T00:00:00Z", "2026-01-31T23:00:00Z", 8},
		{"year", "2026-01-01T00:00:00Z", "2026-12-31T22:00:00Z", 5},
		{"ever", "1970-01-01T00:00:00Z", "9999-12-31T23:59:59Z", 5},
	} {
		capped := anyVerb + `, "cap": {"amount": 5, "period": "` + c.period + `"}`
		p := oneTrack("Europe/Paris", capped, `, "seasons": {"length": "month"}`)
		must(p.Record(act("a", 4, instant(c.first))))
		must(p.Record(act("b", 4, instant(c.second))))
		wantEqual(t, fmt.Sprint(c), lifetime(p), c.want)
	}
}

func TestSeasonCodesAndHistory(t *testing.T) {
	for seasons, code := range map[string]string{
		`{"length": "month"}`: "2026-01", `{"length": "quarter"}`: "2026-q1", `{"length": "year", "named": []}`: "2026",
		`{"named": [{"code": "cold", "start": "2026-01-01", "end": "2026-02-01"}]}`: "cold",
	} {
		p := oneTrack("", anyVerb, `, "seasons": `+seasons)
		must(p.Record(act("a", 25, day(0))))
		now := must(p.Standing("ada", "t", day(-1)))
		wantEqual(t, "season and level", fmt.Sprint(now.Season, now.Level.Number), fmt.Sprint(code, 3))
		wantEqual(t, "history so far", must(p.History("ada", "t", day(0))), nil)
		history := []progression.SeasonResult{{Season: code, Level: now.Level}}
		wantEqual(t, "history", must(p.History("ada", "t", day(400))), history)
	}
}

func TestOutsideNamedSeasonsEventsFireButTheLevelIsZero(t *testing.T) {
	p := oneTrack("", anyVerb, `, "seasons": {"named": [{"code": "old", "start": "2020-01-01", "end": "2021-01-01"}]}`)
	rise := []progression.Event{{Kind: progression.LevelUp, Subject: "ada", Track: "t", From: 1, To: 3}}
	wantEqual(t, "events", must(p.Record(act("a", 25, day(0)))), rise)
	standings := []progression.Standing{{Track: "t", Level: progression.Level{Number: 1, Next: 10}, Lifetime: 25}}
	wantEqual(t, "standing", p.Standings("ada", day(0)), standings)
}

func TestSaturatedTotalsCancelExactly(t *testing.T) {
	p := oneTrack("", `"verbs": ["*"], "experience": 1000000`, "")
	const count = 19_000 // beyond 2^64
	for i := range count {
		must(p.Record(act(strconv.Itoa(i), 1e9, day(0))))
	}
	wantEqual(t, "saturated", lifetime(p), math.MaxInt64)
	for i := range count - 1 {
		p.Cancel(strconv.Itoa(i))
	}
	wantEqual(t, "left", lifetime(p), 1e15)
}

func TestNilAndZeroValues(t *testing.T) {
	empty := progression.New(&progression.Tracks{}, progression.Option{})
	for _, p := range []*progression.Progression{nil, {}, empty} {
		events := append(must(p.Record(act("a", 1, day(0)))), p.Cancel("a")...)
		wantEqual(t, "events", append(events, p.Sweep(time.Time{})...), nil)
		p.Settle(time.Unix(1<<62, 0))
		wantEqual(t, "activities", throughJSON(t, p.Export()).Activities, nil)
		_, err := p.Standing("ada", "t", time.Time{})
		wantError(t, err, progression.ErrUnknownTrack, "track")
		_, err = p.Freeze("ada", "s", day(0))
		wantError(t, err, progression.ErrUnknownStreak, "streak")
	}
	wantEqual(t, "zero curve", progression.Curve{}.Level(5), progression.Level{Number: 1, Experience: 5})
}
