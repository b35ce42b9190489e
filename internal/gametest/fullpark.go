package gametest

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/fauna"
	"zooroute/game/park"
	"zooroute/world"
)

// The measures of a full park.
const (
	FullAnimals = 200
	FullPieces  = 1000
)

// FullPark is a game whose park has all its land, FullAnimals animals on show and FullPieces pieces.
func FullPark(t testing.TB, seed int64) *game.Game {
	t.Helper()
	g, err := NewFullPark(Rules(t), seed)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// NewFullPark is FullPark outside a test.
func NewFullPark(rules *game.Rules, seed int64) (*game.Game, error) {
	return newParkOf(rules, seed, FullAnimals)
}

func newParkOf(rules *game.Rules, seed int64, animals int) (*game.Game, error) {
	const mostPens = 40
	family := (animals + mostPens - 1) / mostPens
	start, err := game.New(rules, game.Setup{Seed: seed, Size: world.DefaultSize, Clock: autoplay.Start})
	if err != nil {
		return nil, err
	}
	s := start.Snapshot()
	zoo, model := s.State.Zoos[0], s.State.Zoos[0].Animals
	zoo.Animals, zoo.Shops, s.Park = nil, len(rules.Zoo.ShopPrices), nil
	for i := range animals {
		a := model[i%2]
		s.State.LastID++
		a.ID = fauna.AnimalID(s.State.LastID)
		a.Species = rules.Bestiary.Species[i/family%len(rules.Bestiary.Species)].ID
		if i%family == family-1 {
			a.Age, a.Coat = fauna.Baby, fauna.RareCoat
		}
		zoo.Animals = append(zoo.Animals, a)
	}
	places := rules.Zoo.EnclosurePlaces
	rules.Zoo.EnclosurePlaces = family
	arranged, err := game.Restore(rules, s)
	if rules.Zoo.EnclosurePlaces = places; err != nil {
		return nil, err
	}

	g, err := filled(arranged, 0, 0)
	if err != nil {
		return nil, err
	}
	if inBarn, _ := g.Park(g.Player()).Barn(); inBarn > 0 {
		return nil, fmt.Errorf("the full park has %d animals in the barn", inBarn)
	}
	return g, nil
}

// FilledUp is a copy of a late game at its heaviest: with all its land, FullPieces pieces and a whole history
// to undo, and the same park again as the one from before a fresh start.
func FilledUp(t testing.TB, late *game.Game) *game.Game {
	t.Helper()
	g, err := filled(late, park.HistorySteps, 0)
	// A played park has too little lawn left, so it gives up as many cells of path as it must.
	for paths := 250; err != nil && paths < park.Side*park.Side; paths += 250 {
		g, err = filled(late, park.HistorySteps, paths)
	}
	if err != nil {
		t.Fatal(err)
	}
	s := g.Snapshot()
	if animals := len(g.Player().Animals); animals < FullAnimals {
		t.Fatalf("the late game has only %d animals", animals)
	}
	former := map[string]any{"former": map[string]any{"park": s.Park, "animals": g.Player().Animals}}
	text, err := json.Marshal(former) // its type is internal to the game
	if err == nil {
		err = json.Unmarshal(text, &s.State.Grounds)
	}
	if err == nil {
		s.State.Grounds.Former.Park.Undo = nil
		g, err = game.Restore(g.Rules(), s)
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// filled is a copy of a game with all its land and FullPieces pieces, of which some can be undone.
func filled(g *game.Game, undoable, pathsGivenUp int) (*game.Game, error) {
	s, rules := g.Snapshot(), g.Rules()
	p, err := park.Restore(g.Park(g.Player()).Rules(), &rules.Bestiary, *s.Park, g.Player().Animals)
	if err != nil {
		return nil, err
	}
	var paths []park.Cell
	for c := range park.Between(park.Cell{}, park.Cell{X: park.Side, Y: park.Side}).Cells() {
		if len(paths) < pathsGivenUp && p.View().Tile(c).Surface.IsPath() {
			paths = append(paths, c)
		}
	}
	p.Commit(p.Plan(park.Terms{Free: true}, park.Paint{Surface: park.Lawn, Cells: paths}))
	if fill(p, undoable); len(slices.Collect(p.View().Pieces())) < FullPieces {
		return nil, fmt.Errorf("the full park has only %d pieces", len(slices.Collect(p.View().Pieces())))
	}
	s.Park = new(p.Snapshot())
	return game.Restore(rules, s)
}

// fill takes all the land, and puts small pieces on the lawns and beds, then in the pens that have room.
func fill(p *park.Park, undoable int) {
	free := park.Terms{Free: true}
	for range park.Side / park.PlotSide {
		for plot := range park.Plots {
			if p.View().ForSale(plot) {
				p.Commit(p.Plan(free, park.BuyPlot{Plot: plot}))
			}
		}
	}
	v, r := p.View(), world.NewRand(p.View().Seed(), 0)
	missing := FullPieces - len(slices.Collect(v.Pieces()))
	var edits []park.Edit
	for _, class := range [...]park.Class{park.ForGardens, park.ForPens} {
		kinds := slices.DeleteFunc(slices.Clone(v.Rules().Kinds), func(k park.Kind) bool {
			return k.Class != class || k.Size != park.Size{1, 1}
		})
		spare := map[park.PenID]int{0: FullPieces}
		for _, pen := range v.Pens() {
			spare[pen.ID] = pen.Room - v.Taken(pen.ID)
		}
		for c := range park.Between(park.Cell{}, park.Cell{X: park.Side, Y: park.Side}).Cells() {
			tile := v.Tile(c)
			open := tile.Piece == 0 && !tile.Surface.IsPath() && !tile.Wet()
			if open && (tile.Pen != 0) == (class == park.ForPens) && spare[tile.Pen] > 0 && len(edits) < missing {
				edits = append(edits, park.PlacePiece{Kind: kinds[r.Intn(len(kinds))].ID, At: c})
				spare[tile.Pen]--
			}
		}
	}
	atOnce := max(0, len(edits)-undoable)
	p.Commit(p.Plan(free, edits[:atOnce]...))
	p.Forget()
	for _, edit := range edits[atOnce:] {
		p.Commit(p.Plan(free, edit))
	}
}
