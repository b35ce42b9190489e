package scenery

import (
	"math"

	"zooroute/scenes/noise"
	"zooroute/ui/iso"
	"zooroute/world"
)

// placeCloud piles puffs along the fog's edge. Deeper in, the ground shader's texture is enough.
func (s *Scenery) placeCloud(p world.Point, fog float64) {
	if (p.X+p.Y)%2 != 0 {
		return
	}
	nearest := func(reach int) float64 {
		least := 1.
		for _, d := range [...]world.Point{
			{X: 1}, {Y: 1}, {X: -1}, {Y: -1}, {X: 1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1},
		} {
			least = min(least, s.ground.Fog(p.Add(world.Point{X: d.X * reach, Y: d.Y * reach})))
		}
		return 1 - least
	}
	edge := nearest(1)
	opacity := max(edge, nearest(2), nearest(3)) * fog
	if opacity == 0 {
		return
	}
	random := func(n int) float64 { return noise.Hash(p.X, p.Y, 40+n) }
	cloud := s.atlas.Sprite("nature/cloud")
	at := Centre(p).Moved(.5*random(1)-.25, .5*random(2)-.25)
	puff := iso.Prop{Sprite: cloud, Frame: int(random(0) * 2.6), At: at, Airborne: true}
	// Puffs shrink towards the edge, so that they spill over little of the known land.
	puff.Size = noise.Lerp(1.75, 1.05, edge) * (.85 + .3*random(3)) * (1.5 - .5*fog)
	puff.Offset = iso.Vec{X: 7 * math.Sin(s.frame.Seconds*.3+random(4)*6), Y: cloud.Height()*puff.Size*.42 - 40*(1-fog)}
	puff.Ahead, puff.Fade, puff.Mirror = 1.2, float32(1-opacity), random(5) > .7
	s.add(puff)
}
