// Package goal describes the chain of goals that teaches the game. Goals pay nothing.
package goal

import "zooroute/game/career"

// ID names a goal in data files and texts.
type ID string

// Beyond follows the last goal of the data for ever: it counts towards the next reset.
const Beyond ID = "beyond"

// Measure is what a goal counts: one of those below, or a verb, over the whole career.
type Measure string

// The measures that are not verbs.
const (
	Level       Measure = "level"
	Species     Measure = "species"      // in the album
	RareCoats   Measure = "rare_coats"   // species held rare or better
	GoldenCoats Measure = "golden_coats" // species held golden
	Album       Measure = "album"        // percent of the tiers reached
	Plots       Measure = "plots"        // bought for the park
	Hearts      Measure = "hearts"       // that the animals have now
	Stars       Measure = "stars"        // of the park's rating

	Legendary     Measure = "legendary"      // species in the album
	Coats         Measure = "coats"          // pairs of species and look in the album
	Colours       Measure = "colours"        // in the album, natural aside
	MixedColours  Measure = "mixed_colours"  // rose and lilac
	Patterns      Measure = "patterns"       // in the album, plain aside
	Favourites    Measure = "favourites"     // kinds of piece in the park that need goods
	Bushes        Measure = "bushes"         // colours that the park has a bush of
	GrownTowns    Measure = "grown_towns"    // that have told a story to the end
	Permits       Measure = "permits"        // used
	GrownReserves Measure = "grown_reserves" // at their last stage
)

// Measures lists everything that a goal can count.
func Measures() []Measure {
	measures := []Measure{
		Level, Species, RareCoats, GoldenCoats, Album, Plots, Hearts, Stars,
		Legendary, Coats, Colours, MixedColours, Patterns, Favourites, Bushes, GrownTowns, GrownReserves, Permits,
	}
	for _, verb := range career.Verbs() {
		measures = append(measures, Measure(verb))
	}
	return measures
}

// Place is where the player can act on a goal.
type Place string

// The places. Those named At are on the map, and the others are panels.
const (
	AtSeller    Place = "seller"
	AtRumour    Place = "rumour"
	AtLab       Place = "lab"
	AtRoad      Place = "road"
	AtDepot     Place = "depot"
	AtExpansion Place = "expansion"
	AtReserve   Place = "reserve"
	AtFair      Place = "fair"
	InZoo       Place = "zoo"
	InNursery   Place = "nursery"
	InRequests  Place = "requests"
	InAlbum     Place = "album"
	InCareer    Place = "career"
	InReset     Place = "reset"
	InWorks     Place = "works"
)

// Places lists every place.
func Places() []Place {
	return []Place{
		AtSeller, AtRumour, AtLab, AtRoad, AtDepot, AtExpansion, AtReserve,
		InZoo, InNursery, InRequests, InAlbum, InCareer, InReset,
		InWorks, AtFair,
	}
}

// Goal is one link of the chain.
type Goal struct {
	ID      ID      `json:"id"`
	Measure Measure `json:"count"`
	Target  int64   `json:"target"`
	Place   Place   `json:"place"`
	// Lesson marks one that is also asked of a player who enters at a later chapter.
	Lesson bool `json:"lesson,omitempty"`
}
