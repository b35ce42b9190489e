package park_test

import (
	"slices"
	"testing"

	"zooroute/game/fauna"
	"zooroute/game/park"
)

func TestAPieceReachesTwoCellsThroughFences(t *testing.T) {
	s := newSite(t)
	s.pen(0, 0, 2, 2)
	s.pen(6, 0, 8, 2)
	elephant, penguin := s.arrive("elephant"), s.arrive("penguin")
	plan := s.do(park.PlacePiece{Kind: "water_hole", At: at(4, 4)})
	want := []park.HeartChange{{Animal: elephant, From: 0, To: 1}, {Animal: penguin, From: 0, To: 1}}
	equal(t, "one pool pleases both pens", slices.Equal(plan.Hearts, want), true)
	equal(t, "what meets the like", s.View().Likings(penguin)[0].By, plan.Pieces[0].ID)

	plan = s.do(park.MovePiece{Piece: plan.Pieces[0].ID, At: at(5, 4)})
	equal(t, "the loss is told", slices.Equal(plan.Hearts, []park.HeartChange{{Animal: elephant, From: 1}}), true)
	equal(t, "painted water does too", len(s.do(paint(park.Water, 0, 4, 0, 4)).Hearts), 1)
}

func TestCompany(t *testing.T) {
	ring := func(s *site) { s.do(paint(park.Paving, 0, 0, 6, 6)) }
	for name, test := range map[string]struct {
		species fauna.SpeciesID
		change  func(*site)
		before  bool
	}{
		"herd":   {"zebra", func(s *site) { s.arrive("zebra", "zebra") }, false},
		"alone":  {"fox", func(s *site) { s.arrive("rabbit") }, true},
		"crowd":  {"parrot", ring, false},
		"quiet":  {"deer", ring, true},
		"friend": {"ostrich", func(s *site) { s.arrive("zebra") }, false},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t)
			s.pen(1, 1, 5, 5)
			animal := s.arrive(test.species)
			equal(t, "at first", s.View().Likings(animal)[1].Met, test.before)
			test.change(s)
			equal(t, "then", s.View().Likings(animal)[1].Met, !test.before)
		})
	}
}

func TestAnArrivalSaysBeforehandWhomItDisturbs(t *testing.T) {
	s := newSite(t)
	s.pen(0, 0, 4, 4)
	fox := s.arrive("fox")
	equal(t, "a rabbit", slices.Equal(s.Disturbs("rabbit"), []fauna.AnimalID{fox}), true)
	equal(t, "another fox", len(s.Disturbs("fox")), 0)
	equal(t, "after asking", s.View().Likings(fox)[1].Met, true)
	s.do(park.DrawPen{From: at(8, 0), To: at(12, 4), Habitat: fauna.Forest})
	equal(t, "a rabbit with a pen to go to", len(s.Disturbs("rabbit")), 0)
}

func TestTheFirstLikeIsToldAndTheOthersAreFoundOnce(t *testing.T) {
	s := newSite(t)
	s.pen(0, 0, 4, 4)
	zebra := s.arrive("zebra")
	known := func() (k [3]bool) {
		for i, l := range s.View().Likings(zebra) {
			k[i] = l.Known
		}
		return k
	}
	equal(t, "known", known(), [3]bool{true, false, false})
	s.place("dust_bath", 0, 0)
	want := []park.Discovery{{Animal: zebra, Like: park.Like{Piece: "dust_bath"}}}
	equal(t, "discovered", slices.Equal(s.Discover(), want), true)
	s.do(park.Undo{})
	equal(t, "known after undoing", known(), [3]bool{true, false, true})
	s.do(park.Redo{})
	equal(t, "discovered again", len(s.Discover()), 0)
}

func TestAnArrivalGoesToThePenThatSuitsItBest(t *testing.T) {
	s := newSite(t)
	for _, x := range []int{0, 6, 12} {
		s.do(park.DrawPen{From: at(x, 0), To: at(x+3, 3), Habitat: fauna.Savanna})
	}
	s.do(paint(park.Paving, 0, 4, 9, 4))
	s.place("acacia", 8, 0)
	s.place("acacia", 15, 0)
	equal(t, "the one with a tree and a path", s.resident(s.arrive("zebra")).Pen, s.View().Tile(at(6, 0)).Pen)
}

func TestASpeciesWithNoLikesOfItsOwnHasThoseOfItsHabitatAndFamily(t *testing.T) {
	likes := newSite(t).rules.Likes
	got := likes.Of(fauna.Species{ID: "lynx", Habitat: fauna.Polar, Family: "big_cats"})
	want := park.Needs{Size: 4, Likes: [3]park.Like{{Tag: "water"}, {Company: park.Alone}, {Piece: "ice_slide"}}}
	equal(t, "needs", got, want)
}
