package build

import (
	"cmp"
	"math"
	"slices"

	"zooroute/game/park"
	"zooroute/scenes/zoo/layout"
	"zooroute/ui/iso"
)

func (t *Tools) placing() Proposal {
	kind, _ := t.park().Rules().Kind(t.tool.Kind)
	return t.fit(park.Piece{Kind: kind.ID, Size: kind.Size}, t.gesture.at)
}

// fit proposes a piece over a point: centred on it if it can stand there, or else wherever it can
// and still covers it. If it can stand nowhere, the centred one gives the reason.
func (t *Tools) fit(piece park.Piece, over iso.Ground) (centred Proposal) {
	piece.Size, piece.Turn = piece.Size.Turned(t.tool.Turn-piece.Turn), t.tool.Turn
	for i, at := range corners(piece.Size, over) {
		ghost := piece
		ghost.At = at
		ghost.Turn = t.facing(ghost)
		var edit park.Edit = park.PlacePiece{Kind: ghost.Kind, At: at, Turn: ghost.Turn}
		if piece.ID != 0 {
			edit = park.MovePiece{Piece: piece.ID, At: at, Turn: ghost.Turn}
		}
		p := t.try(edit)
		if p.Piece = ghost; p.Fits() {
			return p
		}
		if i == 0 {
			centred = p
		}
	}
	return centred
}

// corners lists where a piece of a size covers a point, the best centred first.
func corners(size park.Size, over iso.Ground) (all []park.Cell) {
	under := layout.CellAt(over)
	for y := range size[1] {
		for x := range size[0] {
			all = append(all, under.Sub(park.Cell{X: x, Y: y}))
		}
	}
	offCentre := func(c park.Cell) float64 {
		return math.Hypot(float64(c.X)+float64(size[0])/2-over.X, float64(c.Y)+float64(size[1])/2-over.Y)
	}
	slices.SortStableFunc(all, func(a, b park.Cell) int { return cmp.Compare(offCentre(a), offCentre(b)) })
	return all
}

// facing turns a shop or a bench to the path beside it, unless the player has turned it.
func (t *Tools) facing(piece park.Piece) park.Turn {
	v := t.park()
	kind, _ := v.Rules().Kind(piece.Kind)
	if t.tool.Turned || kind.Class != park.Shop && kind.Class != park.ForVisitors {
		return piece.Turn
	}
	area := piece.Area()
	for quarters := range park.Turn(4) {
		if piece.Size.Turned(quarters) != piece.Size {
			continue
		}
		turn := (piece.Turn + quarters) % 4
		for c := range area.Cells() {
			if next := c.Neighbours()[turn]; !area.Contains(next) && v.Tile(next).Surface.IsPath() {
				return turn
			}
		}
	}
	return piece.Turn
}
