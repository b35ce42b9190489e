package event

import (
	"zooroute/game/fauna"
	"zooroute/game/fleet"
	"zooroute/game/ledger"
)

// AnimalOrdered is a purchase, paid and waiting for its truck.
type AnimalOrdered struct {
	Animal fauna.Animal `json:"animal"`
	Coins  ledger.Coins `json:"coins"`
}

// OrderCancelled is an order withdrawn. Only a purchase has a refund.
type OrderCancelled struct {
	Coins    ledger.Coins `json:"coins"`
	Kind     string       `json:"kind"` // a game.OrderKind
	Animal   fauna.Animal `json:"animal,omitzero"`
	Recalled bool         `json:"recalled,omitempty"` // the animal is on the road, and AnimalReturned will follow
}

// AnimalReturned is an animal that was called back from a sale or a delivery, on show again.
type AnimalReturned struct {
	Animal fauna.Animal `json:"animal"`
}

// AnimalLoaded is a pickup.
type AnimalLoaded struct {
	Truck fleet.TruckID `json:"truck"`
	Cell
	Animal fauna.Animal `json:"animal"`
}

// AnimalDelivered is an arrival at the player's zoo.
type AnimalDelivered struct {
	Animal     fauna.Animal `json:"animal"`
	NewSpecies bool         `json:"new_species"`
	NewCoat    bool         `json:"new_coat"` // a look that the album lacked
}

// AnimalSold is an animal handed to its buyer.
type AnimalSold struct {
	Cell
	Animal fauna.Animal `json:"animal"`
	Coins  ledger.Coins `json:"coins"`
}

func (AnimalOrdered) Name() Name   { return "ANIMAL_ORDERED" }
func (OrderCancelled) Name() Name  { return "ORDER_CANCELLED" }
func (AnimalReturned) Name() Name  { return "ANIMAL_RETURNED" }
func (AnimalLoaded) Name() Name    { return "ANIMAL_LOADED" }
func (AnimalDelivered) Name() Name { return "ANIMAL_DELIVERED" }
func (AnimalSold) Name() Name      { return "ANIMAL_SOLD" }
