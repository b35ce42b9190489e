package happenings

import (
	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game/fauna"
	"zooroute/game/happening"
	"zooroute/game/reserve"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/words"
	"zooroute/ui"
)

// need says what a choice asks for. Coins are on its button.
func (g *Group) need(v happening.View, n happening.Need) *ui.Node {
	stay := lang.Str("time", g.Span(n.Stay()))
	var text string
	switch {
	case n.Lend == happening.Kin:
		family := g.Named("family", string(g.Bestiary.Of(v.Star.At(fauna.Adult)).Family))
		text = g.Text("happenings.need.kin", lang.Str("family", family), stay)
	case n.Lend != "":
		text = g.Text("happenings.need.any", stay)
	case n.Trip():
		text = g.Text("happenings.need.truck", stay)
	case n.Fruit > 0:
		basket := g.Baskets(reserve.Basket{Fruit: v.Asked, Count: n.Fruit})
		text = g.Text("happenings.need.fruit", lang.Str("fruit", basket))
	case n.Goods:
		text = g.Text("happenings.need.goods", lang.Str("good", g.Good(v.Good)))
	default:
		return nil
	}
	return ui.Caption(text).Tone(ui.Accent)
}

// promises says what a choice gives, and what winning its contest adds.
func (g *Group) promises(v happening.View, c happening.Choice) []*ui.Node {
	lines := g.effects(v, c.Gives)
	if c.Wins == (happening.Effect{}) {
		return lines
	}
	bar := ui.Caption(g.Text("happenings.to_win", lang.Str("score", g.score(v.Star.Score)))).Bold()
	return append(append(lines, bar), g.effects(v, c.Wins)...)
}

// score is exact, so that no loser seems to have enough.
func (g *Group) score(a fauna.Appeal) string { return g.Decimal(int64(a)*10, 2) }

func (g *Group) effects(v happening.View, e happening.Effect) (lines []*ui.Node) {
	say := func(has bool, icon skin.Name, text string) {
		if has {
			lines = append(lines, kit.Trait(icon, text))
		}
	}
	say(e.Clears, "icons/road", g.Text("happenings.gives.clears"))
	say(e.Coins > 0, "icons/coin", g.Text("happenings.gives.coins", lang.Count(int(e.Coins))))
	say(e.View > 0, "icons/map", g.Text("happenings.gives.view", lang.Count(e.View)))
	say(e.Hurry > 0, "icons/nursery", g.Text("happenings.gives.hurry", lang.Str("share", g.Percent(e.Hurry))))
	if e.Fruit > 0 {
		say(true, words.FruitIcon(g.Skin(), v.Offered), g.Baskets(reserve.Basket{Fruit: v.Offered, Count: e.Fruit}))
	}
	if e.Boost != "" {
		time := lang.Str("time", g.Span(g.Rules.Calendar.Days(e.Days)))
		boost := lang.Str("boost", g.Boost(e.Boost, e.Amount))
		say(true, words.BoostIcon(e.Boost), g.Text("happenings.gives.boost", boost, time))
	}
	if e.Baby {
		name := g.Text("happenings.gives.baby", lang.Str("species", g.SpeciesIn(v.Star.Species, v.Star.Look)))
		baby := g.Likeness(v.Star.At(fauna.Baby), 36)
		lines = append(lines, ui.Row(baby, ui.Caption(name).Tone(ui.Normal).Grow()).Gap(6))
	}
	return lines
}
