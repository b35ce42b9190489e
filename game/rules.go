package game

import (
	"zooroute/game/arc"
	"zooroute/game/boost"
	"zooroute/game/calendar"
	"zooroute/game/career"
	"zooroute/game/fair"
	"zooroute/game/fauna"
	"zooroute/game/goal"
	"zooroute/game/happening"
	"zooroute/game/internal/album"
	"zooroute/game/internal/driving"
	"zooroute/game/internal/keeper"
	"zooroute/game/internal/rivals"
	"zooroute/game/ledger"
	"zooroute/game/line"
	"zooroute/game/market"
	"zooroute/game/nursery"
	"zooroute/game/park"
	"zooroute/game/request"
	"zooroute/game/reserve"
	"zooroute/game/rumour"
	"zooroute/game/town"
	"zooroute/game/visitors"
	"zooroute/game/work"
	"zooroute/progression"
	"zooroute/sets"
	"zooroute/world"
)

// Rules is everything that designers tune. Package content reads it from the data files.
type Rules struct {
	Figures
	Happenings happening.Rules

	World    world.Config
	Bestiary fauna.Bestiary
	Sets     []sets.Definition
	Tracks   *progression.Tracks
	// DataHash tells one edition of the data from another, for recordings.
	DataHash string
	Towns    town.Rules
	Streaks  *progression.Streaks
	Goals    []goal.Goal
	Chapters []arc.Chapter
	Pieces   []park.Kind
	Likes    park.Likes
	Reserves reserve.Rules
	Fair     fair.Rules
	Lines    line.Rules
	Works    work.Rules
	// Packs are those that changed the data, each over the ones before it.
	Packs []Pack
}

// Figures is the content of rules.json.
type Figures struct {
	Calendar calendar.Calendar `json:"calendar"`
	Start    StartRules        `json:"start"`
	Zoo      ZooRules          `json:"zoo"`
	Park     park.Figures      `json:"park"`
	Trucks   TruckRules        `json:"trucks"`
	Map      MapRules          `json:"map"`
	Market   market.Rules      `json:"market"`
	Visitors visitors.Rules    `json:"visitors"`
	Nursery  nursery.Rules     `json:"nursery"`
	Requests request.Rules     `json:"requests"`
	Rumours  rumour.Rules      `json:"rumours"`
	Boosts   boost.Rules       `json:"boosts"`
	Career   career.Rules      `json:"career"`
	Welcome  WelcomeRules      `json:"welcome"`
	Bots     BotRules          `json:"bots"`
	Unlocks  map[Feature]int   `json:"unlocks"` // the player's level that opens each
}

// StartRules is what a zoo begins with.
type StartRules struct {
	Coins      ledger.Coins    `json:"coins"`
	Pair       fauna.SpeciesID `json:"pair"`
	Enclosures int             `json:"enclosures"`
}

// ZooRules are the figures of space and running costs; docs/data.md explains them.
type ZooRules keeper.Rules

// TruckRules are the figures of travel; docs/data.md explains them.
type TruckRules driving.Rules

// MapRules are the figures of changing the land.
type MapRules struct {
	PavingPrice    ledger.Coins   `json:"paving_price"`
	RingPrices     []ledger.Coins `json:"ring_prices"` // from the second ring; the last repeats
	WeatherSeconds int            `json:"weather_seconds"`
}

// BotRules are the habits of rival zoos; docs/data.md explains them.
type BotRules rivals.Rules

// The most enclosures and shops that a rival builds, and the longest stop of a truck.
const (
	MaxEnclosures  = 12
	MaxShops       = 4
	MaxLoadSeconds = 600
)

// The kinds of reward that a set may give.
const (
	RewardPoints = album.Points
	RewardCoins  = album.Coins
	RewardBadge  = album.Badge
	RewardItem   = album.Item
)
