package zoo

import (
	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game/fauna"
	"zooroute/game/nursery"
	"zooroute/scenes/actors"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/words"
	"zooroute/ui"
	"zooroute/world"
)

// babies shows every look that a basket may hold. With aim, each can be pressed.
func (g *Group) babies(species fauna.SpeciesID, p nursery.Prospect, aim func(fauna.Look) func()) *ui.Node {
	picture, width := 72., 108.
	if g.Narrow {
		picture, width = 52, 76
	}
	unseen := g.Herd.Unseen(species)
	var tiles []*ui.Node
	// They keep the album's order, so that none jumps about as the chances change.
	for look := range p.Table.Possible().All() {
		aimed := p.Aimed && p.Hoped.Has(look)
		var mark *ui.Node
		if aimed {
			mark = ui.Icon("icons/aim", 22).Place(ui.TopRight)
		}
		tile := ui.Card(
			ui.Stack(g.possibleBaby(species, look, unseen, picture).Place(ui.Center), mark),
			ui.Label(g.Share(p.Table.Share(look))).Bold().Centered(), ui.Caption(g.Look(look)).Centered(),
		)
		tile.ID(kit.IDOf("baby", look.Colour.String()+"."+look.Pattern.String())).Selected(aimed)
		if unseen.Has(look) {
			tile.Tip(g.Text("nursery.unseen"))
		}
		if aim != nil {
			tile.OnClick(aim(look))
		}
		tiles = append(tiles, tile.Pad(3).Gap(0).Width(width).Grow())
	}
	return ui.Wrap(tiles...).Gap(5)
}

// possibleBaby is a silhouette until the album has the look, with only a hint of its colour.
func (g *Group) possibleBaby(species fauna.SpeciesID, look fauna.Look, unseen nursery.Wish, size float64) *ui.Node {
	if !unseen.Has(look) {
		return g.Baby(species, look, size)
	}
	shape := func() *ui.Node { return g.Baby(species, fauna.Look{}, size).Silhouette() }
	var hint *ui.Node
	if look.Colour != fauna.Natural {
		hint = shape().Tint(actors.Fur(look.Colour)).Margin(-2, 2, 2, -2)
	}
	return ui.Stack(shape(), hint, ui.Label("?").Bold().Outlined().Place(ui.Center))
}

// likeliest is a glance at the babies, in one row.
func (g *Group) likeliest(species fauna.SpeciesID, table nursery.Table) *ui.Node {
	const most = 5
	chances, unseen := table.Chances(), g.Herd.Unseen(species)
	var row []*ui.Node
	for _, c := range chances[:min(most, len(chances))] {
		tile := ui.Column(g.possibleBaby(species, c.Look, unseen, 40), ui.Caption(g.Share(c.Share)).Centered())
		row = append(row, tile.Gap(0).Width(52).Tip(g.Look(c.Look)))
	}
	if more := len(chances) - most; more > 0 {
		row = append(row, ui.Caption(g.Text("nursery.more", lang.Count(more))).Bold())
	} else if len(chances) < most {
		row = append(row, ui.Caption(g.Text("nursery.each")).Margin(0, 0, 0, 4).Grow())
	}
	return ui.Row(row...).Gap(2)
}

// hope names what a birth hopes for, with the chance that any of its baskets has it.
func (g *Group) hope(species fauna.SpeciesID, p nursery.Prospect) string {
	unseen, name := g.Herd.Unseen(species), g.wishName(p.Hoped)
	switch {
	case p.Hoped.Empty():
		return g.Text("nursery.hope.none")
	case !p.Aimed && p.Hoped.Meets(unseen):
		name = g.Text("nursery.hope.new")
	case !p.Aimed && p.Hoped == p.Table.Possible().Finer():
		name = g.Text("nursery.hope.finer")
	}
	chance := p.Table.ShareOf(p.Hoped).InAnyBasket()
	if p.Sure() || chance == nursery.Certain {
		return g.Text("nursery.hope.sure", lang.Str("coat", name))
	}
	return g.Text("nursery.hope", lang.Str("coat", name), lang.Int("percent", int64(chance.Percent())))
}

// promise is hope, with the cap on bad luck.
func (g *Group) promise(species fauna.SpeciesID, p nursery.Prospect) *ui.Node {
	var limit *ui.Node
	switch {
	case p.Hoped.Empty() || p.Table.ShareOf(p.Hoped) == nursery.Certain:
	case p.Sure():
		limit = ui.Caption(g.Text("nursery.cap.reached"))
	default:
		limit = ui.Caption(g.Text("nursery.cap", lang.Count(p.MissesLeft+1)))
	}
	return ui.Column(ui.Label(g.hope(species, p)).Bold().Tone(ui.Good), limit).Gap(0)
}

func (g *Group) wishName(w nursery.Wish) string {
	for look := range w.All() {
		if w.Count() == 1 {
			return g.Look(look)
		}
	}
	return g.Text("nursery.hope.aimed")
}

// patternHint tells which pattern each time brings, and marks those of the present.
func (g *Group) patternHint(c nursery.Conditions) *ui.Node {
	when := func(icon skin.Name, name string, pattern fauna.Pattern, now bool) *ui.Node {
		tile := ui.Column(ui.Icon(icon, 24), ui.Caption(g.Words.Pattern(pattern)).Centered().OneLine())
		if now {
			tile.Fill("ui_gold").Bold().Tone(ui.Normal)
		}
		return tile.Gap(0).PadXY(0, 3).Width(48).Grow().Tip(name)
	}
	var times []*ui.Node
	for season := world.Spring; season <= world.Winter; season++ {
		name := g.Named("season", season.String())
		times = append(times, when(words.SeasonIcon(season), name, nursery.SeasonPattern(season), season == c.Season))
	}
	times = append(times, when("icons/moon", g.Text("nursery.night"), nursery.NightPattern, c.Night))
	about := lang.Key("nursery.patterns")
	if c.FullHearts {
		about = "nursery.patterns.on"
	}
	text := g.Text(about, lang.Int("percent", int64(g.Rules.Nursery.PatternPercent)))
	line := ui.Row(heart(c.FullHearts, 18), ui.Caption(text).Tone(ui.Normal).Grow()).Gap(6)
	return ui.Card(line, ui.Row(times...).Gap(2)).Pad(8).Gap(4).ID("nursery.patterns")
}

// mixHint lists the mixes that either parent's colour is part of. It is nil if there is none.
func (g *Group) mixHint(pair fauna.Pair) *ui.Node {
	mother, father := pair.Female.Look().Colour, pair.Male.Look().Colour
	var lines []*ui.Node
	for _, mix := range g.Rules.Nursery.Mixes {
		a, b := mix.Parents[0], mix.Parents[1]
		if a != mother && a != father {
			a, b = b, a
		}
		if a != mother && a != father {
			continue
		}
		gives := lang.Str("gives", g.Colour(mix.Gives))
		line := ui.Caption(g.Text("nursery.mix", lang.Str("a", g.Colour(a)), lang.Str("b", g.Colour(b)), gives))
		if mix.Of(mother, father) {
			line.Bold().Tone(ui.Good)
		}
		lines = append(lines, line.Width(140).Grow())
	}
	if len(lines) == 0 {
		return nil
	}
	return ui.Card(kit.Trait("icons/wand", g.Text("nursery.mixes")), ui.Wrap(lines...).Gap(2)).Pad(8).Gap(4)
}
