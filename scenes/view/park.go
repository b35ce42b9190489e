package view

import (
	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/game/park"
	"zooroute/world"
)

type parkQueries interface {
	MissingPacks() []game.MissingPack
	Awaits(game.Thing) (from game.Pack, crated bool)
	Preview(game.Building) park.Plan
	PiecePrice(park.KindID) (ledger.Coins, error)
	ShopTakings(park.PieceID) ledger.Coins
	Crop(fauna.Colour) (game.Crop, bool)
	Bush(fauna.Colour) (park.Kind, bool)
	FormerPark() (park.View, []fauna.Animal, bool)
	Disturbs(fauna.SpeciesID) []fauna.AnimalID
	Wish(city world.SiteIndex) park.Wish
}

// Park is the layout of the zoo at a site. A rival's takes some milliseconds when it is first looked at.
func (v *Game) Park(zoo world.SiteIndex) park.View { return v.game.Park(v.game.ZooAt(zoo)) }

// AnimalsAt lists those that live in the zoo at a site.
func (v *Game) AnimalsAt(zoo world.SiteIndex) []fauna.Animal {
	return append([]fauna.Animal(nil), v.game.ZooAt(zoo).Animals...)
}

// Survey is a day in the park of the zoo at a site.
func (v *Game) Survey(zoo world.SiteIndex) *park.Survey {
	if s := v.game.Survey(v.game.ZooAt(zoo)); s != v.surveyOf {
		v.survey, v.surveyOf = s.Clone(), s
	}
	return v.survey
}

// Rating is what visitors think of the park of the zoo at a site.
func (v *Game) Rating(zoo world.SiteIndex) park.Rating { return v.game.Rating(v.game.ZooAt(zoo)) }

// DailyWishes is the part of the gate's takings that is paid for wishes met.
func (v *Game) DailyWishes() ledger.Coins { return v.game.DailyWishes(v.game.Player()) }

// Vacancy is how many more animals of a species the player can take without building.
func (v *Game) Vacancy(species fauna.SpeciesID) park.Vacancy {
	return v.game.Vacancy(v.game.Player(), species)
}
