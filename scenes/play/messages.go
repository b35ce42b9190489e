package play

import (
	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/world"
)

// Level is how a message should feel.
type Level int

// The levels.
const (
	Info Level = iota
	Success
	Warning
)

// Reach is where a message shows.
type Reach int

// The reaches.
const (
	ToastAndLog Reach = iota
	LogOnly
	ToastOnly
	Routine // always logged, but toasted only now and then
)

// Message is an event put into words.
type Message struct {
	Text    string
	Icon    skin.Name
	Coat    fauna.Coat // dyes the icon
	Sound   skin.Name
	Fanfare string // a headline, for a moment that is celebrated and not toasted
	Level   Level
	Reach   Reach
	Grouped bool         // repeats share one counted toast even when their words differ
	Place   *world.Point // where a click on the message flies
}

// Word puts an event into words, if the player is to hear of it.
func (p *Play) Word(e event.Event) (Message, bool) {
	for _, word := range [...]func(event.Event) Message{p.wordSaves, p.wordTravel, p.wordZoo, p.wordKeeping, p.wordNews, p.wordCareer} {
		if m := word(e); m.Text != "" {
			return m, true
		}
	}
	return Message{}, false
}

func (p *Play) wordTravel(e event.Event) Message {
	switch e := e.(type) {
	case event.ZoneNotExplored:
		return Message{Text: p.Text("ZONE_NOT_EXPLORED"), Icon: "icons/cloud", Sound: "sounds/refusal", Level: Warning, Reach: ToastOnly}
	case event.CommandRefused:
		text := p.Why(game.Refusal{Reason: game.Reason(e.Reason), Amount: e.Amount})
		return Message{Text: text, Icon: "icons/warning", Sound: "sounds/refusal", Level: Warning, Reach: ToastOnly}
	case event.Trouble:
		return Message{Text: p.Text("event.trouble", lang.Str("detail", e.Detail)), Icon: "icons/warning", Level: Warning}
	case event.ZoneDiscovered:
		m := Message{Text: p.Text("ZONE_DISCOVERED"), Icon: "icons/compass", Sound: "sounds/discovery", Place: at(e.Cell)}
		if i, ok := p.Game.World().SiteAt(e.Point()); ok && e.SiteID != "" {
			site := p.Game.Site(i)
			m.Text += " " + p.SiteName(site)
			m.Icon = SiteIcon(site.Type)
		}
		return m
	case event.RouteMarked:
		if p.Game.World().Explored(e.Point()) { // a road worn under the fog is the rivals' secret
			return Message{Text: p.Text("event.road", coords(e.Cell)...), Icon: "icons/road", Reach: Routine, Grouped: true, Place: at(e.Cell)}
		}
	case event.BiomeEntered:
		return Message{Text: p.Text("event.biome", lang.Str("biome", p.Named("biome", e.Biome.String()))), Icon: "icons/map", Reach: LogOnly, Place: at(e.Cell)}
	case event.RoadPaved:
		text := p.Text("event.paved", lang.Count(e.Cells), coins(e.Coins))
		return Message{Text: text, Icon: "icons/paving", Sound: "sounds/build", Level: Success, Place: at(e.Cell)}
	case event.MapExpanded:
		return Message{Text: p.Text("event.expanded"), Icon: "icons/map", Sound: "sounds/discovery", Level: Success}
	case event.TollPaid:
		text := p.Text("event.toll", lang.Int("truck", int64(e.Truck)), lang.Count(int(e.Coins)))
		return Message{Text: text, Icon: "icons/toll", Sound: "sounds/toll", Grouped: true, Place: at(e.Cell)}
	case event.TruckSlowed:
		text := p.Text("event.storm", lang.Int("truck", int64(e.Truck)))
		return Message{Text: text, Icon: "icons/storm", Level: Warning, Grouped: true, Place: at(e.Cell)}
	case event.TruckLeft:
		text := p.Text("event.left", lang.Int("truck", int64(e.Truck)), lang.Count(int(e.Wear)))
		return Message{Text: text, Icon: "icons/truck", Reach: LogOnly}
	case event.SeasonBegan:
		return Message{Text: p.Text(lang.Key("event.season." + e.Season.String())), Icon: SeasonIcon(e.Season)}
	}
	return Message{}
}

