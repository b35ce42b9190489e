package zoo

import (
	"slices"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game/park"
	"zooroute/scenes/panels/building"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/panels/trade"
	"zooroute/ui"
	"zooroute/world"
)

// Rating shows what visitors think of the park, what they miss, and what they came for.
type Rating struct{}

// ID implements kit.Panel.
func (Rating) ID() ui.ID { return "rating" }

// Build lays the panel out.
func (p Rating) Build(g *Group) *ui.Node {
	survey := g.Grounds.Survey(world.Home)
	body := []*ui.Node{g.stars(survey.Rating), ui.Heading(g.Text("rating.wants"))}
	for _, want := range survey.Wants {
		body = append(body, g.want(want))
	}
	if len(survey.Wants) == 0 {
		body = append(body, kit.Remark("icons/check", g.Text("rating.wants.none")))
	}
	body = append(body, ui.Heading(g.Text("rating.wishes")))
	body = append(body, g.wishes(survey.Walks)...)
	paid := kit.Fact("icons/coin", g.Text("rating.wishes.paid"), g.Coins(g.Grounds.DailyWishes()))
	return g.Side(p, "icons/star", g.Text("rating.title"), append(body, paid)...)
}

func (g *Group) stars(rating park.Rating) *ui.Node {
	var row []*ui.Node
	for step := park.Star; step <= park.MaxRating; step += park.Star {
		star := ui.Icon("icons/star", 34)
		if rating < step {
			star.Silhouette()
		}
		row = append(row, star)
	}
	pull := int(rating) * g.park().Rules().StarPercent / int(park.Star)
	return ui.Column(
		ui.Row(append(row, ui.Spacer(), ui.Title(g.Rating(rating)))...).Gap(2),
		ui.Bar(float64(rating)/float64(park.MaxRating), "ui_gold").ID("rating.bar"),
		ui.Caption(g.Text("rating.about", lang.Str("percent", g.Percent(pull)))),
	).Gap(4)
}

func (g *Group) want(w park.Want) *ui.Node {
	icon, remedy := g.remedy(w)
	id := kit.IDOf("want", string(w.Topic)+string(w.Species)+string(w.Wish))
	button := ui.Button(id, g.Text("rating.go"), func() {
		g.enter(nil)
		remedy()
		g.Tools.LookAt(w.At)
	})
	share := ui.Caption(g.Text("rating.share", lang.Str("percent", g.Percent(w.Percent))))
	return kit.Entry(ui.Icon(icon, 32), button, ui.Label(g.Thought(w.Thought)), share)
}

// remedy takes the tool, or opens the panel, that answers a want.
func (g *Group) remedy(w park.Want) (skin.Name, func()) {
	switch {
	case w.Topic == park.WantsBench:
		return "icons/tag_rest", g.Opener(building.Palette{Class: park.ForVisitors})
	case w.Topic == park.WantsShop:
		return "icons/shop", g.Opener(building.Palette{Class: park.Shop})
	case w.Topic == park.WantsWish && w.Wish == park.WishGardens:
		return "icons/flowers", g.Opener(building.Palette{Class: park.ForGardens})
	case w.Topic == park.WantsWish && (w.Wish == park.WishBabies || w.Wish == park.WishCoats):
		return "icons/nursery", g.Opener(Nursery{})
	case w.Topic == park.WantsWish, w.Topic == park.WantsAnimals:
		return "icons/market", g.Opener(trade.Market{Filter: trade.Filter{Habitat: w.Craze.Habitat}})
	}
	return "icons/path", g.Building.PaintPath
}

// wishes has a line for each town that sent visitors today.
func (g *Group) wishes(walks []park.Walk) (lines []*ui.Node) {
	var towns []park.Town
	for _, walk := range walks {
		if walk.Wish != "" && !slices.Contains(towns, walk.Town) {
			towns = append(towns, walk.Town)
		}
	}
	for _, town := range towns {
		met := ui.Icon("icons/check", 24)
		if !slices.ContainsFunc(walks, func(w park.Walk) bool { return w.Town == town && w.Met > 0 }) {
			met = ui.Icon("icons/close", 16).Silhouette().Margin(4, 4, 4, 4)
		}
		name := ui.Caption(g.SiteName(g.Grounds.Site(town.Site)))
		lines = append(lines, ui.Row(met, ui.Label(g.Wish(town.Wish, town.Craze)).Grow(), name).Gap(6))
	}
	return lines
}
