package save

import (
	"encoding/json"
	"fmt"
	"reflect"
	"testing"

	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/internal/e2e/rig"
)

func reopenWith(t *testing.T, g *game.Game, lines []event.Stamped) Opened {
	t.Helper()
	data, err := Contents{Snapshot: g.Snapshot(), Log: LogOf(lines)}.Encode(g.Rules(), nil)
	rig.Must(t, err)
	opened, err := Open(data, g.Rules(), nil)
	rig.Must(t, err)
	return opened
}

func TestEveryEventOfAGameComesBackFromTheLog(t *testing.T) {
	g, latest := smallGame(t), map[event.Name]event.Stamped{}
	autoplay.Balanced.Run(g, 60, func(e event.Stamped) { latest[e.Name()] = e })
	if len(latest) < 20 {
		t.Fatalf("an hour gave only %d kinds of event", len(latest))
	}
	for _, line := range latest {
		opened := reopenWith(t, g, []event.Stamped{line})
		got, _ := json.Marshal(opened.Log.Lines())
		want, _ := json.Marshal([]event.Stamped{line})
		if string(got) != string(want) || opened.Game.Hash() != g.Hash() {
			t.Errorf("%s came back as %s, or changed the game", want, got)
		}
	}
}

func TestTheLogKeepsItsLatestLinesAboutTheZoo(t *testing.T) {
	var lines, want []event.Stamped
	for tick := range calendar.Tick(MaxLogLines + 5) {
		toll := event.Stamped{Tick: tick, Event: event.TollPaid{Coins: 1}}
		lines = append(lines, toll, event.Stamped{Event: event.SaveFailed{}}, event.Stamped{Event: event.Trouble{}})
		want = append(want, toll)
	}
	if got := reopenWith(t, smallGame(t), lines).Log.Lines(); !reflect.DeepEqual(got, want[5:]) {
		t.Errorf("got %d lines, from %+v", len(got), got[0])
	}
}

func TestABadLogLineIsDroppedAndTheSaveOpens(t *testing.T) {
	g := smallGame(t)
	wantLines := func(log string, want int) {
		text, err := json.Marshal(body{g.Snapshot(), json.RawMessage(log)})
		rig.Must(t, err)
		opened, err := Open(forge(Version, text), g.Rules(), nil)
		if err != nil || len(opened.Log.Lines()) != want {
			t.Errorf("%s gave %+v, %v", log, opened.Log.Lines(), err)
		}
	}
	wantLines(`"no list"`, 0)
	for _, bad := range []string{
		`null`, `7`, `{}`, `{"event": "FROM_THE_FUTURE"}`,
		`{"event": "TOLL_PAID", "coins": "two"}`, `{"event": "TROUBLE"}`,
		`{"event": "TOLL_PAID", "tick": -1}`,
		`{"event": "TOLL_PAID", "tick": 999999999}`, `{"event": "TOLL_PAID", "x": 999}`,
		`{"event": "CRAZE_ANNOUNCED", "city": 999}`, `{"event": "REQUEST_POSTED", "request": {"site": -1}}`,
		`{"event": "ANIMAL_BORN", "animal": {"coat": 99}}`, `{"event": "RUMOUR_HEARD", "rumour": {"cell": [-1, 0]}}`,
	} {
		wantLines(fmt.Sprintf(`[%s, {"event": "TOLL_PAID", "tick": 3}]`, bad), 1)
	}
}
