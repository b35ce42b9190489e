package worldmap

import (
	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game/fauna"
	"zooroute/game/line"
	"zooroute/game/rumour"
	"zooroute/scenes/actors"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/panels/trade"
	"zooroute/scenes/words"
	"zooroute/scenes/worldmap/scenery"
	"zooroute/ui"
	"zooroute/world"
)

// tip is what a tooltip says about a cell, or about the thing on it.
type tip struct {
	icon         skin.Name
	look         fauna.Look // of the animal in the icon
	title, about string
	region       string
	offers       []fauna.Animal
	facts        []*ui.Node
}

func (m *Map) tooltip() *ui.Node {
	type key struct {
		cell     world.Point
		thing    scenery.Thing
		shown    bool
		detailed bool
		revision int
		weather  world.Weather
	}
	return ui.Watch(func() key {
		p := &m.pointer
		selected := p.thing.Kind != scenery.Nothing && p.thing == m.selected()
		if !p.hovering || m.HUD.Works.Ghost.Open() || m.HUD.Lines.Carrying() || !m.aimed.Held() || selected ||
			m.HUD.Showing() == (trade.Land{Cell: p.cell}) {
			return key{}
		}
		return key{p.cell, p.thing, true, p.rested >= restUpdates, m.Game.Revision(), m.world.Weather(p.cell)}
	}, func(k key) *ui.Node {
		if !k.shown {
			return nil
		}
		lines := m.tipLines(m.tipFor(k.thing, k.cell), k.cell)
		brief := k.thing.Kind == scenery.Rumour || k.thing.Kind == scenery.Signpost || k.thing == happeningThing()
		if k.detailed && m.world.Explored(k.cell) && !brief {
			lines = append(lines, ui.Divider(), ui.Column(m.cellFacts(k.cell)...).Gap(3).MinWidth(200))
		}
		return ui.Panel(lines...).Gap(3).PadXY(12, 9).MaxWidth(250).ID("tooltip")
	})
}

func (m *Map) tipFor(thing scenery.Thing, cell world.Point) tip {
	switch thing.Kind {
	case scenery.Truck:
		truck := m.truck(thing)
		return tip{icon: "icons/truck", title: m.TruckName(truck.ID), about: m.HUD.Trade.Errand(truck)}
	case scenery.Bus:
		return m.busTip(line.ID(thing.Index))
	case scenery.Happening:
		return m.happeningTip()
	case scenery.Crossing:
		t, ground := m.crossingTip(cell), m.groundTip(cell)
		if t.region = ground.region; m.world.Crossing(cell) != world.NoCrossing {
			t.about += " " + ground.about
		}
		return t
	case scenery.Fairground:
		return tip{icon: "fair/trophy", title: m.Text("fair.ground"), about: m.FairStanding(m.Game.Fair())}
	case scenery.Signpost:
		return m.signpostTip(cell)
	case scenery.Landmark:
		return m.landmarkTip(thing.Landmark(m.world))
	case scenery.Resident:
		return m.residentTip(thing)
	case scenery.Rumour:
		r, _ := m.Game.Rumour(rumour.ID(thing.Index))
		advice := lang.Key("rumour.click")
		if m.Game.Following(r.ID) {
			advice = "refusal.under_way"
		}
		return tip{icon: words.RumourIcon(r), title: m.Text("rumour.title"), about: m.Gossip(r) + " " + m.Text(advice)}
	}
	return m.cellTip(cell)
}

