package layout

import (
	"testing"

	"zooroute/internal/gametest"
	"zooroute/ui/iso"
)

func TestWhatStandsAroundAPieceIsSortedOnItsOwnSide(t *testing.T) {
	g := gametest.OddPark(t)
	v := g.Park(g.Player())
	var depths Depths
	depths.Read(v)
	oblongs := 0
	for p := range v.Pieces() {
		if p.Size[0] != p.Size[1] {
			oblongs++
		}
		area := AreaOf(p.Area())
		for along := .05; along < 1; along += .1 {
			for _, gap := range []float64{0, .4} {
				for at, before := range map[iso.Ground]bool{
					area.At(along, 1).Moved(0, gap): true, area.At(1, along).Moved(gap, 0): true,
					area.At(along, 0).Moved(0, -gap): false, area.At(0, along).Moved(-gap, 0): false,
				} {
					free := v.Tile(CellAt(at)).Piece == 0 || gap == 0
					if free && depth(at)+depths.Ahead(at) > depth(area.Centre()) != before {
						t.Fatalf("%.2f is on the wrong side of the %s at %v", at, p.Kind, area)
					}
				}
			}
		}
	}
	if oblongs < 4 {
		t.Errorf("the park has only %d oblong pieces", oblongs)
	}
}
