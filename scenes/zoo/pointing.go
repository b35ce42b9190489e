package zoo

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/scenes/panels/career"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/panels/trade"
	"zooroute/scenes/panels/zoo"
	"zooroute/scenes/zoo/plan"
	"zooroute/ui"
	"zooroute/ui/input"
	"zooroute/ui/iso"
)

// pick finds what a screen pixel shows. A near miss still finds an animal, since some are
// thin and fingers are not, and a plot answers for all its ground.
func (z *Zoo) pick(pixel image.Point) (thing plan.Thing) {
	if owner, ok := z.stage.Pick(pixel); ok {
		return plan.ThingOf(owner)
	}
	const bodyHeight = .45 // in cells of ground that it hides
	under, nearest := z.Camera.ToGround(iso.PixelCentre(pixel)), .7
	for _, b := range z.herd {
		if d := b.at.Distance(under.Moved(bodyHeight, bodyHeight)); d < nearest {
			thing, nearest = b.thing(), d
		}
	}
	for _, plot := range [...]struct {
		kind  plan.Kind
		reach float64
	}{{plan.PenPlot, 1.7}, {plan.ShopPlot, .9}} {
		if at, ok := z.spot(plan.Thing{Kind: plot.kind}); ok && at.Distance(under) < plot.reach {
			return plan.Thing{Kind: plot.kind}
		}
	}
	return thing
}

// AnimalBounds is the box in which an animal was last drawn. It is empty if that was out of view.
func (z *Zoo) AnimalBounds(id fauna.AnimalID) image.Rectangle {
	return z.stage.Bounds(animal(id).Owner())
}

func animal(id fauna.AnimalID) plan.Thing { return plan.Thing{Kind: plan.Animal, Index: int64(id)} }

// spot is where a thing stands.
func (z *Zoo) spot(t plan.Thing) (iso.Ground, bool) {
	if t.Kind == plan.Animal {
		if b := z.herd.find(fauna.AnimalID(t.Index)); b != nil {
			return b.at, true
		}
	}
	at, ok := z.spots[t]
	return at, ok
}

func (z *Zoo) point(in *input.State, capture ui.Capture) {
	var thing plan.Thing
	if !capture.Pointer {
		thing = z.pick(in.Pointer)
	}
	z.aimed.Update(in, thing, z.HUD.Showing())
	z.hovered = plan.Thing{}
	if in.Hovering && !in.Dragging {
		z.hovered = thing
	}
	shape := ebiten.CursorShapeDefault
	if capture.Hand || z.hovered.Kind != plan.Nothing {
		shape = ebiten.CursorShapePointer
	}
	ebiten.SetCursorShape(shape)

	switch {
	case capture.Pointer:
	case in.RightClicked, in.Clicked && thing.Kind == plan.Nothing:
		z.HUD.Close()
	case in.Clicked && thing.Kind == plan.Animal && z.HUD.Showing() == panelOf(thing):
		z.Do(game.Pet{Animal: fauna.AnimalID(thing.Index)})
	case in.Clicked:
		z.Sound.Play("sounds/click")
		z.HUD.Open(panelOf(thing))
	}
}

func panelOf(t plan.Thing) kit.Panel {
	switch t.Kind {
	case plan.Animal:
		return zoo.Animal{Animal: fauna.AnimalID(t.Index)}
	case plan.PenPlot:
		return zoo.EnclosurePlot{}
	case plan.ShopPlot:
		return zoo.ShopPlot{}
	case plan.Nursery:
		return zoo.Nursery{}
	case plan.Decoration:
		return career.Album{}
	}
	return zoo.Home{}
}

// selected is the thing whose panel is open.
func (z *Zoo) selected() plan.Thing {
	switch p := z.HUD.Showing().(type) {
	case zoo.Animal:
		return animal(p.Animal)
	case trade.Sale:
		return animal(p.Animal)
	case zoo.EnclosurePlot:
		return plan.Thing{Kind: plan.PenPlot}
	case zoo.Nursery:
		return plan.Thing{Kind: plan.Nursery}
	case zoo.ShopPlot:
		return plan.Thing{Kind: plan.ShopPlot}
	}
	return plan.Thing{}
}

// followSelection brings a thing into view when its panel opens, from the park or from a list.
func (z *Zoo) followSelection() {
	thing := z.selected()
	if thing == z.followed {
		return
	}
	z.followed = thing
	if at, ok := z.spot(thing); ok {
		if !z.Camera.Sees(at, 0) {
			z.Camera.JumpTo(at, z.Camera.Zoom())
		}
		z.HUD.KeepInView(z.Camera, at)
	}
}

func (z *Zoo) outline(t plan.Thing) iso.Outline {
	return iso.Outline{Owner: t.Owner(), Inner: z.Colour("outline_inner"), Outer: z.Colour("outline_outer")}
}
