package words

import (
	"zooroute/assets/lang"
	"zooroute/game/park"
	"zooroute/game/visitors"
)

// Wish names what a town's people hope to see: the craze itself, if that is their wish.
func (w *Words) Wish(wish park.Wish, craze visitors.Craze) string {
	if wish == park.WishCraze && craze != (visitors.Craze{}) {
		return w.Craze(craze)
	}
	return w.Named("wish", string(wish))
}

// Thought is what a group of visitors says.
func (w *Words) Thought(t park.Thought) string {
	return w.Text(lang.Key("thought."+t.Topic),
		lang.Str("species", w.Species(t.Species)),
		lang.Str("piece", w.Named("piece", string(t.Piece))),
		lang.Str("wish", w.Wish(t.Wish, t.Craze)))
}
