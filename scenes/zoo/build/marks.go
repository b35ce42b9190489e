package build

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/game/park"
	"zooroute/scenes/zoo/layout"
	"zooroute/ui/iso"
)

// DrawGround adds the marks that lie under the sprites to a batch that has begun.
func (t *Tools) DrawGround(batch *iso.Batch, camera *iso.Camera) {
	b, p, g := t.brush(batch, camera), &t.proposal, &t.gesture
	t.drawHeat(b)
	white, red := t.play.Colour("hover_white"), t.play.Colour("ui_danger")
	b.fill(slices.Collect(t.reach().Cells()), white.Faded(.22))
	cells, tone, wash := t.marked(), white, .3
	switch {
	case t.sketch.Refused && p.Command != nil:
		tone, wash = red, .35
	case t.sketch.Park != nil:
		wash = .16 // the ghost itself is there to be seen
	}
	b.fill(cells, tone.Faded(wash))
	t.drawBorder(b, cells, tone)
	if p.Err == nil { // these are only left out
		red = t.play.Colour("ui_ink").Faded(.5)
	}
	b.fill(p.Faults, red.Faded(.5))
	for _, c := range p.Faults {
		b.cross(c, white)
	}
	if g.spread && t.tool.Mode == Remove {
		b.dashes(park.Between(g.from, g.cell()), 3, white)
	}
	if g.aimed && !g.spent && p.Piece.Kind == "" && g.load.animal == 0 && t.showsCursor() {
		t.drawBorder(b, []park.Cell{g.cell()}, t.play.Colour("outline_outer"))
	}
}

// showsCursor is false where the pointer itself says enough.
func (t *Tools) showsCursor() bool {
	mode := t.tool.Mode
	return t.open && (t.device == Keyboard || mode != BuyLand && mode != Place && t.proposal.Target.Piece == 0)
}

// marked is the cells that the proposal is about.
func (t *Tools) marked() []park.Cell {
	p, v := &t.proposal, t.park()
	switch piece, onPiece := v.Piece(p.Target.Piece); {
	case p.Piece.Kind != "":
		return slices.Collect(p.Piece.Area().Cells())
	case onPiece:
		return slices.Collect(piece.Area().Cells())
	case p.Command == nil && p.Target.Pen != 0:
		return v.PenCells(p.Target.Pen)
	}
	return p.Cells
}

func (t *Tools) drawBorder(b brush, cells []park.Cell, colour iso.Colour) {
	b.outline(cells, 6, t.play.Colour("ui_shadow").Faded(.5))
	b.outline(cells, 3.5, colour)
}

// reach is how far the piece in hand, or the one selected, pleases animals. It is empty if none could like it.
func (t *Tools) reach() park.Rect {
	v, piece := t.park(), t.proposal.Piece
	if piece.Kind == "" {
		piece, _ = v.Piece(t.subject.Piece)
	}
	if kind, _ := v.Rules().Kind(piece.Kind); kind.Class != park.ForPens && !piece.Wild {
		return park.Rect{}
	}
	return piece.Area().Grown(park.Reach)
}

// DrawAbove paints the ghost of a piece and the labels, over the park and under the interface.
func (t *Tools) DrawAbove(screen *ebiten.Image, camera *iso.Camera) {
	t.play.Batch.Begin(screen, nil)
	b, reach := t.brush(t.play.Batch, camera), t.reach() // over the fences, since it goes through them
	b.dashes(reach, 5, t.play.Colour("ui_shadow").Faded(.7))
	b.dashes(reach, 2.5, t.play.Colour("hover_white"))
	t.drawGhost(camera)
	t.drawGains(camera)
	t.play.Batch.Flush()
	if t.Overlay == Hearts {
		t.drawHearts(screen, camera)
	}
}

// drawGhost hovers the piece in hand over its cells.
func (t *Tools) drawGhost(camera *iso.Camera) {
	p := &t.proposal
	if p.Piece.Kind == "" {
		return
	}
	sprite, paint := t.play.Atlas.Sprite(layout.SpriteOf(p.Piece.Kind)), iso.Paint{Unlit: 1, Fade: .1}
	if p.Err != nil {
		paint.Tint, paint.Bleach, paint.Fade = iso.White().Mix(t.play.Colour("ui_danger"), .7), .6, .12
	}
	lift := iso.Vec{Y: (7 + 2*math.Sin(4*t.play.Seconds())) * camera.Scale()}
	at := camera.ToScreen(middle(p.Piece.Area())).Sub(lift)
	pose := iso.Pose{Mirror: layout.Mirrored(p.Piece, sprite)}
	t.play.Batch.Stamp(sprite, layout.Frame(p.Piece, sprite), at, camera.Scale(), pose, paint)
}

// drawGains sets a heart over each pen that would win one.
func (t *Tools) drawGains(camera *iso.Camera) {
	p := &t.proposal
	var done []park.PenID
	for _, change := range p.Hearts {
		r, _ := p.After.Resident(change.Animal)
		if pen, ok := p.After.Pen(r.Pen); ok && change.To > change.From && !slices.Contains(done, pen.ID) {
			done = append(done, pen.ID)
			heart := t.play.Atlas.Sprite("icons/heart")
			size := (36 + 3*math.Sin(6*t.play.Seconds())) * camera.Density() / heart.Extent().X
			at := camera.ToScreen(middle(pen.Bounds)).Sub(iso.Vec{Y: 90 * camera.Scale()})
			t.play.Batch.Stamp(heart, 0, at, size, iso.Pose{}, iso.Paint{Unlit: 1})
		}
	}
}

// noteBounds keeps the box on the screen that the ghost's label must not cover.
func (t *Tools) noteBounds(camera *iso.Camera) {
	const carriedHeight = 150
	p, area, height := &t.proposal, around(t.gesture.cell(), 0), 20.
	piece, onPiece := t.park().Piece(p.Target.Piece)
	if p.Piece.Kind != "" {
		piece, onPiece = p.Piece, true
	}
	if onPiece {
		area, height = piece.Area(), t.play.Atlas.Sprite(layout.SpriteOf(piece.Kind)).Height()
	} else if p.Target.Animal != 0 {
		height = carriedHeight
	}
	pixel := func(x, y int) image.Point { return camera.ToScreen(corner(park.Cell{X: x, Y: y})).Round() }
	crown := camera.ToScreen(middle(area)).Y - height*camera.Scale()
	t.bounds = image.Rect(
		pixel(area.Min.X, area.Max.Y).X, min(pixel(area.Min.X, area.Min.Y).Y, int(crown)),
		pixel(area.Max.X, area.Min.Y).X, pixel(area.Max.X, area.Max.Y).Y)
}

// Bounds is the box on the screen around the ghost, or around the cursor.
func (t *Tools) Bounds() image.Rectangle { return t.bounds }
