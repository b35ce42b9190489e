package view

import (
	"zooroute/game/fauna"
	"zooroute/game/park"
	"zooroute/world"
)

// Park is the layout of the zoo at a site: the player's at world.Home, or a rival's.
func (v *Game) Park(zoo world.SiteIndex) park.View { return v.game.Park(v.game.ZooAt(zoo)) }

// Survey is a day of visits to the zoo at a site. It is shared, and must not be changed.
func (v *Game) Survey(zoo world.SiteIndex) *park.Survey { return v.game.Survey(v.game.ZooAt(zoo)) }

// AnimalsAt lists those that live in the zoo at a site.
func (v *Game) AnimalsAt(zoo world.SiteIndex) []fauna.Animal {
	return append([]fauna.Animal(nil), v.game.ZooAt(zoo).Animals...)
}
