package town

import (
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

const (
	plum      paint.Hex = 0x7c62c4
	limestone paint.Hex = 0xfff3dc
)

// university builds colleges of ivied brick with violet turrets, round a domed library.
func university() character {
	return character{name: "university", house: home.college, hall: library, snow: .6, recipes: []home{
		{wall: 0xe07a5c, tile: plum, dormer: true},
		{wall: 0xf6dcb0, tile: 0x9a72dc, turned: true},
		{wall: 0xd4664e, tile: 0x5f62b0, dormer: true, turned: true},
		{wall: 0xec9470, tile: plum},
	}}
}

func ivied(brick paint.Hex) paint.Pattern {
	courses, ivy := paint.Stripes(brick, brick.Mix(limestone, .3), v(0, 26, 0), .2, 0), kit.Leafy()
	return func(p geom.Vec) geom.Vec {
		if geom.Noise((p.X-p.Z)*9, p.Y*9, 4) > .05+2.2*p.Y {
			return ivy.At(p)
		}
		return courses.At(p)
	}
}

func (h home) college(m sdf.Pen) {
	const hx, hz = .25, .22
	top := h.height()
	m.Box(v(0, top/2, 0), v(hx, top/2+.01, hz), .012, ivied(h.wall))
	Walls(m, hx, hz, h.arcade(limestone))
	Roof(m.At(0, top, 0), hx-.05, .24, hz, h.wall, h.tile)
	for step := range 4 {
		gable := m.At(hx-.02, top+.035+.07*float64(step), 0)
		half := hz + .02 - .062*float64(step)
		gable.Box(v(0, 0, 0), v(.024, .04, half), .006, h.wall)
		gable.Box(v(0, .038, 0), v(.03, .009, half+.006), .005, limestone)
	}
	Attic(m.At(hx+.005, top+.1, 0).Scale(.9))
	chimney(m.At(-.12, top+.12, .08), .22, h.wall)
	if !h.dormer {
		return
	}
	corner := v(-.2, 0, .22)
	if h.turned {
		corner.Z = -corner.Z
	}
	turret := m.At(corner.X, 0, corner.Z)
	turret.Drum(v(0, 0, 0), top+.16, .085, .085, .01, limestone)
	turret.Glow().Drum(v(0, top+.05, 0), .06, .087, .087, .004, kit.Gores(limestone, paint.Glass, 5))
	turret.Drum(v(0, top+.15, 0), .27, .118, .004, .01, kit.Boards(h.tile, 20))
	Flag(turret.At(0, top+.4, 0).Scale(.8), .14, paint.Gold)
}

func library(m sdf.Pen, grand bool) {
	m.Drum(v(0, 0, 0), .04, .42, .42, .01, paint.Stone)
	m.Drum(v(0, 0, 0), .08, .38, .38, .01, paint.Stone)
	tiers, radius := 1, .33
	if grand {
		tiers = 2
	}
	m = m.At(0, .08, 0)
	for tier := range tiers {
		height := .42 - .12*float64(tier)
		m.Drum(v(0, 0, 0), height, radius-.05, radius-.05, .01, kit.Boards(0xe07a5c, 24))
		kit.Around(m.Yaw(45), 10, func(p sdf.Pen, i int) {
			p.Yaw(18).Drum(v(radius, 0, 0), height, .026, .022, .005, limestone)
			if door := i == 0 && tier == 0; p.Towards(v(1, 0, 0)) > 0 {
				archway(p.At(radius-.055, .02, 0), .045, height*.7, limestone, !door)
			}
		})
		m.Drum(v(0, height, 0), .055, radius+.04, radius+.05, .012, limestone)
		m, radius = m.At(0, height+.055, 0), radius-.06
	}
	m.Gloss(.4).Egg(v(0, 0, 0), v(radius+.03, radius+.08, radius+.03), kit.Gores(plum, 0x9a82dc, 10))
	hat := m.At(0, radius+.06, 0) // the dome wears a mortarboard
	hat.Drum(v(0, 0, 0), .08, .09, .1, .01, paint.Slate)
	hat.Yaw(10).Roll(8).Box(v(0, .09, 0), v(.17, .012, .17), .006, paint.Slate)
	hat.Limb(v(.16, .09, .16), v(.17, -.02, .17), .008, .018, paint.Gold)
}
