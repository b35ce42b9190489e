// Package career holds the panels of the long view: the album, the tracks, the ledger, the
// ranking and the fresh start.
package career

import (
	"zooroute/game"
	"zooroute/game/boost"
	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/game/market"
	"zooroute/game/park"
	"zooroute/progression"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/view"
	"zooroute/ui"
	"zooroute/world"
)

// Group is what these panels ask for.
type Group struct {
	*kit.Kit
	Rules   *game.Rules
	Sets    Sets
	Record  Record
	Estate  Estate
	Sellers Sellers
	Wilds   Wilds

	VisitFormerPark func()
}

// Sets is the album.
type Sets interface {
	Collections() []game.Collection
	Stride(game.Collection) game.Stride
	Held(member string) int
	SpeciesHeld(fauna.Coat) int
	AlbumPercent() int
}

// Record is what the player has earned.
type Record interface {
	Career() []game.Track
	Streak() progression.StreakStatus
	Unlocked(game.Feature) bool
	Badges() []string
	Decorations() []string
	Perks() []boost.PerkID
	FormerPark() (park.View, []fauna.Animal, bool)
	ResetOffer() game.ResetOffer
}

// Estate is what the player has, and how it compares.
type Estate interface {
	Date() calendar.Date
	Coins() ledger.Coins
	Ledger() ledger.Ledger
	Takings() (tickets, shops ledger.Coins)
	Upkeep() []ledger.Expense
	Animals() []fauna.Animal
	Orders() []view.Order
	Ranking() []view.Zoo
	Site(world.SiteIndex) world.Site
}

// Sellers leads from the album to where a species is sold.
type Sellers interface {
	NearestSeller(fauna.SpeciesID) (market.Offer, bool)
	Visit(world.SiteIndex)
}

// Wilds are the photographs from the reserves.
type Wilds interface {
	InAlbum() *ui.Node
	OnSpeciesPage(fauna.SpeciesID) *ui.Node
}
