package park_test

import (
	"slices"
	"testing"

	"zooroute/game/fauna"
	"zooroute/game/park"
)

func TestARoughPenGoesRoundWhatIsInTheWay(t *testing.T) {
	s := newSite(t)
	s.do(paint(park.Paving, 5, 0, 5, 3), paint(park.Water, 0, 0, 1, 0), paint(park.Flowers, 2, 1, 2, 1))
	s.place("bench", 4, 2)
	s.place("oak", 3, 0)
	plan := s.do(park.DrawPen{From: at(6, 2), To: at(-3, -9)})
	s.shows(
		"~~oPo#..",
		"ooooo#..",
		"ooooP#..",
		".....#..",
	)
	pen, _ := s.View().Pen(plan.Pen)
	equal(t, "cells and room", [2]int{pen.Cells, pen.Room}, [2]int{14, 13})
	equal(t, "price, with the bed refunded", plan.Price, 20+14*s.rules.CellPrice-s.rules.SurfacePrices[park.Flowers])
	equal(t, "the gate opens on the path", pen.Gate, park.Edge{Cell: at(4, 1), Facing: 1})
	equal(t, "the bench is marked", slices.Contains(plan.Faults, at(4, 2)), true)
}

func TestABadPlacingIsRefusedWithItsReason(t *testing.T) {
	s := newSite(t)
	pen := s.pen(0, 0, 4, 2)
	s.do(paint(park.Paving, 7, 5, 7, 13), paint(park.Water, 10, 0, 10, 0))
	barn := s.place(park.Barn, 12, 0)
	elephant := s.arrive("elephant", "elephant")
	penguin := s.arrive("penguin")
	s.terms.Level = 4
	for why, edits := range map[park.Reason][]park.Edit{
		park.GateBlocked: {park.PlacePiece{Kind: "lamp", At: at(7, 15)}, paint(park.Lawn, 7, 14, 8, 15)},
		park.PathBlocked: {park.PlacePiece{Kind: "lamp", At: at(7, 8)}},
		park.NotOwned: {
			park.PlacePiece{Kind: "lamp", At: at(-1, 0)}, park.DrawPen{From: at(-5, 0), To: at(-1, 5)},
			park.PlacePiece{Kind: "lamp", At: park.Cell{X: 1 << 30}}, park.MovePen{Pen: pen, By: park.Cell{Y: 99}},
		},
		park.InTheWay:     {park.PlacePiece{Kind: "oak", At: at(10, 0)}, park.MovePen{Pen: pen, By: park.Cell{X: 9}}},
		park.PenSplit:     {park.CutPen{Pen: pen, From: at(2, 0), To: at(2, 2)}},
		park.PenTooSmall:  {park.DrawPen{From: at(9, 9), To: at(9, 11)}},
		park.PenApart:     {park.ExtendPen{Pen: pen, From: at(0, 4), To: at(3, 6)}},
		park.PenFull:      {park.PlacePiece{Kind: "pond", At: at(0, 0)}},
		park.OnFence:      {park.PlacePiece{Kind: "pond", At: at(4, 0)}},
		park.NotInPens:    {park.PlacePiece{Kind: "bench", At: at(0, 0)}},
		park.NeedsPath:    {park.PlacePiece{Kind: "ice_cream", At: at(12, 9)}},
		park.LevelTooLow:  {park.PlacePiece{Kind: "baobab", At: at(12, 9)}},
		park.NotWon:       {park.PlacePiece{Kind: "statue", At: at(12, 9)}},
		park.OnlyOne:      {park.PlacePiece{Kind: park.Barn, At: at(12, 9)}},
		park.Needed:       {park.RemovePiece{Piece: barn}},
		park.NotForSale:   {park.BuyPlot{Plot: 0}, park.BuyPlot{Plot: -1}, park.BuyPlot{Plot: park.PlotAt(at(0, 0))}},
		park.WrongHabitat: {park.MoveAnimal{Animal: penguin, Pen: pen}},
		park.BarnFull:     {park.MoveAnimal{Animal: elephant}},
		park.NoSuchThing: {
			park.RemovePen{Pen: 99}, park.PlacePiece{Kind: "ufo"}, park.SetHabitat{Pen: pen, Habitat: "moon"},
		},
		park.NoTrail:       {park.PaveTrail{At: at(9, 9)}},
		park.NoChange:      {paint(park.Paving, 7, 5, 7, 6), nil},
		park.NothingToRedo: {park.Redo{}},
	} {
		for _, e := range edits {
			s.refused(e, why)
		}
	}
}

