package system

import (
	"strings"

	"zooroute/assets/lang"
	"zooroute/game/arc"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/scenes/panels/kit"
	"zooroute/ui"
)

// News is the card that greets a zoo of the first release.
type News struct {
	From, To int          // its level, as saved and as opened
	Rewards  ledger.Coins // that opening it has paid
	ShowPark func()
	Back     kit.Panel // that it covered; may be nil
}

// ID implements kit.Panel.
func (*News) ID() ui.ID { return "news" }

// Build lays the card out.
func (p *News) Build(g *Group) *ui.Node {
	width := 176.
	if g.Narrow {
		width = 124
	}
	figures := []lang.Arg{
		lang.Int("species", int64(len(g.Bestiary.Species))), lang.Int("coats", int64(len(fauna.Looks()))),
	}
	var rows []*ui.Node
	for _, n := range novelties() {
		title := ui.Label(g.Text(n.title, figures...)).Bold().Tone(ui.Accent)
		lines := ui.Column(title, ui.Caption(g.Text(n.text)).Tone(ui.Normal)).Gap(1)
		rows = append(rows, ui.Row(g.Scene(n.picture, width), lines.Grow()).Gap(12))
	}
	kept := kit.Entry(ui.Icon("icons/zoo", 44), nil,
		ui.Label(g.Text("news.kept")).Bold(), ui.Caption(g.Text("news.kept.text")).Tone(ui.Normal), p.gains(g))
	leave := g.Opener(p.Back)
	visit := func() {
		p.ShowPark()
		leave()
	}
	ways := ui.Row(
		ui.Button("news.map", g.Text("news.map"), leave).Kind(ui.Secondary).Grow(),
		ui.Button("news.visit", g.Text("news.visit"), visit).Grow(),
	)
	window := ui.Window(p.ID(), "icons/gift", g.Text("news.title"), leave, kept, ui.Column(rows...).Gap(8))
	return ui.Modal(window.Footer(ways.Gap(8)).Width(560))
}

// gains says why the level and the coins are not those that the player left. It is nil if they are.
func (p *News) gains(g *Group) *ui.Node {
	var news []string
	if p.To > p.From {
		news = append(news, g.Text("news.level", lang.Int("from", int64(p.From)), lang.Int("to", int64(p.To))))
	}
	if p.Rewards > 0 {
		news = append(news, g.Text("news.rewards", lang.Int("coins", int64(p.Rewards))))
	}
	if len(news) == 0 {
		return nil
	}
	return ui.Caption(strings.Join(news, " ")).Tone(ui.Good).Bold()
}

type novelty struct {
	title, text lang.Key
	picture     arc.Picture
}

func novelties() []novelty {
	scene := func(sky, ground string, figures ...arc.Figure) arc.Picture {
		return arc.Picture{Sky: sky, Ground: ground, Figures: figures}
	}
	return []novelty{
		{"news.park", "news.park.text", scene("pen_ice", "biome_plain",
			arc.Figure{Sprite: "nature/oak", X: 13, Y: 84, Size: 72},
			arc.Figure{Sprite: "zoo/gate", X: 46, Y: 98, Size: 96},
			arc.Figure{Sprite: "portraits/zebra", X: 82, Y: 100, Size: 80})},
		{"news.coats", "news.coats.text", scene("light_dawn", "biome_tundra",
			arc.Figure{Sprite: "portraits/penguin", X: 17, Y: 98, Size: 80, Colour: fauna.Lilac},
			arc.Figure{Sprite: "portraits/rabbit", X: 48, Y: 98, Size: 76, Colour: fauna.Rose, Pattern: fauna.Dots},
			arc.Figure{Sprite: "portraits/fox", X: 81, Y: 98, Size: 80, Colour: fauna.Midnight, Pattern: fauna.Stars})},
		{"news.reserves", "news.reserves.text", scene("pen_ice", "biome_forest",
			arc.Figure{Sprite: "landmarks/waterfall", X: 22, Y: 100, Size: 100},
			arc.Figure{Sprite: "landmarks/bamboo_valley", X: 80, Y: 94, Size: 90},
			arc.Figure{Sprite: "portraits/red_panda", X: 53, Y: 100, Size: 70})},
		{"news.towns", "news.towns.text", scene("pen_ice", "biome_savanna",
			arc.Figure{Sprite: "town/town_hall", X: 50, Y: 86, Size: 84},
			arc.Figure{Sprite: "lines/bus_1", X: 19, Y: 100, Size: 74},
			arc.Figure{Sprite: "mayors/pumpkin", X: 84, Y: 100, Size: 72})},
		{"news.fair", "news.fair.text", scene("light_night", "biome_forest",
			arc.Figure{Sprite: "pieces/ferris_wheel", X: 50, Y: 96, Size: 94},
			arc.Figure{Sprite: "fair/float_rainbow", X: 18, Y: 100, Size: 80},
			arc.Figure{Sprite: "fair/float_ark", X: 82, Y: 100, Size: 80})},
	}
}
