// Package trade holds the panels that send trucks: sites, the market, sales, requests and the land.
package trade

import (
	"zooroute/game"
	"zooroute/game/aim"
	"zooroute/game/boost"
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/fleet"
	"zooroute/game/ledger"
	"zooroute/game/market"
	"zooroute/game/request"
	"zooroute/game/rumour"
	"zooroute/game/visitors"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/view"
	"zooroute/ui"
	"zooroute/world"
)

// Group is what these panels ask for.
type Group struct {
	*kit.Kit
	Requests kit.Panel // the list of them
	Rules    *game.Rules
	Land     *view.Land
	Places   Places
	Stock    Stock
	Wishes   Wishes
	Towns    Towns
	Fleet    Fleet
	Labs     Labs
	Herd     Herd
	Preview  *Preview
	Zoo      Zoo
	Lines    Lines
	FlyTo    func(world.Point)
	VisitZoo func(world.SiteIndex)
	Announce func(event.Event)

	// RingTerms says what the next ring needs beside coins, if anything.
	RingTerms func() *ui.Node
	// ProposeWork shows the work that a mayor asks for.
	ProposeWork func(world.Span)
}

// Places is what stands on the map.
type Places interface {
	Site(world.SiteIndex) world.Site
	Zoo(world.SiteIndex) view.Zoo
	Counted(world.Counter) ([]market.Offer, []world.Site)
	Craze(city world.SiteIndex) visitors.Craze
	NextCraze(city world.SiteIndex) (visitors.Craze, bool)
	Rumour(rumour.ID) (rumour.Rumour, bool)
	RingPrice() (ledger.Coins, bool)
}

// Stock is what sites sell.
type Stock interface {
	Offers() []market.Offer
	OffersAt(world.SiteIndex) []market.Offer
}

// Wishes are the open requests.
type Wishes interface {
	Requests() []request.Request
	Request(request.ID) (request.Request, bool)
	Fulfilling(request.ID) bool
	Candidates(request.ID) []fauna.Animal
}

// Fleet is the player's trucks and their orders.
type Fleet interface {
	Trucks() []view.Truck
	Truck(fleet.TruckID) view.Truck
	TimeLeft(fleet.TruckID) calendar.Tick
	Orders() []view.Order
	Queue() []view.Order
	TruckPrice() (ledger.Coins, bool)
}

// Labs is the state of research.
type Labs interface {
	Unlocked(game.Feature) bool
	Projects() []game.Project
	Study() (boost.Study, bool)
}

// Herd is what the player has, which decides what is worth buying.
type Herd interface {
	Coins() ledger.Coins
	Animals() []fauna.Animal
	Animal(fauna.AnimalID) (fauna.Animal, bool)
	Held(member string) int
	HasLook(fauna.SpeciesID, fauna.Look) bool
	PlanFor(aim.Aim) aim.Plan
	Disturbs(fauna.SpeciesID) []fauna.AnimalID
	Nursery() view.Nursery
	Partners(fauna.AnimalID) []game.Forecast
}

// Zoo is the ways from here to the zoo's panels, which import these.
type Zoo struct {
	Home, Nursery kit.Panel
	// Pairing is the nursery, with a pair already chosen.
	Pairing func(game.Breed) kit.Panel
	// Herd shows every animal as a tile that can be opened, or dropped on the depot.
	Herd func() *ui.Node
	// Pen sells one that suits a species, or any if that is empty. It is nil if there may be no more.
	Pen func(fauna.SpeciesID) *ui.Node
}
