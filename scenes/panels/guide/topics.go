package guide

import (
	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game/arc"
	"zooroute/game/fauna"
)

// Topic names a page. Its title is the text guide.TOPIC, and its points guide.TOPIC.1 and guide.TOPIC.1.text onwards.
type Topic string

// The topics.
const (
	Start       Topic = "start"
	Market      Topic = "market"
	Exploring   Topic = "exploring"
	Levels      Topic = "levels"
	Pens        Topic = "pens"
	Hearts      Topic = "hearts"
	Visitors    Topic = "visitors"
	Barn        Topic = "barn"
	Nursery     Topic = "nursery"
	Coats       Topic = "coats"
	Fruit       Topic = "fruit"
	Orchard     Topic = "orchard"
	Aiming      Topic = "aiming"
	Album       Topic = "album"
	Reserves    Topic = "reserves"
	Expeditions Topic = "expeditions"
	Release     Topic = "release"
	Permits     Topic = "permits"
	Roads       Topic = "roads"
	Lines       Topic = "lines"
	Goods       Topic = "goods"
	Works       Topic = "works"
	Stories     Topic = "stories"
	Happenings  Topic = "happenings"
	Fair        Topic = "fair"
	FreshStart  Topic = "fresh_start"
	Controls    Topic = "controls"
	Saves       Topic = "saves"
	Packs       Topic = "packs"
)

func (t Topic) key() lang.Key { return lang.Key("guide." + t) }

// Topics lists them in the order of the contents.
func Topics() (topics []Topic) {
	for _, e := range entries() {
		topics = append(topics, e.topic)
	}
	return topics
}

// part is a heading of the contents.
type part string

type entry struct {
	part    part
	topic   Topic
	icon    skin.Name
	points  icons // one for each
	picture arc.Picture
}

type icons []skin.Name

