package hud

import (
	"fmt"
	"slices"

	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/arc"
	"zooroute/game/event"
	"zooroute/game/goal"
	"zooroute/scenes/actors"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/play"
	"zooroute/scenes/words"
	"zooroute/ui"
)

// pictureCard is the fanfare of a chapter or of a postcard. Play goes on around it.
func (h *HUD) pictureCard(id int, e event.Event, m play.Message) *ui.Node {
	width, beside, above := 420., 12., 74.
	switch {
	case h.Low:
		width, above = 280, 8
	case h.Narrow:
		width, beside, above = 336, 21, 6 // as wide as the bars that it covers
	}
	var body []*ui.Node
	switch e := e.(type) {
	case event.ArcChapterOpened:
		body = h.chapter(e.Chapter, width)
	case event.WelcomedBack:
		body = append(h.postcard(e.Postcard, width), ui.Caption(m.Text).Centered())
	}
	dismiss := ui.IconButton("card.close", "icons/close", h.play.Log.SkipFanfare).Kind(ui.Quiet)
	heading := ui.Label(m.Fanfare).Bold().Tone(ui.Muted).Centered().OneLine().Margin(0, 0, 0, 36)
	top := ui.Row(heading.Grow(), dismiss.Width(36).Height(32).Pad(6)).Gap(0)
	panel := ui.Panel(append([]*ui.Node{top}, body...)...).Gap(4).PadXY(12, 8).Width(width + 2*beside)
	card := ui.Column(h.overBars(panel), h.System.UnsavedWarning()).Gap(5).Align(ui.Middle)
	card.ID(kit.IDOf("fanfare", id)).Appear().Margin(above, 0, 0, 0)
	return ui.Stack(card.Place(ui.Top))
}

// showsPictureCard reports whether one covers the toasts. The warning about saving then hangs under it.
func (h *HUD) showsPictureCard() bool {
	fanfare := h.play.Log.Fanfare()
	if fanfare.ID == 0 {
		return false
	}
	message, _ := h.play.Word(fanfare.Latest.Event)
	return message.Lingers
}

// overBars lets the pointer through a card, except on a phone, where it would press the buttons that the card hides.
func (h *HUD) overBars(card *ui.Node) *ui.Node {
	if h.Narrow {
		return card
	}
	return card.PassThrough()
}

func (h *HUD) picture(p arc.Picture, width float64) *ui.Node {
	return ui.Row(h.Scene(p, width)).Justify(ui.Middle)
}

func (h *HUD) chapter(id arc.ChapterID, width float64) []*ui.Node {
	chapters := h.game.Rules().Chapters
	i := slices.IndexFunc(chapters, func(c arc.Chapter) bool { return c.ID == id })
	if i < 0 { // the data was edited meanwhile
		return nil
	}
	var begin *ui.Node
	goals, chain := h.game.Goals(), h.game.Rules().Goals
	first := slices.IndexFunc(chain, func(g goal.Goal) bool { return g.ID == chapters[i].From })
	own := func(g game.Goal) bool { return slices.Index(chain, g.Goal) >= first }
	if j := slices.IndexFunc(goals, own); j >= 0 {
		begin = ui.Row(ui.Button("card.begin", h.Named("goal", string(goals[j].ID)), func() {
			h.play.Log.SkipFanfare()
			h.pursue(goals[j])
		}).WithIcon("icons/compass")).Justify(ui.Middle)
	}
	title := ui.Heading(h.Chapter(id)).Tone(ui.Accent).Centered()
	about := ui.Caption(h.AboutChapter(id)).Tone(ui.Normal).Centered()
	return []*ui.Node{h.picture(chapters[i].Picture, width), title, about, begin}
}

// greetings is how many things an animal can write.
const greetings = 6

func (h *HUD) postcard(card event.Postcard, width float64) []*ui.Node {
	a, place := card.Animal, string(words.LandmarkPicture(card.Landmark))
	look := a.Look()
	picture := arc.Picture{Sky: "pen_ice", Ground: "pen_" + string(h.Bestiary.Of(a).Habitat), Figures: []arc.Figure{
		{Sprite: "nature/cloud", X: 14, Y: 34, Size: 30},
		{Sprite: place, X: 62, Y: 98, Size: 96},
		{Sprite: string(actors.Likeness(a)), X: 26, Y: 100, Size: 72, Colour: look.Colour, Pattern: look.Pattern},
		{Sprite: "icons/heart", X: 93, Y: 24, Size: 18},
	}}
	key := lang.Key(fmt.Sprint("welcome.words.", 1+(card.Day+int(a.ID))%greetings))
	from := h.Text("welcome.signed", lang.Str("name", a.Name), lang.Str("place", h.Landmark(card.Landmark)))
	return []*ui.Node{
		h.picture(picture, width), ui.Label(h.Text(key)).Centered(),
		ui.Label(words.Joined(from, h.Look(look))).Bold().Tone(ui.Accent).Centered(),
	}
}
