package event

import "zooroute/world"

// The events of this file come from the scenes. They never touch the state or its hash.

// Marker is the state of a tile and its pin.
type Marker string

// The marker states.
const (
	MarkerNormal      Marker = "normal"
	MarkerHighlighted Marker = "highlighted"
	MarkerRoute       Marker = "route"
)

// CellHovered is sent when the hovered cell changes.
type CellHovered struct {
	Cell
}

// MarkerShown is sent when a cell's marker comes into view.
type MarkerShown struct {
	Cell
	Marker Marker `json:"marker"`
}

// ZoneNotExplored is a click in the fog.
type ZoneNotExplored struct {
	Cell
}

// SiteClicked is sent when a site's panel opens.
type SiteClicked struct {
	SiteID   world.SiteID   `json:"site_id"`
	SiteType world.SiteType `json:"site_type"`
}

// CommandRefused is a wish of the player's that the rules turned down.
type CommandRefused struct {
	Reason string `json:"reason"`
	Amount int64  `json:"amount,omitempty"`
}

// Trouble is a fault outside the game, such as a file that cannot be written. Play goes on.
type Trouble struct {
	Detail string `json:"detail"`
	Fault  string `json:"fault,omitempty"` // a save.Fault, if the settings could not be stored
}

func (Trouble) Name() Name         { return "TROUBLE" }
func (CommandRefused) Name() Name  { return "COMMAND_REFUSED" }
func (CellHovered) Name() Name     { return "HOVER_WORLD_CASE" }
func (MarkerShown) Name() Name     { return "WORLD_CASE_RENDERED" }
func (ZoneNotExplored) Name() Name { return "ZONE_NOT_EXPLORED" }
func (SiteClicked) Name() Name     { return "PLAYER_CLICKS_SITE" }
