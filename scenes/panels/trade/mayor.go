package trade

import (
	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/game/market"
	"zooroute/game/town"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/words"
	"zooroute/ui"
	"zooroute/world"
)

// Towns is the mayors, and what they ask and pay.
type Towns interface {
	Mayor(world.SiteIndex) (town.Mayor, bool)
	Population(city world.SiteIndex) int64
	Presenting(world.SiteIndex) bool
	Presentable(world.SiteIndex) []fauna.Animal
	RoundForMayor(world.SiteIndex) (game.RunLine, bool)
	Appraise(a fauna.Animal, buyer world.SiteIndex) market.Appraisal
}

// Mayor is a town's card: its story, its requests and its tastes.
type Mayor struct {
	Site world.SiteIndex
	// Reread is a past chapter to show in place of the present one, from 1.
	Reread int
}

// ID implements kit.Panel.
func (Mayor) ID() ui.ID { return "mayor" }

// Build lays the panel out.
func (p Mayor) Build(g *Group) *ui.Node {
	site := g.Places.Site(p.Site)
	m, _ := g.Towns.Mayor(p.Site)
	body := []*ui.Node{p.heading(g, m)}
	if m.Story != "" {
		body = append(body, p.story(g, m)...)
	}
	body = append(body, g.requestsOf(p.Site)...)
	body = append(body, ui.Divider(), g.facts(m), g.crazes(site))
	stall := ui.Button("mayor.stall", g.Text("mayor.stall"), g.Opener(Site{p.Site})).Kind(ui.Secondary)
	return g.Side(p, "icons/city", g.SiteName(site), append(body, stall.WithIcon("icons/market"))...)
}

func (p Mayor) heading(g *Group, m town.Mayor) *ui.Node {
	size := 92.
	if g.Narrow {
		size = 64
	}
	lines := ui.Column(ui.Heading(g.MayorName(m.Story)), ui.Caption(g.Describe(g.Places.Site(m.Site))), p.pages(g, m))
	return ui.Row(g.mayorPortrait(m, size), lines.Gap(3).Grow()).Gap(10)
}

func (g *Group) mayorPortrait(m town.Mayor, size float64) *ui.Node {
	return ui.Icon(words.MayorIcon(g.Skin(), m.Story), size)
}

// facts are what a town makes, what it likes and who has come to live there.
func (g *Group) facts(m town.Mayor) *ui.Node {
	var facts []*ui.Node
	for _, good := range m.Goods {
		facts = append(facts, kit.Trait(words.GoodIcon(good), g.Text("mayor.makes", lang.Str("good", g.Good(good)))))
	}
	if m.Fond != "" {
		family := lang.Str("family", g.Named("family", string(m.Fond)))
		facts = append(facts, kit.Trait("icons/heart", g.Text("mayor.fond", family)))
	}
	for _, guest := range m.Guests {
		text := ui.Caption(g.Text("mayor.lives_here", lang.Str("name", guest.Animal.Name))).Tone(ui.Normal)
		facts = append(facts, ui.Row(g.Likeness(guest.Animal, 18), text.Grow()).Gap(6))
	}
	return ui.Column(facts...).Gap(4)
}

func (g *Group) requestsOf(site world.SiteIndex) (cards []*ui.Node) {
	for _, r := range g.Wishes.Requests() {
		if r.Site == site {
			cards = append(cards, g.requestCard(r))
		}
	}
	return cards
}

// townHall is the way from a town's stall to its mayor's card, with a word of what waits there.
func (g *Group) townHall(site world.SiteIndex) *ui.Node {
	m, isTown := g.Towns.Mayor(site)
	if !isTown {
		return nil
	}
	news := ui.Caption(g.Greeting(m))
	if m.Phase == town.Asking || m.Phase == town.Thanking {
		news = g.headline(m)
	}
	for _, r := range g.Wishes.Requests() {
		if r.Site == site && m.Phase != town.Thanking && m.Phase != town.Asking {
			wanted := lang.Str("species", words.Joined(g.Species(r.Species), g.Wanted(r.Wears, r.Coat)))
			news = ui.Caption(g.Text("mayor.wants", wanted)).Tone(ui.Accent).Bold()
		}
	}
	name := ui.Label(g.MayorName(m.Story)).Bold().OneLine()
	entry := kit.Entry(g.mayorPortrait(m, 44), ui.Icon("icons/arrow_right", 22), name, news).PadXY(10, 4)
	return entry.ID("site.mayor").OnClick(g.Opener(Mayor{Site: site}))
}

// headline says what a mayor is waiting for.
func (g *Group) headline(m town.Mayor) *ui.Node {
	if m.Phase == town.Thanking {
		return ui.Caption(g.Text("mayor.gift_waits")).Tone(ui.Good).Bold()
	}
	return ui.Caption(g.Need(m)).Tone(ui.Accent).Bold()
}

// chapterCard stands for a town's chapter among the requests.
func (g *Group) chapterCard(call town.Call) *ui.Node {
	m, _ := g.Towns.Mayor(call.Site)
	site := g.Places.Site(call.Site)
	read := ui.Button(kit.IDOf("read", call.Site), g.Text("mayor.read"), func() {
		g.FlyTo(site.Gate)
		g.Open(Mayor{Site: call.Site})
	})
	if !call.Ready {
		read.Kind(ui.Secondary)
	}
	from := ui.Caption(words.Joined(g.MayorName(m.Story), g.SiteName(site)))
	return kit.Entry(g.mayorPortrait(m, 60), read, ui.Label(g.Story(m.Story)).Bold(), from, g.headline(m))
}
