package content

import (
	"fmt"
	"maps"
	"slices"

	"zooroute/assets/jsonfile"
	"zooroute/game"
	"zooroute/game/boost"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/game/market"
	"zooroute/game/nursery"
	"zooroute/game/park"
	"zooroute/game/rumour"
	"zooroute/game/visitors"
)

const maxPrice ledger.Coins = 1_000_000_000

func parseFigures(name string, text []byte, b *fauna.Bestiary, pieces []park.Kind) (f game.Figures, err error) {
	species := speciesNames(b)
	if decodeDefaults(name, &f); !slices.Contains(species, string(f.Start.Pair)) {
		f.Start.Pair = fauna.SpeciesID(species[0])
	}
	f.Park.WildPieces = slices.DeleteFunc(f.Park.WildPieces, func(id park.KindID) bool {
		return !slices.Contains(kindNames(pieces), string(id))
	})
	if !isBundled(name, text) {
		if err := jsonfile.Decode(name, text, &f); err != nil {
			return f, err
		}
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
	within(r, "zoo.max_enclosures", f.Zoo.MaxEnclosures, 1, park.MaxPens)
	within(r, "zoo.grow_up_days", f.Zoo.GrowUpDays, 1, 365)
	within(r, "zoo.reception_seconds", f.Zoo.ReceptionSeconds, 0, 3600)
	within(r, "zoo.shop_percent", f.Zoo.ShopPercent, 0, 1000)
	r.prices("zoo.shop_prices", f.Zoo.ShopPrices)
	if len(f.Zoo.ShopPrices) > park.MaxShops {
		r.fail("zoo.shop_prices", "a zoo has room for %d shops; remove the other prices", park.MaxShops)
	}
	for _, item := range slices.Sorted(maps.Keys(f.Zoo.Upkeep)) {
		r.oneOf("zoo.upkeep."+string(item), "item", string(item), words(ledger.UpkeepItems()))
		within(r, "zoo.upkeep."+string(item), f.Zoo.Upkeep[item], 0, maxPrice)
	}

	within(r, "map.paving_price", f.Map.PavingPrice, 0, maxPrice)
	within(r, "map.weather_seconds", f.Map.WeatherSeconds, 1, 3600)
	if len(f.Map.RingPrices) == 0 {
		r.fail("map.ring_prices", "there is no price; list at least one")
	}
	r.prices("map.ring_prices", f.Map.RingPrices)

	within(r, "bots.think_seconds", f.Bots.ThinkSeconds, 1, 3600)
	within(r, "bots.reach", f.Bots.Reach, 0, 200)
	within(r, "bots.animals", f.Bots.Animals, 1, 12)
	within(r, "bots.max_animals", f.Bots.MaxAnimals, f.Bots.Animals, 48)

	within(r, "career.ticket_coins", f.Career.TicketCoins, 1, int64(maxPrice))
	within(r, "career.max_streak_days", f.Career.MaxStreakDays, 1, 1000)

	// Above 100, buying an animal to hand it over would make coins from nothing.
	within(r, "requests.easy_percent", f.Requests.EasyPercent, 0, 100)
	within(r, "requests.bred_percent", f.Requests.BredPercent, 0, 1000)
	within(r, "requests.pair_percent", f.Requests.PairPercent, 0, 100)
	within(r, "requests.spare_level", f.Requests.SpareLevel, 0, 1000)
	within(r, "requests.takings_percent", f.Requests.TakingsPercent, 0, 1000)
	for i, level := range f.Requests.PairLevels {
		within(r, fmt.Sprintf("requests.pair_levels[%d]", i), level, 1, 1000)
	}
	within(r, "requests.heir_percent", f.Requests.HeirPercent, 0, 100)
	within(r, "requests.trait_percent", f.Requests.TraitPercent, 0, 200)
	within(r, "requests.fine_pair_percent", f.Requests.FinePairPercent, 0, 100)

	within(r, "welcome.away_hours", f.Welcome.AwayHours, 0, 1000)
	within(r, "welcome.play_minutes", f.Welcome.PlayMinutes, 0, 1000)

	for _, feature := range slices.Sorted(maps.Keys(f.Unlocks)) {
		r.oneOf("unlocks."+string(feature), "feature", string(feature), words(game.Features()))
		within(r, "unlocks."+string(feature), f.Unlocks[feature], 1, 1000)
	}
	r.park(f.Park, pieces)
	r.trucks(f.Trucks)
	r.nursery(f.Nursery, b.Palette)
	r.rumours(f.Rumours)
	r.boosts(f.Boosts)
	r.market(f.Market)
	r.visitors(f.Visitors)
	return f, r.err()
}

func (r *review) prices(path string, prices []ledger.Coins) {
	const most = 100
	if len(prices) > most {
		r.fail(path, "there are too many prices; keep up to %d", most)
	}
	for i, price := range prices {
		within(r, fmt.Sprintf("%s[%d]", path, i), price, 0, maxPrice)
	}
}

func (r *review) trucks(t game.TruckRules) {
	within(r, "trucks.speed", t.Speed, 100, 100_000)
	within(r, "trucks.sight", t.Sight, 1, 16)
	within(r, "trucks.load_seconds", t.LoadSeconds, 0, game.MaxLoadSeconds)
	within(r, "trucks.capacity", t.Capacity, 1, 12)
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
	within(r, "market.fond_percent", m.FondPercent, 0, 100)
	within(r, "market.craze_percent", m.CrazePercent, 0, 100)
	within(r, "market.sated_percent", m.SatedPercent, 0, 100)
	for ring, looks := range m.Coats {
		for i, look := range looks {
			if look.Grade() != fauna.RareCoat {
				const message = "it is not a rare coat; give a pattern, or a colour other than natural and golden"
				r.fail(fmt.Sprintf("market.coats[%d][%d]", ring, i), message)
			}
		}
	}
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
	within(r, "visitors.crossing_percent", v.CrossingPercent, 0, 100)
	within(r, "visitors.catchment", v.Catchment, 0, 1_000_000)
	for i, people := range v.Population {
		within(r, fmt.Sprintf("visitors.population[%d]", i), people, 0, 1_000_000)
	}
	within(r, "visitors.reach", v.Reach, 1, 200)
	within(r, "visitors.base_appeal", v.BaseAppeal, 0, 1_000_000)
	within(r, "visitors.home_appeal", v.HomeAppeal, 1, 100_000_000)
	within(r, "visitors.half_cost", v.HalfCost, 1, 10_000_000)
	within(r, "visitors.ticket", v.Ticket, 0, 10_000)
	within(r, "visitors.coach_percent", v.CoachPercent, 0, 100)
	within(r, "visitors.max_coaches", v.MaxCoaches, 0, 10)
	within(r, "visitors.craze_percent", v.CrazePercent, 100, 1000)
}

func (r *review) nursery(n nursery.Rules, palette fauna.Palette) {
	within(r, "nursery.quick_births", n.QuickBirths, 0, 1000)
	for i, percent := range n.RarityPercent {
		within(r, fmt.Sprintf("nursery.rarity_percent[%d]", i), percent, 1, 1000)
	}
	within(r, "nursery.birth_days", n.BirthDays, 1, 365)
	within(r, "nursery.base_percent", n.BasePercent, 0, 100)
	within(r, "nursery.parent_percent", n.ParentPercent, 0, 100)
	within(r, "nursery.max_misses", n.MaxMisses, 1, 1000)
	r.prices("nursery.place_prices", n.PlacePrices)
	within(r, "nursery.pattern_percent", n.PatternPercent, 0, 100)
	within(r, "nursery.golden_luck_percent", n.GoldenLuckPercent, 0, 100)
	// Each colour may be rounded up to one point, and the parents must keep some.
	within(r, "nursery.max_new_percent", n.MaxNewPercent, 1, 98-palette.Len())
	for i, mix := range n.Mixes {
		at := fmt.Sprintf("nursery.mixes[%d]", i)
		within(r, at+".percent", mix.Percent, 1, 100)
		if mix.Gives == fauna.Natural { // as it is when left out
			r.fail(at, "it needs \"gives\", with any colour but natural")
		} else if slices.Contains(mix.Parents[:], mix.Gives) {
			r.fail(at+".gives", "%s is a parent's own colour; give a third", mix.Gives)
		}
	}
}

func (r *review) rumours(rules rumour.Rules) {
	within(r, "rumours.quiet_seconds", rules.QuietSeconds, 10, 86_400)
	within(r, "rumours.max", rules.Max, 1, 20)
	within(r, "rumours.reach", rules.Reach, 4, 64)
	within(r, "rumours.decoration_percent", rules.DecorationPercent, 0, 100)
	for i := range rules.Items {
		r.id(fmt.Sprintf("rumours.items[%d]", i), rules.Items[:i+1])
	}
}

func (r *review) boosts(b boost.Rules) {
	effect := func(at string, kind boost.Kind, amount int) {
		r.oneOf(at+".boost", "boost", string(kind), words(boost.Kinds()))
		most := 100
		if kind == boost.StartCoins {
			most = 1_000_000
		}
		within(r, at+".amount", amount, 1, most)
	}
	var topics, perks []string
	for i, topic := range b.Research {
		at := fmt.Sprintf("boosts.research[%d]", i)
		topics = append(topics, string(topic.Kind))
		r.id(at+".boost", topics)
		effect(at, topic.Kind, topic.Amount)
		within(r, at+".days", topic.Days, 1, 365)
		r.prices(at+".prices", topic.Prices)
	}
	for i, perk := range b.Perks {
		at := fmt.Sprintf("boosts.perks[%d]", i)
		perks = append(perks, string(perk.ID))
		r.id(at+".id", perks)
		effect(at, perk.Kind, perk.Amount)
	}
	if len(perks) < boost.PerkChoices {
		r.fail("boosts.perks", "a reset offers %d perks; list at least as many", boost.PerkChoices)
	}
}