func (p *Play) wordZoo(e event.Event) Message {
	var m Message
	switch e := e.(type) {
	case event.AnimalOrdered:
		m = p.about("event.ordered", e.Animal, coins(e.Coins))
		m.Sound = "sounds/order"
	case event.AnimalLoaded:
		m = p.about("event.loaded", e.Animal)
		m.Reach, m.Place = LogOnly, at(e.Cell)
	case event.AnimalDelivered:
		m = p.about("event.delivered", e.Animal)
		if e.NewSpecies {
			m.Fanfare = p.Text("fanfare.species")
		} else if e.NewCoat {
			m.Fanfare = p.coatFanfare(e.Animal.Coat)
		}
		m.Sound, m.Level, m.Place = "sounds/delivery", Success, at(event.Cell(p.Game.Site(world.Home).Gate))
	case event.AnimalSold:
		m = p.about("event.sold", e.Animal, coins(e.Coins))
		m.Sound, m.Level, m.Place = "sounds/coins", Success, at(e.Cell)
	case event.AnimalGrewUp:
		m = p.about("event.grew_up", e.Animal)
		m.Reach = Routine
	case event.OrderCancelled:
		m = Message{Text: p.Text("event.cancelled", coins(e.Coins)), Icon: "icons/truck"}
	case event.EnclosureBuilt:
		m = Message{Text: p.Text("event.enclosure", coins(e.Coins)), Icon: "icons/enclosure", Sound: "sounds/build", Level: Success}
	case event.TruckBought:
		m = Message{Text: p.Text("event.truck", coins(e.Coins)), Icon: "icons/truck", Sound: "sounds/build", Level: Success}
	case event.UpkeepPaid:
		m = Message{Text: p.Text("event.upkeep", lang.Count(int(e.Coins))), Icon: "icons/ledger", Reach: LogOnly}
	}
	return m
}

func (p *Play) wordCareer(e event.Event) Message {
	switch e := e.(type) {
	case event.LevelReached:
		text := p.Text("event.level", lang.Str("track", p.Named("track", e.Track)), lang.Int("level", int64(e.Level)))
		if e.Track != career.PlayerTrack {
			return Message{Text: text, Icon: "icons/star", Sound: "sounds/reward", Level: Success}
		}
		for _, f := range game.Features() {
			if p.Game.Rules().Unlocks[f] == e.Level {
				text += " " + p.Text("event.unlocked", lang.Str("feature", p.Named("feature", string(f))))
			}
		}
		return Message{Text: text, Icon: "icons/star", Sound: "sounds/level_up", Fanfare: p.Text("fanfare.level")}
	case event.GoalReached:
		text := p.Text("event.goal", lang.Str("goal", p.Named("goal", string(e.Goal))))
		if e.Skipped {
			return Message{Text: text, Icon: "icons/check", Level: Success, Reach: LogOnly}
		}
		return Message{Text: text, Icon: "icons/check", Level: Success}
	case event.StreakKept:
		if e.Days > 1 {
			text := p.Text("event.streak", lang.Count(e.Days), lang.Int("points", e.Experience))
			return Message{Text: text, Icon: "icons/flame", Sound: "sounds/reward", Fanfare: p.Text("fanfare.streak")}
		}
	case event.MilestoneReached:
		text := p.Text("event.milestone", lang.Str("milestone", p.Named("milestone", e.Milestone)))
		return Message{Text: text, Icon: "icons/medal", Level: Success}
	case event.TierReached:
		text := p.Text("event.tier", lang.Str("set", p.Named("set", e.Set)), lang.Str("rewards", p.Rewards(e.Rewards)))
		return Message{Text: text, Icon: "icons/album", Sound: "sounds/reward", Level: Success}
	case event.SetCompleted:
		text := p.Text("event.set", lang.Str("set", p.Named("set", e.Set)), lang.Str("rewards", p.Rewards(e.Rewards)))
		return Message{Text: text, Icon: "icons/trophy", Sound: "sounds/level_up", Fanfare: p.Text("fanfare.set")}
	}
	return Message{}
}

func at(c event.Cell) *world.Point { return new(c.Point()) }

func coins(c ledger.Coins) lang.Arg { return lang.Int("coins", int64(c)) }

func coords(c event.Cell) []lang.Arg {
	return []lang.Arg{lang.Int("x", int64(c.X)), lang.Int("y", int64(c.Y))}
}
