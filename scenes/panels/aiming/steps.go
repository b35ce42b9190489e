package aiming

import (
	"cmp"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/aim"
	"zooroute/game/fauna"
	"zooroute/game/reserve"
	"zooroute/scenes/words"
	"zooroute/scenes/zoo/layout"
	"zooroute/ui"
)

// telling is a step in words and a picture.
type telling struct {
	title, detail string
	picture       func(size float64) *ui.Node
}

func icon(name skin.Name) func(float64) *ui.Node {
	return func(size float64) *ui.Node { return ui.Thumbnail(name, size) }
}

func (g *Group) tell(s aim.Step) telling {
	t := telling{picture: func(size float64) *ui.Node { return g.Likeness(s.Animal, size) }}
	var subject string
	var facts []string
	if s.Animal.Species != "" {
		subject = g.SpeciesIn(s.Animal.Species, s.Animal.Look())
	} else if s.Fruit != "" {
		subject, t.picture = g.Fruit(s.Fruit), icon(words.FruitIcon(g.Skin(), s.Fruit))
	}
	// The place of a search is still in the fog.
	if s.Reserve != "" && s.Kind != aim.Search {
		facts = append(facts, g.Landmark(s.Reserve))
	}
	switch key := "aim.step." + lang.Key(s.Kind); s.Kind {
	case aim.Buy:
		facts = append(facts, g.SiteName(g.Plans.Site(s.Site)), g.Who(s.Animal), g.AgeAndSex(s.Animal))
	case aim.Adopt, aim.Clear:
		facts = append(facts, g.Text("aim.sex."+lang.Key(cmp.Or(s.Animal.Sex, "pair"))))
	case aim.Visit, aim.AwaitOffer:
		t.picture = icon(words.LandmarkPicture(s.Reserve))
	case aim.Sight:
		if s.Clue != reserve.Grown {
			facts = append(facts, g.Clue(reserve.Resident{Clue: s.Clue}))
		}
	case aim.Release, aim.AwaitGrowth, aim.AwaitArrival:
		if s.Animal.Name != "" {
			subject = g.Who(s.Animal)
		}
	case aim.Plant:
		colour, _ := s.Fruit.Colour()
		bush, _ := g.Plans.Bush(colour)
		subject, t.picture = g.Piece(bush.ID), icon(layout.SpriteOf(bush.ID))
	case aim.Level:
		subject, t.picture = g.Number(int64(g.Rules.Unlocks[game.FeatureNursery])), icon("icons/medal")
	case aim.Permit:
		t.picture = icon("icons/permit")
	case aim.MakeRoom:
		t.picture = icon("icons/enclosure")
	case aim.Please:
		if t.picture = icon("icons/heart"); s.Parents.Female.Name != "" && s.Parents.Male.Name != "" {
			facts = append(facts, g.Couple(s.Parents))
		}
	case aim.AwaitSeason:
		t.picture, t.title = icon(words.SeasonIcon(s.Season)), g.Text(key+"."+lang.Key(s.Season.String()))
		if subject = g.Pattern(s.Animal.Pattern); s.Due == 0 { // a later step, whose season may be this one
			t.title = g.Text("aim.step.in_season", lang.Str("season", g.Named("season", s.Season.String())))
		}
	case aim.AwaitNight:
		subject, t.picture = g.Pattern(s.Animal.Pattern), icon("icons/moon")
	case aim.AwaitNursery, aim.Vacate:
		t.picture = icon("icons/nursery")
	case aim.Breed:
		subject, facts = g.baby(s), g.birthFacts(s)
		if s.UnderWay {
			t.title = g.Text("aim.step.expecting", lang.Str("subject", subject))
		}
	}
	if s.Price > 0 {
		facts = append(facts, g.Text("aim.price", lang.Int("coins", int64(s.Price))))
	}
	if why := "aim.why." + lang.Key(s.Kind); g.Has(why) {
		facts = append(facts, g.Text(why, lang.Str("subject", subject)))
	}
	if t.detail = words.Joined(facts...); t.title == "" {
		t.title = g.Text("aim.step."+lang.Key(s.Kind), lang.Str("subject", subject))
	}
	return t
}

// baby names its look, unless any will do.
func (g *Group) baby(s aim.Step) string {
	if s.Toward.Looks.IsAny() {
		return g.Species(s.Animal.Species)
	}
	return words.Joined(g.Species(s.Animal.Species), g.Look(s.Animal.Look()))
}

func (g *Group) birthFacts(s aim.Step) []string {
	facts := []string{g.couple(s.Parents)}
	if s.Fruit != "" {
		facts = append(facts, g.Fruit(s.Fruit))
	}
	if s.Mate || s.Animal.Sex != "" {
		facts = append(facts, g.Text("aim.need."+lang.Key(cmp.Or(s.Animal.Sex, "mate"))))
	}
	return facts
}

// couple names parents, or else their looks if they are still to come.
func (g *Group) couple(pair fauna.Pair) string {
	if pair.Female.Name == "" || pair.Male.Name == "" {
		pair.Female.Name, pair.Male.Name = g.Look(pair.Female.Look()), g.Look(pair.Male.Look())
	}
	return g.Couple(pair)
}
