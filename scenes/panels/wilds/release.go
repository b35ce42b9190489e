package wilds

import (
	"slices"

	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/game/reserve"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/words"
	"zooroute/ui"
	"zooroute/world"
)

// Releases lets the player choose which animal goes to live in a reserve.
type Releases struct{ Reserve world.LandmarkID }

// ID implements kit.Panel.
func (Releases) ID() ui.ID { return "releases" }

// Build lays the panel out.
func (p Releases) Build(g *Group) *ui.Node {
	v, _ := g.Wilds.Reserve(p.Reserve)
	animals, card := g.Wilds.Releasable(p.Reserve), Card{Landmark: p.Reserve, Page: GrowthPage}
	if len(animals) == 0 {
		return g.Build(card)
	}
	back := ui.IconButton("releases.back", "icons/arrow_left", g.Opener(card)).Tip(g.Text("notice.back"))
	body := []*ui.Node{
		ui.Row(ui.Caption(g.Text("wilds.release.about")).Grow(), back).Gap(8),
		g.Trips.QuoteLine(game.Release{Animal: animals[0].ID, Reserve: p.Reserve}),
	}
	for _, a := range animals {
		body = append(body, g.OwnAnimal(a, g.releaseButton(kit.IDOf("release", a.ID), v, a), g.help(v, a)))
	}
	return g.Side(p, "icons/release", g.Landmark(p.Reserve), body...)
}

// Farewell lets the player choose the reserve that an animal goes to live in.
type Farewell struct{ Animal fauna.AnimalID }

// ID implements kit.Panel.
func (Farewell) ID() ui.ID { return "farewell" }

// Build lays the panel out.
func (p Farewell) Build(g *Group) *ui.Node {
	a, ok := g.Herd.Animal(p.Animal)
	homes := g.homesFor(a)
	if !ok || len(homes) == 0 {
		gone := kit.Remark("icons/info", g.Text("refusal.no_animal"))
		return g.Side(p, "icons/release", g.Text("wilds.release"), gone)
	}
	body := []*ui.Node{
		g.OwnAnimal(a, nil), ui.Caption(g.Text("wilds.release.about")),
		g.Trips.QuoteLine(game.Release{Animal: a.ID, Reserve: homes[0].Landmark}),
	}
	for _, v := range homes {
		release := g.releaseButton(kit.IDOf("release", v.Landmark), v, a)
		body = append(body, kit.Entry(ui.Thumbnail(words.LandmarkPicture(v.Landmark), 60), release,
			ui.Label(g.Landmark(v.Landmark)).Bold(), g.stages(v), g.help(v, a)))
	}
	return g.Side(p, "icons/release", g.Text("wilds.release"), body...)
}

// OnAnimalCard leads to an animal's Farewell. It is nil unless some reserve could be its home.
func (g *Group) OnAnimalCard(a fauna.Animal) *ui.Node {
	homes := g.homesFor(a)
	if !a.Bred || len(homes) == 0 {
		return nil
	}
	release := ui.Button("animal.release", g.Text("wilds.release"), g.Opener(Farewell{a.ID}))
	if !homes[0].Wants(a) {
		release.Kind(ui.Secondary)
	}
	return release.WithIcon("icons/release").PadXY(8, 5)
}

// homesFor lists the reserves that suit an animal, first those that it would help to grow.
func (g *Group) homesFor(a fauna.Animal) []reserve.View {
	var keen, others []reserve.View
	for _, v := range g.Wilds.Reserves() {
		switch {
		case !v.Reached || !v.Suits(g.Bestiary.Of(a)):
		case v.Wants(a):
			keen = append(keen, v)
		default:
			others = append(others, v)
		}
	}
	return slices.Concat(keen, others)
}

func (g *Group) releaseButton(id ui.ID, v reserve.View, a fauna.Animal) *ui.Node {
	return g.tripButton(id, g.Text("wilds.release"), game.Release{Animal: a.ID, Reserve: v.Landmark}).PadXY(8, 5)
}

func (g *Group) help(v reserve.View, a fauna.Animal) *ui.Node {
	if !v.Wants(a) {
		return nil
	}
	return ui.Caption(g.Text("wilds.helps")).Tone(ui.Good).Bold()
}
