package gallery

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game/fauna"
	"zooroute/game/happening"
	"zooroute/scenes/actors"
	"zooroute/sets"
	"zooroute/ui"
	"zooroute/ui/iso"
)

// exhibitCard is the inside of an exhibit's card on a shelf.
func (g *Gallery) exhibitCard(e exhibit, side float64) *ui.Node {
	picture := ui.Icon(iconOf(e.Group), side*.7).Height(side)
	if e.Group == speciesGroup {
		picture = ui.Icon(actors.Portrait(fauna.SpeciesID(e.ID)), side)
	} else if e.picture != "" {
		picture = g.thumbnail(e.picture, side)
	}
	var warning *ui.Node
	if e.lacks() {
		warning = ui.Icon("icons/warning", 20).Place(ui.TopRight)
	}
	name := ui.Caption(g.nameOf(e)).Bold().Tone(ui.Normal).Centered().OneLine()
	kind := ui.Caption(g.Named("gallery.kind", e.Group)).Centered().OneLine()
	return ui.Column(ui.Stack(picture.Place(ui.Center), warning).Height(side), name, kind).Gap(0)
}

func iconOf(group string) skin.Name {
	if icon, ok := map[string]skin.Name{
		setGroup: "album", languageGroup: "pencil", "badge": "medal", "family": "paw", "goal": "check",
		happeningGroup: "big_top", "perk": "sprout", "track": "trophy",
	}[group]; ok {
		return "icons/" + icon
	}
	return "icons/star"
}

func (g *Gallery) nameOf(e exhibit) string {
	if e.Group == languageGroup {
		words, _ := g.Packs.Stack.Words() // the packs in use have loaded
		all := lang.Languages(words...)
		if i := slices.IndexFunc(all, func(l lang.Language) bool { return string(l.Code) == e.ID }); i >= 0 {
			return all[i].Name
		}
	}
	return g.Named(e.Group, e.ID)
}

// showcase is the detail of an exhibit.
func (g *Gallery) showcase(e exhibit) *ui.Node {
	marks := []*ui.Node{ui.Heading(g.nameOf(e)).ID("gallery.name")}
	for _, m := range e.marks {
		text, colour := g.Text(lang.Key("gallery.mark."+m.what), lang.Str("language", m.language.Name())), "ui_edge"
		if m.missing {
			colour = "ui_danger"
		}
		marks = append(marks, ui.Badge(text, skin.ColorName(colour)).ID(ui.ID("gallery.mark."+m.what)))
	}
	header := ui.Wrap(marks...).Gap(6)
	var texts []*ui.Node
	for _, key := range e.texts {
		texts = append(texts, ui.Column(ui.Caption(string(key)), ui.Label(g.Text(key))).Gap(0))
	}
	for _, key := range e.unwritten {
		blank := ui.Label(g.Text("gallery.unwritten")).Tone(ui.Bad)
		texts = append(texts, ui.Column(ui.Caption(string(key)), blank).Gap(0))
	}
	switch e.Group {
	case happeningGroup:
		texts = slices.Insert(texts, 0, g.figures(e.ID))
	case speciesGroup:
		return g.speciesShowcase(e, header)
	case setGroup:
		texts = append(texts, g.members(e.ID))
	case languageGroup:
		texts = g.sampleOf(lang.Code(e.ID))
	}
	var picture *ui.Node
	if side := 200.; e.picture != "" {
		if g.built.narrow {
			side = 120
		}
		var monument *ui.Node
		if e.Group == storyGroup {
			monument = g.thumbnail(skin.Name("monuments/"+e.ID), side)
		}
		picture = ui.Row(g.thumbnail(e.picture, side), monument).Justify(ui.Middle)
	}
	body := ui.Column(append([]*ui.Node{picture}, texts...)...).Gap(8)
	return ui.Column(header, ui.Scroll(ui.ID("gallery.texts."+e.Title()), body).Grow()).Gap(8).Grow()
}

func (g *Gallery) speciesShowcase(e exhibit, header *ui.Node) *ui.Node {
	if g.allCoats {
		if g.built.narrow {
			header = ui.Heading(g.nameOf(e))
		}
		return ui.Column(header, g.parade(e.picture), g.coatControls(nil)).Gap(8).Grow()
	}
	id := fauna.SpeciesID(e.ID)
	draw := func(dst *ebiten.Image, area image.Rectangle, _ float64) { g.drawFamily(dst, area, id) }
	var listen, fact *ui.Node
	if call := skin.Call(e.ID); g.Skin.Has(call) {
		listen = ui.Button("gallery.play", g.Text("gallery.play"), func() { g.Sound.Play(call) }).WithIcon("icons/play")
	}
	if key := lang.Key("fact." + e.ID); g.Has(key) && !g.built.narrow {
		fact = ui.Label(g.Text(key))
	}
	stage := ui.Canvas(200, 100, draw).ID("gallery.family").Grow()
	return ui.Column(header, stage, fact, g.coatControls(listen)).Gap(8).Grow()
}

