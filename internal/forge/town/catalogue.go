// Package town models houses, landmarks and street furniture.
package town

import (
	"image"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/skin"
)

// Building is a sprite with the outline of built things and snow on its roof in winter.
func Building(name string, frames ...sdf.Model) skin.Sprite {
	s := Prop(name, frames...)
	s.Snow = .42
	return s
}

// steep lets snow lie on a steep roof.
func steep(s skin.Sprite) skin.Sprite {
	s.Snow = .6
	return s
}

// Prop is a built thing that looks the same all year.
func Prop(name string, frames ...sdf.Model) skin.Sprite {
	return skin.Sprite{Name: name, Style: sdf.Style{Ink: .7}, Frames: frames}
}

// Catalogue lists the buildings and street furniture.
func Catalogue() skin.Catalogue {
	laboratory := Building("town/lab", sdf.Model(lab).Posed(1.1, 0))
	laboratory.Footprint, laboratory.Snow = image.Pt(2, 2), .2
	return skin.Catalogue{Sprites: append(characters(), []skin.Sprite{
		Building("town/house", houses()...),
		steep(Building("town/clock_tower", sdf.Model(clockTower).Posed(1.1, 0))),
		Building("town/windmill", skin.Variants(4, func(i int) sdf.Model { return windmill(32 + 22.5*float64(i)) })...),
		Building("town/lighthouse", lighthouse),
		laboratory,
		Prop("town/villa", villas()...),
		steep(Building("town/chalet", chalets()...)),
		Building("town/townhouse", townhouses()...),
		Building("town/town_hall", sdf.Model(townHall).Posed(1.1, 1)),
		Building("town/toll_booth", tollBooth),
		Building("town/market_stall",
			marketStall(paint.Red, paint.Orange, paint.Green, paint.Red).Posed(1, 0),
			marketStall(paint.Teal, paint.Gold, paint.Red, paint.Violet).Posed(1, 1),
			marketStall(paint.Orange, paint.Pink, paint.White, paint.Blue).Posed(1, 1)),
		Prop("town/fountain", fountain),
		Prop("town/lamp", lamp),
		Prop("town/parasol", parasol(paint.Red), parasol(paint.Blue)),
		Prop("town/pier", sdf.Model(pier).Directions(1)...),
		{Name: "town/field", Style: sdf.Style{Ink: .4}, Frames: []sdf.Model{crops(wheat), crops(pumpkin)}, Snow: .3},
	}...)}
}

// v keeps coordinates short.
func v(x, y, z float64) geom.Vec { return geom.V(x, y, z) }
