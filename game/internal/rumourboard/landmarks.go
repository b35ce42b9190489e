package rumourboard

import (
	"slices"

	"zooroute/game/rumour"
)

// ReviewLandmarks drops the pins of landmarks that were found in passing, and if asked keeps one on
// the nearest reserve that the fog still hides.
func (b *Board) ReviewLandmarks(leadToReserve bool) {
	pins := len(*b.Pins)
	b.Pins.drop(func(r rumour.Rumour) bool { return r.OfLandmark() && b.World.Explored(r.Cell) && !b.Following(r.ID) })
	if len(*b.Pins) < pins {
		b.Revise()
	}
	if leadToReserve {
		b.leadTo(rumour.Reserve)
	}
}

// leadTo pins a hidden reserve or lesser landmark, unless one is pinned already.
func (b *Board) leadTo(kind rumour.Kind) (pinned bool) {
	if b.Hidden == nil || slices.ContainsFunc(*b.Pins, func(r rumour.Rumour) bool { return r.Kind == kind }) {
		return false
	}
	l, hidden := b.Hidden(kind == rumour.Reserve)
	if hidden {
		b.spread(rumour.Rumour{Kind: kind, Cell: l.Cell})
	}
	return hidden
}
