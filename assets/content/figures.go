package content

import (
	"fmt"
	"maps"
	"slices"

	"zooroute/assets/jsonfile"
	"zooroute/game"
	"zooroute/game/ledger"
	"zooroute/game/market"
	"zooroute/game/visitors"
)

const maxPrice ledger.Coins = 1_000_000_000

func parseFigures(name string, text []byte, species []string) (f game.Figures, err error) {
	if err := jsonfile.Decode(name, text, &f); err != nil {
		return f, err
	}
	r := &review{name: name, text: text}
	within(r, "calendar.day_seconds", f.Calendar.DaySeconds, 12, 86_400)
	within(r, "calendar.season_days", f.Calendar.SeasonDays, 1, 365)
	within(r, "calendar.start_hour", f.Calendar.StartHour, 0, 23)

	within(r, "start.coins", f.Start.Coins, 0, maxPrice)
	within(r, "start.enclosures", f.Start.Enclosures, 1, max(1, f.Zoo.MaxEnclosures))
	r.oneOf("start.pair", "species", string(f.Start.Pair), species)

	within(r, "zoo.enclosure_places", f.Zoo.EnclosurePlaces, 2, 12)
	within(r, "zoo.enclosure_price", f.Zoo.EnclosurePrice, 1, maxPrice)
	within(r, "zoo.max_enclosures", f.Zoo.MaxEnclosures, 1, 12)
	within(r, "zoo.grow_up_days", f.Zoo.GrowUpDays, 1, 365)
	within(r, "zoo.daily_upkeep", f.Zoo.DailyUpkeep, 0, maxPrice)

	within(r, "map.paving_price", f.Map.PavingPrice, 0, maxPrice)
	within(r, "map.weather_seconds", f.Map.WeatherSeconds, 1, 3600)
	if len(f.Map.RingPrices) == 0 {
		r.fail("map.ring_prices", "there is no price; list at least one")
	}
	r.prices("map.ring_prices", f.Map.RingPrices)

	within(r, "bots.think_seconds", f.Bots.ThinkSeconds, 1, 3600)
	within(r, "bots.reach", f.Bots.Reach, 0, 200)
	within(r, "bots.animals", f.Bots.Animals, 1, 12)

	for _, feature := range slices.Sorted(maps.Keys(f.Unlocks)) {
		r.oneOf("unlocks."+string(feature), "feature", string(feature), words(game.Features()))
		within(r, "unlocks."+string(feature), f.Unlocks[feature], 1, 1000)
	}
	r.trucks(f.Trucks)
	r.market(f.Market)
	r.visitors(f.Visitors)
	return f, r.err()
}

func (r *review) prices(path string, prices []ledger.Coins) {
	for i, price := range prices {
		within(r, fmt.Sprintf("%s[%d]", path, i), price, 0, maxPrice)
	}
}

func (r *review) trucks(t game.TruckRules) {
	within(r, "trucks.speed", t.Speed, 100, 100_000)
	within(r, "trucks.sight", t.Sight, 1, 16)
	within(r, "trucks.load_seconds", t.LoadSeconds, 0, 600)
	within(r, "trucks.wear", t.Wear, 0, maxPrice)
	within(r, "trucks.max_queue", t.MaxQueue, 1, 100)
	within(r, "trucks.review_budget", t.ReviewBudget, 1000, 10_000_000)
	r.prices("trucks.prices", t.Prices)
}

func (r *review) market(m market.Rules) {
	within(r, "market.stock", m.Stock, 1, 12)
	within(r, "market.turnover_percent", m.TurnoverPercent, 0, 100)
	within(r, "market.baby_percent", m.BabyPercent, 0, 100)
	within(r, "market.rare_coat_percent", m.RareCoatPercent, 0, 100)
	within(r, "market.resale_percent", m.ResalePercent, 0, 100)
	within(r, "market.glut_percent", m.GlutPercent, 0, 100)
	within(r, "market.keen_buyer_percent", m.KeenBuyerPercent, 0, 100)
	if len(m.RarityWeights) == 0 {
		r.fail("market.rarity_weights", "there is no row; give the odds of the four rarities for at least one ring")
	}
	for ring, odds := range m.RarityWeights {
		for rarity, weight := range odds {
			within(r, fmt.Sprintf("market.rarity_weights[%d][%d]", ring, rarity), weight, 0, 1000)
		}
	}
}

func (r *review) visitors(v visitors.Rules) {
	for i, people := range v.Population {
		within(r, fmt.Sprintf("visitors.population[%d]", i), people, 0, 1_000_000)
	}
	within(r, "visitors.reach", v.Reach, 1, 200)
	within(r, "visitors.base_appeal", v.BaseAppeal, 0, 1_000_000)
	within(r, "visitors.home_appeal", v.HomeAppeal, 1, 100_000_000)
	within(r, "visitors.half_cost", v.HalfCost, 1, 10_000_000)
	within(r, "visitors.ticket", v.Ticket, 0, 10_000)
}
