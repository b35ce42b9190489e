package zoo

import (
	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/game/park"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/zoo/build"
	"zooroute/scenes/zoo/layout"
	"zooroute/ui"
)

// Pen shows who lives in a pen, and what can be done with it.
type Pen struct{ Pen park.PenID }

// ID implements kit.Panel.
func (Pen) ID() ui.ID { return "pen" }

// Build lays the panel out.
func (p Pen) Build(g *Group) *ui.Node {
	v := g.park()
	pen, ok := v.Pen(p.Pen)
	if !ok {
		return g.Build(Home{})
	}
	taken := v.Taken(pen.ID)
	room := ui.Column(
		kit.Fact("icons/enclosure", g.Text("pen.room"), g.Fraction(int64(taken), int64(pen.Room))),
		ui.Bar(float64(taken)/float64(max(pen.Room, 1)), "ui_primary"),
	)
	body := []*ui.Node{g.offShow(pen), room.Gap(3)}
	for _, r := range build.Kinds(v, pen.ID) {
		body = append(body, g.kin(r))
	}
	if taken == 0 {
		body = append(body, kit.Remark("icons/truck", g.Text("zoo.empty.about")), g.habitats(pen))
	}
	extend := ui.Button("pen.extend", g.Text("pen.extend"), func() {
		g.enter(nil)
		g.Tools.Use(build.Fence)
	})
	remove := park.RemovePen{Pen: pen.ID}
	actions := ui.Wrap(extend.Kind(ui.Secondary).WithIcon("icons/plus").Grow(), g.moveButton("pen.move", 0, pen.ID))
	body = append(body, g.furnisher(pen.ID), actions.Gap(6), ui.Row(g.removeButton("pen.remove", remove)))
	if taken > 0 {
		body = append(body, ui.Caption(g.Text("pen.remove.about")).Centered())
	}
	body = append(body, g.guests(pen)...)
	return g.Side(p, "icons/enclosure", g.PenName(pen), body...)
}

// offShow warns of a pen that earns nothing.
func (g *Group) offShow(pen park.Pen) *ui.Node {
	if pen.Frontage > 0 {
		return nil
	}
	draw := ui.Button("pen.path", g.Text("build.path"), func() {
		g.enter(nil)
		g.Building.PaintPath()
	})
	return kit.Entry(ui.Icon("icons/warning", 32), draw, ui.Caption(g.Text("pen.off_show")).Tone(ui.Bad).Bold())
}

// habitats is for an empty pen: one that is lived in has its animals'.
func (g *Group) habitats(pen park.Pen) *ui.Node {
	choices := g.Building.HabitatChoices("pen.habitat", pen.Habitat, func(h fauna.Habitat) {
		g.Commands.Do(game.Build{Edit: park.SetHabitat{Pen: pen.ID, Habitat: h}})
	})
	return ui.Wrap(choices...).Gap(4)
}

// kin shows the animals of one species in a pen, with the hearts that they share.
func (g *Group) kin(r park.Resident) *ui.Node {
	var animals []fauna.Animal
	for _, a := range g.residents(r.Pen) {
		if a.Species == r.Species {
			animals = append(animals, a)
		}
	}
	size := ui.Caption(g.Text("pen.cells_each", lang.Count(g.park().Needs(r.Species).Size)))
	heading := ui.Row(ui.Column(ui.Label(g.Species(r.Species)).Bold(), size).Gap(0).Grow(), hearts(r.Hearts, 22))
	return ui.Card(heading, g.tiles(animals)).Gap(2)
}

// guests lists the species that live elsewhere and could move in, each with all of its kind that fit.
func (g *Group) guests(pen park.Pen) (cards []*ui.Node) {
	v, listed := g.park(), map[fauna.SpeciesID]bool{}
	for _, a := range g.Herd.Animals() {
		r, _ := v.Resident(a.ID)
		if r.Pen == pen.ID || listed[a.Species] || pen.Habitat != "" && pen.Habitat != g.Bestiary.Of(a).Habitat {
			continue
		}
		listed[a.Species] = true
		c := game.Build{Edit: park.MoveAnimal{Animal: a.ID, Pen: pen.ID, Kin: true}}
		plan := g.Grounds.Preview(c)
		if plan.Err != nil {
			continue
		}
		bring := g.CommandButton(kit.IDOf("pen.bring", a.Species), g.Text("pen.bring"), c, g.Doer(c))
		lines := append([]*ui.Node{ui.Label(g.Species(a.Species)).Bold()}, g.Building.Effects(plan)...)
		cards = append(cards, kit.Entry(g.Likeness(a, 40), bring.PadXY(10, 4), lines...))
	}
	if len(cards) == 0 {
		return nil
	}
	return append([]*ui.Node{ui.Heading(g.Text("pen.guests"))}, cards...)
}

// furnisher offers pieces for a pen that has a use for more.
func (g *Group) furnisher(pen park.PenID) *ui.Node {
	c := game.FurnishPen{Pen: pen}
	plan := g.Grounds.Preview(c)
	if len(plan.Pieces) == 0 {
		return nil
	}
	var pictures []*ui.Node
	for _, piece := range plan.Pieces {
		pictures = append(pictures, ui.Thumbnail(layout.SpriteOf(piece.Kind), 30))
	}
	lines := []*ui.Node{ui.Label(g.Text("pen.furnish")).Bold(), ui.Wrap(pictures...).Gap(3)}
	buy := g.PriceButton("pen.furnish", plan.Price, c, g.Doer(c))
	return kit.Entry(ui.Icon("icons/wand", 32), buy, append(lines, g.Building.Effects(plan)...)...)
}