func TestTheGateCannotBeWalledIn(t *testing.T) {
	s := newSite(t)
	s.do(paint(park.Flowers, 6, 13, 6, 15), paint(park.Flowers, 9, 13, 9, 15))
	s.refused(park.DrawPen{From: at(7, 12), To: at(8, 13)}, park.GateBlocked)
}

func TestAPathOverWaterIsABridgeWhicheverCameFirst(t *testing.T) {
	s := newSite(t)
	s.do(paint(park.Water, 1, 0, 1, 2), paint(park.Gravel, 0, 1, 4, 1), paint(park.Water, 3, 0, 3, 2))
	s.shows(".~.~.", "#=#=#", ".~.~.")
	s.do(paint(park.Brick, 0, 1, 4, 1), paint(park.Lawn, 0, 1, 4, 1))
	s.shows(".~.~.", ".~.~.", ".~.~.")
	s.do(paint(park.Lawn, 0, 0, 4, 2))
	equal(t, "spent in all", s.spent, 0)
}

func TestAPenMovesWithItsContentsForNothing(t *testing.T) {
	s := newSite(t)
	pen := s.pen(0, 0, 2, 1)
	s.place("acacia", 0, 0)
	s.do(paint(park.Water, 2, 1, 2, 1))
	zebra := s.arrive("zebra")
	plan := s.do(park.MovePen{Pen: pen, By: park.Cell{X: 1, Y: 1}})
	s.shows("....", ".Poo", ".oo~")
	equal(t, "price", plan.Price, 0)
	equal(t, "home", s.resident(zebra).Pen, pen)
	equal(t, "hearts", s.resident(zebra).Hearts, 1)
	s.do(park.RemovePen{Pen: pen})
	equal(t, "spent in all", s.spent, 0)
}

func TestLandAndShopsGetDearer(t *testing.T) {
	s := newSite(t)
	first := s.do(park.BuyPlot{Plot: park.PlotAt(at(-1, 0))})
	second := s.do(park.BuyPlot{Plot: park.PlotAt(at(-9, 0))})
	equal(t, "second plot", second.Price, 4*first.Price)
	s.do(paint(park.Paving, 0, 0, 5, 0))
	shop := s.place("ice_cream", 0, 1)
	equal(t, "second shop", s.do(park.PlacePiece{Kind: "ice_cream", At: at(1, 1)}).Price, 900)
	s.refused(park.PlacePiece{Kind: "ice_cream", At: at(2, 1)}, park.NothingMore)
	equal(t, "refund", s.do(park.RemovePiece{Piece: shop}).Price, -300)
}

func TestBuildingNeverLosesAnAnimal(t *testing.T) {
	s := newSite(t)
	pen := s.pen(0, 0, 2, 2)
	last := s.arrive("zebra", "zebra", "zebra")
	cut := s.do(park.CutPen{Pen: pen, From: at(0, 0), To: at(0, 2)})
	equal(t, "the last to come moves out", slices.Equal(cut.Moved, []park.Home{{Animal: last}}), true)
	s.do(park.RemovePen{Pen: pen})
	s.arrive("zebra")
	inBarn, stalls := s.View().Barn()
	equal(t, "in a barn with no stall", [2]int{inBarn, stalls}, [2]int{4, 0})

	s.do(park.Undo{}, park.Undo{})
	inBarn, _ = s.View().Barn()
	equal(t, "left in the barn after undoing", inBarn, 1)
	equal(t, "a new pen takes it", len(s.do(park.DrawPen{From: at(5, 0), To: at(7, 2)}).Moved), 1)

	s.do(park.BuyStall{}, park.MoveAnimal{Animal: last})
	s.pen(9, 0, 11, 2)
	equal(t, "one that was put in the barn stays", s.resident(last).Pen, 0)
}

