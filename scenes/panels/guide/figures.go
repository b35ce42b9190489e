package guide

import (
	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/fauna"
)

// figures are those that a page may quote. They come from the data, so a pack that changes a rule changes its help.
func (g *Group) figures() []lang.Arg {
	r := g.Rules
	number := func(name string, n int) lang.Arg { return lang.Int(name, int64(n)) }
	percent := func(name string, n int) lang.Arg { return lang.Str(name, g.Percent(n)) }
	span := func(name string, t calendar.Tick) lang.Arg { return lang.Str(name, g.Span(t)) }
	const minute = 60 * calendar.Second
	firstLine := 1
	if len(r.Lines.Vehicles) > 0 {
		firstLine = r.Lines.Vehicles[0].Level
	}
	return []lang.Arg{
		span("day", r.Calendar.Day()),
		span("bush", r.Calendar.Days(r.Park.BushDays)),
		span("happening", calendar.Tick(r.Happenings.EveryMinutes)*minute),
		span("happening_stays", calendar.Tick(r.Happenings.OpenMinutes)*minute),

		number("nursery_level", r.Unlocks[game.FeatureNursery]),
		number("shops_level", r.Unlocks[game.FeatureShops]),
		number("paving_level", r.Unlocks[game.FeaturePaving]),
		number("research_level", r.Unlocks[game.FeatureResearch]),
		number("reset_level", r.Unlocks[game.FeatureReset]),
		number("line_level", firstLine),
		number("works_level", r.Works.Level),

		number("species", len(r.Bestiary.Species)),
		number("coats", len(fauna.Looks())),
		number("herd", r.Park.HerdAnimals),
		number("misses", r.Nursery.MaxMisses),
		number("bush_fruit", r.Park.BushFruit),
		number("coaches", r.Visitors.MaxCoaches),
		number("seats", int(r.Lines.Seats)),
		number("crates", r.Lines.Crates),
		number("floats", len(r.Fair.Floats)),
		number("needed", r.Fair.Needed),

		percent("resale", r.Market.ResalePercent),
		percent("heart_1", r.Park.HeartPercent[1]-100),
		percent("heart_2", r.Park.HeartPercent[2]-100),
		percent("heart_3", r.Park.HeartPercent[3]-100),
		percent("star", r.Park.StarPercent),
		percent("silver", r.Nursery.BasePercent),
		percent("pattern", r.Nursery.PatternPercent),
		percent("fruit", r.Reserves.FruitOdds),
		percent("loved_fruit", r.Reserves.LovedFruitOdds),
		percent("offer", r.Reserves.OfferPercent),
		percent("lure", r.Reserves.LurePercent),
		percent("coach", r.Visitors.CoachPercent),
		percent("crossing", r.Visitors.CrossingPercent),
	}
}