// cellTip is empty in the fog, which keeps all but the coordinates.
func (m *Map) cellTip(p world.Point) tip {
	if !m.world.Explored(p) {
		return tip{}
	}
	if counter := m.world.CounterAt(p); counter != world.NoCounter {
		total := m.Text("counter.total", lang.Count(m.Game.Count(counter)))
		return tip{icon: words.CounterIcon(counter), title: m.Named("counter", counter.String()), about: total}
	}
	if zone := m.world.ZoneAt(p); zone != world.NoZone {
		return tip{title: m.Named("zone", zone.String()), about: m.Named("zone.about", zone.String())}
	}
	i, ok := m.world.SiteAt(p)
	if !ok {
		return m.groundTip(p)
	}
	site := m.Game.Site(i)
	t := tip{icon: words.SiteIcon(site.Type), title: m.SiteName(site), about: m.HUD.Trade.Describe(site)}
	for _, offer := range m.Game.OffersAt(i) {
		t.offers = append(t.offers, offer.Animal)
	}
	return t
}

// groundTip names open ground, and says how to cross it where that takes a crossing.
func (m *Map) groundTip(p world.Point) tip {
	w, t := m.world, tip{title: m.HUD.Trade.LandName(p)}
	if region, ok := w.RegionAt(p); ok {
		t.region = m.Region(region)
	}
	if span, ok := w.SpanOver(p); ok {
		cost, _ := w.FairCost(p)
		t.about = m.Text("tip.crossing", lang.Count(span.Length()), lang.Str("cost", m.Decimal(int64(cost), 2)))
		if toll := w.TollPercent(span.From) + w.TollPercent(span.To); toll > 0 {
			t.about += " " + m.Text("tip.crossing.toll", lang.Str("toll", m.Percent(toll)))
		}
	} else if barrier := w.Barrier(p); barrier != world.NoBarrier {
		t.about = m.Named("terrain.about", barrier.String())
	}
	return t
}

func (m *Map) tipLines(t tip, cell world.Point) []*ui.Node {
	var title, region, about, offers *ui.Node
	if t.title != "" {
		title = ui.Label(t.title).Bold()
	}
	if t.icon != "" {
		title = ui.Row(actors.Picture{Name: t.icon, Look: t.look}.Icon(m.Skin, 22), title).Gap(6)
	}
	if t.region != "" {
		region = ui.Caption(t.region).Bold()
	}
	if t.about != "" {
		about = ui.Caption(t.about).Tone(ui.Normal)
	}
	if len(t.offers) > 0 {
		var portraits []*ui.Node
		for _, a := range t.offers {
			portraits = append(portraits, m.HUD.Likeness(a, 36))
		}
		offers = ui.Wrap(portraits...).Gap(2)
	}
	return append([]*ui.Node{title, region, ui.Caption(m.Coords(cell)), about, offers}, t.facts...)
}

func (m *Map) cellFacts(p world.Point) []*ui.Node {
	w, travel := m.world, m.Text("tip.impassable")
	if cost, ok := w.TravelCost(p); ok {
		travel = "× " + m.Decimal(int64(cost), 2)
	} else if _, built := w.SiteAt(p); built { // "closed" would seem to be said of the site
		travel = m.Text("tip.built")
	}
	weather := w.Weather(p)
	facts := []*ui.Node{
		kit.Fact("icons/map", m.Text("tip.biome"), m.Biome(w.Biome(p))),
		kit.Fact("icons/clock", m.Text("tip.cost"), travel),
		kit.Fact(words.WeatherIcon(weather), m.Text("tip.weather"), m.Named("weather", weather.String())),
	}
	if w.Biome(p) == world.Ocean || w.Barrier(p) != world.NoBarrier && !w.Drivable(p) {
		return facts
	}
	price := m.Text("tip.land.value", lang.Int("price", int64(w.LandPrice(p))))
	return append(facts,
		kit.Fact("icons/traffic", m.Text("tip.traffic"), m.Text("tip.trucks", lang.Count(w.Traffic(p)))),
		kit.Fact("icons/toll", m.Text("tip.toll"), m.Percent(w.TollPercent(p))),
		kit.Fact("icons/visitors", m.Text("tip.passage"), m.Fraction(int64(w.Passage(p)), 100)),
		kit.Fact("icons/coin", m.Text("tip.land"), price),
	)
}
