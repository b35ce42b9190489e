package event

import (
	"zooroute/game/boost"
	"zooroute/game/fleet"
	"zooroute/game/ledger"
)

// EnclosureBuilt is a purchase of space.
type EnclosureBuilt struct {
	Coins ledger.Coins `json:"coins"`
}

// ShopBuilt is a purchase, with the number of shops that it makes.
type ShopBuilt struct {
	Shops int          `json:"shops"`
	Coins ledger.Coins `json:"coins"`
}

// NurseryExtended is a purchase, with the number of places that it makes.
type NurseryExtended struct {
	Places int          `json:"places"`
	Coins  ledger.Coins `json:"coins"`
}

// TruckBought is a truck added to the depot.
type TruckBought struct {
	Truck fleet.TruckID `json:"truck"`
	Coins ledger.Coins  `json:"coins"`
}

// ResearchBegan is a study paid for.
type ResearchBegan struct {
	Topic boost.Kind   `json:"topic"`
	Coins ledger.Coins `json:"coins"`
}

// ResearchFinished is a study that now has its effect.
type ResearchFinished struct {
	Topic boost.Kind `json:"topic"`
	Level int        `json:"level"`
}

// ZooReset is a new start. Every zoo, truck, order and offer has been replaced.
type ZooReset struct {
	Resets int          `json:"resets"`
	Perk   boost.PerkID `json:"perk"`
}

func (EnclosureBuilt) Name() Name   { return "ENCLOSURE_BUILT" }
func (ShopBuilt) Name() Name        { return "SHOP_BUILT" }
func (NurseryExtended) Name() Name  { return "NURSERY_EXTENDED" }
func (TruckBought) Name() Name      { return "TRUCK_BOUGHT" }
func (ResearchBegan) Name() Name    { return "RESEARCH_BEGAN" }
func (ResearchFinished) Name() Name { return "RESEARCH_FINISHED" }
func (ZooReset) Name() Name         { return "ZOO_RESET" }
