package build

import (
	"image"
	"math"

	"zooroute/game/fauna"
	"zooroute/game/park"
	"zooroute/scenes/zoo/layout"
	"zooroute/ui/iso"
)

// gesture is one use of a tool, whatever the device.
type gesture struct {
	aimed   bool // there is a cursor
	at      iso.Ground
	pointed Pointed
	spent   bool // the tool has just acted on this cell, and shows no ghost until it leaves

	begun  bool
	from   park.Cell
	spread bool // it has left the cell where it began
	stroke stroke
	load   load
}

// load is what the Move tool has picked up.
type load struct {
	animal fauna.AnimalID
	pen    park.PenID
	piece  park.Piece
	grip   iso.Ground // from the cursor to the piece's middle, so that it does not jump when picked up
}

func (g *gesture) cell() park.Cell { return layout.CellAt(g.at) }

func middle(r park.Rect) iso.Ground { return layout.AreaOf(r).Centre() }

// aim moves the cursor.
func (t *Tools) aim(at iso.Ground, pointed Pointed) {
	const last = park.Side - 1e-6
	g, was := &t.gesture, t.gesture.cell()
	g.aimed, g.pointed = true, pointed
	g.at = iso.Ground{X: min(max(at.X, 0), last), Y: min(max(at.Y, 0), last)}
	if g.begun && t.tool.Mode == Paint && g.stroke.follow(g.at) {
		t.changes++
	}
	if g.cell() == was {
		return
	}
	g.spent, g.spread = false, g.begun
	if g.begun && g.load.animal == 0 {
		t.play.Sound.Play("sounds/draw")
	}
}

// Nudge moves the cursor by a cell.
func (t *Tools) Nudge(by park.Cell) {
	g := &t.gesture
	if g.begun && t.tool.Mode == Paint && !t.tool.Fills {
		g.stroke.step(g.stroke.head().Add(by))
		t.aim(layout.Centre(g.stroke.head()), Pointed{})
		t.changes++
	} else {
		t.aim(g.at.Moved(float64(by.X), float64(by.Y)), Pointed{})
	}
	t.lookout.follows = true
}

// begin starts a gesture at the cursor. The Move tool needs something there to pick up.
func (t *Tools) begin() {
	g := &t.gesture
	g.from, g.spread, g.spent, g.begun = g.cell(), false, false, true
	switch t.tool.Mode {
	case Paint:
		g.stroke = g.stroke.resumed(g.from)
	case Move, Look:
		g.load = t.loadAtCursor()
		g.begun = g.load != load{}
		t.tool.Turn, t.tool.Turned = g.load.piece.Turn, false
	}
	t.changes++
}

func (t *Tools) loadAtCursor() load {
	g := &t.gesture
	if g.pointed.Animal != 0 {
		return load{animal: g.pointed.Animal}
	}
	if piece, ok := t.pieceAtCursor(); ok {
		to := middle(piece.Area())
		return load{piece: piece, grip: iso.Ground{X: to.X - g.at.X, Y: to.Y - g.at.Y}}
	}
	return load{pen: t.park().Tile(g.cell()).Pen}
}

// pieceAtCursor prefers the piece whose picture is pointed at to the one that stands on the cell.
func (t *Tools) pieceAtCursor() (park.Piece, bool) {
	v := t.park()
	if piece, ok := v.Piece(t.gesture.pointed.Piece); ok {
		return piece, true
	}
	return v.Piece(v.Tile(t.gesture.cell()).Piece)
}

// Lift takes the Move tool, with a piece or a pen already picked up.
func (t *Tools) Lift(piece park.PieceID, pen park.PenID) {
	t.Use(Move)
	t.lookout.wantsCursor = false
	g := gesture{aimed: true, begun: true}
	if p, ok := t.park().Piece(piece); ok {
		g.at, g.load.piece, t.tool.Turn, t.tool.Turned = middle(p.Area()), p, p.Turn, false
	} else if p, ok := t.park().Pen(pen); ok {
		g.at, g.load.pen = layout.Centre(p.Middle), pen
	}
	g.from = g.cell()
	t.gesture = g
}

// Turn gives the piece in hand a quarter turn.
func (t *Tools) Turn() {
	if t.propose(); t.proposal.Piece.Kind != "" {
		t.tool.Turn = t.proposal.Piece.Turn
	}
	t.tool.Turn, t.tool.Turned, t.gesture.spent = (t.tool.Turn+1)%4, true, false
	t.play.Sound.Play("sounds/draw")
	t.changes++
}

// Turns reports whether there is a piece in hand.
func (t *Tools) Turns() bool {
	return t.tool.Mode == Place && t.tool.Kind != "" || t.gesture.load.piece.ID != 0
}

// Confirm gives the command that the ghost stands for. If it is refused, the ghost stays to be put right.
func (t *Tools) Confirm() {
	if t.tool.Mode == Pipette {
		t.sample()
		return
	}
	t.propose()
	p := t.proposal
	if p.Command == nil || p.Offered {
		t.Cancel()
		return
	}
	if p.Err != nil { // the ghost has said why
		t.play.Sound.Play("sounds/refusal")
		return
	}
	t.play.Do(p.Command)
	if p.Target.Animal != 0 { // the scene sounds the changes of the layout
		t.play.Sound.Play("sounds/place")
	}
	t.Cancel()
	t.gesture.spent = true
}

// drop finishes a drag. A refused ghost goes with it, so the game is left to say why.
func (t *Tools) drop() {
	if t.propose(); t.proposal.Err == nil {
		t.Confirm()
		return
	}
	t.play.Do(t.proposal.Command)
	t.Cancel()
}

// Cancel ends the gesture, and keeps the tool. A finger leaves no cursor behind.
func (t *Tools) Cancel() {
	t.gesture = gesture{aimed: t.gesture.aimed && t.device != Finger, at: t.gesture.at}
	t.press.role = ignored
	t.changes++
}

// back leaves one thing: the gesture, or else the tool, or else building.
func (t *Tools) back() {
	switch {
	case t.gesture.begun:
		t.Cancel()
	case t.tool.Mode != Look:
		t.Use(Look)
	default:
		t.Close()
	}
}

// sample takes the tool that would make what is under the cursor.
func (t *Tools) sample() {
	if tool, ok := t.sampled(); ok {
		t.Take(tool)
		t.gesture.spent, t.lookout.wantsCursor = true, false
		t.play.Sound.Play("sounds/click")
	}
}

func (t *Tools) sampled() (Tool, bool) {
	v, tool := t.park(), t.tool
	tile := v.Tile(t.gesture.cell())
	if piece, ok := t.pieceAtCursor(); ok {
		tool.Mode, tool.Kind, tool.Turn, tool.Turned = Place, piece.Kind, piece.Turn, false
	} else if tile.Surface != park.Lawn {
		tool.Mode, tool.Surface = Paint, tile.Surface
	} else if pen, ok := v.Pen(tile.Pen); ok {
		tool.Mode, tool.Habitat = Fence, pen.Habitat
	}
	return tool, tool.Mode != Pipette
}

// halves is a position to the nearest half cell, which is as finely as any tool aims.
func halves(g iso.Ground) image.Point {
	return image.Pt(int(math.Floor(2*g.X)), int(math.Floor(2*g.Y)))
}
