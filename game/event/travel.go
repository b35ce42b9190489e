package event

import (
	"zooroute/game/fleet"
	"zooroute/game/ledger"
	"zooroute/world"
)

// Cell is the place of an event.
type Cell struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// Point is the cell as a grid position.
func (c Cell) Point() world.Point { return world.Point(c) }

// TravelCostComputed is sent when a route is costed for the player, in a preview or for a truck.
type TravelCostComputed struct {
	From world.Point `json:"from"`
	To   world.Point `json:"to"`
	Cost world.Cost  `json:"cost"`
}

// RouteMarked is sent once, when anyone's traffic turns a cell into a road.
type RouteMarked struct {
	Cell
	Count int `json:"count"`
}

// RoadPaved is a stretch bought by the player.
type RoadPaved struct {
	Cell
	Cells int          `json:"cells"`
	Coins ledger.Coins `json:"coins"`
}

// ZoneDiscovered is the first sight of a part of the map, or of a site.
type ZoneDiscovered struct {
	Cell
	SiteID world.SiteID `json:"site_id,omitempty"`
}

// BiomeEntered is the player's first drive through a kind of land.
type BiomeEntered struct {
	Cell
	Biome world.Biome `json:"biome"`
}

// MapExpanded is a ring bought by the player.
type MapExpanded struct {
	Rings int          `json:"rings"`
	Coins ledger.Coins `json:"coins"`
}

// TollPaid is a loaded truck of the player's entering a toll zone.
type TollPaid struct {
	Truck fleet.TruckID `json:"truck"`
	Cell
	Coins ledger.Coins `json:"coins"`
}

// TruckSlowed is a truck of the player's driving into a storm.
type TruckSlowed struct {
	Truck fleet.TruckID `json:"truck"`
	Cell
}

// TruckLeft is the start of a trip, with the wear paid for it.
type TruckLeft struct {
	Truck fleet.TruckID `json:"truck"`
	Wear  ledger.Coins  `json:"wear"`
}

func (TravelCostComputed) Name() Name { return "WORLD_TRAVEL_COST_COMPUTED" }
func (RouteMarked) Name() Name        { return "WORLD_ROUTE_MARKED" }
func (RoadPaved) Name() Name          { return "ROAD_PAVED" }
func (ZoneDiscovered) Name() Name     { return "ZONE_DISCOVERED" }
func (BiomeEntered) Name() Name       { return "BIOME_ENTERED" }
func (MapExpanded) Name() Name        { return "MAP_EXPANDED" }
func (TollPaid) Name() Name           { return "TOLL_PAID" }
func (TruckSlowed) Name() Name        { return "TRUCK_SLOWED_BY_STORM" }
func (TruckLeft) Name() Name          { return "TRUCK_LEFT" }
