// Package park models what stands in the zoo's close-up: buildings, furniture and prizes.
package park

import (
	"image"
	"maps"
	"slices"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/skin"
	"zooroute/internal/forge/town"
)

// Catalogue lists the parts of the park.
func Catalogue() skin.Catalogue {
	c := skin.Catalogue{Sprites: []skin.Sprite{
		town.Building("park/gate", gate),
		town.Building("park/reception", sdf.Model(reception).Posed(1.35, 1)),
		dusted(town.Building("park/nursery", sdf.Model(nursery).Posed(1.35, 1))),
		dusted(town.Building("park/shop", iceCreamShop, giftShop, cafe, balloonShop)),
		// In the order of the habitats: savanna, forest, jungle, desert, polar, wetland.
		town.Building("park/shelter", thatchedHut, logCabin, temple, tent, igloo, stiltHut),
		town.Prop("park/fountain", fountain(paint.Hex(0xf1e6d4), paint.Teal).Posed(1.25, 0)),
		town.Prop("park/trough", trough(paint.Gold, paint.Orange),
			trough(paint.Green, paint.Red), trough(0xbfe8f5, paint.Blue)),
		town.Prop("park/toy", ball, hayBale, log),
		town.Prop("park/sign", sign),
		town.Prop("park/bench", sdf.Model(bench).Directions(1)[:2]...),
		town.Prop("park/table", table(paint.Red), table(paint.Teal)),
		town.Prop("park/picket", sdf.Model(picket).Directions(1)[:2]...),
		town.Prop("park/bunting", sdf.Model(bunting).Directions(1)[:2]...),
		town.Prop("park/plot", plot),
		{Name: "park/hedge", Style: sdf.Style{Ink: .4}, Frames: sdf.Model(hedge).Directions(1)[:2], Snow: .3},
		town.Prop("park/flower_bed", flowerBed(paint.Red, paint.Gold),
			flowerBed(paint.Pink, paint.White), flowerBed(paint.Violet, paint.Gold)),
	}}
	all := decorations()
	for _, id := range slices.Sorted(maps.Keys(all)) {
		sprite := town.Prop("decorations/"+id, all[id].model)
		sprite.Snow = all[id].snow
		c.Sprites = append(c.Sprites, sprite)
		c.Images = append(c.Images, skin.Image{Name: "icons/item_" + id, Paint: func() *paint.Layer {
			return sdf.Fitted(all[id].model, image.Pt(96, 96), 4, sdf.Style{Ink: .9})
		}})
	}
	return c
}

// decoration is a prize, and how much snow it holds.
type decoration struct {
	model sdf.Model
	snow  float64
}

func decorations() map[string]decoration {
	return map[string]decoration{
		"balloon":         {balloon, 0},
		"bandstand":       {bandstand, .42},
		"carousel":        {carousel, .3},
		"flower_arch":     {flowerArch, .3},
		"gazebo":          {gazebo, .42},
		"golden_fountain": {fountain(paint.Gold, paint.Orange), 0},
		"ice_sculpture":   {iceSculpture, 0},
		"lantern":         {lantern, .42},
		"statue":          {statue, .3},
		"topiary":         {topiary, .4},
		"totem":           {totem, 0},
		"treehouse":       {treehouse, .42},
	}
}

// dusted keeps snow to the flattest parts, so that winter leaves the park some colour.
func dusted(s skin.Sprite) skin.Sprite {
	s.Snow = .16
	return s
}

// v keeps coordinates short.
func v(x, y, z float64) geom.Vec { return geom.V(x, y, z) }
