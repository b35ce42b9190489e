package park_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"zooroute/game/park"
)

func furnished(t *testing.T) *site {
	s := newSite(t)
	s.pen(0, 0, 4, 2)
	s.do(paint(park.Water, 6, 0, 6, 3), paint(park.Brick, 5, 1, 7, 1))
	s.place("acacia", 0, 0)
	s.place("bench", 9, 9)
	s.place("lamp", 10, 9)
	s.do(park.Undo{})
	s.arrive("zebra")
	s.Discover()
	s.Tread([]park.Walk{{Cells: []park.Cell{at(3, 8), at(3, 8), at(3, 8)}}})
	return s
}

func TestASnapshotSurvivesJSON(t *testing.T) {
	s := furnished(t)
	text, _ := json.Marshal(s.Snapshot())
	var saved park.Snapshot
	if err := json.Unmarshal(text, &saved); err != nil {
		t.Fatal(err)
	}
	back, err := park.Restore(s.rules, s.bestiary, saved, s.animals)
	if err != nil || !reflect.DeepEqual(back.Snapshot(), s.Snapshot()) || back.View().Wear(at(3, 8)) != 2 {
		t.Errorf("%s came back as another park: %v", text, err)
	}
}

func TestAnImpossibleLayoutIsRefusedByItsField(t *testing.T) {
	good := furnished(t).Snapshot()
	for want, spoil := range map[string]func(*park.Snapshot){
		"layout.plots: the land":         func(s *park.Snapshot) { s.Layout.Plots = append(s.Layout.Plots, 0) },
		"layout.plots[0]":                func(s *park.Snapshot) { s.Layout.Plots[0] = 36 },
		"layout.stalls":                  func(s *park.Snapshot) { s.Layout.Stalls = -1 },
		"layout.ground[0].at":            func(s *park.Snapshot) { s.Layout.Ground[0].Cells = 99 },
		"layout.ground[0].surface":       func(s *park.Snapshot) { s.Layout.Ground[0].Surface = park.Brick },
		"layout.ground[1].paid":          func(s *park.Snapshot) { s.Layout.Ground[1].Paid = -5 },
		"layout.ground: the gate":        func(s *park.Snapshot) { s.Layout.Ground = s.Layout.Ground[:3] },
		"layout.ground: pen 1":           func(s *park.Snapshot) { s.Layout.Ground[0].At = at(0, 6) },
		"layout.ground: {16 32} is in":   func(s *park.Snapshot) { s.Layout.Pens = nil },
		"layout.pens[0].habitat":         func(s *park.Snapshot) { s.Layout.Pens[0].Habitat = "moon" },
		"layout.pieces[0].at: the acaci": func(s *park.Snapshot) { s.Layout.Pieces[1].At = at(0, 0) },
		"layout.pieces[1].at: the bench": func(s *park.Snapshot) { s.Layout.Pieces[1].At = at(6, 0) },
		"layout.pieces[1].at: {99 0}":    func(s *park.Snapshot) { s.Layout.Pieces[1].At = park.Cell{X: 99} },
		"layout.pieces[1].id":            func(s *park.Snapshot) { s.Layout.Pieces[1].ID = 2 },
		"layout.pieces[0].size":          func(s *park.Snapshot) { s.Layout.Pieces[0].Size[0] = 4 },
		"layout.homes[0].pen":            func(s *park.Snapshot) { s.Layout.Homes[0].Pen = 7 },
		"trails[0]":                      func(s *park.Snapshot) { s.Trails[0].Wear = 101 },
		"found.zebra":                    func(s *park.Snapshot) { s.Found["zebra"] = 8 },
		"undo[4].stalls":                 func(s *park.Snapshot) { s.Undo[4].Stalls = -1 },
		"redo[0].pieces":                 func(s *park.Snapshot) { s.Redo[0].Pieces[0].At = at(9, 9) },
	} {
		s := good.Clone()
		spoil(&s)
		if err := s.Validate(); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
