package progression_test

import (
	"errors"
	"strings"
	"testing"
	_ "time/tzdata"

	"zooroute/progression"
)

const (
	fullTracks = `{"t": {"curve": {"type": "linear", "step": 10, "levels": 5}, "subject": "member",
	"rules": {"r": {"verbs": ["zoo.*"], "experience": 1, "perQuantity": false,
		"context": {"k": 1}, "cap": {"amount": 9, "period": "day"}}},
	"seasons": {"named": [{"code": "2b", "start": "2026-03-01", "end": "2026-04-01T00:00:00Z"},
		{"code": "a", "start": "2026-01-01", "end": "2026-02-01"}]},
	"milestones": {"m": {"level": 3, "experience": 1}, "z": {"level": null, "experience": 7}}}}`
	fullStreaks = `{"s": {"verbs": ["*"], "context": null, "unit": "week", "grace": {"allowed": 1, "window": 7}}}`
)

func TestTrackFaultsNameTheirPlace(t *testing.T) {
	for _, c := range []struct{ old, new, path string }{
		{fullTracks, `null`, ""},
		{fullTracks, `{"t": {}}`, "t.curve"},
		{`"t"`, `"T"`, "T"},
		{`"member"`, `""`, "t.subject"},
		{`"member"`, `"member", "subject": null`, "t.subject"},
		{`["zoo.*"]`, `[]`, "t.rules.r.verbs"},
		{`"zoo.*"`, `"zoo*"`, "t.rules.r.verbs[0]"},
		{`"zoo.*"`, `"a", "*.*"`, "t.rules.r.verbs[1]"},
		{`"experience": 1,`, `"experience": 1000001,`, "t.rules.r.experience"},
		{`false`, `0`, "t.rules.r.perQuantity"},
		{`false`, `false, "per_quantity": false`, "t.rules.r.perQuantity"},
		{`"k": 1`, `"k": 1.5`, "t.rules.r.context.k"},
		{`"k": 1`, `"K": 1`, "t.rules.r.context.K"},
		{`"amount": 9, `, ``, "t.rules.r.cap.amount"},
		{`"day"`, `"quarter"`, "t.rules.r.cap.period"},
		{`"named"`, `"length": "week", "named"`, "t.seasons.length"},
		{`"2b"`, `"a"`, "t.seasons.named[1].code"},
		{`"2026-02-01"`, `"2026-02-30"`, "t.seasons.named[1].end"},
		{`"2026-02-01"`, `"2026-01-01"`, "t.seasons.named[1].end"},
		{`"2026-02-01"`, `"2026-03-02"`, "t.seasons.named[0].start"},
		{`T00:`, `T0:`, "t.seasons.named[0].end"},
		{`"level": 3`, `"level": 6`, "t.milestones.m.level"},
		{`"experience": 7`, `"experience": null`, "t.milestones.z"},
	} {
		_, err := progression.ParseTracks([]byte(strings.Replace(fullTracks, c.old, c.new, 1)), "")
		wantError(t, err, progression.ErrInvalidProgression, c.path)
	}
	for _, zone := range []string{"Local", "localtime", "Mars/Olympus", "../UTC"} {
		_, err := progression.ParseTracks([]byte(`{}`), zone)
		wantError(t, err, progression.ErrInvalidProgression, "timezone")
	}
}

func TestStreakFaultsNameTheirPlace(t *testing.T) {
	for _, c := range []struct{ old, new, path string }{
		{`["*"]`, `null`, "s.verbs"}, {`"week"`, `"month"`, "s.unit"},
		{`1,`, `0,`, "s.grace.allowed"}, {`1,`, `7,`, "s.grace.allowed"}, {`7`, `367`, "s.grace.window"},
	} {
		_, err := progression.ParseStreaks([]byte(strings.Replace(fullStreaks, c.old, c.new, 1)))
		wantError(t, err, progression.ErrInvalidProgression, c.path)
	}
}

