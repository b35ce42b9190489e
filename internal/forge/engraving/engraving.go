// Package engraving draws the atlas's pictures in ink and watercolour: relief, woods, towns, and the
// monsters and ornaments of the blank parts. Symbols stand on their anchor, and ornaments are centred on it.
package engraving

import (
	"image"

	"zooroute/internal/forge/skin"
)

// Catalogue lists the drawings.
func Catalogue() skin.Catalogue {
	const fine, bold = 1.15, 1.5
	plant, place := image.Rect(-12, -22, 12, 4), image.Rect(-28, -40, 28, 8)
	mountain, low := image.Rect(-28, -42, 28, 6), image.Rect(-20, -16, 20, 6)
	beast := image.Rect(-110, -80, 110, 70)
	return skin.Catalogue{Sprites: []skin.Sprite{
		sprite("peak", mountain, bold, variants(6, peak)...),
		sprite("hill", mountain, 1.3, variants(4, hill)...),
		sprite("tree", plant, fine, variants(4, tree)...),
		sprite("pine", plant, fine, variants(2, conifer(pine))...),
		sprite("snow_pine", plant, fine, variants(2, conifer(snow))...),
		sprite("palm", plant, fine, palm),
		sprite("acacia", plant, fine, acacia),
		sprite("cactus", plant, fine, cactus),
		sprite("reeds", plant.Inset(-1), fine, reeds),
		sprite("grass", plant, fine, grass),
		sprite("dune", low, fine, variants(3, dune)...),
		sprite("waves", low, fine, func(p plate) { p.waves(-16, 6, -4); p.waves(-5, 17, 1) }),
		sprite("falls", low, fine, falls),
		sprite("ford", low, fine, ford),
		sprite("pass", low, bold, pass),
		sprite("ferry", low.Inset(-1), fine, ferry),
		sprite("bridge", low, fine, bridge),
		sprite("tunnel", low, fine, tunnel),
		sprite("town", place, 1.3, variants(3, town)...),
		sprite("zoo", place.Inset(-1), 1.3, zoo(red), zoo(blue)),
		sprite("lab", place, 1.3, lab),
		sprite("serpent", beast, bold, serpent),
		sprite("whale", beast, bold, whale),
		sprite("kraken", beast, bold, kraken),
		sprite("turtle", beast, bold, turtle),
		sprite("giraffe", beast, bold, giraffe),
		sprite("narwhal", beast, bold, narwhal),
		sprite("penguin", beast, bold, penguin),
		sprite("ship", beast, bold, ship),
		sprite("wind", beast, bold, wind),
		sprite("compass", image.Rect(-100, -124, 100, 100), 1.3, compass),
		sprite("cartouche", image.Rect(-200, -126, 200, 100), bold, cartouche),
	}}
}
