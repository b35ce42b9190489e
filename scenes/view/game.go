// Package view is how screens read a running game. It copies what changes in play, but shares the
// rules and the map's lists, so never write to an answer. It also keeps screens from the queries
// that search a whole route at once, which could stall a frame.
//
// Methods that are called every frame reuse their result's memory: it lasts until the next call.
package view

import (
	"slices"

	"zooroute/game"
	"zooroute/game/arc"
	"zooroute/game/boost"
	"zooroute/game/calendar"
	"zooroute/game/career"
	"zooroute/game/family"
	"zooroute/game/fauna"
	"zooroute/game/goal"
	"zooroute/game/ledger"
	"zooroute/game/market"
	"zooroute/game/nursery"
	"zooroute/game/park"
	"zooroute/game/request"
	"zooroute/game/rumour"
	"zooroute/game/surplus"
	"zooroute/game/visitors"
	"zooroute/game/waiting"
	"zooroute/game/work"
	"zooroute/progression"
	"zooroute/world"
)

// Game is a running game, read-only.
type Game struct {
	queries
	game *game.Game
	land *Land

	trucks, allTrucks []Truck
	route             []world.Point
	lines             lineMemory
	happening         happeningMemory
	rumours           []rumour.Rumour
	flows             []visitors.Flow
	works             []work.Work
	survey, surveyOf  *park.Survey
}

// Of is the view of a game.
func Of(g *game.Game) *Game { return &Game{queries: g, game: g, land: LandOf(g.World())} }

// queries are those of the game's methods that already answer with copies.
type queries interface {
	timeQueries
	aimQueries
	fairQueries
	wildsQueries
	happeningQueries
	mapQueries
	tradeQueries
	lineQueries
	townQueries
	animalQueries
	careerQueries
	parkQueries
	workQueries
	Rules() *game.Rules
	Revision() int
	Precheck(game.Command) error
}

type timeQueries interface {
	Now() calendar.Tick
	Date() calendar.Date
	WeatherPeriod() calendar.Tick
}

type mapQueries interface {
	Found(world.SiteIndex) bool
	FoundSites(world.SiteType) []world.Site
	Count(world.Counter) int
	Counted(world.Counter) ([]market.Offer, []world.Site)
	Rumour(rumour.ID) (rumour.Rumour, bool)
	Following(rumour.ID) bool
	RingPrice() (ledger.Coins, bool)
	Craze(city world.SiteIndex) visitors.Craze
	NextCraze(city world.SiteIndex) (visitors.Craze, bool)
}

type tradeQueries interface {
	Offers() []market.Offer
	OffersAt(world.SiteIndex) []market.Offer
	Request(request.ID) (request.Request, bool)
	Fulfilling(request.ID) bool
	Candidates(request.ID) []fauna.Animal
	BeginQuote(game.Trip) *game.Quoting
	BeginBuyers(fauna.AnimalID) *game.BuyersQuoting
	Projects() []game.Project
	Study() (boost.Study, bool)
	Upkeep() []ledger.Expense
}

type animalQueries interface {
	Forecasts() []game.Forecast
	Suggestions() []game.Forecast
	Partners(fauna.AnimalID) []game.Forecast
	TryingDue() bool
	Unseen(fauna.SpeciesID) nursery.Wish
	Brood(fauna.AnimalID) (nursery.Brood, bool)
	FamilyTree(fauna.AnimalID) family.Tree
	SettlesAt(fauna.Animal) calendar.Tick
	GrowsUpAt(fauna.Animal) calendar.Tick
	Stardom(fauna.AnimalID) progression.Level
	MaxStars() int
}

type careerQueries interface {
	Level() progression.Level
	Career() []game.Track
	Streak() progression.StreakStatus
	Unlocked(game.Feature) bool
	Goals() []game.Goal
	HintFor(goal.Goal) game.Hint
	Chapters() []arc.Standing
	Tally(career.Verb) int64
	Waiting() []waiting.Item
	SurplusFate() (fate surplus.Fate, due bool)
	SurplusKeeping() surplus.Keeping
	Surplus() []fauna.Animal
	ResetOffer() game.ResetOffer
	Collections() []game.Collection
	Stride(game.Collection) game.Stride
	Held(member string) int
	HasLook(fauna.SpeciesID, fauna.Look) bool
	LooksOf(fauna.SpeciesID) []fauna.Look
	Coats() int
	LooseStickers() []game.Sticker
	SpeciesHeld(fauna.Coat) int
	AlbumPercent() int
	Decorations() []string
	Badges() []string
}

// Land is the map.
func (v *Game) Land() *Land { return v.land }

// Site describes a site. The player's zoo has the name that the player gave it, or none.
func (v *Game) Site(i world.SiteIndex) world.Site {
	site := v.land.sites[i]
	if i == world.Home {
		site.Name = v.game.ZooName()
	}
	return site
}

// Rumours lists the pins on the map, oldest first.
func (v *Game) Rumours() []rumour.Rumour {
	v.rumours = append(v.rumours[:0], v.game.Rumours()...)
	return v.rumours
}

// Flows lists the visitors who travel each day from cities to zoos.
func (v *Game) Flows() []visitors.Flow {
	v.flows = append(v.flows[:0], v.game.Flows()...)
	return v.flows
}

// Requests lists the open requests, from the easiest.
func (v *Game) Requests() []request.Request { return slices.Clone(v.game.Requests()) }

// Perks lists the perk chosen at each fresh start so far.
func (v *Game) Perks() []boost.PerkID { return slices.Clone(v.game.Perks()) }