func TestAnEmptyPenTakesItsFirstArrivalsHabitatUnlessOneWasChosen(t *testing.T) {
	s := newSite(t)
	polar := s.do(park.DrawPen{From: at(0, 0), To: at(2, 2), Habitat: fauna.Polar}).Pen
	open := s.pen(4, 0, 6, 2)
	equal(t, "places for penguins, with a frog on its way", s.Vacancy("penguin", []fauna.SpeciesID{"frog"}).Places, 9)
	equal(t, "the penguin's pen", s.resident(s.arrive("penguin")).Pen, polar)
	equal(t, "the frog's pen", s.resident(s.arrive("frog")).Pen, open)
	pen, _ := s.View().Pen(open)
	equal(t, "its habitat", pen.Habitat, fauna.Wetland)
	equal(t, "the zebra's pen", s.resident(s.arrive("zebra")).Pen, 0)
}

func TestUndoGoesBackFiftySteps(t *testing.T) {
	s := newSite(t)
	var revisions []uint64
	for i := range park.HistorySteps + 5 {
		revisions = append(revisions, s.View().Revision())
		s.place("shrub", i%16, i/16)
	}
	end, spent := s.View().Revision(), s.spent
	for _, revision := range slices.Backward(revisions[5:]) {
		s.do(park.Undo{})
		equal(t, "revision", s.View().Revision(), revision)
	}
	s.refused(park.Undo{}, park.NothingToUndo)
	for range park.HistorySteps {
		s.do(park.Redo{})
	}
	equal(t, "revision", s.View().Revision(), end)
	equal(t, "spent", s.spent, spent)
}

func TestAViewOutlivesEdits(t *testing.T) {
	s := newSite(t)
	before := s.View()
	s.pen(0, 0, 3, 3)
	s.arrive("zebra")
	equal(t, "pens and animals", len(before.Pens())+len(slices.Collect(before.Residents())), 0)
	equal(t, "tile", before.Tile(at(0, 0)), park.Tile{Owned: true})
}

func TestClearTakesAllThatItCanInOneStep(t *testing.T) {
	s := newSite(t)
	s.pen(0, 0, 2, 1)
	s.pen(0, 3, 7, 4)
	s.pen(5, 0, 7, 1)
	s.do(paint(park.Water, 3, 0, 3, 2), paint(park.Paving, 0, 2, 7, 2))
	s.place("oak", 6, 0)
	s.place("oak", 1, 1)
	s.place(park.Barn, 8, 0)
	before := s.View().Revision()
	s.do(park.Clear{From: at(2, -5), To: at(9, 3)})
	s.shows(
		"oo......PP",
		"oP......PP",
		"##........",
		"oo........",
		"oooooooo..",
	)
	s.do(park.Undo{})
	equal(t, "revision", s.View().Revision(), before)
	s.do(park.Clear{From: at(3, 2), To: at(3, 4)})
	equal(t, "a pen that would be cut in two stays", s.View().Tile(at(3, 4)).Pen != 0, true)
	s.do(park.Clear{To: at(99, 99)})
	equal(t, "spent in all", s.spent, 0)
}

func TestAPieceSendsAnAnimalToAnotherPenBeforeItIsRefused(t *testing.T) {
	s := newSite(t)
	s.pen(0, 0, 2, 1)
	last := s.arrive("zebra", "zebra")
	tree := park.PlacePiece{Kind: "acacia", At: at(0, 0)}
	s.refused(tree, park.PenFull)
	other := s.pen(5, 0, 7, 1)
	equal(t, "moved", slices.Equal(s.do(tree).Moved, []park.Home{{Animal: last, Pen: other}}), true)
}

func TestAnimalsWithAStallLeaveAQuarterOfAPenFree(t *testing.T) {
	s := newSite(t)
	s.arrive("zebra", "zebra", "zebra", "zebra")
	equal(t, "with no stall", len(s.do(park.DrawPen{From: at(0, 0), To: at(3, 2)}).Moved), 4)
	s.do(park.Undo{}, park.BuyStall{})
	equal(t, "with one", len(s.do(park.DrawPen{From: at(0, 0), To: at(3, 2)}).Moved), 3)
}

func TestKinMoveTogetherAsFarAsTheyFit(t *testing.T) {
	s := newSite(t)
	s.pen(0, 0, 4, 4)
	last := s.arrive("lion", "zebra", "zebra", "zebra")
	plan := s.do(park.MoveAnimal{Animal: last, Pen: s.pen(7, 0, 9, 1), Kin: true})
	equal(t, "moved", len(plan.Moved), 2)
	equal(t, "the one named is among them", plan.Moved[1].Animal, last)
}
