// Package crossings models fords, passes, ferries, bridges and tunnels, and the works that build them.
//
// A crossing is drawn a cell at a time, so that it can have any length. A piece for the middle lies along X
// and has two frames, one for each axis. A piece for a bank stands on the middle of that cell, faces the
// barrier at +X, and has four.
package crossings

import (
	"image"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/skin"
	"zooroute/internal/forge/town"
)

// Catalogue lists the pieces and their icons.
func Catalogue() skin.Catalogue {
	sprites := []skin.Sprite{
		afloat("ford", .5, axes(fordStones)...),
		afloat("depth_post", .3, depthPost),
		built("cairn", cairn(1), cairn(2)),
		built("hut", sdf.Model(hut).Posed(1, 1), hut),
		built("flags", axes(flags)...),

		built("jetty", jetty(paint.Blue).Directions(1)...),
		built("own_jetty", jetty(paint.Red).Directions(1)...),
		boat("ferry", ferry(paint.Blue, steamer)),
		boat("own_ferry", ferry(paint.Red, showboat)),

		built("tunnel", sdf.Model(tunnelMouth).Directions(1)...),

		afloat("stakes", 0, axes(stakes)...),
		built("bank_stakes", sdf.Model(bankStakes).Directions(1)...),
		afloat("piles", .4, axes(piles)...),
		built("centring", axes(centring)...),
		built("adit", sdf.Model(adit).Directions(1)...),
		built("scaffold", sdf.Model(portalScaffold).Directions(1)...),
		built("hull", hull(false), hull(true)),
		built("yard", yard),
		built("crane", skin.Variants(craneFrames, crane)...),
	}
	sprites = append(sprites, stoneBridge().sprites("stone_bridge")...)
	sprites = append(sprites, timberBridge().sprites("timber_bridge")...)
	return skin.Catalogue{Sprites: sprites, Images: []skin.Image{
		icon("bridge", bridgeIcon),
		icon("tunnel", tunnelIcon),
		icon("ferry", ferry(paint.Red, showboat)),
		icon("ford", fordIcon),
		icon("pass", hut),
		icon("works", crane(0)),
	}}
}

func axes(m sdf.Model) []sdf.Model { return m.Directions(1)[:2] }

func built(name string, frames ...sdf.Model) skin.Sprite {
	s := town.Building("crossings/"+name, frames...)
	s.Style.Sparse, s.Lean = true, true
	return s
}

func afloat(name string, snow float64, frames ...sdf.Model) skin.Sprite {
	s := built(name, frames...)
	s.Style.Foam, s.Snow = true, snow
	return s
}

func boat(name string, m sdf.Model) skin.Sprite {
	s := afloat(name, 0, axes(m)...)
	s.Cover = true
	return s
}

func icon(name string, m sdf.Model) skin.Image {
	const side = 96
	return skin.Image{Name: "icons/" + name, Paint: func() *paint.Layer {
		return sdf.Fitted(m, image.Pt(side, side), side/16, sdf.Style{Ink: .95, Line: 2})
	}}
}

// near reports whether the +Z side of a pen faces the viewer.
func near(side sdf.Pen) bool { return side.Towards(v(0, 0, 1)) > 0 }

// sides returns a pen and its mirror, with +Z towards the viewer and away.
func sides(m sdf.Pen) (front, back sdf.Pen) {
	both := m.Both()
	if near(both[0]) {
		return both[0], both[1]
	}
	return both[1], both[0]
}

// v keeps coordinates short.
func v(x, y, z float64) geom.Vec { return geom.V(x, y, z) }
