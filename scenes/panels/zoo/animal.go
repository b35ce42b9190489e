package zoo

import (
	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/panels/trade"
	"zooroute/ui"
)

// Animal is the card of one of the player's animals.
type Animal struct {
	Animal fauna.AnimalID

	editing bool
	draft   string // the name being typed
}

// ID implements kit.Panel.
func (Animal) ID() ui.ID { return "animal" }

// Subject implements building.Portrayal.
func (p Animal) Subject() fauna.AnimalID { return p.Animal }

// Build lays the panel out.
func (p Animal) Build(g *Group) *ui.Node {
	a, ok := g.Herd.Animal(p.Animal)
	if !ok {
		return g.Build(Home{})
	}
	portrait := 112.
	if g.Narrow {
		portrait = 96
	}
	var fact *ui.Node
	if key := lang.Key("fact." + a.Species); g.Has(key) {
		fact = ui.Card(ui.Row(ui.Icon("icons/info", 24), ui.Caption(g.Text(key)).Tone(ui.Normal).Grow()).Gap(8))
	}
	crate := g.CrateNote(game.ThingOf(game.SpeciesThing, a.Species))
	habitat := kit.Trait("icons/enclosure", g.Habitat(g.Bestiary.Of(a).Habitat))
	if crate != nil {
		habitat = nil
	}
	traits := ui.Column(
		ui.Heading(g.Species(a.Species)),
		kit.Trait(skin.Name("icons/"+a.Sex), g.AgeAndSex(a)),
		kit.Trait("icons/medal", g.Look(a.Look())),
		habitat,
		g.stardom(a),
	)
	var future *ui.Node
	if findMate := (trade.Market{Filter: trade.Filter{MateFor: a.ID}}); crate == nil {
		find := ui.Chip("animal.find_mate", g.Text("card.find_mate"), false, g.Opener(findMate))
		future = ui.Row(g.outlook(a).Grow(), find)
	}
	return g.Side(p, "icons/paw", a.Name,
		ui.Row(ui.Card(g.Alive(a, portrait)).Pad(4), traits.Gap(3).Grow()).Gap(12),
		crate,
		g.character(a),
		g.actions(a),
		g.Release(a),
		g.likes(a),
		g.homeRow(a),
		p.nameField(g, a),
		future,
		fact,
	)
}

// character is an animal's temper, beside the way to its family.
func (g *Group) character(a fauna.Animal) *ui.Node {
	temper := string(a.Temper())
	lines := ui.Column(ui.Label(g.Named("temper", temper)).Bold(), ui.Caption(g.Named("temper.shows", temper)))
	tree := ui.Chip("animal.family", g.Text("family.open"), false, g.Opener(Family{a.ID}))
	return ui.Row(lines.Gap(0).Grow().ID("animal.temper"), tree.WithIcon("icons/family"))
}

// stardom shows the stars that admiring visitors have given, and the way to the next.
func (g *Group) stardom(a fauna.Animal) *ui.Node {
	var row []*ui.Node
	for i := range g.Herd.MaxStars() {
		star := ui.Icon("icons/star", 22)
		if i >= a.Stars {
			star.Silhouette()
		}
		row = append(row, star)
	}
	done := 1.
	if a.Stars < g.Herd.MaxStars() {
		done = float64(g.Herd.Stardom(a.ID).Percent()) / 100
	}
	bar := ui.Bar(done, "ui_gold").ID(kit.IDOf("animal.progress", a.ID))
	return ui.Column(ui.Wrap(row...).Gap(1), bar).Gap(3).ID("animal.stars").Tip(g.Text("card.stars"))
}

func (p Animal) nameField(g *Group, a fauna.Animal) *ui.Node {
	name := a.Name
	if p.editing {
		name = p.draft
	}
	// The draft is read when it is confirmed: its last letter may have come in the same update.
	rename := func() {
		if now, _ := g.Showing().(Animal); now.editing && g.Commands.Do(game.Rename{Animal: a.ID, Name: now.draft}) {
			g.Open(Animal{Animal: a.ID})
		}
	}
	edit := func(typed string) { g.Open(Animal{a.ID, true, typed}) }
	return ui.Row(
		ui.Icon("icons/pencil", 20),
		ui.TextField(kit.IDOf("animal.name", a.ID), name, game.MaxNameLength, edit).OnSubmit(rename).Grow(),
		ui.Button("animal.rename", g.Text("card.rename"), rename).Kind(ui.Secondary).Disabled(name == a.Name),
	).Gap(8)
}

// actions stay pressable when they would be refused, so that a press explains why.
func (g *Group) actions(a fauna.Animal) *ui.Node {
	// With no partner, the game's refusal of this one says why.
	alone := game.Breed{Mother: a.ID, Father: a.ID}
	breed := g.CommandButton("animal.breed", g.Text("card.breed"), alone, g.Doer(alone))
	if _, open := g.Herd.Brood(a.ID); open {
		breed = g.broodButton(a)
	} else if partners := g.Herd.Partners(a.ID); len(partners) > 0 {
		breed = ui.Button("animal.breed", g.Text("card.breed"), g.Opener(pairPage(partners[0].Pair)))
	}
	pet := ui.Button("animal.pet", g.Text("card.pet"), g.Doer(game.Pet{Animal: a.ID})).Repeatable()
	sell := ui.Button("animal.sell", g.Text("card.sell"), g.Opener(trade.Sale{Animal: a.ID}))
	buttons := []*ui.Node{pet.WithIcon("icons/heart"), breed, sell.Kind(ui.Secondary)}
	for _, button := range buttons {
		button.PadXY(8, 5).Grow()
	}
	return ui.Row(buttons...).Gap(6)
}

// outlook says what lies ahead for an animal.
func (g *Group) outlook(a fauna.Animal) *ui.Node {
	for _, litter := range g.Herd.Nursery().Litters {
		if litter.Female.ID == a.ID || litter.Male.ID == a.ID {
			return g.Countdown("icons/egg", "card.expecting", litter.Due)
		}
	}
	switch partners := g.Herd.Partners(a.ID); {
	case a.Place == fauna.AtReception:
		return g.Countdown("icons/clock", "card.settling", g.Herd.SettlesAt(a))
	case a.Age == fauna.Baby:
		return g.Countdown("icons/baby", "card.growing", g.Herd.GrowsUpAt(a))
	case len(partners) > 0:
		return g.bestMatch(a, partners[0])
	}
	return kit.Trait("icons/nursery", g.Text("card.single"))
}

func (g *Group) bestMatch(a fauna.Animal, best game.Forecast) *ui.Node {
	mate := best.Female
	if mate.ID == a.ID {
		mate = best.Male
	}
	text := g.Text("card.mate", lang.Str("name", mate.Name), lang.Str("hope", g.hope(a.Species, best.Prospect)))
	return ui.Row(g.Likeness(mate, 32), ui.Caption(text).Tone(ui.Normal).Grow()).Gap(6)
}
