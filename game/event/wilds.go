package event

import (
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/game/reserve"
	"zooroute/world"
)

// Place is the landmark at which something happened.
type Place struct {
	Cell
	Landmark world.LandmarkID `json:"landmark"`
}

// LandmarkFound is a reserve or a lesser landmark coming out of the fog.
type LandmarkFound struct {
	Place
	Gift reserve.Gift `json:"gift,omitempty"`
}

// ExpeditionOrdered is a truck sent to a landmark, or booked for later. The coins are its lure and fee.
type ExpeditionOrdered struct {
	Place
	Await reserve.Clue `json:"await,omitempty"`
	Coins ledger.Coins `json:"coins"`
}

// ResidentSighted is a new photograph in the album.
type ResidentSighted struct {
	Place
	Species fauna.SpeciesID `json:"species"`
}

// ExpeditionReturned is a truck back from a reserve. Any animals that it brings are delivered next.
type ExpeditionReturned struct {
	Place
	Sighted int              `json:"sighted"`
	Fruit   []reserve.Basket `json:"fruit,omitempty"`
}

// AnimalReleased is an animal born in the zoo going to live in a reserve.
type AnimalReleased struct {
	Place
	Animal fauna.Animal `json:"animal"`
}

// ReserveGrew is a reserve reaching a stage.
type ReserveGrew struct {
	Place
	Stage reserve.Stage `json:"stage"`
}

func (LandmarkFound) Name() Name      { return "LANDMARK_FOUND" }
func (ExpeditionOrdered) Name() Name  { return "EXPEDITION_ORDERED" }
func (ResidentSighted) Name() Name    { return "RESIDENT_SIGHTED" }
func (ExpeditionReturned) Name() Name { return "EXPEDITION_RETURNED" }
func (AnimalReleased) Name() Name     { return "ANIMAL_RELEASED" }
func (ReserveGrew) Name() Name        { return "RESERVE_GREW" }
