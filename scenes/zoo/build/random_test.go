package build

import (
	"math/rand/v2"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/game/park"
	"zooroute/ui/input"
)

// The devices, the tools and the buttons may interrupt one another in any order.
func TestWhateverCameBeforeTheGhostsPriceIsPaid(t *testing.T) {
	d, random := newDesk(t), rand.New(rand.NewPCG(1, 2))
	cell := func() park.Cell { return d.on(random.IntN(14)-3, random.IntN(14)-3) }
	kinds := d.park().Rules().Kinds
	keys := []ebiten.Key{ebiten.KeyEnter, ebiten.KeyEscape, ebiten.KeyArrowUp, ebiten.KeyArrowLeft}
	moves := []func(){
		func() { d.Use(Mode(random.IntN(int(BuyLand) + 1))) },
		func() {
			d.Take(Tool{Mode: Paint, Surface: park.Surface(1 + random.IntN(6)), Fills: random.IntN(2) == 0})
		},
		func() { d.Hold(kinds[random.IntN(12)].ID) },
		func() { d.Lift(d.park().Tile(cell()).Piece, d.park().Tile(cell()).Pen) },
		func() { d.hover(cell()) },
		func() { d.mouse(cell()) },
		func() { d.mouse(cell(), cell(), cell()) },
		func() { d.finger(cell()) },
		func() { d.finger(cell(), cell()) },
		func() { d.press(input.State{Touch: true, Fingers: 2}, cell(), cell()) },
		func() { d.keys(keys[random.IntN(len(keys))]) },
		func() { d.Nudge(step(1, 0)) },
		d.Turn, d.Undo, d.Redo, d.Cancel,
	}
	var paid int
	for range 4000 {
		moves[random.IntN(len(moves))]()
		d.propose()
		if p, coins := *d.Proposal(), d.coins(); p.Command != nil && p.Err == nil && random.IntN(3) == 0 {
			if d.Confirm(); d.coins() != coins-p.Price {
				t.Fatalf("%+v showed %d coins, and took %d", p.Command, p.Price, coins-d.coins())
			}
			paid++
		}
	}
	if paid < 50 {
		t.Errorf("only %d ghosts were confirmed", paid)
	}
}
