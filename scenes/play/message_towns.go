package play

import (
	"zooroute/assets/lang"
	"zooroute/game/event"
	"zooroute/scenes/words"
)

// wordTowns covers what the towns' stories bring.
func (p *Play) wordTowns(e event.Event) (m Message) {
	switch e := e.(type) {
	case event.PieceUnlocked:
		text := p.Text("event.piece_unlocked", lang.Str("piece", p.Piece(e.Piece)))
		m = success(text, words.ItemIcon(p.Skin, string(e.Piece)), "sounds/reward")
	case event.ChapterBegan:
		m = p.onPage("event.chapter_began", e.Page)
		if m.Grouped = true; e.Chapter > 1 { // the player is reading the mayor's card, or soon will be
			m.Reach = LogOnly
		}
	case event.AnimalPresented:
		m = p.about("event.adopted", e.Animal, lang.Str("town", p.Game.Site(e.Town).Name)).in(e.Point())
		m.Reach = LogOnly
	case event.TownGrew:
		m = p.onPage("event.town_grew", e.Page)
		m.Sound, m.Level = "sounds/reward", Success
		m.Fanfare = p.Text("fanfare.town_grew", lang.Str("town", p.Game.Site(e.Town).Name))
	case event.StoryEnded:
		m = p.onPage("event.story_ended", e.Page)
		m.Level = Success
	case event.GiftTaken:
		if perk := e.Gift.Perk; perk.ID != "" { // a piece and a pair announce themselves
			text := words.Joined(p.Gift(e.Gift), p.Boost(perk.Kind, perk.Amount))
			m = success(text, words.BoostIcon(perk.Kind), "sounds/reward")
		}
	}
	return m
}

// onPage is a message that shows a mayor.
func (p *Play) onPage(key lang.Key, page event.Page) Message {
	text := p.Text(key, lang.Str("town", p.Game.Site(page.Town).Name),
		lang.Str("mayor", p.MayorName(page.Story)), lang.Str("title", p.Story(page.Story)))
	return Message{Text: text, Icon: words.MayorIcon(p.Skin, page.Story)}.in(page.Point())
}
