package park_test

import (
	"testing"

	"zooroute/game/park"
)

func TestAPieceWithAnOriginIsSoldOnlyOnceWon(t *testing.T) {
	s := newSite(t)
	s.rules.Kinds = append(s.rules.Kinds, park.Kind{
		ID: "buoy", Class: park.ForGardens, Size: park.Size{1, 1}, Price: 30, From: park.Origin{Landmark: "lighthouse"},
	})
	s.refused(park.PlacePiece{Kind: "buoy", At: at(12, 9)}, park.Locked)
	s.terms.Prizes = []park.KindID{"buoy"}
	s.do(park.PlacePiece{Kind: "buoy", At: at(12, 9)}, park.PlacePiece{Kind: "buoy", At: at(13, 9)})
}
