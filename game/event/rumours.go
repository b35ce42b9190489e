package event

import (
	"zooroute/game/fleet"
	"zooroute/game/rumour"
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

func (RumourHeard) Name() Name   { return "RUMOUR_HEARD" }
func (RumourReached) Name() Name { return "RUMOUR_REACHED" }
func (TrailLost) Name() Name     { return "TRAIL_LOST" }
