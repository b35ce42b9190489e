package trade

import (
	"slices"
	"strconv"

	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/aim"
	"zooroute/game/fauna"
	"zooroute/game/market"
	"zooroute/game/request"
	"zooroute/game/town"
	"zooroute/scenes/panels/aiming"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/words"
	"zooroute/ui"
	"zooroute/world"
)

// pages has a chip for each chapter that has begun, to read it again.
func (p Mayor) pages(g *Group, m town.Mayor) *ui.Node {
	if m.Story == "" || m.Chapter == 0 && m.Phase == town.Waiting {
		return nil
	}
	chips := []*ui.Node{ui.Caption(g.Text("story.chapter"))}
	for chapter := 1; chapter <= town.Chapters; chapter++ {
		present := chapter == m.Chapter+1
		to := Mayor{Site: p.Site, Reread: chapter}
		if present && (m.Phase != town.Thanking || p.Reread != 0) {
			to.Reread = 0
		}
		on := p.Reread == chapter || p.Reread == 0 && present
		chip := ui.Chip(kit.IDOf("chapter", chapter), strconv.Itoa(chapter), on, g.Opener(to))
		chips = append(chips, chip.Disabled(chapter > m.Chapter+1))
	}
	return ui.Row(chips...).Gap(4)
}

// story is what the mayor has to say, and what the player can do about it.
func (p Mayor) story(g *Group, m town.Mayor) []*ui.Node {
	title := g.Story(m.Story)
	switch {
	case p.Reread > 0:
		return []*ui.Node{speech(title, g.Asks(m, p.Reread-1), g.Thanks(m, p.Reread-1))}
	case m.Phase == town.Asking:
		return []*ui.Node{speech(title, g.Asks(m, m.Chapter)), g.need(m), g.leftovers(m)}
	case m.Phase == town.Thanking:
		return []*ui.Node{speech(title, g.Thanks(m, m.Chapter)), g.choice(m), g.leftovers(m)}
	case m.Phase == town.Ended:
		return []*ui.Node{speech(title, g.Asks(m, m.Chapter), g.Thanks(m, m.Chapter)), g.leftovers(m)}
	}
	var later *ui.Node
	if m.Level > 0 {
		later = kit.Remark("icons/lock", g.Text("story.later", lang.Int("level", int64(m.Level))))
	}
	return []*ui.Node{speech("", g.Greeting(m)), later, g.leftovers(m)}
}

// speech is a mayor's words on a sheet of paper. The last are the news, and any before them recall it.
func speech(title string, paragraphs ...string) *ui.Node {
	var lines []*ui.Node
	if title != "" {
		lines = append(lines, ui.Caption(title).Bold().Tone(ui.Accent))
	}
	for i, text := range paragraphs {
		if text != "" && i < len(paragraphs)-1 {
			lines = append(lines, ui.Caption(text))
		} else if text != "" {
			lines = append(lines, ui.Label(text))
		}
	}
	if len(lines) == 0 {
		return nil
	}
	return ui.Card(lines...).Gap(4).Fill("ui_light")
}

// need says what ends the chapter, and offers the next step towards it.
func (g *Group) need(m town.Mayor) *ui.Node {
	what := ui.Row(ui.Icon(words.NeedIcon(m.Need), 30), ui.Label(g.Need(m)).Bold().Grow()).Gap(8)
	switch m.Need.Kind {
	case town.AnimalNeed:
		return ui.Card(what, g.guestStep(m))
	case town.WayNeed:
		return ui.Card(what, g.wayStep(m))
	}
	bar := ui.Row(ui.Bar(float64(m.Percent)/100, "ui_primary").Grow(), ui.Caption(g.Percent(m.Percent)).Bold()).Gap(8)
	return ui.Card(what, bar, g.lineStep(m))
}

