package zoo

import (
	"cmp"
	"slices"

	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/game/park"
	"zooroute/scenes/panels/building"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/zoo/build"
	"zooroute/ui"
	"zooroute/world"
)

func (g *Group) park() park.View { return g.Grounds.Park(world.Home) }

// PanelOf is the panel of a piece.
func (g *Group) PanelOf(id park.PieceID) kit.Panel {
	switch piece, _ := g.park().Piece(id); piece.Kind {
	case park.Nursery:
		return Nursery{}
	case park.Barn:
		return Barn{}
	}
	return Piece{id}
}

// Subject is what the tools should show of the open panel.
func (g *Group) Subject() build.Subject {
	switch p := g.Showing().(type) {
	case Piece:
		return build.Subject{Piece: p.Piece}
	case interface{ command() game.Building }:
		return build.Subject{Offer: p.command()}
	}
	return build.Subject{}
}

// enter shows the park with a panel, which may be nil.
func (g *Group) enter(p kit.Panel) {
	g.Stage.ShowZoo()
	g.Open(p)
}

// lookAtPen brings a pen into view, or for 0 the barn, if the park is on show.
func (g *Group) lookAtPen(id park.PenID) {
	if !g.Stage.InZoo() {
		return
	}
	if pen, ok := g.park().Pen(id); ok {
		g.Tools.LookAt(pen.Middle)
	} else if barn, ok := g.park().PieceOf(park.Barn); ok {
		g.Tools.LookAt(barn.Area().Middle())
	}
}

// StartPen takes the Fence tool to free land.
func (g *Group) StartPen() {
	g.Building.Use(build.Fence)
	if plan := g.Grounds.Preview(game.BuildEnclosure{}); plan.Pen != 0 && len(plan.Plots) == 0 {
		pen, _ := plan.After.Pen(plan.Pen)
		g.Tools.LookAt(pen.Middle)
	}
}

// StartPath takes the brush to the pen that has least path around it.
func (g *Group) StartPath() {
	g.Building.PaintPath()
	if pens := g.park().Pens(); len(pens) > 0 {
		g.lookAtPen(slices.MinFunc(pens, func(a, b park.Pen) int { return cmp.Compare(a.Frontage, b.Frontage) }).ID)
	}
}

// StartLand takes the tool that buys plots to the one for sale that is nearest the gate.
func (g *Group) StartLand() {
	g.Building.Use(build.BuyLand)
	v, gate, least := g.park(), park.Gate().Middle(), 2*park.Side
	for plot := range park.Plots {
		if at := plot.Area().Middle(); v.ForSale(plot) && at.Distance(gate) < least {
			least = at.Distance(gate)
			g.Tools.LookAt(at)
		}
	}
}

// StartHeart opens the palette for an animal that is known to want a piece.
func (g *Group) StartHeart() {
	v := g.park()
	for r := range v.Residents() {
		if likings := v.Likings(r.Animal); r.Pen != 0 && slices.ContainsFunc(likings[:], wantsPiece) {
			g.findLiked(r)
			return
		}
	}
	g.Open(building.Palette{})
}

func wantsPiece(l park.Liking) bool { return l.Known && !l.Met && (l.Tag != "" || l.Piece != "") }

func (g *Group) findLiked(r park.Resident) {
	g.enter(building.Palette{LikedBy: r.Species})
	g.lookAtPen(r.Pen)
}

// residents lists the animals of a pen, or for 0 those of the barn.
func (g *Group) residents(pen park.PenID) []fauna.Animal {
	v := g.park()
	return slices.DeleteFunc(g.Herd.Animals(), func(a fauna.Animal) bool {
		r, ok := v.Resident(a.ID)
		return !ok || r.Pen != pen
	})
}

// removeButton shows the refund, and closes the panel of what has gone.
func (g *Group) removeButton(id ui.ID, e park.Edit) *ui.Node {
	c := game.Build{Edit: e}
	label := g.Text("park.remove")
	if plan := g.Grounds.Preview(c); plan.Price < 0 {
		label += " +" + g.Coins(-plan.Price)
	}
	return g.CommandButton(id, label, c, g.Closer(c)).Kind(ui.Secondary).WithIcon("icons/erase").Grow()
}

func (g *Group) moveButton(id ui.ID, piece park.PieceID, pen park.PenID) *ui.Node {
	return ui.Button(id, g.Text("build.move"), func() {
		g.enter(nil)
		g.Tools.Lift(piece, pen)
	}).Kind(ui.Secondary).WithIcon("icons/move").Grow()
}
