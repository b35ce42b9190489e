package aim

import (
	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/game/nursery"
	"zooroute/game/reserve"
	"zooroute/world"
)

// Kind is what a step asks. The catalogues word it under "aim.step.".
type Kind string

// The steps that bring an animal or a fruit. Search, Expand and Parade each stand for all that a reserve
// will ask which is not found yet.
const (
	Buy     Kind = "buy"     // Animal, at Site
	Adopt   Kind = "adopt"   // Animal, or a pair if it has no sex, at Reserve
	Clear   Kind = "clear"   // Adopt, because that offer keeps the one that is needed waiting
	Visit   Kind = "visit"   // Reserve, for the first time
	Sight   Kind = "sight"   // Animal's species at Reserve, by its Clue
	Release Kind = "release" // Animal at Reserve, to help it grow
	Permit  Kind = "permit"  // earn one, for Animal at Reserve
	Pick    Kind = "pick"    // Fruit at Reserve
	Plant   Kind = "plant"   // the bush of Fruit
	Search  Kind = "search"  // for the home of Fruit, or else of Animal; Reserve is merely the nearest silhouette
	Expand  Kind = "expand"  // the map, since no silhouette is left within the border
	Parade  Kind = "parade"  // Expand, once the floats are earned that the next ring needs
)

// The steps towards a birth.
const (
	Level    Kind = "level"  // reach the one that opens the nursery
	MakeRoom Kind = "room"   // for Animal's species
	Vacate   Kind = "vacate" // the nursery, where a pair of Animal's species waits in crates
	Please   Kind = "please" // bring Parents to three hearts; Animal is one that lacks some
	Breed    Kind = "breed"  // Parents, with Fruit if any, for a baby like Animal
)

// The steps that only take time, until Due if that is known.
const (
	AwaitArrival Kind = "arrival" // of Animal
	AwaitGrowth  Kind = "growth"  // of Animal
	AwaitOffer   Kind = "offer"   // of Reserve
	AwaitFruit   Kind = "fruit"   // on a bush
	AwaitSeason  Kind = "season"  // that gives Animal's pattern
	AwaitNight   Kind = "night"
	AwaitNursery Kind = "nursery" // until a place, or a parent, is free
)

// Kinds lists every kind.
func Kinds() []Kind {
	return []Kind{
		Buy, Adopt, Clear, Visit, Sight, Release, Permit, Pick, Plant, Search, Expand, Parade,
		Level, MakeRoom, Vacate, Please, Breed,
		AwaitArrival, AwaitGrowth, AwaitOffer, AwaitFruit, AwaitSeason, AwaitNight, AwaitNursery,
	}
}

// Step is one thing to do. Its kind says which fields are set. An animal that is still to come has no id,
// and no sex unless that matters.
type Step struct {
	Kind     Kind
	UnderWay bool // a truck or a litter is seeing to it
	Animal   fauna.Animal
	Due      calendar.Tick
	Price    ledger.Coins

	Site    world.SiteIndex
	Reserve world.LandmarkID
	Clue    reserve.Clue
	Season  world.Season
	Fruit   reserve.Fruit

	Parents fauna.Pair
	Mate    bool          // the baby must be of one sex, to make a pair
	Wanted  nursery.Wish  // the looks that would do
	Chance  nursery.Share // that a birth brings one
	Toward  Aim           // what the birth leads to: the plan's own aim, or what a reserve asks for on the way
}

// Plan is the way to an aim, if each birth brings what is hoped for. Only its first step is exact: it is
// made again whenever anything changes.
type Plan struct {
	Steps []Step     // none if there is no way
	Look  fauna.Look // that it ends with
}
