package game_test

import (
	"testing"

	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/park"
	"zooroute/internal/gametest"
)

func BenchmarkFullPark(b *testing.B) {
	g := gametest.FullPark(b, 1)
	setCoins(g, 1e9)
	pen := g.Park(g.Player()).Pens()[3]
	edit := game.Build{Edit: park.Paint{Surface: park.Lawn, Cells: []park.Cell{pen.Gate.Cell.Neighbours()[pen.Gate.Facing]}}}
	b.Run("preview", func(b *testing.B) {
		for b.Loop() {
			g.Preview(edit)
		}
	})
	b.Run("edit", func(b *testing.B) {
		for b.Loop() {
			for _, c := range []game.Command{edit, game.Build{Edit: park.Undo{}}} {
				if err := g.Do(c); err != nil {
					b.Fatal(err)
				}
				g.Survey(g.Player())
			}
		}
	})
	b.Run("minute", func(b *testing.B) {
		for b.Loop() {
			run(g, calendar.Minute)
		}
	})
}
