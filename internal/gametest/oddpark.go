package gametest

import (
	"testing"

	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/game/park"
	"zooroute/world"
)

// OddPark is a new game whose park has what is hard to draw: pens that share a fence, one with a hole and
// one with a pond, every surface, a lake with bridges, and oblong pieces at every turn.
func OddPark(t testing.TB) *game.Game {
	t.Helper()
	return builtPark(t, oddEdits)
}

// builtPark is a new game with more animals, whose park is given some edits.
func builtPark(t testing.TB, edits func(testing.TB, *park.Park) [][]park.Edit) *game.Game {
	t.Helper()
	rules := Rules(t)
	g := NewOn(t, rules, 1, world.DefaultSize)
	s := g.Snapshot()
	zoo := s.State.Zoos[0]
	p, err := park.Restore(g.Park(g.Player()).Rules(), &rules.Bestiary, *s.Park, zoo.Animals)
	if err != nil {
		t.Fatal(err)
	}
	for _, edit := range edits(t, p) {
		plan := p.Plan(park.Terms{Free: true}, edit...)
		if plan.Err != nil {
			t.Fatalf("%+v: %v", edit, plan.Err)
		}
		p.Commit(plan)
	}
	for _, species := range []fauna.SpeciesID{"penguin", "seal", "monkey", "otter", "flamingo", "fennec", "giraffe"} {
		for i := range 3 {
			a := zoo.Animals[i%2]
			s.State.LastID++
			if a.ID, a.Species = fauna.AnimalID(s.State.LastID), species; i == 2 {
				a.Age = fauna.Baby
			}
			zoo.Animals = append(zoo.Animals, a)
		}
	}
	p.Settle(zoo.Animals)
	p.Forget()
	s.Park = new(p.Snapshot())
	if g, err = game.Restore(rules, s); err != nil {
		t.Fatal(err)
	}
	return g
}

// oddEdits are made a group at a time. They need land, which it gives the park first.
func oddEdits(t testing.TB, p *park.Park) [][]park.Edit {
	at := func(x, y int) park.Cell { return park.Cell{X: x, Y: y} }
	for _, c := range []park.Cell{at(16, 24), at(24, 24), at(32, 32), at(32, 24)} {
		plan := p.Plan(park.Terms{Free: true}, park.BuyPlot{Plot: park.PlotAt(c)})
		if plan.Err != nil {
			t.Fatal(plan.Err)
		}
		p.Commit(plan)
	}
	paint := func(surface park.Surface, x, y, toX, toY int) park.Edit {
		stroke := park.Paint{Surface: surface}
		for c := range park.Between(at(x, y), at(toX, toY)).Cells() {
			stroke.Cells = append(stroke.Cells, c)
		}
		return stroke
	}
	place := func(kind park.KindID, x, y int, turn park.Turn) park.Edit {
		return park.PlacePiece{Kind: kind, At: at(x, y), Turn: turn}
	}
	hole := at(26, 28)
	return [][]park.Edit{
		{paint(park.Gravel, 23, 31, 23, 35), paint(park.Gravel, 17, 31, 23, 31), paint(park.Brick, 24, 31, 30, 31)},
		{paint(park.Boardwalk, 31, 31, 38, 31), paint(park.Boardwalk, 35, 25, 35, 37)},
		{paint(park.Paving, 24, 32, 26, 34)},
		{paint(park.Water, 33, 29, 37, 33), paint(park.Water, 32, 30, 38, 32), paint(park.Water, 37, 34, 37, 35)},
		{paint(park.Flowers, 17, 32, 21, 32), paint(park.Flowers, 27, 32, 28, 33)},
		{park.DrawPen{From: at(17, 25), To: at(22, 30), Habitat: "polar"}, paint(park.Water, 19, 28, 21, 29)},
		{park.DrawPen{From: at(23, 26), To: at(28, 30), Habitat: "jungle"}, park.CutPen{From: hole, To: hole}},
		{park.DrawPen{From: at(29, 24), To: at(34, 28), Habitat: "wetland"}, paint(park.Water, 31, 26, 32, 27)},
		{park.DrawPen{From: at(29, 33), To: at(32, 35), Habitat: "desert"}},
		{place("ice_slide", 17, 25, 0), place("igloo", 22, 25, 0), place("rope_course", 23, 26, 1)},
		{place("palm", 28, 26, 0), place("otter_slide", 29, 24, 1), place("burrow", 29, 33, 0)},
		{place("bench", 22, 32, 1), place("swings", 21, 33, 0)},
		{place("lamp", 27, 34, 0), place("juice_bar", 36, 36, 1)},
	}
}
