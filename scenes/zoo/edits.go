package zoo

import (
	"zooroute/assets/skin"
	"zooroute/game/park"
	"zooroute/scenes/zoo/layout"
	"zooroute/scenes/zoo/thing"
)

// greetEdit gives a pop, a puff and a sound to whatever differs between two layouts. It compares them,
// so an undo or an arranged pen is greeted like anything else.
func (z *Zoo) greetEdit(old, now park.View) {
	placed, removed := z.greetPieces(old, now)
	drawn, cleared := z.greetGround(old, now)
	for _, pen := range now.Pens() {
		if was, _ := old.Pen(pen.ID); was.Bounds != pen.Bounds || was.Cells != pen.Cells || was.Habitat != pen.Habitat {
			z.pop(thing.OfPen(pen.ID))
			placed = placed || pen.Cells >= was.Cells
		}
	}
	for p := range park.Plots {
		if now.Owns(p) && !old.Owns(p) {
			z.effects.Confetti(layout.SaleSign(old, p))
			z.effects.Puff(layout.AreaOf(p.Area()), 48)
			placed = true
		}
	}
	var sound skin.Name
	switch {
	case placed:
		sound = "sounds/place"
	case drawn:
		sound = "sounds/draw"
	case removed || cleared:
		sound = "sounds/remove"
	}
	if sound != "" && z.atHome() {
		z.Sound.Play(sound)
	}
}

func (z *Zoo) pop(t thing.Thing) {
	if !z.Settings().ReducedMotion {
		z.scenery.fixtures.Pop(t)
	}
}

func (z *Zoo) greetPieces(old, now park.View) (placed, removed bool) {
	puff := func(p park.Piece) { z.effects.Puff(layout.AreaOf(p.Area()), 5*(p.Size[0]+p.Size[1])) }
	for p := range now.Pieces() {
		if was, _ := old.Piece(p.ID); was != p {
			z.pop(thing.OfPiece(p.ID))
			puff(p)
			z.herd.Notice(p)
			placed = true
		}
	}
	for p := range old.Pieces() {
		if _, stands := now.Piece(p.ID); !stands {
			puff(p)
			removed = true
		}
	}
	return placed, removed
}

func (z *Zoo) greetGround(old, now park.View) (drawn, cleared bool) {
	var changed []park.Cell
	for c := range (park.Rect{Max: park.Cell{X: park.Side, Y: park.Side}}).Cells() {
		was, is := old.Tile(c), now.Tile(c)
		if was.Surface == is.Surface && was.Bridge == is.Bridge && was.Pen == is.Pen {
			continue
		}
		bare := is.Surface == park.Lawn && is.Pen == 0
		changed, drawn, cleared = append(changed, c), drawn || !bare, cleared || bare
	}
	const mostCells = 40 // that raise dust
	for i := 0; i < len(changed); i += 1 + len(changed)/mostCells {
		z.effects.Puff(layout.CellArea(changed[i]), 3)
	}
	return drawn, cleared
}
