package town

import (
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

// chalet is a log house under a steep roof, for cold lands.
func (h home) chalet(m sdf.Pen) {
	const hx, hz, rise = .25, .23, .33
	top := h.height()
	logs := paint.Stripes(h.wall, h.wall.Mix(paint.Cocoa, .5), v(0, 20, 0), .2, 0)
	masonry := paint.Patches(0xcfcad2, 0x9a94a6, 18, .08)
	m.Box(v(0, top/2, 0), v(hx, top/2+.01, hz), .012, logs)
	m.Box(v(0, .03, 0), v(hx+.01, .045, hz+.01), .01, masonry)
	Roof(m.At(0, top, 0), hx+.01, rise, hz+.015, logs, h.tile)
	chimney(m.At(-.15, top+.15, .08), .26, masonry)
	for _, s := range m.Both() {
		s.Limb(v(hx, .08, hz), v(hx, top-.03, hz), .02, .02, paint.Cocoa)
		s.Limb(v(-hx, .08, hz), v(-hx, top-.03, hz), .02, .02, paint.Cocoa)
	}
	Walls(m, hx, hz, h.facade)
	front := m.At(hx+.01, top, 0)
	Window(front.At(0, .12, 0), h.tile)
	front.Box(v(.03, 0, 0), v(.04, .009, .15), .005, paint.Cocoa)
	front.Box(v(.065, .035, 0), v(.007, .035, .15), .005, paint.Stripes(paint.Cream, paint.Cocoa, v(0, 0, 26), .3, 0))
}

func chalets() []sdf.Model {
	const pale, honey, dark paint.Hex = 0xe8b878, 0xd39650, 0xb0703c
	return homes(home.chalet,
		home{floors: 1, wall: honey, tile: 0xd8483e, petals: paint.Red},
		home{floors: 1, wall: pale, tile: 0x3a9670, turned: true},
		home{floors: 2, wall: honey, tile: 0x5a74b0, turned: true, petals: paint.Pink},
		home{floors: 1, wall: 0xd8584a, tile: 0x66709a, turned: true},
		home{floors: 2, wall: pale, tile: 0xb5563c, petals: paint.Red},
		home{floors: 1, wall: dark, tile: paint.Teal, petals: paint.Gold},
	)
}