func TestAFaultyWindowLeavesARangeThatCanBeMet(t *testing.T) {
	_, err := progression.ParseStreaks([]byte(`{"s": {"verbs": ["*"], "grace": {"allowed": "2", "window": "7"}}}`))
	if err == nil || strings.Contains(err.Error(), "to -1") {
		t.Error(err)
	}
}

func TestSyntaxErrorsGiveTheOffset(t *testing.T) {
	for text, offset := range map[string]int{"": 0, `{"a" 1}`: 5, "\uFEFF{,}": 4, `{} {}`: 3, "{\"\xff\"}": 2} {
		_, err := progression.ParseTracks([]byte(text), "")
		wantEqual(t, "offset in "+text, wantError(t, err, progression.ErrInvalidProgression, "").Offset, offset)
	}
}

func TestConfigurationCanBeListedButNotChanged(t *testing.T) {
	tracks := must(progression.ParseTracks([]byte("\uFEFF"+fullTracks), "UTC"))
	wantEqual(t, "tracks", tracks.Names(), []string{"t"})
	must(tracks.Track("t")).Rules[0].Context["k"] = "changed by the caller"
	track := must(tracks.Track("t"))
	wantEqual(t, "facts", track.Rules[0].Context, map[string]any{"k": int64(1)})
	milestones := []progression.Milestone{{Name: "z", Experience: 7}, {Name: "m", Level: 3, Experience: 20}}
	wantEqual(t, "milestones", track.Milestones, milestones)
	_, err := progression.NewTracks([]progression.Track{track, track}, "")
	wantError(t, err, progression.ErrInvalidProgression, "t")

	streaks := must(progression.ParseStreaks([]byte(fullStreaks)))
	wantEqual(t, "streaks", streaks.Names(), []string{"s"})
	wantEqual(t, "grace", must(streaks.Streak("s")).Grace, progression.Grace{Allowed: 1, Window: 7})
}

func TestADateIsTheFirstInstantOfItsLocalDay(t *testing.T) {
	for _, c := range []struct{ zone, date, want string }{
		{"Europe/Paris", "2018-07-01", "2018-06-30T22:00:00Z"},
		{"America/Sao_Paulo", "2018-11-04", "2018-11-04T03:00:00Z"}, // midnight skipped
		{"America/Havana", "2018-11-04", "2018-11-04T04:00:00Z"},    // midnight repeated
	} {
		tracks := must(progression.ParseTracks([]byte(strings.Replace(fullTracks, "2026-01-01", c.date, 1)), c.zone))
		wantEqual(t, c.zone, must(tracks.Track("t")).Seasons.Named[0].Start, instant(c.want))
	}
}

func FuzzParseTracks(f *testing.F) {
	f.Add([]byte(fullTracks))
	f.Fuzz(func(t *testing.T, data []byte) {
		tracks, err := progression.ParseTracks(data, "")
		if err != nil {
			wantEqual(t, "invalid config", errors.Is(err, progression.ErrInvalidProgression), true)
			return
		}
		p := progression.New(tracks)
		must(p.Record(act("a", 30, day(0))))
		wantEqual(t, "restoring", p.Restore(throughJSON(t, p.Export())), nil)
	})
}

func FuzzParseStreaks(f *testing.F) {
	f.Add([]byte(fullStreaks))
	f.Fuzz(func(t *testing.T, data []byte) {
		streaks, err := progression.ParseStreaks(data)
		if err != nil {
			wantEqual(t, "invalid config", errors.Is(err, progression.ErrInvalidProgression), true)
			return
		}
		p := progression.New(nil, progression.WithStreaks(streaks))
		must(p.Record(act("a", 1, day(0))))
		for _, name := range streaks.Names() {
			wantEqual(t, "run alive after ten years", must(p.Streak("ada", name, day(3650))).Current, 0)
		}
	})
}
