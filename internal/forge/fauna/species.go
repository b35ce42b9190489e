package fauna

import (
	"image"

	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/skin"
)

// Species draws an animal about one unit tall; babies get a larger head and shorter legs.
type Species func(m sdf.Pen, baby bool)

// species lists every animal by its id. Each gets a sheet and a portrait, as an adult and as a baby.
func species() map[string]Species {
	return map[string]Species{
		"bear":         bear,
		"camel":        camel,
		"capybara":     capybara,
		"cheetah":      cheetah,
		"crocodile":    crocodile,
		"deer":         deer,
		"elephant":     elephant,
		"fennec":       fennec,
		"flamingo":     flamingo,
		"fox":          fox,
		"frog":         frog,
		"giraffe":      giraffe,
		"gorilla":      gorilla,
		"hippo":        hippo,
		"kangaroo":     kangaroo,
		"lion":         lion,
		"meerkat":      meerkat,
		"monkey":       monkey,
		"ostrich":      ostrich,
		"otter":        otter,
		"owl":          owl,
		"panda":        panda,
		"parrot":       parrot,
		"penguin":      penguin,
		"polar_bear":   polarBear,
		"rabbit":       rabbit,
		"reindeer":     reindeer,
		"rhino":        rhino,
		"seal":         seal,
		"sheep":        sheep,
		"snow_leopard": snowLeopard,
		"tiger":        tiger,
		"tortoise":     tortoise,
		"toucan":       toucan,
		"walrus":       walrus,
		"zebra":        zebra,
	}
}

// mapScale fits a species to the map, where animals are oversized on purpose.
const mapScale = .52

func (s Species) adult() sdf.Model { return func(m sdf.Pen) { s(m.Scale(mapScale), false) } }
func (s Species) baby() sdf.Model  { return func(m sdf.Pen) { s(m.Scale(mapScale*.62), true) } }

// portrait turns an animal a little further towards the viewer than it stands on the map.
func portrait(animal sdf.Model, margin int) skin.Painter {
	pose := func(m sdf.Pen) { animal(m.Yaw(45).Pitch(8).Yaw(-38)) }
	return func() *paint.Layer { return sdf.Fitted(pose, image.Pt(192, 192), margin, sdf.Style{Ink: .85, Line: 2}) }
}
