package zoo

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/game/park"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/panels/trade"
	"zooroute/scenes/panels/zoo"
	"zooroute/scenes/zoo/layout"
	"zooroute/scenes/zoo/thing"
	"zooroute/ui"
	"zooroute/ui/input"
	"zooroute/ui/iso"
)

// pick finds what a screen pixel shows. A near miss still finds an animal or a visitor, since some are
// thin and fingers are not, and anything else answers for all its ground.
func (z *Zoo) pick(pixel image.Point) (found thing.Thing) {
	if owner, ok := z.stage.Pick(pixel); ok {
		return thing.Of(owner)
	}
	const animalBody, visitorBody = .45, .28 // in cells of the ground that they hide
	under, nearest := z.Camera.ToGround(iso.PixelCentre(pixel)), .6
	for _, a := range z.herd.All() {
		if d := a.At().Distance(under.Moved(animalBody, animalBody)); d < nearest {
			found, nearest = a.Thing(), d
		}
	}
	if found.Kind != thing.Nothing {
		return found
	}
	if group := z.crowd.Near(under.Moved(visitorBody, visitorBody), .4); group != 0 {
		return thing.OfVisitors(group)
	}
	return z.thingOn(layout.CellAt(under))
}

// thingOn is what a cell belongs to.
func (z *Zoo) thingOn(c park.Cell) thing.Thing {
	v := z.census.park
	switch tile := v.Tile(c); {
	case tile.Owned && tile.Piece != 0:
		return thing.OfPiece(tile.Piece)
	case tile.Pen != 0:
		return thing.OfPen(tile.Pen)
	case !c.Inside() || !z.atHome():
	case v.Wear(c) >= park.TrailWear:
		return thing.OfTrail(c)
	case v.ForSale(park.PlotAt(c)):
		return thing.OfPlot(park.PlotAt(c))
	}
	return thing.Thing{}
}

// AnimalBounds is the box in which an animal was last drawn. It is empty if that was out of view.
func (z *Zoo) AnimalBounds(id fauna.AnimalID) image.Rectangle {
	return z.stage.Bounds(thing.OfAnimal(id).Owner())
}

// spot is where a thing stands. An animal that is not on show is in the barn.
func (z *Zoo) spot(t thing.Thing) (iso.Ground, bool) {
	v := z.census.park
	switch t.Kind {
	case thing.Animal:
		if a := z.herd.Find(t.Animal()); a != nil {
			return a.At(), true
		}
		_, lives := v.Resident(t.Animal())
		barn, _ := v.PieceOf(park.Barn)
		return layout.AreaOf(barn.Area()).Centre(), lives
	case thing.Visitors:
		return z.crowd.At(t.Visitors())
	case thing.Pen:
		pen, ok := v.Pen(t.Pen())
		return layout.Centre(pen.Middle), ok
	case thing.Piece:
		piece, ok := v.Piece(t.Piece())
		return layout.AreaOf(piece.Area()).Centre(), ok
	case thing.Trail:
		return layout.Centre(t.Trail()), true
	case thing.Plot:
		return layout.SaleSign(v, t.Plot()), true
	}
	return layout.Gate(), t.Kind == thing.Gate
}

func (z *Zoo) point(in *input.State, capture ui.Capture) {
	var pointed thing.Thing
	if !capture.Pointer && (in.Hovering || in.Clicked) {
		pointed = z.pick(in.Pointer)
	}
	z.aimed.Update(in, pointed, z.HUD.Showing())
	z.hovered, z.pointer = thing.Thing{}, in.Pointer
	if in.Hovering && !in.Dragging {
		z.hovered = pointed
	}
	shape := ebiten.CursorShapeDefault
	if capture.Hand || z.hovered.Kind != thing.Nothing {
		shape = ebiten.CursorShapePointer
	}
	ebiten.SetCursorShape(shape)

	switch {
	case capture.Pointer:
	case in.RightClicked:
		z.HUD.Close()
	case in.Clicked:
		z.click(pointed)
	}
}

func (z *Zoo) click(t thing.Thing) {
	switch {
	case t.Kind == thing.Nothing:
		z.HUD.Close()
	case t.Kind == thing.Visitors:
		z.Sound.Play("sounds/click")
		z.ask(t)
	case !z.atHome():
		z.Sound.Play("sounds/click")
		title, about := z.describe(t)
		z.speech = speech{t, title, about, bannerUpdates}
	case t.Kind == thing.Animal && z.HUD.Showing() == z.panelOf(t):
		z.Do(game.Pet{Animal: t.Animal()})
	default:
		z.Sound.Play("sounds/click")
		z.HUD.Open(z.panelOf(t))
	}
}

func (z *Zoo) panelOf(t thing.Thing) kit.Panel {
	switch t.Kind {
	case thing.Animal:
		return zoo.Animal{Animal: t.Animal()}
	case thing.Pen:
		return zoo.Pen{Pen: t.Pen()}
	case thing.Piece:
		return z.HUD.Zoo.PanelOf(t.Piece())
	case thing.Trail:
		return zoo.Trail{At: t.Trail()}
	case thing.Plot:
		return zoo.Plot{Plot: t.Plot()}
	}
	return zoo.Home{}
}

// selected is the thing whose panel is open.
func (z *Zoo) selected() thing.Thing {
	if !z.atHome() {
		return thing.Thing{}
	}
	switch p := z.HUD.Showing().(type) {
	case zoo.Animal:
		return thing.OfAnimal(p.Animal)
	case trade.Sale:
		return thing.OfAnimal(p.Animal)
	case zoo.Nursery:
		nursery, _ := z.census.park.PieceOf(park.Nursery)
		return thing.OfPiece(nursery.ID)
	case zoo.Barn:
		barn, _ := z.census.park.PieceOf(park.Barn)
		return thing.OfPiece(barn.ID)
	case zoo.Rehome:
		return thing.OfAnimal(p.Animal)
	case zoo.Pen:
		return thing.OfPen(p.Pen)
	case zoo.Piece:
		return thing.OfPiece(p.Piece)
	}
	return thing.Thing{}
}
