package build

import (
	"image"
	"slices"

	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/game/park"
)

// Proposal is what the gesture would do if it were finished now.
type Proposal struct {
	// Command is nil while the gesture asks for nothing.
	Command game.Building
	park.Plan
	// Piece is the ghost of one that is placed or moved. Its ID is that of the moved one, or 0.
	Piece park.Piece
	// Target is what the tool is on: what it would remove, pick up or copy, or has picked up.
	Target  Target
	Removes bool
	// Offered is set when the command is the open panel's, and not a gesture's.
	Offered bool

	reshapes bool           // the park is drawn as it would be
	doomed   []park.PieceID // would be removed
}

// Target is a thing of the park. One field at most is set.
type Target struct {
	Animal fauna.AnimalID
	Piece  park.PieceID
	Pen    park.PenID
}

// question is all that a proposal depends on.
type question struct {
	aimed, spent, spread bool
	at, piece            image.Point
	pointed              Pointed
	changes, revision    int
	coins                ledger.Coins
}

// Proposal is that of the last update.
func (t *Tools) Proposal() *Proposal { return &t.proposal }

// Revision rises whenever the tool or the proposal may have changed.
func (t *Tools) Revision() int { return t.revision + t.changes }

// propose asks the game again if anything has changed.
func (t *Tools) propose() {
	g := &t.gesture
	q := question{changes: t.changes}
	if g.aimed || t.subject.Offer != nil {
		q = question{
			g.aimed, g.spent, g.spread, halves(g.at), halves(g.at.Moved(g.load.grip.X, g.load.grip.Y)),
			g.pointed, t.changes, t.play.Game.Revision(), t.play.Game.Coins(),
		}
	}
	if q != t.asked {
		t.asked, t.proposal = q, t.proposed()
		t.revision++
	}
}

func (t *Tools) proposed() Proposal {
	g := &t.gesture
	switch mode := t.tool.Mode; {
	case t.subject.Offer != nil && mode == Look && !g.begun:
		offer := t.subject.Offer
		return Proposal{Command: offer, Plan: t.play.Game.Preview(offer), Offered: true, reshapes: true}
	case !g.aimed || g.spent:
	case g.load != load{}:
		return t.moving()
	case mode == Fence && g.begun:
		return t.fencing()
	case mode == Fence:
		return Proposal{Target: Target{Pen: t.park().Tile(g.cell()).Pen}}
	case mode == Paint:
		return t.painting()
	case mode == Place && t.tool.Kind != "":
		return t.placing()
	case mode == Remove:
		return t.removing()
	case mode == BuyLand && !t.park().Tile(g.cell()).Owned:
		return t.try(park.BuyPlot{Plot: park.PlotAt(g.cell())})
	case mode == Move, mode == Pipette:
		l := t.loadAtCursor()
		return Proposal{Target: Target{l.animal, l.piece.ID, l.pen}}
	}
	return Proposal{}
}

func (t *Tools) try(e park.Edit) Proposal {
	c := game.Build{Edit: e}
	return Proposal{Command: c, Plan: t.play.Game.Preview(c)}
}

func (t *Tools) reshape(e park.Edit) Proposal {
	p := t.try(e)
	p.reshapes = true
	return p
}

// Fits reports whether the park takes the command, though the wallet may not.
func (p *Proposal) Fits() bool { return p.Command != nil && p.After.Rules() != nil }

func (t *Tools) fencing() Proposal {
	from, to := t.gesture.from, t.gesture.cell()
	pen := t.park().Tile(from).Pen
	if pen == 0 {
		return t.reshape(park.DrawPen{From: from, To: to, Habitat: t.tool.Habitat})
	}
	if p := t.reshape(park.ExtendPen{Pen: pen, From: from, To: to}); len(p.Cells)+len(p.Faults) > 0 {
		p.Target.Pen = pen
		return p
	}
	return Proposal{Target: Target{Pen: pen}}
}

func (t *Tools) painting() Proposal {
	g, surface := &t.gesture, t.tool.Surface
	if !g.spread && len(g.stroke.earlier) == 0 && surface.IsPath() && t.park().Wear(g.cell()) >= park.TrailWear {
		if p := t.reshape(park.PaveTrail{At: g.cell(), Surface: surface}); p.Fits() {
			return p
		}
	}
	switch {
	case !g.begun:
		return t.try(park.Paint{Surface: surface, Cells: []park.Cell{g.cell()}})
	case t.tool.Fills:
		return t.reshape(park.Paint{Surface: surface, Cells: slices.Collect(park.Between(g.from, g.cell()).Cells())})
	}
	return t.reshape(park.Paint{Surface: surface, Cells: g.stroke.cells()})
}

func (t *Tools) moving() Proposal {
	g, v := &t.gesture, t.park()
	p, l := Proposal{}, g.load
	switch {
	case l.piece.ID != 0:
		p = t.fit(l.piece, g.at.Moved(l.grip.X, l.grip.Y))
		if p.Piece.At == l.piece.At && p.Piece.Turn == l.piece.Turn && p.Err == nil {
			p.Command = nil
		}
	case l.pen != 0 && g.cell() != g.from:
		p = t.reshape(park.MovePen{Pen: l.pen, By: g.cell().Sub(g.from)})
	case l.animal != 0:
		home, _ := v.Resident(l.animal)
		under, _ := t.pieceAtCursor()
		if to := v.Tile(g.cell()).Pen; under.Kind == park.Barn && home.Pen != 0 {
			p = t.try(park.MoveAnimal{Animal: l.animal})
			p.Cells = slices.Collect(under.Area().Cells())
		} else if to != 0 && to != home.Pen {
			p = t.try(park.MoveAnimal{Animal: l.animal, Pen: to})
		}
	}
	p.Target = Target{l.animal, l.piece.ID, l.pen}
	return p
}

// removing takes one thing for a click, and a rectangle for a drag.
func (t *Tools) removing() (p Proposal) {
	g := &t.gesture
	piece, onPiece := t.pieceAtCursor()
	switch tile := t.park().Tile(g.cell()); {
	case g.spread:
		p = t.clearing(g.from, g.cell())
	case onPiece:
		p = t.try(park.RemovePiece{Piece: piece.ID})
		p.Target.Piece = piece.ID
	case tile.Surface != park.Lawn:
		p = t.try(park.Paint{Cells: []park.Cell{g.cell()}})
	case tile.Pen != 0:
		p = t.try(park.RemovePen{Pen: tile.Pen})
		p.Target.Pen = tile.Pen
	}
	if p.Removes = true; !p.Fits() {
		return p
	}
	for piece := range t.park().Pieces() {
		if _, stays := p.After.Piece(piece.ID); !stays {
			p.doomed = append(p.doomed, piece.ID)
		}
	}
	return p
}

// clearing works on a pen alone if the rectangle starts and ends in it: on its water, or else on its
// shape. Any other takes all that it covers.
func (t *Tools) clearing(from, to park.Cell) Proposal {
	v := t.park()
	switch start := v.Tile(from); {
	case start.Pen == 0 || start.Pen != v.Tile(to).Pen:
	case start.Surface == park.Water:
		return t.reshape(park.Paint{Cells: slices.Collect(park.Between(from, to).Cells())})
	default:
		return t.reshape(park.CutPen{Pen: start.Pen, From: from, To: to})
	}
	return t.try(park.Clear{From: from, To: to})
}
