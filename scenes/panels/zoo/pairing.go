package zoo

import (
	"slices"

	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/game/nursery"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/view"
	"zooroute/scenes/words"
	"zooroute/ui"
)

// forecast previews the pair, with as much of the choice of fruit and aim as it allows.
func (p Nursery) forecast(g *Group) (f game.Forecast, ok bool) {
	f, err := g.Herd.Forecast(game.Breed{Mother: p.Mother, Father: p.Father})
	if err != nil {
		return f, false
	}
	if fed, err := g.Herd.Forecast(game.Breed{Mother: p.Mother, Father: p.Father, Fruit: p.Fruit}); err == nil {
		f = fed
	}
	breed := f.Command()
	breed.Wanted = p.Wanted
	if aimed, err := g.Herd.Forecast(breed); err == nil {
		f = aimed
	}
	return f, true
}

// pairing is the page on which the parents, a fruit and a coat to aim for are chosen.
func (p Nursery) pairing(g *Group, f game.Forecast) *ui.Node {
	species := f.Female.Species
	aim := func(look fauna.Look) func() {
		next := p
		if next.Wanted = nursery.WishFor(look); next.Wanted == f.Command().Wanted {
			next.Wanted = nursery.Wish{}
		}
		return g.Opener(next)
	}
	var astray *ui.Node
	if !p.Wanted.Empty() && !f.Prospect.Aimed {
		astray = ui.Caption(g.Text("nursery.astray", lang.Str("coat", g.wishName(p.Wanted)))).Tone(ui.Bad)
	}
	choices := ui.Column(
		ui.Row(p.parentPicker(g, f.Female), p.parentPicker(g, f.Male)).Align(ui.Stretch), p.larder(g, f),
		kit.Trait("icons/clock", g.Text("nursery.wait", lang.Str("time", g.Duration(f.Time)))),
	)
	babies := ui.Column(
		ui.Column(ui.Heading(g.Text("nursery.babies")), ui.Caption(g.Text("nursery.babies.aim"))).Gap(0),
		astray, g.babies(species, f.Prospect, aim),
	)
	breed := g.breeding(f)
	start := func() {
		if g.Commands.Do(breed) {
			g.Open(Nursery{})
		}
	}
	var pen *ui.Node
	if g.Refuses(breed, game.NoSpace) {
		pen = g.PenForSale(species)
	}
	notes := ui.Column(g.promise(species, f.Prospect), g.Objection(breed)).Gap(1)
	hints := ui.Column(pen, g.patternHint(g.Herd.Conditions(f.Pair)), g.mixHint(f.Pair))
	return p.page(g, species, choices, babies, hints, notes, g.tryingFor(f), g.breedButton(f, start))
}

// expecting is the same page for a pair that is in the nursery.
func (p Nursery) expecting(g *Group, litter view.Litter) *ui.Node {
	species := litter.Female.Species
	var fruit *ui.Node
	if litter.Fruit != "" {
		fruit = kit.Trait(words.FruitIcon(g.Skin(), litter.Fruit), g.Fruit(litter.Fruit))
	}
	choices := ui.Column(
		ui.Row(g.parentCard(litter.Female, nil), g.parentCard(litter.Male, nil)).Align(ui.Stretch),
		fruit, g.waitOf(litter),
	)
	babies := ui.Column(
		ui.Column(ui.Heading(g.Text("nursery.babies")), ui.Caption(g.Text("nursery.babies.fixed"))).Gap(0),
		g.babies(species, litter.Prospect, nil),
	)
	takeOut := func() {
		if g.Commands.Do(game.TakeOut{Parent: p.Mother}) {
			g.Open(Nursery{})
		}
	}
	button := ui.Button(kit.IDOf("take_out", p.Mother), g.Text("nursery.take_out"), takeOut).Kind(ui.Secondary)
	hints := kit.Trait("icons/info", g.Text("nursery.take_out.about"))
	return p.page(g, species, choices, babies, hints, g.promise(species, litter.Prospect), g.tryingOf(litter), button)
}

// page has a fixed size and keeps its action in view, so that trying parents and fruit moves nothing.
func (p Nursery) page(
	g *Group, species fauna.SpeciesID, choices, babies, hints, notes, trying, action *ui.Node,
) *ui.Node {
	const width, height, choicesWidth, tryingWidth = 900, 640, 350, 310
	back := ui.IconButton("nursery.back", "icons/arrow_left", g.Opener(Nursery{})).Tip(g.Text("nursery.title"))
	var body, footer *ui.Node
	if g.Narrow && !g.Low {
		body = ui.Column(choices, babies, hints)
		footer = ui.Column(notes, trying, ui.Row(back, action.Grow())).Gap(4)
	} else {
		if g.Low { // its footer has no room
			choices, trying = ui.Column(choices, trying), nil
		} else if trying != nil {
			trying.Width(tryingWidth).MinWidth(tryingWidth)
		}
		left := ui.Column(choices, hints).Width(choicesWidth).MinWidth(choicesWidth)
		body = ui.Row(left, babies.Width(width-choicesWidth).Grow()).Gap(16).Align(ui.Start)
		footer = ui.Row(back, notes.Grow(), trying, action.MinWidth(150)).Gap(12)
	}
	title := words.Joined(g.Text("nursery.title"), g.Species(species))
	window := ui.Window(p.ID(), "icons/nursery", title, g.Close, body).Footer(footer)
	return ui.Modal(window.Width(width).MaxWidth(width).Height(height))
}

// parentPicker shows one parent over the others that could take its place.
func (p Nursery) parentPicker(g *Group, parent fauna.Animal) *ui.Node {
	animals := slices.DeleteFunc(g.Herd.Animals(), func(a fauna.Animal) bool {
		return a.Species != parent.Species || a.Sex != parent.Sex || a.Age == fauna.Baby || a.Place != fauna.OnShow
	})
	if len(animals) < 2 {
		return g.parentCard(parent, nil)
	}
	var tiles []*ui.Node
	for _, a := range animals {
		next := p
		if a.Sex == fauna.Female {
			next.Mother = a.ID
		} else {
			next.Father = a.ID
		}
		tile := ui.Column(g.Likeness(a, 42)).Pad(2).ID(kit.IDOf("parent", a.ID)).OnClick(g.Opener(next))
		tiles = append(tiles, tile.Selected(a.ID == parent.ID).Tip(words.Joined(a.Name, g.Look(a.Look()))))
	}
	return g.parentCard(parent, ui.Wrap(tiles...).Gap(2))
}

func (g *Group) parentCard(a fauna.Animal, others *ui.Node) *ui.Node {
	const portrait, twoLines = 52, 70
	r, _ := g.park().Resident(a.ID)
	lines := ui.Column(kit.Nametag(a.Name, a.Sex).Justify(ui.Start), ui.Caption(g.Look(a.Look())), hearts(r.Hearts, 14))
	who := ui.Row(g.Likeness(a, portrait), lines.Gap(0).Grow()).Gap(4).Height(twoLines)
	return ui.Card(who, others).Pad(6).Gap(2).Width(2 * portrait).Grow()
}
