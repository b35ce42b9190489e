package plan

import (
	"math"

	"zooroute/assets/skin"
	"zooroute/scenes/noise"
	"zooroute/ui/iso"
	"zooroute/world"
)

// Lake is the middle of the park's lake.
func Lake() iso.Ground { return lakeLot().centre().Moved(-.4, 0) }

// layParkland digs the lake, a brook beyond the road, and a pond on every other idle lot.
func (p *Park) layParkland() {
	p.layPond(Lake(), 1.35)
	for x := range columns {
		for y := range rows {
			if l := (lot{x, y}); !p.inUse(l) && l != lakeLot() && (x+y)%2 == 1 {
				p.layPond(l.centre(), .85)
			}
		}
	}
	for x := 0.; x < Side; x += .5 {
		p.cover(Water, around(iso.Ground{X: x, Y: Gate().Y + roadGap + 2 + .55*math.Sin(x*.6)}, 0), .5)
	}
}

func (p *Park) layPond(c iso.Ground, radius float64) {
	p.cover(Water, around(c, 0), radius)
	p.cover(Water, around(c.Moved(.6*radius, -.55*radius), 0), radius*.55)
	p.plant("nature/willow", c.Moved(-radius-.15, -.6*radius), 1.3, .3)
	for i := range 7 {
		sin, cos := math.Sincos(float64(i) + 6*luck(c, 6))
		if i%2 == 0 {
			p.plant("nature/lily_pads", c.Moved(.72*radius*cos, .72*radius*sin), 1.2, .12)
		} else {
			p.plant("nature/reeds", c.Moved(radius*cos, radius*sin), 1.25, .1)
		}
	}
}

// plantWild grows the skin's meadow within the wall, and its forest all round.
func (p *Park) plantWild() {
	wall := Walled()
	var wild []Fixture // kept apart so that they need no test against each other
	grow := func(biome world.Biome, where func(iso.Ground) bool) {
		for n, scatter := range p.scenery.Biomes[skin.Biome(biome.String())].Scatter {
			if !scatter.Flat && len(scatter.Sprites) > 0 && scatter.PerCell > 0 {
				wild = p.scatter(wild, scatter, 10*int(biome)+n, where)
			}
		}
	}
	open := Area{wall.Min, wall.Max.Moved(0, roadGap+1)}
	grow(world.Plain, open.Contains)
	grow(world.Forest, func(g iso.Ground) bool { return !open.Contains(g) })
	p.Fixtures = append(p.Fixtures, wild...)
}

func (p *Park) scatter(wild []Fixture, s skin.Scatter, salt int, where func(iso.Ground) bool) []Fixture {
	const size, overhang = 1.25, 140 // the overhang is a tree's height, on the plane
	low, high := View()
	room, step := .14, size/math.Sqrt(min(s.PerCell, 9))
	if s.Size > skin.Small {
		room = .35
	}
	for i := range int(Side / step) {
		for j := range int(Side / step) {
			at := iso.Ground{X: (float64(i) + .8*noise.Hash(i, j, salt)) * step, Y: (float64(j) + .8*noise.Hash(j, i, salt+100)) * step}
			seen := at.Project()
			if seen.X < low.X-overhang || seen.X > high.X+overhang || seen.Y < low.Y || seen.Y > high.Y+overhang || !where(at) {
				continue
			}
			const lushness = .17 // a park is planted more thickly than a meadow
			if s.Cover > 0 && noise.Smooth(at.X/2, at.Y/2, salt) > s.Cover+lushness {
				continue
			}
			if p.wild(at, room) && (s.Size == skin.Small || !p.hides(at)) {
				wild = append(wild, Fixture{
					Sprite: pick(s.Sprites, at), Frame: int(60 * luck(at, 1)), At: at,
					Size: size * (.9 + .25*luck(at, 2)), Sway: s.Sway,
				})
			}
		}
	}
	return wild
}

// wild reports whether nothing has claimed the ground around a point.
func (p *Park) wild(at iso.Ground, room float64) bool {
	wall := Walled()
	if !(Area{iso.Ground{Y: wall.Min.Y - 1}, iso.Ground{X: Side, Y: wall.Max.Y + roadGap + 4}}).Contains(at) {
		return true
	}
	if wall.Grown(room).Contains(at) && !wall.Grown(-room).Contains(at) || p.onLot(at, pitch/2+avenueHalf+.4) && wall.Contains(at) {
		return false
	}
	for i := range p.Patches {
		if p.Patches[i].Distance(at) < room {
			return false
		}
	}
	return p.vacant(at, room)
}

// hides reports whether a tree would stand in front of something worth seeing.
func (p *Park) hides(at iso.Ground) bool {
	crown := at.Moved(-1, -1)
	return p.onLot(crown, pitch/2) || crown.Distance(Gate().Moved(-1.5, .5)) < 3.2 || crown.Distance(Lake()) < 1.3
}

func (p *Park) onLot(at iso.Ground, half float64) bool {
	for _, l := range p.used {
		if around(l.centre(), half).Contains(at) {
			return true
		}
	}
	return false
}
