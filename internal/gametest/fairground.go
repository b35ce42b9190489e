package gametest

import (
	"testing"

	"zooroute/game"
	"zooroute/game/park"
)

// Fairground is a new game with every ride along one path, each at a turn.
func Fairground(t testing.TB, turn park.Turn) *game.Game {
	t.Helper()
	return builtPark(t, func(t testing.TB, p *park.Park) [][]park.Edit {
		edits, x := oddEdits(t, p)[:2], 17 // the land, and a path along y = 31
		for _, id := range []park.KindID{
			"swings", "spring_rider", "ferris_wheel", "little_train", "playground",
			"balloon", "carousel", "flying_carpet",
		} {
			kind, _ := p.View().Rules().Kind(id)
			at := park.Cell{X: x, Y: 31 - kind.Size[1-turn%2]}
			edits = append(edits, []park.Edit{park.PlacePiece{Kind: id, At: at, Turn: turn}})
			x += kind.Size[turn%2]
		}
		return edits
	})
}