func (g *Group) lineStep(m town.Mayor) *ui.Node {
	switch run, possible := g.Towns.RoundForMayor(m.Site); {
	case m.Served:
		return kit.Trait("icons/check", g.Text("need.served"))
	case !possible:
		return kit.Trait("icons/compass", g.Text("need.no_maker"))
	default:
		return ui.Button("need.line", g.Text("need.line"), func() { g.Lines.Propose(run) }).WithIcon("icons/line")
	}
}

func (g *Group) wayStep(m town.Mayor) *ui.Node {
	if m.Shortcut == (world.Span{}) {
		return ui.Caption(g.Text("need.paving.how"))
	}
	show := ui.Button("need.where", g.Text("need.where"), func() { g.ProposeWork(m.Shortcut) })
	return show.WithIcon("icons/map")
}

func (g *Group) guestStep(m town.Mayor) *ui.Node {
	if g.Towns.Presenting(m.Site) {
		return kit.Remark("icons/truck", g.Text("request.under_way"))
	}
	if len(g.Towns.Presentable(m.Site)) > 0 {
		return ui.Button("need.choose", g.Text("need.choose"), g.Opener(Guest{m.Site})).WithIcon("icons/truck")
	}
	offer, onSale := g.nearestOffer(func(o market.Offer) bool { return m.Need.Accepts(g.Bestiary, o.Animal) })
	switch {
	case onSale:
		visit := ui.Button("need.seller", g.Text("counter.visit"), func() { g.Visit(offer.Site) }).Kind(ui.Secondary)
		return ui.Row(g.Likeness(offer.Animal, 36), ui.Caption(g.Text("request.step.buy")).Grow(), visit).Gap(8)
	case m.Need.Look() != fauna.Look{}:
		return g.coatStep(m)
	case m.Need.Bred:
		return ui.Button("need.nursery", g.Text("nursery.title"), g.Opener(g.Zoo.Nursery)).Kind(ui.Secondary)
	}
	var portraits []*ui.Node
	for _, s := range g.Bestiary.Species {
		if m.Need.Covers(s) {
			portraits = append(portraits, g.Portrait(s.ID, fauna.CommonCoat, 36).Tip(g.Species(s.ID)))
		}
	}
	return ui.Wrap(portraits...).Gap(2)
}

// coatStep shows the coat that a mayor asks for on one of the zoo's species, and leads to the shortest plan.
func (g *Group) coatStep(m town.Mayor) *ui.Node {
	owned := slices.DeleteFunc(g.Herd.Animals(), func(a fauna.Animal) bool { return !m.Need.Covers(g.Bestiary.Of(a)) })
	species := g.Bestiary.Species[max(0, slices.IndexFunc(g.Bestiary.Species, m.Need.Covers))].ID
	if len(owned) > 0 {
		species = owned[0].Species
	}
	button := aiming.Button(g.Kit, "need.aim", Mayor{Site: m.Site}, func() aim.Aim {
		return aiming.Shortest(g.Herd.PlanFor, aim.For(g.Bestiary.Palette, species, m.Need.Wears, m.Need.Coat), owned)
	})
	example := g.InLook(species, m.Need.Look(), 48).Tip(g.SpeciesIn(species, m.Need.Look()))
	return ui.Row(example, button.Kind(ui.Secondary).Grow()).Gap(8)
}

// choice offers a chapter's gifts.
func (g *Group) choice(m town.Mayor) *ui.Node {
	gifts := g.offers(m, true)
	return ui.Column(ui.Label(g.Text("gift.choose")).Bold(), gifts, ui.Caption(g.Text("gift.other"))).Gap(6)
}

// leftovers sells the gifts that were passed over.
func (g *Group) leftovers(m town.Mayor) *ui.Node {
	if !slices.ContainsFunc(m.Offers, func(o town.Offer) bool { return !o.Free }) {
		return nil
	}
	return ui.Column(ui.Label(g.Text("gift.leftovers")).Bold(), g.offers(m, false)).Gap(6)
}

