package ground

import (
	"image"
	"math"
	"math/rand"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
)

const biomeSize = 512

// soil is the palette of a biome: soft patches over a base, and small marks.
type soil struct{ base, patch, mark paint.Hex }

// biomes is in the order of the game's biomes, row by row.
func biomes() *paint.Layer {
	return sheet(3,
		ocean(),
		soil{0x93cd58, 0xa6d864, 0x74b64a}.grass(1),
		soil{0xdfd066, 0xeadc7c, 0xc2b44c}.grass(2),
		soil{0x5fb250, 0x6cbc52, 0x489a48}.grass(3),
		tundra(),
		soil{0xfae6b0, 0xfdefc6, 0xe8cc90}.sand(5),
		soil{0xfbcb84, 0xfedb9e, 0xe5a45c}.sand(6),
		marsh(),
		scree(),
	)
}

// mottle also returns how deep in a light patch the point is, in about -1..1.
// The soft part moves in steps too small to see, which halves the size of the file.
func (s soil) mottle(u, w float64, seed int) (geom.Vec, float64) {
	n := waves(u, w, 4, 8, seed) + .5*waves(u, w, 12, 24, seed+20) + .12*waves(u, w, 40, 64, seed+40)
	soft := math.Round(geom.Smooth(-.8, .8, n)*5) / 5
	return s.base.RGB().Mix(s.patch.RGB(), .55*geom.Smooth(.12, .22, n)+.45*soft), n
}

func (s soil) bare(seed int) tile {
	return newTile(biomeSize, func(u, w float64) geom.Vec {
		c, _ := s.mottle(u, w, seed)
		return c
	})
}

func (s soil) grass(seed int) tile {
	t := s.bare(seed)
	s.tufts(t, 13, seed)
	return t
}

func (s soil) tufts(t tile, n, seed int) {
	t.scatter(n, seed, func(at image.Point, r *rand.Rand) {
		c, h := s.mark.RGB(), geom.Between(r, 5, 8)
		if r.Intn(3) == 0 {
			c = s.patch.RGB().Mul(1.1)
		}
		blades := geom.Union(0, geom.Stroke(1, 0, 0, geom.Between(r, -1, 1), -h),
			geom.Stroke(.9, -3.5, 0, -6, -h*.6), geom.Stroke(.9, 3.5, 0, 6, -h*.65))
		t.mark(at, 10, blades, c, .7)
	})
}

func (s soil) sand(seed int) tile {
	t := newTile(biomeSize, func(u, w float64) geom.Vec {
		c, n := s.mottle(u, w, seed)
		ripple := math.Sin((w*14+u*3)*2*math.Pi + 4*waves(u, w, 5, 5, 3))
		return c.Mix(s.mark.RGB(), .35*geom.Smooth(.7, 1, ripple)*geom.Smooth(.2, -.4, n))
	})
	t.scatter(12, seed, func(at image.Point, r *rand.Rand) {
		t.mark(at, 5, oval(0, 0, geom.Between(r, 1.5, 3.2)),
			[]paint.Hex{s.mark, s.mark, paint.White}[r.Intn(3)].RGB(), .65)
	})
	return t
}

func ocean() tile {
	t := newTile(biomeSize, func(_, _ float64) geom.Vec { return paint.Hex(0x1f7fcf).RGB() })
	t.scatter(4, 9, func(at image.Point, r *rand.Rand) {
		half := geom.Between(r, 16, 30)
		wavelet := func(x, y float64) float64 {
			return math.Abs(y-4.5*math.Abs(math.Sin(x*.16))) - 2.1*geom.Smooth(half, half*.4, math.Abs(x)) + .6
		}
		t.mark(at, 32, wavelet, geom.V(.85, .97, 1), geom.Between(r, .15, .6))
	})
	return t
}

func tundra() tile {
	s := soil{0xcfe6e2, 0xf2f9fc, 0x9cc4bc}
	t := s.bare(4)
	s.tufts(t, 8, 4)
	t.scatter(9, 14, func(at image.Point, r *rand.Rand) {
		t.mark(at, 6, geom.Star(4, geom.Between(r, 2.5, 4.5), 1, 0), geom.V(1, 1, 1), .9)
	})
	return t
}

func marsh() tile {
	s := soil{0x62a874, 0x82b66c, 0x468c62}
	t := s.grass(7)
	t.scatter(4, 17, func(at image.Point, r *rand.Rand) {
		size := geom.Between(r, 9, 22)
		puddle := geom.Union(6, oval(0, 0, size), oval(geom.Between(r, -16, 16), geom.Between(r, -7, 7), size*.7))
		t.mark(at, 42, puddle.Grown(2.5), s.mark.RGB(), .8)
		t.mark(at.Add(image.Pt(0, 1)), 42, puddle, paint.Hex(0x6cc8c4).RGB(), 1)
		t.mark(at, 12, geom.Stroke(.8, -size*.4, 0, size*.2, 0), geom.V(1, 1, 1), .55)
	})
	return t
}

func scree() tile {
	s := soil{0x93b67c, 0xafbc9c, 0x76a068}
	t := s.bare(8)
	s.tufts(t, 9, 8)
	t.scatter(8, 18, func(at image.Point, r *rand.Rand) { pebble(t, at, geom.Between(r, 3, 8), 0xbfc0cc) })
	return t
}

func pebble(t tile, at image.Point, size float64, colour paint.Hex) {
	t.mark(at, 12, oval(1, 1.6, size), colour.Mix(paint.Slate, .5).RGB(), .7)
	t.mark(at, 12, oval(0, 0, size), colour.RGB(), 1)
	t.mark(at, 12, oval(-size*.2, -size*.15, size*.5), geom.V(1, 1, 1), .3)
}
