package gallery

import (
	"slices"

	"zooroute/assets/skin"
	"zooroute/game/fauna"
	"zooroute/scenes/actors"
	"zooroute/ui"
)

// wearsCoats reports whether the chosen item is a picture of an animal.
func (g *Gallery) wearsCoats() bool {
	return g.Skin.StillOf(g.item).Animal() || g.item.Portrait() || g.exhibits[g.item].Group == speciesGroup
}

func (g *Gallery) showsAllCoats() bool { return g.allCoats && g.wearsCoats() }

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

// coatControls may be followed by one more button.
func (g *Gallery) coatControls(more *ui.Node) *ui.Node {
	if !g.wearsCoats() {
		return nil
	}
	all := ui.Button("gallery.all_coats", g.Text("gallery.all_coats"), func() { g.allCoats = !g.allCoats }).
		Selected(g.allCoats)
	if g.allCoats {
		return ui.Row(all)
	}
	return ui.Wrap(
		stepper("gallery.colour", g.Words.Colour(g.look.Colour), &g.look.Colour, g.palette().Colours()),
		stepper("gallery.pattern", g.Pattern(g.look.Pattern), &g.look.Pattern, fauna.Patterns()), all, more,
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
