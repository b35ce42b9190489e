package ui

import "testing"

func TestTabsTightenBeforeTheyTakeASecondLine(t *testing.T) {
	tabs := Tabs("tabs", []string{"Parcours", "Carrière", "Comptes", "Rang", "Départ"}, 0, nil)
	s := newStage(t, Column(tabs))
	for _, c := range []struct{ width, lines int }{{800, 1}, {340, 1}, {240, 2}, {340, 1}} {
		s.screen.X = c.width
		s.wait(1)
		if wrapped := s.find("tabs.4").Min.Y > s.find("tabs.0").Min.Y; wrapped != (c.lines > 1) {
			t.Errorf("in %d pixels, the last tab is at %v", c.width, s.find("tabs.4"))
		}
		if broken := s.root.BrokenWords(); len(broken) > 0 {
			t.Errorf("in %d pixels, %q are cut", c.width, broken)
		}
	}
}
