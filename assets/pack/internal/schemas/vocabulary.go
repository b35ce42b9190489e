package schemas

import (
	"reflect"

	"zooroute/assets"
	"zooroute/assets/content"
	"zooroute/assets/internal/schema"
	"zooroute/assets/internal/worldfile"
	"zooroute/game"
	"zooroute/game/boost"
	"zooroute/game/career"
	"zooroute/game/fair"
	"zooroute/game/fauna"
	"zooroute/game/goal"
	"zooroute/game/happening"
	"zooroute/game/ledger"
	"zooroute/game/park"
	"zooroute/game/reserve"
	"zooroute/game/town"
	"zooroute/world"
)

// words has the values that each named type may take.
type words map[reflect.Type]schema.Schema

func closed[T any](w words, values ...T) { w[reflect.TypeFor[T]()] = *schema.OneOf(values...) }

// open is for what a pack may add to. An editor offers the game's own.
func open[T any](w words, values ...T) {
	w[reflect.TypeFor[T]()] = schema.Schema{Type: "string", Examples: schema.OneOf(values...).Enum}
}

func between[T ~int | ~uint8](w words, low, high T) {
	bounds := [2]float64{float64(low), float64(high)}
	w[reflect.TypeFor[T]()] = schema.Schema{Type: "integer", Minimum: &bounds[0], Maximum: &bounds[1]}
}

func anyOf[T any](w words, types ...string) {
	var s schema.Schema
	for _, name := range types {
		s.AnyOf = append(s.AnyOf, &schema.Schema{Type: name})
	}
	w[reflect.TypeFor[T]()] = s
}

func span[T ~int | ~uint8](first, end T) (all []T) {
	for value := first; value < end; value++ {
		all = append(all, value)
	}
	return all
}

func each[T, U any](list []T, of func(T) U) (all []U) {
	for _, value := range list {
		all = append(all, of(value))
	}
	return all
}

func vocabulary() words {
	w := words{}
	closed(w, fauna.Habitats()...)
	open(w, fauna.Colours()...)
	closed(w, fauna.Patterns()...)
	closed(w, fauna.Female, fauna.Male)
	closed(w, park.Classes()...)
	closed(w, park.Tags()...)
	closed(w, park.Wares()...)
	closed(w, park.Goods()...)
	closed(w, park.Surfaces()...)
	closed(w, park.Companies()...)
	closed(w, goal.Measures()...)
	closed(w, goal.Places()...)
	closed(w, fair.Measures()...)
	closed(w, boost.Kinds()...)
	closed(w, game.Features()...)
	closed(w, ledger.UpkeepItems()...)
	closed(w, town.Characters()...)
	closed(w, town.NeedKinds()...)
	closed(w, park.Goods()...)
	closed(w, reserve.Clues()...)
	closed(w, reserve.Fruits()...)
	closed(w, happening.Places()...)
	closed(w, happening.Castings()...)
	closed(w, happening.Loans()...)
	closed(w, happening.Roles()...)
	closed(w, happening.Motions()...)
	closed(w, span(world.Ocean, world.BiomeCount)...)
	closed(w, span(world.Ford, world.CrossingCount)...)
	closed(w, world.City, world.Zoo, world.Lab)
	closed[rewardKind](w, game.RewardPoints, game.RewardCoins, game.RewardBadge, game.RewardItem)
	closed[curveType](w, "linear", "quadratic", "exponential", "table")
	closed[subject](w, "member", "object")
	closed[season](w, "month", "quarter", "year")
	closed[period](w, "day", "week", "month", "year", "ever")
	closed[unit](w, "day", "week")
	between(w, fauna.Common, fauna.Legendary+1) // the last protects no species
	anyOf[fact](w, "string", "integer", "boolean")
	anyOf[memberNeed](w, "integer", "null")
	w[reflect.TypeFor[worldfile.Thousandths]()] = schema.Schema{Type: "number"}
	open(w, each(career.Verbs(), func(v career.Verb) verb { return verb(v) })...)
	open(w, world.LandmarkIDs()...)
	open(w, happening.Before, happening.After)

	rules, _ := content.Load(assets.Data()) // the tests load it
	open(w, rules.Bestiary.Families()...)
	open(w, each(rules.Bestiary.Species, func(s fauna.Species) fauna.SpeciesID { return s.ID })...)
	open(w, each(rules.Bestiary.Species, func(s fauna.Species) setMember { return setMember(s.ID) })...)
	open(w, each(rules.Pieces, func(k park.Kind) park.KindID { return k.ID })...)
	open(w, each(rules.Goals, func(g goal.Goal) goal.ID { return g.ID })...)
	return w
}
