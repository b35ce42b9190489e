package sdf

import (
	"math"
	"sync"

	"zooroute/internal/forge/geom"
)

// index cuts space into cubes, and remembers which parts matter in each. Shading a point then
// looks at a few parts, however many the model has.
type index struct {
	parts field
	cubes sync.Map // of *cube, by centre
}

type cube struct {
	centre  geom.Vec
	nearby  field // all that may colour a point of it, or darken it as a crease
	sunward field // all that may shade it
}

const cubeSide = .125

// cubeAt finds the cube of a point. Neighbouring rays mostly hit the same one, so it tries the last first.
func (x *index) cubeAt(p geom.Vec, last *cube) *cube {
	snap := func(n float64) float64 { return math.Round(n/cubeSide) * cubeSide }
	centre := geom.V(snap(p.X), snap(p.Y), snap(p.Z))
	if last != nil && last.centre == centre {
		return last
	}
	if known, ok := x.cubes.Load(centre); ok {
		return known.(*cube)
	}
	c := &cube{centre: centre}
	c.nearby = x.parts.where(func(s *part) bool {
		return s.decalOnly || s.centre.Sub(centre).Len() < s.radius+2*aoReach+cubeSide
	})
	c.sunward, _, _ = x.parts.along(centre, toSun(), penumbra+cubeSide, nil)
	x.cubes.Store(centre, c)
	return c
}

func (f field) where(keep func(*part) bool) (kept field) {
	for _, p := range f {
		if keep(p) {
			kept = append(kept, p)
		}
	}
	return kept
}

// strips lists, for each upright strip of one row of pixels, the parts that may touch it.
type strips struct {
	left  float64
	parts []field
}

const stripWidth = 16 // pixels

// stripsOf takes the spot that a part covers on the picture: its centre and its radius.
func (f field) stripsOf(left, right int, y float64, spot func(*part) (x, y, radius float64)) strips {
	s := strips{float64(left), make([]field, (right-left)/stripWidth+1)}
	for _, p := range f {
		x, centre, radius := spot(p)
		if p.decalOnly || math.Abs(centre-y) > radius {
			continue
		}
		for i := max(s.number(x-radius), 0); i <= min(s.number(x+radius), len(s.parts)-1); i++ {
			s.parts[i] = append(s.parts[i], p)
		}
	}
	return s
}

func (s strips) number(x float64) int { return int(math.Floor((x - s.left) / stripWidth)) }

func (s strips) at(x float64) field { return s.parts[s.number(x)] }
