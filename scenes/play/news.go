package play

import (
	"fmt"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/rumour"
	"zooroute/game/visitors"
	"zooroute/scenes/actors"
)

// wordKeeping covers life inside the zoo.
func (p *Play) wordKeeping(e event.Event) (m Message) {
	switch e := e.(type) {
	case event.BreedingBegan:
		m = Message{Text: p.Text("event.breeding", lang.Str("mother", e.Mother.Name), lang.Str("father", e.Father.Name)), Icon: "icons/heart", Sound: "sounds/pet"}
	case event.AnimalBorn:
		m = p.about("event.born", e.Animal)
		m.Sound, m.Level, m.Fanfare = "sounds/birth", Success, p.Text("fanfare.birth")
		if e.BetterCoat {
			m.Fanfare = p.coatFanfare(e.Animal.Coat)
		}
	case event.StarEarned:
		m = p.about("event.star", e.Animal, lang.Count(e.Animal.Stars))
		m.Level, m.Reach, m.Grouped = Success, Routine, true
	case event.PairGiven:
		m = Message{Text: p.Text("event.pair_given", lang.Str("species", p.Species(e.Species))), Icon: actors.Portrait(e.Species), Sound: "sounds/reward", Fanfare: p.Text("fanfare.gift")}
	case event.ShopBuilt:
		m = Message{Text: p.Text("event.shop", coins(e.Coins)), Icon: "icons/shop", Sound: "sounds/build", Level: Success}
	case event.NurseryExtended:
		m = Message{Text: p.Text("event.nursery", coins(e.Coins)), Icon: "icons/nursery", Sound: "sounds/build", Level: Success}
	case event.ResearchBegan:
		m = Message{Text: p.Text("event.research", lang.Str("topic", p.Named("research", string(e.Topic))), coins(e.Coins)), Icon: "icons/lab", Sound: "sounds/order"}
	case event.ResearchFinished:
		m = Message{Text: p.Text("event.researched", lang.Str("topic", p.Named("research", string(e.Topic)))), Icon: "icons/lab", Sound: "sounds/reward", Level: Success}
	case event.ZooReset:
		m = Message{Text: p.Text("event.reset", lang.Str("perk", p.Named("perk", string(e.Perk)))), Icon: "icons/spring", Sound: "sounds/level_up", Fanfare: p.Text("fanfare.reset")}
	}
	return m
}

// wordNews covers what comes from the world outside.
func (p *Play) wordNews(e event.Event) (m Message) {
	switch e := e.(type) {
	case event.RumourHeard:
		m = Message{Text: p.Text("event.rumour") + " " + p.Gossip(e.Rumour), Icon: RumourIcon(e.Rumour), Sound: "sounds/discovery", Place: &e.Rumour.Cell}
	case event.RumourReached:
		switch e.Rumour.Kind { // a site announces itself
		case rumour.Rescue:
			m = p.about("event.rescued", e.Rumour.Animal)
			m.Sound, m.Level, m.Place = "sounds/reward", Success, &e.Rumour.Cell
		case rumour.Decoration:
			text := p.Text("event.decoration", lang.Str("item", p.Named("item", e.Rumour.Item)))
			m = Message{Text: text, Icon: p.ItemIcon(e.Rumour.Item), Sound: "sounds/reward", Fanfare: p.Text("fanfare.find")}
		}
	case event.TrailLost:
		m = Message{Text: p.Text("event.trail_lost", lang.Int("truck", int64(e.Truck))), Icon: "icons/cloud", Level: Warning, Place: at(e.Cell)}
	case event.RequestPosted:
		site := p.SiteName(p.Game.Site(e.Request.Site))
		m = Message{Text: p.Text("event.request", lang.Str("site", site), lang.Str("species", p.Species(e.Request.Species))), Icon: "icons/request", Reach: LogOnly}
	case event.RequestFilled:
		m = p.about("event.filled", e.Animal, coins(e.Request.Coins))
		if e.Request.Pair != "" {
			m = p.about("event.filled.pair", e.Animal, lang.Str("pair", p.Species(e.Request.Pair)))
		}
		m.Sound, m.Level, m.Place = "sounds/coins", Success, at(e.Cell)
	case event.CrazeAnnounced:
		if city := p.Game.Site(e.City); p.Game.Found(e.City) {
			m = Message{Text: p.Text("event.craze", lang.Str("site", city.Name), lang.Str("craze", p.Craze(e.Craze))), Icon: "icons/flame", Grouped: true, Place: &city.Gate}
		}
	}
	return m
}

func (p *Play) coatFanfare(c fauna.Coat) string {
	return p.Text(lang.Key(fmt.Sprint("fanfare.coat.", c)))
}

// about is a message that shows an animal.
func (p *Play) about(key lang.Key, a fauna.Animal, more ...lang.Arg) Message {
	args := append(more, lang.Str("name", a.Name), lang.Str("species", p.Species(a.Species)))
	return Message{Text: p.Text(key, args...), Icon: actors.Likeness(a), Coat: a.Coat}
}

// Gossip says what a rumour hints at.
func (s *Studio) Gossip(r rumour.Rumour) string {
	return s.Text(lang.Key("rumour."+r.Kind), lang.Str("species", s.Species(r.Animal.Species)))
}

// Craze names what a city craves.
func (s *Studio) Craze(c visitors.Craze) string {
	if c.Habitat != "" {
		return s.Named("habitat", string(c.Habitat))
	}
	return s.Named("family", string(c.Family))
}

// RumourIcon is the picture on a rumour's pin.
func RumourIcon(r rumour.Rumour) skin.Name {
	switch r.Kind {
	case rumour.Rescue:
		return "icons/paw"
	case rumour.Decoration:
		return "icons/gift"
	}
	return "icons/help"
}

// ItemIcon is a decoration's picture. One that a designer has only named shows as a gift.
func (s *Studio) ItemIcon(item string) skin.Name {
	if name := skin.Name("icons/item_" + item); s.Skin.Has(name) {
		return name
	}
	return "icons/gift"
}
