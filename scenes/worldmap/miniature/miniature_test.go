package miniature

import (
	"math"
	"slices"
	"testing"

	"zooroute/game/park"
	"zooroute/scenes/play"
	"zooroute/scenes/play/playtest"
	"zooroute/ui/iso"
	"zooroute/world"
)

var walls = world.Rect{Min: world.Point{X: 10, Y: 20}, Max: world.Point{X: 15, Y: 25}}

// scattered is a park with all its land, and pens and pieces strewn at random within some cells of the gate.
func scattered(p *play.Play, seed int64, reach int) park.View {
	rules := p.Game.Park(world.Home).Rules()
	land, r := park.New(rules, &p.Game.Rules().Bestiary, seed), world.NewRand(seed, 0)
	try := func(e park.Edit) {
		if plan := land.Plan(park.Terms{Free: true}, e); plan.Err == nil {
			land.Commit(plan)
		}
	}
	for plot := range park.Plots * park.Side / park.PlotSide {
		try(park.BuyPlot{Plot: plot % park.Plots})
	}
	anywhere := func() park.Cell {
		return park.Gate().Min.Add(park.Cell{X: r.Intn(reach) - reach/2, Y: -r.Intn(reach)})
	}
	for range reach / 2 {
		from := anywhere()
		try(park.DrawPen{From: from, To: from.Add(park.Cell{X: 1 + r.Intn(6), Y: 1 + r.Intn(6)})})
		for range 3 {
			try(park.PlacePiece{Kind: rules.Kinds[r.Intn(len(rules.Kinds))].ID, At: anywhere()})
		}
	}
	return land.View()
}

func TestAnyParkFitsItsWallsWithEveryPenFenced(t *testing.T) {
	p, _ := playtest.New(t, 1, 56)
	for seed := range int64(8) {
		v := scattered(p, seed, 12+5*int(seed))
		m := New(v, 0, walls, p.Skin, p.Atlas)
		for _, prop := range slices.Concat(m.Standing, m.Low, m.Blooms) {
			if !walls.Contains(world.Point(prop.At.Moved(0, -1e-6).Cell())) {
				t.Errorf("seed %d: %s is outside the walls, at %v", seed, prop.Sprite.Name, prop.At)
			}
		}
		var fenced, wanted float64
		for _, prop := range m.Low {
			if prop.Sprite.Name == "zoo/fence" {
				fenced += prop.Size / 2
			}
		}
		for _, pen := range v.Pens() {
			for _, c := range v.PenCells(pen.ID) {
				size := m.Fit.OnMap(iso.Ground{X: float64(c.X + 1), Y: float64(c.Y + 1)})
				corner := m.Fit.OnMap(iso.Ground{X: float64(c.X), Y: float64(c.Y)})
				for side, next := range c.Neighbours() {
					if v.Tile(next).Pen < pen.ID { // a shared fence counts once
						wanted += [...]float64{size.X - corner.X, size.Y - corner.Y}[side%2]
					}
				}
			}
		}
		if wanted == 0 || math.Abs(fenced-wanted) > 1e-6 {
			t.Errorf("seed %d: %.2f cells of fence for %.2f of edges", seed, fenced, wanted)
		}
	}
}

func TestEachStarAddsSomething(t *testing.T) {
	p, _ := playtest.New(t, 1, 56)
	v, before := p.Game.Park(world.Home), 0
	for stars := range int(park.MaxRating/park.Star) + 1 {
		m := New(v, stars, walls, p.Skin, p.Atlas)
		count := len(m.Standing) + len(m.Low) + len(m.Blooms)
		if count <= before {
			t.Errorf("%d things with %d stars, and %d with one less", count, stars, before)
		}
		if before = count; !m.Shows(v, stars) || m.Shows(v, stars+1) || m.Shows(scattered(p, 1, 12), stars) {
			t.Errorf("the model with %d stars mistakes what it shows", stars)
		}
	}
}
