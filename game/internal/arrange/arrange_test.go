package arrange_test

import (
	"testing"

	"zooroute/game/fauna"
	"zooroute/game/internal/arrange"
	"zooroute/game/internal/grid"
	"zooroute/game/park"
	"zooroute/internal/gametest"
	"zooroute/world"
)

func joinedPaths(v park.View) grid.Set {
	var paths grid.Set
	for c := range grid.Box(park.Cell{}, park.Side, park.Side).Cells() {
		if t := v.Tile(c); t.Surface.IsPath() && t.Piece == 0 {
			paths.Add(c)
		}
	}
	return paths.Flood(grid.Fill(park.Gate()))
}

func TestPensAreArrangedUntilTheLandIsFull(t *testing.T) {
	data := gametest.Rules(t)
	rules := &park.Rules{Figures: data.Park, Kinds: data.Pieces, Likes: data.Likes}
	for seed := range int64(3) {
		p := park.New(rules, &data.Bestiary, seed)
		arrange.Whole(p, &data.Bestiary, arrange.Zoo{New: true})
		shapes := map[[3]int]bool{}
		for n := 0; ; n++ {
			order := arrange.Order{Habitat: fauna.Habitats()[n%6], Keep: true, Room: 16}
			s := arrange.Survey(p.View(), 1+n%10)
			if !s.Pen(order) {
				break
			}
			plan := p.Plan(park.Terms{Free: true}, s.Edits...)
			if plan.Err != nil {
				t.Fatalf("seed %d, pen %d: %v at %v", seed, n, plan.Err, plan.Faults)
			}
			p.Commit(plan)
			pen, _ := plan.After.Pen(plan.Pen)
			front := grid.Of(plan.After.PenCells(pen.ID)...).Around(1).And(joinedPaths(plan.After))
			if pen.Room < order.Room || pen.Cells-pen.Room < 2 || front.Empty() || n < 3 && len(plan.Plots) > 0 {
				t.Errorf("seed %d, pen %d: %+v is by %v, on plots %v", seed, n, pen, front.List(), plan.Plots)
			}
			size := pen.Bounds.Max.Sub(pen.Bounds.Min)
			shapes[[3]int{size.X, size.Y, pen.Cells}] = true
		}
		if pens := len(p.View().Pens()); pens < 40 || len(shapes) < 8 || p.Snapshot().Validate() != nil {
			t.Errorf("seed %d: the land holds %d pens, of %d shapes", seed, pens, len(shapes))
		}
	}
}

func TestWhatIsArrangedCanBeBuiltInAnyMess(t *testing.T) {
	for seed := range int64(2) {
		g, r := gametest.NewOn(t, gametest.Rules(t), seed, 32), world.NewRand(seed, 0)
		g.Player().Ledger.Totals["capital"] += 1e9
		for turn := range 400 {
			if _ = g.Do(gametest.RandomBuilding(g, &r)); turn%10 != 0 {
				continue
			}
			v := g.Park(g.Player())
			p, _ := park.Restore(v.Rules(), &g.Rules().Bestiary, *g.Snapshot().Park, nil)
			s := arrange.Survey(v, 10)
			if !s.Pen(arrange.Order{Habitat: fauna.Wetland, Room: 16}) || !s.Piece(arrange.NextShop(v, 10), nil, true) {
				continue
			}
			if plan := p.Plan(park.Terms{Free: true}, s.Edits...); plan.Err != nil {
				t.Errorf("seed %d, turn %d: %v at %v", seed, turn, plan.Err, plan.Faults)
			}
		}
	}
}
