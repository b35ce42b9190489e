// Package town models houses, landmarks and street furniture.
package town

import (
	"image"

	"zooroute/assets/forge/geom"
	"zooroute/assets/forge/paint"
	"zooroute/assets/forge/sdf"
	"zooroute/assets/forge/skin"
)

// Building is a sprite with the outline of built things and snow on its roof in winter.
func Building(name string, frames ...sdf.Model) skin.Sprite {
	s := Prop(name, frames...)
	s.Snow = .42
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
	return skin.Catalogue{Sprites: []skin.Sprite{
		Building("town/house", houses()...),
		Building("town/clock_tower", sdf.Model(clockTower).Posed(1.1, 0)),
		Building("town/windmill", skin.Variants(4, func(i int) sdf.Model { return windmill(32 + 22.5*float64(i)) })...),
		Building("town/lighthouse", lighthouse),
		laboratory,
		Prop("town/fountain", fountain),
		Prop("town/lamp", lamp),
		Prop("town/parasol", parasol(paint.Red), parasol(paint.Blue)),
		Prop("town/pier", sdf.Model(pier).Directions(1)...),
		{Name: "town/field", Style: sdf.Style{Ink: .4}, Frames: []sdf.Model{crops(wheat), crops(pumpkin)}, Snow: .3},
	}}
}

// v keeps coordinates short.
func v(x, y, z float64) geom.Vec { return geom.V(x, y, z) }
