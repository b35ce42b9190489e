package career

import (
	"zooroute/assets/lang"
	"zooroute/game/arc"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/words"
	"zooroute/ui"
)

// journeyPage looks ahead: what the next levels give, and the chapters.
func (g *Group) journeyPage() []*ui.Node {
	var chapters []*ui.Node
	for _, s := range g.Record.Chapters() {
		chapters = append(chapters, g.chapterCard(s))
	}
	return []*ui.Node{g.levelsAhead(), kit.Grid(chapters...)}
}

func (g *Group) chapterCard(s arc.Standing) *ui.Node {
	const width = 280
	picture, about := g.Scene(s.Picture, width), ui.Caption(g.AboutChapter(s.ID))
	mark := ui.Badge(g.Fraction(int64(s.Reached), int64(s.Goals)), "ui_blue")
	switch {
	case !s.Opened:
		picture.Silhouette()
		mark, about = ui.Icon("icons/lock", 22), nil
	case s.Reached == s.Goals:
		mark = ui.Icon("icons/check", 22).Tint("ui_good")
	}
	title := g.Text("arc.numbered", lang.Int("number", int64(s.Number)), lang.Str("title", g.Chapter(s.ID)))
	heading := ui.Row(ui.Label(title).Bold().Grow(), mark).Gap(6)
	return ui.Card(ui.Column(picture).Align(ui.Middle), heading, about).Gap(4)
}

// levelsAhead shows the next levels that give something: the nearest in words, the others by their pictures.
func (g *Group) levelsAhead() *ui.Node {
	const horizon = 30
	level := g.Record.Level()
	var next *ui.Node
	var later []*ui.Node
	for n := level.Number + 1; n <= level.Number+horizon && len(later) < 3*g.Columns; n++ {
		gifts := g.Rules.LevelGifts(n)
		if len(gifts) == 0 {
			continue
		}
		if next == nil {
			next = ui.Column(ui.Label(g.Text("level.next", lang.Int("level", int64(n)))).Bold(), g.giftPictures(gifts))
			continue
		}
		picture := ui.Thumbnail(words.LevelGiftIcon(g.Skin(), gifts[0]), 48)
		name := ui.Caption(g.LevelGift(gifts[0])).Centered()
		tile := ui.Column(ui.Caption(g.LevelName(n)).Bold().OneLine(), picture, name)
		later = append(later, tile.Gap(2).Align(ui.Middle).Width(100).Tip(g.LevelGifts(gifts)))
	}
	if next == nil {
		return nil
	}
	bar := ui.Row(ui.Icon("icons/star", 28), ui.Label(g.LevelName(level.Number)).Bold().OneLine(),
		ui.Bar(float64(level.Percent())/100, "ui_gold").Grow(), ui.Caption(g.Fraction(level.Gained(), level.Span())))
	return ui.Card(bar.Gap(8), next.Gap(4), ui.Divider(), ui.Wrap(later...).Gap(6))
}

func (g *Group) giftPictures(gifts []arc.Gift) *ui.Node {
	const most = 6
	var all []*ui.Node
	for _, gift := range gifts[:min(most, len(gifts))] {
		picture := ui.Thumbnail(words.LevelGiftIcon(g.Skin(), gift), 44)
		name := ui.Caption(g.LevelGift(gift)).Tone(ui.Normal)
		all = append(all, ui.Row(picture, name.Grow()).Gap(6).Width(148).Grow())
	}
	if len(gifts) > most {
		all = append(all, ui.Row(ui.Caption(g.Text("level.more", lang.Count(len(gifts)-most)))).Width(148).Grow())
	}
	return ui.Wrap(all...).Gap(10)
}
