package gallery

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/skin"
	"zooroute/game/fauna"
	"zooroute/scenes/actors"
	"zooroute/ui"
	"zooroute/ui/iso"
)

// wearsCoats reports whether the chosen item is a picture of an animal.
func (g *Gallery) wearsCoats() bool {
	return g.Skin.StillOf(g.item).Animal() || g.item.Portrait() || g.exhibits[g.item].Group == speciesGroup
}

// dressed is the chosen item in the chosen look, or the still of it if that is a sheet of poses.
func (g *Gallery) dressed() actors.Picture {
	if !g.wearsCoats() {
		return actors.Picture{Name: g.Skin.StillOf(g.item)}
	}
	return actors.Picture{Name: g.Skin.StillOf(g.item), Look: g.look}
}

func (g *Gallery) palette() fauna.Palette {
	if g.Packs == nil {
		return nil
	}
	return g.Packs.Rules.Bestiary.Palette
}

func (g *Gallery) coatControls() *ui.Node {
	if !g.wearsCoats() {
		return nil
	}
	var all *ui.Node
	if !g.built.narrow { // where their names could not be read
		all = ui.Button("gallery.all_coats", g.Text("gallery.all_coats"), func() { g.allCoats = !g.allCoats }).
			Selected(g.allCoats)
	}
	return ui.Wrap(
		stepper("gallery.colour", g.Words.Colour(g.look.Colour), &g.look.Colour, g.palette().Colours()),
		stepper("gallery.pattern", g.Pattern(g.look.Pattern), &g.look.Pattern, fauna.Patterns()), all,
	).Gap(6)
}

func stepper[T comparable](id ui.ID, label string, value *T, all []T) *ui.Node {
	arrow := func(name ui.ID, icon skin.Name, by int) *ui.Node {
		step := func() { *value = all[(max(0, slices.Index(all, *value))+by+len(all))%len(all)] }
		return ui.IconButton(id+name, icon, step).Repeatable()
	}
	return ui.Row(
		arrow(".previous", "icons/arrow_left", -1), ui.Label(label).Bold().Centered().OneLine().Width(76),
		arrow(".next", "icons/arrow_right", 1),
	).Gap(2)
}

// PrintCoats fills a picture with a species in all its coats.
func (g *Gallery) PrintCoats(dst *ebiten.Image, species fauna.SpeciesID) {
	const heading, usualHeight = 44, 720
	area := dst.Bounds()
	unit := float64(area.Dy()) / usualHeight
	dst.Fill(g.Skin.Color("ui_paper"))
	area.Min.Y += int(heading * unit)
	g.Theme.DrawLabel(dst, g.Species(species), image.Pt(area.Dx()/2, area.Min.Y/2), unit, ui.LabelStyle{Size: 24})
	g.drawCoats(dst, area, actors.Still(species))
}

// drawCoats has a column for each colour and a row for each pattern, or the other way round in a tall area.
func (g *Gallery) drawCoats(dst *ebiten.Image, area image.Rectangle, name skin.Name) {
	grid, tall := image.Pt(g.palette().Len(), len(fauna.Patterns())), area.Dy() > area.Dx()
	if tall {
		grid.X, grid.Y = grid.Y, grid.X
	}
	size := image.Pt(area.Dx()/grid.X, area.Dy()/grid.Y)
	style, unit := ui.LabelStyle{Size: 11}, float64(min(size.X, size.Y))/112
	for _, look := range g.palette().Looks() {
		cell := image.Pt(g.palette().Index(look.Colour), int(look.Pattern))
		if tall {
			cell.X, cell.Y = cell.Y, cell.X
		}
		slot := image.Rectangle{Max: size}.Add(area.Min).Add(image.Pt(cell.X*size.X, cell.Y*size.Y))
		slot.Max.Y -= int(16 * unit)
		g.drawCoat(dst, slot, actors.Picture{Name: name, Look: look})
		g.Theme.DrawLabel(dst, g.Look(look), image.Pt(slot.Min.X+size.X/2, slot.Max.Y+int(5*unit)), unit, style)
	}
}

func (g *Gallery) drawCoat(dst *ebiten.Image, slot image.Rectangle, picture actors.Picture) {
	if picture.Name.Portrait() {
		name, dye := picture.In(g.Skin)
		g.Theme.DrawDyed(dst, name, dye, slot)
		return
	}
	// A still's frame has room on its right and below for the shadow, which is left out.
	sprite := picture.Sprite(g.Skin, g.Atlas)
	body := skin.Sprite{Size: sprite.Size}
	body.Size[0] = min(sprite.Size[0], 2*sprite.Anchor[0]+4)
	body.Size[1] = min(sprite.Size[1], sprite.Anchor[1]*5/4)
	scale, corner := fit(body, slot)
	g.Batch.Begin(dst, nil)
	g.Batch.Stamp(sprite, 0, corner.Add(vec(sprite.Anchor).Mul(scale)), scale, iso.Pose{}, iso.Paint{Unlit: 1})
	g.Batch.Flush()
}
