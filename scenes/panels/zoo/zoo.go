// Package zoo holds the panels about the player's own zoo: its animals, its nursery and its plots.
package zoo

import (
	"image"

	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/progression"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/view"
	"zooroute/world"
)

// Group is what these panels ask for.
type Group struct {
	*kit.Kit
	Rules   *game.Rules
	Herd    Herd
	Grounds Grounds
	Stage   Stage
}

// Herd is the player's animals.
type Herd interface {
	Animals() []fauna.Animal
	Animal(fauna.AnimalID) (fauna.Animal, bool)
	SettlesAt(fauna.Animal) calendar.Tick
	GrowsUpAt(fauna.Animal) calendar.Tick
	Stardom(fauna.AnimalID) progression.Level
	MaxStars() int
	Nursery() view.Nursery
	Forecasts() []game.Forecast
	Partners(fauna.AnimalID) []game.Forecast
}

// Grounds is what is built, and what could be.
type Grounds interface {
	Site(world.SiteIndex) world.Site
	Zoo(world.SiteIndex) view.Zoo
	Enclosures(world.SiteIndex) []game.Enclosure
	Shops() int
	Unlocked(game.Feature) bool
	EnclosurePrice() (ledger.Coins, bool)
	ShopPrice() (ledger.Coins, bool)
	NurseryPrice() (ledger.Coins, bool)
}

// Stage is the scene behind the panels.
type Stage interface {
	ShowZoo()
	// InZoo reports whether the close-up is on show, and not the map.
	InZoo() bool
	// DepotUnder reports whether a screen pixel shows the truck depot.
	DepotUnder(image.Point) bool
}