// drawFamily shows an adult and its young on the move, over their portraits.
func (g *Gallery) drawFamily(dst *ebiten.Image, area image.Rectangle, id fauna.SpeciesID) {
	part := func(left, top, right, bottom int) image.Rectangle { // in percent
		size := area.Size()
		return image.Rect(size.X*left/100, size.Y*top/100, size.X*right/100, size.Y*bottom/100).Add(area.Min)
	}
	dst.Fill(g.Skin.Color("biome_plain"))
	adult := fauna.Animal{Species: id, Age: fauna.Adult}.Wearing(g.look)
	young := adult
	young.Age = fauna.Baby
	g.drawMoving(dst, part(2, 8, 46, 94), adult)
	g.drawMoving(dst, part(46, 36, 73, 90), young)
	for a, place := range map[fauna.Animal]image.Rectangle{adult: part(76, 6, 98, 48), young: part(76, 52, 98, 94)} {
		name, dye := actors.PictureOf(a).In(g.Skin)
		g.Theme.DrawDyed(dst, name, dye, place)
	}
}

// drawMoving plays an animal's routine. One that has no poses walks each way in turn, as it would in a pen.
func (g *Gallery) drawMoving(dst *ebiten.Image, area image.Rectangle, a fauna.Animal) {
	const secondsEachWay = 2
	seconds := g.seconds()
	if g.Spotlight.Moves(a).Posed {
		g.Spotlight.Perform(dst, area, a, seconds)
		return
	}
	facing := iso.Direction(int(seconds/secondsEachWay) % skin.Directions)
	step := actors.Step{Facing: facing, Walking: seconds > 0, Phase: seconds}
	g.Spotlight.Draw(dst, area.Inset(area.Dx()/10), a, step)
}

// figures shows the sprites and the animals of a happening's scene.
func (g *Gallery) figures(id string) *ui.Node {
	const side = 120
	kind, _ := g.Packs.Rules.Happenings.Kind(happening.ID(id))
	var cards []*ui.Node
	for _, figure := range kind.Scene {
		a := fauna.Animal{Species: fauna.SpeciesID(figure.Animal), Age: fauna.Adult}
		move := func(dst *ebiten.Image, area image.Rectangle, _ float64) { g.drawMoving(dst, area, a) }
		if name := skin.Name(figure.Sprite); name != "" {
			cards = append(cards, ui.Card(g.thumbnail(name, side), ui.Caption(figure.Sprite).Centered()))
		} else if a.Species != "" {
			cards = append(cards, ui.Card(ui.Canvas(side, side, move), ui.Caption(g.Species(a.Species)).Centered()))
		}
	}
	return ui.Wrap(cards...).Gap(6)
}

func (g *Gallery) members(code string) *ui.Node {
	all := g.Packs.Rules.Sets
	var cards []*ui.Node
	for _, member := range all[slices.IndexFunc(all, func(s sets.Definition) bool { return s.Code == code })].Members {
		card := ui.Card(ui.Caption(member).Centered())
		if id := fauna.SpeciesID(member); g.Skin.Has(actors.Portrait(id)) {
			card = ui.Card(ui.Icon(actors.Portrait(id), 72), ui.Caption(g.Species(id)).Centered())
		}
		cards = append(cards, card)
	}
	return ui.Wrap(cards...).Gap(6)
}

// sampleOf says how much of a language is translated, and shows off its letters.
func (g *Gallery) sampleOf(code lang.Code) []*ui.Node {
	words, _ := g.Packs.Stack.Words() // the packs in use have loaded
	catalog, err := lang.Load(code, words...)
	if err != nil {
		return nil
	}
	originals, done := lang.Originals(), map[lang.Key]bool{}
	for _, edits := range words {
		for key, message := range edits[code] {
			if original, ok := originals[key]; ok && message != original {
				done[key] = true
			}
		}
	}
	share := g.Text("gallery.translated", lang.Int("part", int64(len(done))), lang.Int("whole", int64(len(originals))))
	return []*ui.Node{
		ui.Label(share), ui.Bar(float64(len(done))/float64(len(originals)), "ui_good"),
		ui.Title(catalog.Text("gallery.pangram")),
	}
}
