package town

import (
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/skin"
)

// Roadside lists what stands along the roads between towns.
func Roadside() skin.Catalogue {
	return skin.Catalogue{Sprites: []skin.Sprite{
		Building("town/signpost", signpost),
		steep(Building("town/inn",
			inn(paint.Red).Posed(1, 0), inn(paint.Red).Posed(1, 1),
			inn(paint.Teal).Posed(1, 0), inn(paint.Teal).Posed(1, 1))),
	}}
}

func signpost(m sdf.Pen) {
	m.Drum(v(0, 0, 0), .06, .07, .05, .02, paint.Stone)
	m.Limb(v(0, 0, 0), v(0, .56, 0), .022, .02, paint.Bark)
	m.Glow().Ball(v(0, .59, 0), .036, paint.Gold)
	finger := geom.Polygon(.008, -.05, -.04, .2, -.04, .26, 0, .2, .04, -.05, .04)
	for i, colour := range []paint.Hex{paint.Teal, paint.Gold, paint.Red} {
		arm := m.At(0, .27+.11*float64(i), 0).Yaw([]float64{0, 90, 270}[i]).At(0, 0, .02-.04*float64(i%2))
		arm.Slab(finger, .28, .014, .006, colour)
		arm.Decal().Box(v(.1, 0, 0), v(.075, .009, .03), 0, paint.White)
	}
}

// inn is half-timbered, and faces its road towards +X.
func inn(tile paint.Hex) sdf.Model {
	const hx, hz, floor, top = .21, .33, .28, .54
	return func(m sdf.Pen) {
		m = m.At(-.08, 0, 0)
		m.Box(v(0, floor/2, 0), v(hx, floor/2, hz), .012, paint.Patches(0xeadfce, 0xbfb2a6, 16, .07))
		m.Box(v(0, (floor+top)/2, 0), v(hx+.02, (top-floor)/2, hz+.02), .008, paint.Cream)
		m.Box(v(0, floor, 0), v(hx+.03, .016, hz+.03), .005, paint.Cocoa)
		Roof(m.At(0, top, 0).Yaw(90), hz+.02, .26, hx+.02, paint.Cream, tile)
		chimney(m.At(-.03, top+.15, .2), .22, paint.Hex(0xd98e6c))
		Walls(m, hx, hz, func(w sdf.Pen, side int) {
			bays := 3 - side%2
			for i := range bays + 1 {
				z := (float64(i) - float64(bays)/2) * .22
				w.Box(v(.02, (floor+top)/2, z), v(.008, (top-floor)/2, .013), .004, paint.Cocoa)
				if i == bays {
					break
				}
				Window(w.At(.02, .41, z+.11).Scale(.9), tile)
				FlowerBox(w.At(.02, .4, z+.11), paint.Pink)
				if side == 0 && i == 1 {
					Door(w, tile)
				} else {
					Window(w.At(0, .16, z+.11), tile)
				}
			}
			if side != 0 {
				Attic(w.At(.02, top+.08, 0))
			}
		})
		innYard(m.At(hx+.17, 0, 0), tile)
	}
}

// innYard is a table under a parasol, a barrel, and a hanging sign.
func innYard(m sdf.Pen, colour paint.Hex) {
	table := m.At(.02, 0, .26)
	table.Limb(v(0, 0, 0), v(0, .26, 0), .008, .008, paint.White)
	table.Drum(v(0, .08, 0), .018, .075, .075, .006, paint.Wood)
	canopy(table.At(0, .21, 0).Scale(.68), colour)
	m.Drum(v(-.09, 0, -.2), .11, .045, .045, .02, paint.Stripes(paint.Wood, paint.Cocoa, v(0, 20, 0), .2, 0))
	sign := m.At(.02, 0, -.36)
	sign.Limb(v(0, 0, 0), v(0, .44, 0), .012, .012, paint.Cocoa)
	sign.Limb(v(-.02, .42, 0), v(.17, .42, 0), .009, .009, paint.Cocoa)
	sign.Box(v(.1, .34, 0), v(.062, .062, .01), .009, colour)
	sign.Glow().Egg(v(.1, .34, 0), v(.036, .036, .016), paint.Gold)
}
