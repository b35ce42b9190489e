package view

import (
	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/game/market"
	"zooroute/game/town"
	"zooroute/world"
)

type townQueries interface {
	Mayor(world.SiteIndex) (town.Mayor, bool)
	Population(city world.SiteIndex) int64
	Calls() (now, later []town.Call)
	Presenting(world.SiteIndex) bool
	Presentable(world.SiteIndex) []fauna.Animal
	RoundForMayor(world.SiteIndex) (game.RunLine, bool)
	Appraise(a fauna.Animal, buyer world.SiteIndex) market.Appraisal
}