func (g *Group) offers(m town.Mayor, free bool) *ui.Node {
	var cards []*ui.Node
	var pen *ui.Node
	for _, offer := range m.Offers {
		if offer.Free != free {
			continue
		}
		take, id := game.TakeGift{Town: m.Site, Gift: offer.ID()}, kit.IDOf("gift", offer.ID())
		button := g.CommandButton(id, g.Text("gift.take"), take, g.Doer(take))
		if !free {
			button = g.PriceButton(id, offer.Price, take, g.Doer(take))
		}
		picture, about := g.showGift(offer.Gift)
		cards = append(cards, kit.Entry(picture, button, ui.Label(g.Gift(offer.Gift)).Bold(), about).PadXY(10, 6))
		if pen == nil && g.Refuses(take, game.NoSpace) {
			pen = g.Zoo.Pen(offer.Pair)
		}
	}
	return ui.Column(append(cards, pen)...).Gap(6)
}

func (g *Group) showGift(gift town.Gift) (picture, about *ui.Node) {
	const size = 56
	switch {
	case gift.Piece != "":
		picture = ui.Thumbnail(words.ItemIcon(g.Skin(), string(gift.Piece)), size)
		return picture, ui.Caption(g.Text("gift.piece", lang.Str("about", g.AboutPiece(gift.Piece))))
	case gift.Pair == "":
		picture = ui.Stack(ui.Icon(words.BoostIcon(gift.Perk.Kind), 40).Place(ui.Center)).Width(size).Height(size)
		return picture, ui.Caption(g.Text("gift.perk", lang.Str("boost", g.Boost(gift.Perk.Kind, gift.Perk.Amount))))
	}
	species := g.Bestiary.Of(fauna.Animal{Species: gift.Pair})
	notes := []*ui.Node{kit.Stars(species.Rarity), ui.Caption(g.Habitat(species.Habitat))}
	if g.Herd.Held(string(gift.Pair)) == 0 {
		notes = append(notes, ui.Badge(g.Text("offer.new"), "ui_accent"))
	}
	about = ui.Column(ui.Wrap(notes...).Gap(4), ui.Caption(g.Text("gift.pair.delivered"))).Gap(2)
	return g.Portrait(gift.Pair, fauna.CommonCoat, size), about
}

// Guest lets the player choose which animal goes to live in a town.
type Guest struct{ Site world.SiteIndex }

// ID implements kit.Panel.
func (Guest) ID() ui.ID { return "guest" }

// Build lays the panel out.
func (p Guest) Build(g *Group) *ui.Node {
	animals := g.Towns.Presentable(p.Site)
	if len(animals) == 0 {
		return g.Build(Mayor{Site: p.Site})
	}
	m, _ := g.Towns.Mayor(p.Site)
	first := game.PresentAnimal{Town: p.Site, Animal: animals[0].ID}
	back := ui.IconButton("guest.back", "icons/arrow_left", g.Opener(Mayor{Site: p.Site})).Tip(g.Text("notice.back"))
	promise := ui.Caption(g.Text("guest.promise", lang.Str("town", g.Places.Site(p.Site).Name))).Grow()
	body := []*ui.Node{ui.Row(g.mayorPortrait(m, 48), promise, back).Gap(8), g.quoteLine(first)}
	asked := request.Request{Coat: m.Need.Look().Grade()}
	for _, a := range animals {
		present := game.PresentAnimal{Town: p.Site, Animal: a.ID}
		send := g.CommandButton(kit.IDOf("present", a.ID), g.Text("delivery.send"), present, g.Closer(present))
		entry := g.OwnAnimal(a, send, g.whatIsLost(asked, a)...)
		body = append(body, entry.ID(kit.IDOf("candidate", a.ID)).OnHover(g.Preview.pointer(present)))
	}
	return g.Side(p, "icons/paw", g.Text("guest.title"), append(body, g.Objection(first))...)
}
