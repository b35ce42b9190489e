package building

import (
	"cmp"
	"fmt"
	"slices"

	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/game/park"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/words"
	"zooroute/scenes/zoo/layout"
	"zooroute/ui"
)

const searchField ui.ID = "palette.search"

// Palette shows the pieces: those that a search finds, or else that a species likes, or else of a class.
type Palette struct {
	Search  string
	LikedBy fauna.SpeciesID
	Class   park.Class // ForPens if empty
}

// ID implements kit.Panel.
func (Palette) ID() ui.ID { return "palette" }

// Build lays the panel out.
func (p Palette) Build(g *Group) *ui.Node {
	p.Class = cmp.Or(p.Class, park.ForPens)
	title, lead := g.Named("palette", string(p.Class)), (*ui.Node)(nil)
	switch {
	case p.Search != "":
		title = g.Text("build.pieces")
	case p.LikedBy != "":
		title, lead = g.Species(p.LikedBy), p.likers(g)
	case p.Class == park.Shop:
		lead = ui.Row(g.arrangeButton(true, ""))
	}
	rows := []*ui.Node{lead, p.tiles(g)}
	const mostPortraits = 32                                               // four rows
	if p.LikedBy != "" && (g.Narrow || len(g.species()) > mostPortraits) { // they would push the pieces out of view
		slices.Reverse(rows)
	}
	shelf := ui.Scroll(kit.IDOf("palette.shelf", fmt.Sprint(p)), ui.Column(rows...).Gap(8))
	return g.Side(p, "icons/build", title, p.controls(g), shelf.Grow().Margin(-4, -10, -10, 0))
}

func (p Palette) controls(g *Group) *ui.Node {
	tab := func(name string, icon skin.Name, on bool, to Palette) *ui.Node {
		button := ui.IconButton(kit.IDOf("palette", name), icon, g.Opener(to)).Kind(ui.Quiet).PadXY(4, 5)
		return button.Selected(on && p.Search == "").Tip(g.Named("palette", name))
	}
	class := func(c park.Class, icon skin.Name) *ui.Node {
		return tab(string(c), icon, p.Class == c && p.LikedBy == "", Palette{Class: c})
	}
	var liked *ui.Node
	if species := g.species(); len(species) > 0 {
		selected := max(slices.IndexFunc(species, func(r park.Resident) bool { return r.Species == g.liker }), 0)
		liker := cmp.Or(p.LikedBy, species[selected].Species)
		liked = tab("liked", "icons/heart", p.LikedBy != "", Palette{LikedBy: liker})
	}
	search := ui.TextField(searchField, p.Search, maxSearch, func(typed string) {
		g.Open(Palette{Search: typed, LikedBy: p.LikedBy, Class: p.Class})
	})
	return ui.Row(
		class(park.ForPens, "icons/paw"), class(park.ForVisitors, "icons/tag_rest"), class(park.Shop, "icons/shop"),
		class(park.ForGardens, "icons/flowers"), class(park.Prize, "icons/trophy"), liked,
		ui.Icon("icons/search", 20).Margin(0, 3, 0, 5), search.OnSubmit(g.takeFirstFound).Width(70).Grow(),
	).Gap(0).Margin(-6, -4, 0, -6)
}

// takeFirstFound reads the search when it is confirmed: its last letter may have come in the same update.
func (g *Group) takeFirstFound() {
	if now, _ := g.Showing().(Palette); now.Search != "" {
		if kinds := now.kinds(g); len(kinds) > 0 {
			g.choose(kinds[0].ID)
		}
	}
}

// choose takes a piece in hand. A phone's palette makes way for the park.
func (g *Group) choose(kind park.KindID) {
	if g.Tools.Hold(kind); g.Narrow {
		g.Close()
	}
}

// species lists one resident of each.
func (g *Group) species() (kinds []park.Resident) {
	for r := range g.park().Residents() {
		if !slices.ContainsFunc(kinds, func(k park.Resident) bool { return k.Species == r.Species }) {
			kinds = append(kinds, r)
		}
	}
	return kinds
}

