package park_test

import (
	"errors"
	"strings"
	"testing"

	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/game/park"
	"zooroute/internal/gametest"
)

// site is a park with a wallet. Its cells count from the far corner of the first four plots, which
// are 16 cells a side, with the gate at 7 and 8, 14 and 15.
type site struct {
	*testing.T
	*park.Park
	rules    *park.Rules
	bestiary *fauna.Bestiary
	terms    park.Terms
	animals  []fauna.Animal
	spent    ledger.Coins
}

func newSite(t *testing.T) *site {
	data := gametest.Rules(t)
	rules := &park.Rules{Figures: data.Park, Kinds: data.Pieces, Likes: data.Likes}
	rules.WildPercent = 0
	terms := park.Terms{Level: 10, PenPrice: 20, MostPens: 20, ShopPrices: []ledger.Coins{300, 900}}
	return &site{T: t, Park: park.New(rules, &data.Bestiary, 1), rules: rules, bestiary: &data.Bestiary, terms: terms}
}

func at(x, y int) park.Cell { return park.Cell{X: 16 + x, Y: 32 + y} }

func paint(s park.Surface, x0, y0, x1, y1 int) park.Paint {
	e := park.Paint{Surface: s}
	for c := range park.Between(at(x0, y0), at(x1, y1)).Cells() {
		e.Cells = append(e.Cells, c)
	}
	return e
}

func (s *site) do(edits ...park.Edit) (last park.Plan) {
	s.Helper()
	for _, e := range edits {
		if last = s.Plan(s.terms, e); last.Err != nil {
			s.Fatalf("%#v: %v", e, last.Err)
		}
		s.Commit(last)
		s.spent += last.Price
	}
	return last
}

func (s *site) refused(e park.Edit, why park.Reason) park.Plan {
	s.Helper()
	plan := s.Plan(s.terms, e)
	if r, _ := errors.AsType[park.Refusal](plan.Err); r.Reason != why {
		s.Errorf("%#v: refused for %q, want %q", e, r.Reason, why)
	}
	return plan
}

func (s *site) pen(x0, y0, x1, y1 int) park.PenID {
	s.Helper()
	return s.do(park.DrawPen{From: at(x0, y0), To: at(x1, y1)}).Pen
}

func (s *site) place(kind park.KindID, x, y int) park.PieceID {
	s.Helper()
	return s.do(park.PlacePiece{Kind: kind, At: at(x, y)}).Pieces[0].ID
}

func (s *site) arrive(species ...fauna.SpeciesID) fauna.AnimalID {
	for _, id := range species {
		s.animals = append(s.animals, fauna.Animal{ID: fauna.AnimalID(len(s.animals) + 1), Species: id})
		s.Settle(s.animals)
	}
	return fauna.AnimalID(len(s.animals))
}

func (s *site) resident(id fauna.AnimalID) park.Resident {
	r, _ := s.View().Resident(id)
	return r
}

// shows compares the far corner of the land with a picture of it.
func (s *site) shows(rows ...string) {
	s.Helper()
	var got []string
	for y := range rows {
		var row []byte
		for x := range rows[0] {
			t := s.View().Tile(at(x, y))
			mark := ".####~*"[t.Surface]
			switch {
			case t.Piece != 0:
				mark = 'P'
			case t.Bridge:
				mark = '='
			case t.Pen != 0 && t.Surface == park.Lawn:
				mark = 'o'
			}
			row = append(row, mark)
		}
		got = append(got, string(row))
	}
	if got, want := strings.Join(got, "\n"), strings.Join(rows, "\n"); got != want {
		s.Errorf("the park is\n%s\nand should be\n%s", got, want)
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
