package event

import (
	"zooroute/game/fauna"
	"zooroute/game/fleet"
	"zooroute/game/request"
	"zooroute/game/rumour"
	"zooroute/game/visitors"
	"zooroute/world"
)

// RumourHeard is a new pin on the map.
type RumourHeard struct {
	Rumour rumour.Rumour `json:"rumour"`
}

// RumourReached is a truck arriving at a pin: the site is linked, the animal is on board
// or the decoration is the player's.
type RumourReached struct {
	Rumour rumour.Rumour `json:"rumour"`
}

// TrailLost is a truck turning back from a rumour, which can be followed again.
type TrailLost struct {
	Truck fleet.TruckID `json:"truck"`
	Cell
}

// RequestPosted is a new wish, in place of one filled or swapped.
type RequestPosted struct {
	Request request.Request `json:"request"`
}

// RequestFilled is an animal handed over. The coins are paid, or the pair is on its way.
type RequestFilled struct {
	Cell
	Request request.Request `json:"request"`
	Animal  fauna.Animal    `json:"animal"`
}

// CrazeAnnounced tells, a day ahead, what a city that sends visitors will crave next season.
type CrazeAnnounced struct {
	City  world.SiteIndex `json:"city"`
	Craze visitors.Craze  `json:"craze"`
}

func (RumourHeard) Name() Name    { return "RUMOUR_HEARD" }
func (RumourReached) Name() Name  { return "RUMOUR_REACHED" }
func (TrailLost) Name() Name      { return "TRAIL_LOST" }
func (RequestPosted) Name() Name  { return "REQUEST_POSTED" }
func (RequestFilled) Name() Name  { return "REQUEST_FILLED" }
func (CrazeAnnounced) Name() Name { return "CRAZE_ANNOUNCED" }
