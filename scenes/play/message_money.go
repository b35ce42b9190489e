package play

import (
	"zooroute/assets/lang"
	"zooroute/game/event"
)

// wordMoney covers what is bought, sold and paid.
func (p *Play) wordMoney(e event.Event) (m Message) {
	switch e := e.(type) {
	case event.AnimalOrdered:
		m = p.about("event.ordered", e.Animal, coins(e.Coins))
		m.Sound = "sounds/order"
	case event.AnimalSold:
		m = p.about("event.sold", e.Animal, coins(e.Coins)).in(e.Point())
		m.Sound, m.Level = "sounds/coins", Success
	case event.RequestFilled:
		m = p.about("event.filled", e.Animal, coins(e.Request.Coins))
		if e.Request.Pair != "" {
			m = p.about("event.filled.pair", e.Animal, lang.Str("pair", p.Species(e.Request.Pair)))
		}
		m.Sound, m.Level, m.Place = "sounds/coins", Success, new(e.Point())
	case event.TollPaid:
		text := p.Text("event.toll", truck(e.Truck), lang.Count(int(e.Coins)))
		m = Message{Text: text, Icon: "icons/toll", Sound: "sounds/toll", Grouped: true}.in(e.Point())
	case event.UpkeepPaid:
		m = Message{Text: p.Text("event.upkeep", lang.Count(int(e.Coins))), Icon: "icons/ledger", Reach: LogOnly}
	case event.RoadPaved:
		text := p.Text("event.paved", lang.Count(e.Cells), coins(e.Coins))
		m = success(text, "icons/paving", "sounds/build").in(e.Point())
	case event.MapExpanded:
		m = success(p.Text("event.expanded"), "icons/map", "sounds/discovery")
	case event.EnclosureBuilt:
		m = success(p.Text("event.enclosure", coins(e.Coins)), "icons/enclosure", "sounds/build")
	case event.PenBuilt:
		m = Message{Text: p.Text("event.pen", lang.Count(e.Cells)), Icon: "icons/enclosure", Reach: LogOnly}
	case event.TruckBought:
		m = success(p.Text("event.truck", coins(e.Coins)), "icons/truck", "sounds/build")
	case event.ShopBuilt:
		m = success(p.Text("event.shop", coins(e.Coins)), "icons/shop", "sounds/build")
	case event.NurseryExtended:
		m = success(p.Text("event.nursery", coins(e.Coins)), "icons/nursery", "sounds/build")
	case event.ResearchBegan:
		topic := lang.Str("topic", p.Named("research", string(e.Topic)))
		m = Message{Text: p.Text("event.research", topic, coins(e.Coins)), Icon: "icons/lab", Sound: "sounds/order"}
	}
	return m
}
