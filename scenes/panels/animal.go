package panels

import (
	"fmt"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/ui"
)

// Animal is the card of one of the player's animals.
type Animal struct {
	ID fauna.AnimalID

	editing bool
	draft   string // the name being typed
}

// Build implements Panel.
func (p Animal) Build(d *Desk) *ui.Node {
	a, ok := d.Game.Player().Animal(p.ID)
	if !ok {
		return Home{}.Build(d)
	}
	species, portrait := d.Game.Rules().Bestiary.Of(a), 132.
	if d.Narrow {
		portrait = 96
	}
	var fact *ui.Node
	if key := lang.Key("fact." + a.Species); d.Has(key) {
		fact = ui.Card(ui.Row(ui.Icon("icons/info", 24), ui.Caption(d.Text(key)).Tone(ui.Normal).Grow()).Gap(8))
	}
	return d.side("animal", "icons/paw", a.Name,
		ui.Row(
			ui.Card(d.Likeness(a, portrait)).Pad(4),
			ui.Column(
				ui.Heading(d.Species(a.Species)),
				trait(skin.Name("icons/"+a.Sex), d.Text(lang.Key(fmt.Sprintf("animal.%s.%s", a.Age, a.Sex)))),
				trait("icons/medal", d.coatName(a.Coat)),
				trait("icons/enclosure", d.Named("habitat", string(species.Habitat))),
				d.stardom(a),
			).Gap(3).Grow(),
		).Gap(12),
		p.nameField(d, a),
		d.animalActions(a),
		d.outlook(a),
		fact,
	)
}

// Traits words an animal's age and sex, and its coat unless that is common.
func (d *Desk) Traits(a fauna.Animal) string {
	traits := d.Text(lang.Key(fmt.Sprintf("animal.%s.%s", a.Age, a.Sex)))
	if a.Coat != fauna.CommonCoat {
		traits += " · " + d.coatName(a.Coat)
	}
	return traits
}

func trait(icon skin.Name, text string) *ui.Node {
	return ui.Row(ui.Icon(icon, 18), ui.Caption(text).Tone(ui.Normal).Grow()).Gap(6)
}

// stardom shows the stars that admiring visitors have given, and the way to the next.
func (d *Desk) stardom(a fauna.Animal) *ui.Node {
	var row []*ui.Node
	for i := range d.Game.MaxStars() {
		star := ui.Icon("icons/star", 22)
		if i >= a.Stars {
			star.Silhouette()
		}
		row = append(row, star)
	}
	done := 1.
	if a.Stars < d.Game.MaxStars() {
		done = float64(d.Game.Stardom(a.ID).Percent()) / 100
	}
	return ui.Column(ui.Wrap(row...).Gap(1), ui.Bar(done, "ui_gold").ID(idOf("animal.progress", a.ID))).
		Gap(3).ID("animal.stars").Tip(d.Text("card.stars"))
}

func (p Animal) nameField(d *Desk, a fauna.Animal) *ui.Node {
	name := a.Name
	if p.editing {
		name = p.draft
	}
	// The draft is read when it is confirmed: its last letter may have come in the same update.
	rename := func() {
		if now, _ := d.Showing().(Animal); now.editing && d.Do(game.Rename{Animal: a.ID, Name: now.draft}) {
			d.Open(Animal{ID: a.ID})
		}
	}
	field := ui.TextField(idOf("animal.name", a.ID), name, game.MaxNameLength, func(typed string) { d.Open(Animal{a.ID, true, typed}) })
	return ui.Row(
		ui.Icon("icons/pencil", 20),
		field.OnSubmit(rename).Grow(),
		ui.Button("animal.rename", d.Text("card.rename"), rename).Kind(ui.Secondary).Disabled(name == a.Name),
	).Gap(8)
}

// animalActions stay pressable when they would be refused, so that a press explains why.
func (d *Desk) animalActions(a fauna.Animal) *ui.Node {
	pet := ui.Button("animal.pet", d.Text("card.pet"), func() { d.Do(game.Pet{Animal: a.ID}) }).Repeatable()
	breed := d.commandButton("animal.breed", d.Text("card.breed"), d.match(a), func() { d.Do(d.match(a)) })
	sell := ui.Button("animal.sell", d.Text("card.sell"), func() { d.Open(Sale{a.ID}) })
	return ui.Row(pet.WithIcon("icons/heart").Grow(), breed.Grow(), sell.Kind(ui.Secondary).Grow()).Gap(6)
}

// match breeds an animal with its most promising mate. With none, the game's refusal says why.
func (d *Desk) match(a fauna.Animal) game.Breed {
	if partners := d.Game.Partners(a.ID); len(partners) > 0 {
		return partners[0].Command()
	}
	return game.Breed{Mother: a.ID, Father: a.ID}
}

// outlook says what lies ahead for an animal.
func (d *Desk) outlook(a fauna.Animal) *ui.Node {
	switch partners := d.Game.Partners(a.ID); {
	case a.Place == fauna.AtReception:
		return d.countdown("icons/clock", "card.settling", d.Game.SettlesAt(a))
	case a.Place == fauna.InNursery:
		for _, litter := range d.Game.Player().Nursery.Litters {
			if litter.Mother == a.ID || litter.Father == a.ID {
				return d.countdown("icons/egg", "card.expecting", litter.Due)
			}
		}
	case a.Age == fauna.Baby:
		return d.countdown("icons/baby", "card.growing", d.Game.GrowsUpAt(a))
	case len(partners) > 0:
		best, words := partners[0], lang.Key("card.match")
		mate := best.Female
		if mate.ID == a.ID {
			mate = best.Male
		}
		if best.Better == best.Usual {
			words = "card.match.golden"
		}
		return trait("icons/nursery", d.Text(words, lang.Str("name", mate.Name), lang.Int("percent", int64(best.Percent))))
	}
	return trait("icons/nursery", d.Text("card.single"))
}

func (d *Desk) countdown(icon skin.Name, words lang.Key, until calendar.Tick) *ui.Node {
	return ui.Watch(func() calendar.Tick { return (until - d.Game.Now()) / calendar.Second }, func(calendar.Tick) *ui.Node {
		return trait(icon, d.Text(words, lang.Str("time", d.Duration(max(until-d.Game.Now(), 0)))))
	})
}
