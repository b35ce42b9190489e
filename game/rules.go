package game

import (
	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/game/market"
	"zooroute/game/visitors"
	"zooroute/progression"
	"zooroute/sets"
	"zooroute/world"
)

// Rules is everything that designers tune. Package content reads it from the data files.
type Rules struct {
	Figures
	World    world.Config
	Bestiary fauna.Bestiary
	Sets     []sets.Definition
	Tracks   *progression.Tracks
}

// Figures is the content of rules.json.
type Figures struct {
	Calendar calendar.Calendar `json:"calendar"`
	Start    StartRules        `json:"start"`
	Zoo      ZooRules          `json:"zoo"`
	Trucks   TruckRules        `json:"trucks"`
	Map      MapRules          `json:"map"`
	Market   market.Rules      `json:"market"`
	Visitors visitors.Rules    `json:"visitors"`
	Bots     BotRules          `json:"bots"`
	Unlocks  map[Feature]int   `json:"unlocks"` // the player's level that opens each
}

// StartRules is what a zoo begins with.
type StartRules struct {
	Coins      ledger.Coins    `json:"coins"`
	Pair       fauna.SpeciesID `json:"pair"`
	Enclosures int             `json:"enclosures"`
}

// ZooRules are the figures of space and running costs.
type ZooRules struct {
	EnclosurePlaces int          `json:"enclosure_places"`
	EnclosurePrice  ledger.Coins `json:"enclosure_price"` // times the purchase's number
	MaxEnclosures   int          `json:"max_enclosures"`
	GrowUpDays      int          `json:"grow_up_days"`
	DailyUpkeep     ledger.Coins `json:"daily_upkeep"`
}

// TruckRules are the figures of travel.
type TruckRules struct {
	Speed        world.Cost     `json:"speed"` // thousandths of a plain cell each second
	Sight        int            `json:"sight"`
	LoadSeconds  int            `json:"load_seconds"`
	Wear         ledger.Coins   `json:"wear"`
	Prices       []ledger.Coins `json:"prices"` // of the second truck, the third...
	MaxQueue     int            `json:"max_queue"`
	ReviewBudget int            `json:"review_budget"` // cells searched each tick for better routes
}

// MapRules are the figures of changing the land.
type MapRules struct {
	PavingPrice    ledger.Coins   `json:"paving_price"`
	RingPrices     []ledger.Coins `json:"ring_prices"` // from the second ring; the last repeats
	WeatherSeconds int            `json:"weather_seconds"`
}

// BotRules are the habits of rival zoos.
type BotRules struct {
	ThinkSeconds int `json:"think_seconds"`
	Reach        int `json:"reach"`   // in cells
	Animals      int `json:"animals"` // at the start, for each size of zoo
}

// Feature is something that a level unlocks.
type Feature string

// The features.
const (
	FeatureSecondTruck Feature = "second_truck"
	FeatureThirdTruck  Feature = "third_truck"
	FeaturePaving      Feature = "paving"
)

// Features lists every feature.
func Features() []Feature { return []Feature{FeatureSecondTruck, FeatureThirdTruck, FeaturePaving} }
