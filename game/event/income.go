package event

import (
	"zooroute/game/ledger"
	"zooroute/game/visitors"
	"zooroute/world"
)

// TicketsSold is an hour's takings at the gate.
type TicketsSold struct {
	Coins ledger.Coins `json:"coins"`
	Shops ledger.Coins `json:"shops"` // spent in the shops, on top
}

// UpkeepPaid is a day's running costs. A short wallet pays less than the items add up to.
type UpkeepPaid struct {
	Items []ledger.Expense `json:"items"`
	Coins ledger.Coins     `json:"coins"`
}

// CrazeAnnounced tells, a day ahead, what a city that sends visitors will crave next season.
type CrazeAnnounced struct {
	City  world.SiteIndex `json:"city"`
	Craze visitors.Craze  `json:"craze"`
}

// SeasonBegan is the first midnight of a season.
type SeasonBegan struct {
	Season world.Season `json:"season"`
}

func (TicketsSold) Name() Name    { return "TICKETS_SOLD" }
func (UpkeepPaid) Name() Name     { return "UPKEEP_PAID" }
func (CrazeAnnounced) Name() Name { return "CRAZE_ANNOUNCED" }
func (SeasonBegan) Name() Name    { return "SEASON_BEGAN" }
