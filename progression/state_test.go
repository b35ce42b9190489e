package progression_test

import (
	"encoding/json"
	"errors"
	"testing"

	"zooroute/progression"
)

// richState has an entry in every list, and one unsettled activity, "b".
func richState() progression.State {
	p := newModelled()
	must(p.Record(act("a", 20, day(6))))
	must(p.Record(progression.Activity{ID: "b", Member: "ada", Verb: "zoo.feed", Object: "leo", At: day(12),
		Context: map[string]any{"rare": 1, "big": int64(1<<62 + 1), "text": "\xff", "flag": false}}))
	p.Settle(day(7))
	return p.Export()
}

func TestRestoreRefusesFaultyStates(t *testing.T) {
	type state = progression.State
	for path, spoil := range map[string]func(*state){
		"totals[0].amount":                 func(s *state) { s.Totals[0].Amount = -1 },
		"totals[1]":                        func(s *state) { s.Totals = append(s.Totals, s.Totals[0]) },
		"caps[0].period":                   func(s *state) { s.Caps[0].Period = "hour" },
		"milestones[1]":                    func(s *state) { s.Milestones[1] = s.Milestones[0] },
		"streaks[0].settled[1]":            func(s *state) { s.Streaks[0].Settled = []int64{3, 3} },
		"streaks[0].breaks[0].announced":   func(s *state) { s.Streaks[0].Breaks[0].Announced = 0 },
		"activities[0].at":                 func(s *state) { s.SettledBefore = day(20) },
		"activities[0].cancelled":          func(s *state) { s.Activities[0].Cancelled = true },
		"activities[0].context":            func(s *state) { s.Activities[0].Bools["rare"] = true },
		"activities[0].gains[0].to_object": func(s *state) { s.Activities[0].Object = "" },
		"activities[0].gains[2]":           func(s *state) { s.Activities[0].Gains[2].Season = "other" },
		"activities[0].credits[0].number":  func(s *state) { s.Activities[0].Credits[0].Number = 1 << 62 },
		"activities[1].id":                 func(s *state) { s.Activities = append(s.Activities, s.Activities[0]) },
	} {
		p, s := newModelled(), richState()
		wantEqual(t, "error", p.Restore(s), nil)
		spoil(&s)
		wantError(t, p.Restore(s), progression.ErrInvalidState, path)
		wantEqual(t, "state after a refusal", p.Export(), richState())
	}
}

func TestStateOutlivesItsConfiguration(t *testing.T) {
	bare, full := progression.New(nil), newModelled()
	wantEqual(t, "error", errors.Join(bare.Restore(richState()), full.Restore(richState())), nil)
	wantEqual(t, "state with everything removed", bare.Export(), richState())
	wantEqual(t, "events of removed tracks", append(bare.Cancel("b"), bare.Sweep(day(99))...), nil)
	full.Cancel("b")
	wantEqual(t, "state after a cancel", bare.Export(), full.Export())
}

func TestRestoreAppliesAnEditedTrack(t *testing.T) {
	old := oneTrack("", anyVerb, `, "seasons": {"length": "month"}`)
	must(old.Record(act("a", 25, day(0))))
	p := oneTrack("", anyVerb+`, "cap": {"amount": 5, "period": "day"}`, "")
	wantEqual(t, "error", p.Restore(old.Export()), nil)
	must(p.Record(act("b", 1, day(0))))
	wantEqual(t, "lifetime under an overdrawn cap", lifetime(p), 25)
	fall := []progression.Event{{Kind: progression.LevelDown, Subject: "ada", Track: "t", From: 3, To: 1}}
	wantEqual(t, "events", p.Cancel("a"), fall)
}

func TestARepeatIsHarmlessAfterRestoreAndCancel(t *testing.T) {
	p, a := oneTrack("", anyVerb, ""), act("a", 0, day(0))
	a.Context = map[string]any{"k": 1}
	must(p.Record(a))
	p.Cancel("a")
	wantEqual(t, "error", p.Restore(throughJSON(t, p.Export())), nil)
	a.Quantity, a.At, a.Context["k"] = 1, day(3), int64(1)
	must(p.Record(a))
	wantEqual(t, "lifetime", lifetime(p), 0)
}

func FuzzRestore(f *testing.F) {
	f.Add(must(json.Marshal(richState())))
	f.Fuzz(func(t *testing.T, data []byte) {
		var state progression.State
		p := newModelled()
		if json.Unmarshal(data, &state) != nil || p.Restore(state) != nil {
			return
		}
		p.Sweep(day(50))
		p.Cancel("b")
		p.Settle(day(20))
		wantEqual(t, "restoring", newModelled().Restore(throughJSON(t, p.Export())), nil)
	})
}