func entries() []entry {
	return []entry{
		{"basics", Start, "icons/compass", icons{"icons/heart", "icons/compass", "icons/request", "icons/clock"},
			scene("plain", "nature/oak", "zoo/gate", "vehicles/truck", "portraits/zebra")},
		{"basics", Market, "icons/market", icons{"icons/market", "icons/enclosure", "icons/coin", "icons/request"},
			scene("plain", "town/farm_1", "town/market_stall", "vehicles/truck", "portraits/monkey")},
		{"basics", Exploring, "icons/map", icons{"icons/truck", "icons/binoculars", "icons/map", "icons/lab"},
			scene("tundra", "nature/pine", "landmarks/lighthouse", "vehicles/truck", "nature/cloud")},
		{"basics", Levels, "icons/star", icons{"icons/star", "icons/gift", "icons/medal", "icons/flame"},
			scene("savanna", "pieces/juice_bar", "pieces/ferris_wheel", "icons/medal", "portraits/lion")},
		{"park", Pens, "icons/enclosure", icons{"icons/build", "icons/path", "icons/undo", "icons/land"},
			scene("savanna", "nature/acacia", "park/shelter", "pieces/bench", "portraits/giraffe")},
		{"park", Hearts, "icons/heart", icons{"icons/heart", "icons/tag_toy", "icons/like_herd", "icons/visitors"},
			scene("forest", "pieces/bamboo_grove", "pieces/tyre_swing", "icons/heart", "portraits/red_panda")},
		{"park", Visitors, "icons/visitors", icons{"icons/visitors", "icons/star", "icons/shop", "icons/eye"},
			scene("plain", "pieces/pizzeria", "decorations/carousel", "pieces/bench", "portraits/flamingo")},
		{"park", Barn, "icons/barn", icons{"icons/barn", "icons/coin", "icons/move"},
			scene("plain", "nature/apple_tree", "pieces/barn", "nature/straw", "portraits/sheep")},
		{"breeding", Nursery, "icons/nursery", icons{"icons/nursery", "icons/baskets", "icons/wand", "icons/turn"},
			scene("plain", "nature/cherry_tree", "pieces/nursery", "portraits/elephant_baby", "portraits/elephant")},
		{"breeding", Coats, "icons/paw", icons{"icons/album", "icons/fruit_rose", "icons/moon"},
			dyed(scene("tundra", "nature/snow_pine", "portraits/fox", "portraits/rabbit", "portraits/penguin"),
				map[int]fauna.Look{
					1: {Colour: fauna.Midnight, Pattern: fauna.Stars},
					2: {Colour: fauna.Rose, Pattern: fauna.Dots},
					3: {Colour: fauna.Lilac},
				})},
		{"breeding", Fruit, "icons/fruit_ember", icons{"icons/nursery", "icons/reserve", "icons/basket"},
			dyed(scene("savanna", "nature/palm", "pieces/ember_bush", "icons/fruit_ember", "portraits/zebra"),
				map[int]fauna.Look{
					3: {Colour: fauna.Ember},
				})},
		{"breeding", Orchard, "icons/sprout", icons{"icons/baby", "icons/sprout", "icons/fruit_lilac"},
			dyed(scene("plain", "pieces/lilac_bush", "pieces/rose_bush", "pieces/mint_bush", "portraits/rabbit"),
				map[int]fauna.Look{
					3: {Colour: fauna.Mint},
				})},
		{"breeding", Aiming, "icons/aim", icons{"icons/aim", "icons/compass", "icons/baskets"},
			dyed(scene("forest", "pieces/signpost", "portraits/owl", "icons/fruit_midnight", "portraits/owl"),
				map[int]fauna.Look{
					3: {Colour: fauna.Midnight, Pattern: fauna.Stars},
				})},
		{"breeding", Album, "icons/album", icons{"icons/star", "icons/paw", "icons/trophy"},
			dyed(scene("plain", "pieces/book_stack", "icons/album", "portraits/frog", "portraits/koala"),
				map[int]fauna.Look{
					2: {Colour: fauna.Sky},
				})},
		{"wilds", Reserves, "icons/reserve", icons{"icons/binoculars", "icons/gift", "icons/sprout"},
			scene("savanna", "nature/acacia", "landmarks/baobab_plain", "portraits/meerkat", "portraits/gazelle")},
		{"wilds", Expeditions, "icons/binoculars", icons{"icons/camera", "icons/moon", "icons/lure"},
			scene("forest", "happenings/tent", "landmarks/waterfall", "vehicles/truck", "portraits/beaver")},
		{"wilds", Release, "icons/release", icons{"icons/release", "icons/sprout", "icons/paw"},
			scene("forest", "nature/oak", "landmarks/ancient_wood", "happenings/crate", "portraits/deer")},
		{"wilds", Permits, "icons/permit", icons{"icons/lock", "icons/medal", "icons/permit"},
			scene("tundra", "nature/snow_pine", "landmarks/glacier", "icons/permit", "portraits/snow_leopard")},
		{"towns", Roads, "icons/road", icons{"icons/road", "icons/paving", "icons/waypoint"},
			scene("plain", "town/signpost", "town/toll_booth", "vehicles/coach", "vehicles/truck")},
		{"towns", Lines, "icons/line", icons{"icons/line", "icons/clock", "icons/wand"},
			scene("plain", "town/farm_1", "town/farm_hall", "lines/bus_1", "zoo/gate")},
		{"towns", Goods, "icons/good_timber", icons{"icons/city", "icons/good_stone", "icons/build"},
			scene("savanna", "town/mountain_1", "town/spa_hall", "icons/good_bamboo", "portraits/panda")},
		{"towns", Works, "icons/works", icons{"icons/ford", "icons/works", "icons/line"},
			scene("ocean", "nature/mountain", "crossings/crane", "icons/bridge", "icons/ferry")},
		{"towns", Stories, "icons/city", icons{"icons/city", "icons/request", "icons/gift"},
			scene("plain", "town/port_1", "town/town_hall", "pieces/great_cheese", "mayors/cheese")},
		{"towns", Happenings, "icons/big_top", icons{"icons/big_top", "icons/gift", "icons/clock"},
			scene("plain", "happenings/caravan", "happenings/big_top", "happenings/cake", "portraits/tortoise")},
		{"game", Fair, "icons/trophy", icons{"icons/maypole", "icons/map", "icons/trophy"},
			scene("forest", "fair/float_balloon", "pieces/ferris_wheel", "fair/float_rainbow", "fair/float_ark")},
		{"game", FreshStart, "icons/spring", icons{"icons/spring", "icons/undo", "icons/album"},
			scene("plain", "nature/cherry_tree", "zoo/gate", "portraits/zebra_baby", "portraits/zebra")},
		{"game", Controls, "icons/move", icons{"icons/move", "icons/paw", "icons/settings"},
			scene("plain", "nature/poplar", "pieces/signpost", "pieces/typewriter", "portraits/raccoon")},
		{"game", Saves, "icons/log", icons{"icons/clock", "icons/log", "icons/map"},
			scene("plain", "nature/oak", "zoo/gate", "pieces/story_book", "portraits/hedgehog")},
		{"game", Packs, "icons/layers", icons{"icons/layers", "icons/clock", "icons/wand"},
			scene("savanna", "pieces/paint_pots", "pieces/patchwork_elephant", "icons/layers", "portraits/chameleon")},
	}
}

// scene sets two sprites at the back of a landscape and two in front, from the left.
func scene(biome, farLeft, farMiddle, nearMiddle, nearRight string) arc.Picture {
	return arc.Picture{Sky: "pen_ice", Ground: "biome_" + biome, Figures: []arc.Figure{
		{Sprite: farLeft, X: 13, Y: 84, Size: 60},
		{Sprite: farMiddle, X: 39, Y: 88, Size: 80},
		{Sprite: nearMiddle, X: 64, Y: 96, Size: 46},
		{Sprite: nearRight, X: 86, Y: 98, Size: 62},
		{Sprite: "nature/cloud", X: 68, Y: 30, Size: 26},
	}}
}

// dyed gives coats to the animals of a scene, by their place in it.
func dyed(p arc.Picture, looks map[int]fauna.Look) arc.Picture {
	for i, look := range looks {
		p.Figures[i].Colour, p.Figures[i].Pattern = look.Colour, look.Pattern
	}
	return p
}
