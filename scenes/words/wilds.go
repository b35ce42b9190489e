package words

import (
	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game/reserve"
	"zooroute/world"
)

// Fruit is a fruit's name.
func (w *Words) Fruit(f reserve.Fruit) string { return w.Named("fruit", string(f)) }

// Baskets lists some fruit.
func (w *Words) Baskets(baskets ...reserve.Basket) string {
	var all []string
	for _, b := range baskets {
		all = append(all, w.Text("fruit.basket", lang.Str("fruit", w.Fruit(b.Fruit)), lang.Count(b.Count)))
	}
	return Joined(all...)
}

// Clue says when a resident comes out.
func (w *Words) Clue(r reserve.Resident) string {
	return w.Text(lang.Key("clue."+r.Clue), lang.Int("stage", int64(r.Stage)))
}

// FruitIcon is a fruit's picture. One that a designer has only named shows as a gift.
func FruitIcon(s *skin.Skin, f reserve.Fruit) skin.Name {
	if name := skin.Name("icons/fruit_" + f); s.Has(name) {
		return name
	}
	return "icons/gift"
}

// ClueIcon is the sign of when a resident comes out.
func ClueIcon(c reserve.Clue) skin.Name {
	return map[reserve.Clue]skin.Name{
		reserve.Always: "icons/sun", reserve.Night: "icons/moon", reserve.Rain: "icons/rain",
		reserve.Winter: "icons/winter", reserve.Grown: "icons/sprout",
	}[c]
}

// LandmarkIcon is the icon of a reserve, or of a lesser landmark.
func LandmarkIcon(id world.LandmarkID) skin.Name {
	if id.IsReserve() {
		return "icons/reserve"
	}
	return "icons/landmark"
}

// LandmarkPicture is the set piece itself.
func LandmarkPicture(id world.LandmarkID) skin.Name { return skin.Name("landmarks/" + id) }
