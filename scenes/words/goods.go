package words

import (
	"strings"

	"zooroute/assets/skin"
	"zooroute/game/park"
)

// GoodIcon is the picture of a good.
func GoodIcon(good park.Good) skin.Name { return "icons/good_" + skin.Name(good) }

// GoodSprite is a load of it, on the roof of a bus.
func GoodSprite(good park.Good) skin.Name { return "lines/" + skin.Name(good) }

// Good is the name of a good.
func (w *Words) Good(good park.Good) string { return w.Named("good", string(good)) }

// Goods names several, within a sentence.
func (w *Words) Goods(goods []park.Good) string {
	names := make([]string, len(goods))
	for i, good := range goods {
		names[i] = strings.ToLower(w.Good(good))
	}
	return strings.Join(names, ", ")
}
