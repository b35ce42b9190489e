// Package flora models the scenery: trees, plants, rocks and clouds.
package flora

import (
	"image"
	"slices"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/skin"
)

// Outlines are fainter on plants than on buildings, so that scenery stays in the background.
const (
	plantInk = .4
	tinyInk  = .12
)

// Catalogue lists the scenery.
func Catalogue() skin.Catalogue {
	return skin.Catalogue{Sprites: slices.Concat(trees(), undergrowth(), landforms(), wilds())}
}

func plant(name string, frames ...sdf.Model) skin.Sprite {
	return skin.Sprite{Name: name, Style: sdf.Style{Ink: plantInk}, Frames: frames}
}

func tiny(name string, frames ...sdf.Model) skin.Sprite {
	return skin.Sprite{Name: name, Style: sdf.Style{Ink: tinyInk}, Frames: frames}
}

func snowy(depth float64, s skin.Sprite) skin.Sprite {
	s.Snow = depth
	return s
}

func trees() []skin.Sprite {
	bright, deep := foliage{0x2f8f4e, 0x9ade52, 0}, foliage{0x27804f, 0x6cc855, 0}
	cherry := broadleaf("nature/cherry_tree", roundTree(12), foliage{0xe9709e, 0xffcfe0, 0})
	cherry.Spring[0] = roundTree(12)(0, foliage{0xf58db4, 0xffe3ee, paint.White})
	maple := broadleaf("nature/maple", roundTree(13), foliage{0xe8702c, 0xffd04a, 0})
	maple.Spring[0] = roundTree(13)(0, foliage{0x8fb83a, 0xeaf06a, 0})
	maple.Autumn[0] = roundTree(13)(0, foliage{0xbf2f34, 0xff7a48, 0})
	pines := func(snow bool) []sdf.Model {
		return skin.Variants(3, func(i int) sdf.Model { return pine(.85+.2*float64(i), snow) })
	}
	return []skin.Sprite{
		broadleaf("nature/oak", roundTree(0), bright, deep, bright, deep, bright, deep),
		broadleaf("nature/apple_tree", roundTree(11), foliage{0x3a9a48, 0xa5e055, paint.Red}),
		cherry, maple,
		broadleaf("nature/poplar", poplar, foliage{0x3f9a4a, 0xa8dc55, 0}, foliage{0x358f4e, 0x8fd458, 0}),
		broadleaf("nature/willow", willow, foliage{0x4a9a52, 0xb5dc62, 0}, foliage{0x3a8f5a, 0x9ad468, 0}),
		{Name: "nature/pine", Style: sdf.Style{Ink: plantInk}, Frames: pines(false), Winter: pines(true)},
		plant("nature/snow_pine", pine(.85, true), pine(1.15, true)),
		plant("nature/acacia", acacia(2), acacia(3).Posed(1.25, 0)),
		plant("nature/palm", palm, sdf.Model(palm).Posed(1.15, 1), sdf.Model(palm).Posed(.9, 3)),
	}
}

func undergrowth() []skin.Sprite {
	leafy, dry := foliage{0x35934a, 0x8fd850, 0}, foliage{0x7d9a38, 0xc6d454, 0}
	petals := []paint.Hex{paint.White, 0xff7fa8, 0xffe14a, 0xb48cff, 0xff6450}
	return []skin.Sprite{
		broadleaf("nature/bush", bush, leafy, foliage{0x2c8650, 0x74cc58, 0},
			foliage{leafy.dark, leafy.light, paint.White}),
		broadleaf("nature/berry_bush", bush,
			foliage{leafy.dark, leafy.light, paint.Red}, foliage{0x2c8650, 0x74cc58, 0x7a68e0}),
		snowy(.4, plant("nature/dry_bush", bush(0, dry), bush(1, foliage{0x9a9438, 0xdcd060, 0}))),
		tiny("nature/flowers", skin.Variants(len(petals), func(i int) sdf.Model { return flowers(i, petals[i]) })...),
		tiny("nature/grass", tuft(0x6cc24a, 0xc8f070, .1), tuft(0x5cb84c, 0xb4e662, .13).Posed(1, 1)),
		tiny("nature/straw", tuft(0xd2b848, 0xfff2a8, .14), tuft(0xc9a844, 0xf8e48c, .11).Posed(1, 1)),
		plant("nature/mushrooms", mushrooms),
		plant("nature/cactus", cactus, sdf.Model(cactus).Posed(1.3, 2)),
		plant("nature/barrel_cactus", barrelCactus),
		tiny("nature/starfish", starfish),
		plant("nature/reeds", reeds(1), reeds(2)),
		plant("nature/fern", fern(7, 0x2f9a52), fern(9, 0x45a845).Posed(1.25, 1)),
		snowy(.2, plant("nature/stump", stump)),
		{
			Name: "nature/lily_pads", Style: sdf.Style{Ink: plantInk, Floating: true},
			Frames: []sdf.Model{lilyPads(1, 0xff9cc0), lilyPads(2, paint.White)},
		},
	}
}

func landforms() []skin.Sprite {
	const turf, snow paint.Hex = 0x8dba6c, 0xe6effc
	style := sdf.Style{Ink: .45}
	return []skin.Sprite{
		snowy(.35, plant("nature/rocks", skin.Variants(3, func(i int) sdf.Model {
			return rocks(i, .06+.03*float64(i), 0x9593a8, 0xd4d2dc)
		})...)),
		plant("nature/sandstone", rocks(7, .09, 0xc9884f, 0xefbe80), rocks(2, .14, 0xc9884f, 0xefbe80)),
		plant("nature/mesa", mesa(1, .55), mesa(2, .4).Posed(.75, 1), mesa(3, .45).Posed(.85, 0)),
		plant("nature/ice_rock", rocks(5, .13, 0x7cc4ec, 0xf0fbff), iceShards),
		{
			Name: "nature/mountain", Style: style, Frames: mountains(1, turf),
			Winter: mountains(.7, snow), Footprint: image.Pt(2, 2),
		},
		{Name: "nature/crag", Style: style, Frames: crags(1, turf), Winter: crags(.6, snow)},
		{
			Name: "nature/cloud", Style: sdf.Style{Floating: true, Haze: .28},
			Frames: skin.Variants(4, func(i int) sdf.Model { return cloud(i).Posed([]float64{1.1, .9, .7, .5}[i], 0) }),
		},
	}
}

// v keeps coordinates short.
func v(x, y, z float64) geom.Vec { return geom.V(x, y, z) }
