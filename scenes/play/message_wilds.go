package play

import (
	"zooroute/assets/lang"
	"zooroute/game/event"
	"zooroute/scenes/actors"
	"zooroute/scenes/words"
)

// wordWilds covers the landmarks, and what trucks do there.
func (p *Play) wordWilds(e event.Event) (m Message) {
	switch e := e.(type) {
	case event.LandmarkFound:
		key := lang.Key("event.landmark." + e.Gift)
		if e.Landmark.IsReserve() {
			key = "event.landmark.reserve"
		}
		m = success(p.Text(key, p.place(e.Place)), words.LandmarkIcon(e.Landmark), "sounds/discovery").in(e.Point())
		if e.Landmark.IsReserve() {
			m.Fanfare = p.Text("fanfare.reserve")
		}
	case event.ExpeditionOrdered:
		m = p.wordExpedition(e)
	case event.ResidentSighted:
		text := p.Text("event.sighted", p.place(e.Place), lang.Str("species", p.Species(e.Species)))
		m = success(text, actors.Portrait(e.Species), "sounds/reward").in(e.Point())
	case event.ExpeditionReturned:
		m = p.wordReturn(e).in(e.Point())
	case event.AnimalReleased:
		m = p.about("event.released", e.Animal, p.place(e.Place)).in(e.Point())
		m.Sound, m.Level = "sounds/heart", Success
	case event.ReserveGrew:
		text := p.Text(lang.Key("event.grew."+p.Number(int64(e.Stage))), p.place(e.Place))
		m = success(text, "icons/sprout", "sounds/level_up").in(e.Point())
		m.Fanfare = p.Text("fanfare.grew")
	}
	return m
}

// wordExpedition does not name a place that the fog still hides.
func (p *Play) wordExpedition(e event.ExpeditionOrdered) Message {
	key := lang.Key("event.expedition")
	switch {
	case !p.Game.LandmarkFound(e.Landmark):
		key = "event.expedition.fog"
	case e.Await != "":
		key = "event.expedition.booked"
	case e.Coins > 0:
		key = "event.expedition.paid"
	}
	text := p.Text(key, p.place(e.Place), coins(e.Coins))
	return Message{Text: text, Icon: "icons/binoculars", Sound: "sounds/order"}.in(e.Point())
}

func (p *Play) wordReturn(e event.ExpeditionReturned) Message {
	switch {
	case len(e.Fruit) > 0:
		text := p.Text("event.returned.fruit", p.place(e.Place), lang.Str("fruit", p.Baskets(e.Fruit...)))
		return success(text, words.FruitIcon(p.Skin, e.Fruit[0].Fruit), "sounds/delivery")
	case e.Sighted > 0:
		text := p.Text("event.returned.photos", p.place(e.Place), lang.Count(e.Sighted))
		return Message{Text: text, Icon: "icons/camera"}
	}
	return Message{Text: p.Text("event.returned.empty", p.place(e.Place)), Icon: "icons/binoculars", Reach: LogOnly}
}

func (p *Play) place(at event.Place) lang.Arg { return lang.Str("place", p.Landmark(at.Landmark)) }