// likers chooses whose likes are shown.
func (p Palette) likers(g *Group) *ui.Node {
	var portraits []*ui.Node
	for _, r := range g.species() {
		portrait := ui.Card(g.Portrait(r.Species, fauna.CommonCoat, 32)).Pad(3)
		if r.Species == p.LikedBy {
			portrait.Selected(true).Fill("ui_gold")
		}
		portrait.ID(kit.IDOf("palette.liked", r.Species)).Tip(g.Species(r.Species))
		portraits = append(portraits, portrait.OnClick(g.Opener(Palette{LikedBy: r.Species})))
	}
	return ui.Wrap(portraits...).Gap(3)
}

func (p Palette) tiles(g *Group) *ui.Node {
	kinds := p.kinds(g)
	if len(kinds) == 0 {
		return kit.Remark("icons/search", g.Text("palette.empty"))
	}
	type state struct {
		held  park.KindID
		means int // how many of the pieces the wallet can pay for
	}
	wished := g.knownLikes(func(_ park.Resident, l park.Liking) bool { return !l.Met })
	prices := g.prices(kinds)
	return ui.Watch(func() state {
		means, _ := slices.BinarySearch(prices, g.Park.Coins()+1)
		return state{g.Tools.Tool().Kind, means}
	}, func(now state) *ui.Node {
		var tiles []*ui.Node
		for _, kind := range kinds {
			tile := g.tile(kind, meetsAny(wished, kind))
			if kind.ID == now.held {
				tile.Selected(true).Fill("ui_light")
			}
			tiles = append(tiles, tile)
		}
		return ui.Wrap(tiles...).Gap(5)
	})
}

// tile shows a piece with its tags and its price, and a heart if an animal is waiting for one like it.
func (g *Group) tile(kind park.Kind, wished bool) *ui.Node {
	price, err := g.Park.PiecePrice(kind.ID)
	picture, tip := ui.Thumbnail(layout.SpriteOf(kind.ID), 56), []string{g.Piece(kind.ID)}
	var tags []*ui.Node
	for _, tag := range kind.Tags {
		tags, tip = append(tags, ui.Icon(words.TagIcon(tag), 18)), append(tip, g.Tag(tag))
	}
	if kind.Appeal > 0 {
		tags, tip = append(tags, ui.Icon("icons/visitors", 18)), append(tip, g.PieceAppeal(kind))
	}
	foot := ui.Row(ui.Icon("icons/coin", 16), ui.Caption(g.Coins(price)).Bold().Tone(ui.Normal))
	switch refusal := refusalOf(err); {
	case refusal.Reason == game.LevelTooLow:
		foot = ui.Row(ui.Icon("icons/lock", 16), ui.Caption(g.Text("palette.level", count(refusal.Amount))).OneLine())
	case refusal.Reason == game.Reason(park.OnlyOne):
		foot = ui.Row(ui.Icon("icons/check", 18))
	case refusal.Reason == game.Reason(park.Locked):
		foot = ui.Row(ui.Icon("icons/lock", 16), ui.Caption(g.OriginKind(kind.From)).OneLine())
	case lacking(refusal) != "":
		good := lacking(refusal)
		foot = ui.Row(ui.Icon("icons/lock", 16), ui.Caption(g.Good(good)).OneLine())
	case err != nil:
		foot = ui.Row(ui.Icon("icons/lock", 18))
	case price > g.Park.Coins():
		foot.Tone(ui.Bad)
	}
	if err != nil {
		picture.Recolor(faded())
		tip = append(tip[:1], cmp.Or(g.WhereToWin(kind, err), g.Commands.Why(err)))
	}
	if lacking(refusalOf(err)) != "" {
		tip = append(tip, g.Supplies.Source(kind.ID))
	}
	var heart, name *ui.Node
	if wished {
		heart = ui.Icon("icons/heart", 20).Place(ui.TopRight)
	}
	width := 74.
	if !g.Narrow {
		width, name = 100, ui.Caption(g.Piece(kind.ID)).Tone(ui.Normal).OneLine().Centered()
	}
	face := ui.Stack(picture.Place(ui.Center), ui.Column(tags...).Gap(1).Place(ui.TopLeft), heart)
	if needs := g.goodsOf(kind); needs != nil {
		face = ui.Stack(face, needs)
	}
	tile := ui.Card(face, name, foot.Gap(3).Justify(ui.Middle)).Gap(1).Pad(5).Width(width).Grow()
	return tile.ID(kit.IDOf("piece", kind.ID)).Tip(words.Joined(tip...)).OnClick(func() { g.choose(kind.ID) })
}
