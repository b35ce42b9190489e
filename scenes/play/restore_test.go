package play_test

import (
	"encoding/json"
	"regexp"
	"slices"
	"testing"

	"zooroute/game/autoplay"
	"zooroute/game/event"
	"zooroute/game/save"
	"zooroute/internal/e2e/rig"
	"zooroute/scenes/play/playtest"
)

func TestARestoredLogMakesNoToast(t *testing.T) {
	p, _ := playtest.New(t, 1, 32)
	p.RestoreLog([]event.Stamped{
		{Event: event.TollPaid{}}, {Event: event.CellHovered{}}, {Event: event.LevelReached{Track: "player", Level: 2}},
	})
	if len(p.Log.Lines()) != 2 || len(p.Log.Toasts()) > 0 || p.Log.Fanfare().ID != 0 {
		t.Errorf("the log is %+v", p.Log)
	}
}

// Each number in each kind of event is spoilt in turn. What the save lets through is worded.
func TestNoSavedLineIsTooWrongToWord(t *testing.T) {
	p, g := playtest.New(t, 1, 48)
	samples := map[event.Name][]byte{}
	autoplay.Balanced.Run(g, 90, func(e event.Stamped) { samples[e.Name()], _ = json.Marshal(e) })
	var lines []event.Stamped
	for _, sample := range samples {
		for _, at := range regexp.MustCompile(`\d+`).FindAllIndex(sample, -1) {
			for _, wrong := range []string{"-1", "0", "4", "99999"} {
				var line event.Stamped
				if json.Unmarshal(slices.Concat(sample[:at[0]], []byte(wrong), sample[at[1]:]), &line) == nil {
					lines = append(lines, line)
				}
			}
		}
	}
	worded := 0
	for some := range slices.Chunk(lines, save.MaxLogLines) {
		data, err := save.Contents{Snapshot: g.Snapshot(), Log: save.LogOf(some)}.Encode(g.Rules(), nil)
		rig.Must(t, err)
		opened, err := save.Open(data, g.Rules(), nil)
		rig.Must(t, err)
		p.RestoreLog(opened.Log.Lines())
		for _, line := range p.Log.Lines() {
			if message, _ := p.Word(line.Event); message.Place != nil && !g.World().Contains(*message.Place) {
				t.Errorf("%+v flies off the map", line)
			}
			worded++
		}
	}
	if worded < len(lines)/4 || worded == len(lines) {
		t.Errorf("%d of %d lines were worded", worded, len(lines))
	}
}
