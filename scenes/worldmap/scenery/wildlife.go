package scenery

import (
	"math"

	"zooroute/game/fauna"
	"zooroute/scenes/actors"
	"zooroute/scenes/noise"
	"zooroute/ui/iso"
	"zooroute/world"
)

// Wild animals are a pure function of the cell and the time, so they cost nothing off
// screen and cannot touch the game.

// rangeSide is the side of the squares that each hold one family, boat or flock.
const rangeSide = 4

// generation is the time between two births in a family, in seconds.
const generation = 90

// generationStride keeps the numbers of one family apart from those of its neighbours.
const generationStride = 7919

// wildAnimal is one member of a family.
type wildAnimal struct {
	who     int
	age     fauna.Age
	vigour  float64 // from 0 to 1: rises at birth and falls at the end of life
	weaning float64 // from 0 at its parent's side to 1 on its own
}

// family is who is alive at a time, eldest first. Each animal is a baby for most of a
// generation, then an adult that has one young, and is gone before that young has its own.
func family(seed int, seconds float64) (members [2]wildAnimal) {
	const grownAt, goneAt, easing = .7, 1.9, .02
	now := seconds/generation + 10*noise.Hash(seed, 0, 50)
	for i := range members {
		born := math.Floor(now) - float64(1-i)
		age := now - born
		members[i] = wildAnimal{
			who: seed + int(born)*generationStride, age: fauna.Adult,
			vigour:  noise.Step(0, easing, age) * noise.Step(goneAt, goneAt-easing, age),
			weaning: noise.Step(grownAt, 1, age),
		}
		if age < grownAt {
			members[i].age = fauna.Baby
		}
	}
	return members
}

// isHome reports whether a cell is the one of its square that the wildlife keeps to.
func (s *Scenery) isHome(p world.Point) bool {
	chosen := noise.Pick(p.X/rangeSide, p.Y/rangeSide, s.flora.salt+51, rangeSide*rangeSide)
	return p.X%rangeSide+p.Y%rangeSide*rangeSide == chosen
}

// placeWildlife adds those who live around a home.
func (s *Scenery) placeWildlife(p world.Point) {
	square, salt := world.Point{X: p.X / rangeSide, Y: p.Y / rangeSide}, s.flora.salt
	seed, luck := p.Y*world.MaxSize+p.X, noise.Hash(square.X, square.Y, salt+52)
	if s.closeUp() {
		s.placeFliers(p, seed, luck)
	}
	switch natives := s.natives[s.world.Biome(p)]; {
	case s.world.Biome(p) == world.Ocean:
		if (square.X+square.Y)%2 == 0 { // neighbours would sail through each other
			s.placeSeafarer(p, seed, luck)
		}
	case len(natives) > 0 && luck < .75 && s.isWild(p):
		species := s.game.Rules().Bestiary.Species[natives[noise.Pick(p.X, p.Y, salt+53, len(natives))]]
		s.placeFamily(Centre(p), species.ID, seed)
	}
}

func (s *Scenery) isWild(p world.Point) bool {
	c := s.flora.known.at(p)
	if !c.judged {
		c.judged, c.wild = true, s.leavesRoom(p)
	}
	return c.wild
}

// leavesRoom reports whether nothing around a cell is in the way of a family.
func (s *Scenery) leavesRoom(p world.Point) bool {
	if s.flora.nearLandmark(Centre(p), 1) { // a family would be taken for its herd, or seem to stand on it
		return false
	}
	for _, d := range [...]world.Point{{}, {X: 1}, {Y: 1}, {X: -1}, {Y: -1}, {X: -1, Y: -1}} {
		if s.flora.occupied(p.Add(d)) || s.world.Barrier(p.Add(d)) != world.NoBarrier {
			return false
		}
	}
	return s.ground.Inland(Centre(p)) > .9 && s.world.Road(p) == world.NoRoad && !s.flora.blocked(p)
}

func (s *Scenery) placeFamily(home iso.Ground, species fauna.SpeciesID, seed int) {
	const reach, lag = .55, .5
	members := family(seed, s.frame.Seconds)
	for _, m := range members {
		step := actors.Stroll(m.who, home, reach, s.frame.Seconds)
		if m.weaning < 1 {
			own := step.At
			step = actors.Stroll(members[0].who, home.Moved(.42, -.12), reach, s.frame.Seconds-lag)
			step.At = step.At.Towards(own, m.weaning)
		}
		animal := s.cast.Animal(fauna.Animal{Species: species, Age: m.age}, step)
		animal.Fade = float32(max(1-m.vigour, s.ground.Fog(world.Point(home.Cell()))))
		s.add(animal)
	}
}

// placeSeafarer sends a boat or a whale round a circle of open water.
func (s *Scenery) placeSeafarer(p world.Point, seed int, luck float64) {
	const radius = .8
	for _, d := range [...]iso.Ground{{X: 1.2}, {X: -1.2}, {Y: 1.2}, {Y: -1.2}} {
		if luck > .85 || s.ground.Inland(Centre(p).Moved(d.X, d.Y)) > .25 {
			return
		}
	}
	if !s.openWater(p) {
		return
	}
	phase := s.frame.Seconds + 100*noise.Hash(seed, 0, 54)
	sin, cos := math.Sincos(phase * .11)
	prop := iso.Prop{Sprite: s.atlas.Sprite("vehicles/sailboat"), At: Centre(p).Moved(radius*cos, radius*sin)}
	prop.Frame = int(iso.Heading(iso.Ground{}, iso.Ground{X: -sin, Y: cos}))
	prop.Offset.Y, prop.Lean = 1.2*math.Sin(phase*1.6), .04*math.Sin(phase*1.1)
	if luck < .25 {
		prop.Sprite, prop.Lean = s.atlas.Sprite("wildlife/whale"), 0
		prop.Fade = float32(noise.Step(-.7, -.9, math.Sin(phase*.2))) // it dives now and then
	}
	s.add(prop)
}

// openWater reports whether a boat's circle is clear of every ferry's lane, and of every bridge or its scaffolds.
func (s *Scenery) openWater(p world.Point) bool {
	for q := range world.Around(p, 2).Cells() {
		if s.flora.plots[q] || s.world.Crossing(q) != world.NoCrossing {
			return false
		}
	}
	return true
}

// placeFliers adds gulls over the coast and butterflies over meadows by day, and fireflies at night.
func (s *Scenery) placeFliers(p world.Point, seed int, luck float64) {
	biome, night := s.world.Biome(p), s.frame.Night
	green := (biome == world.Plain || biome == world.Forest || biome == world.Marsh) && s.frame.Season != world.Winter
	for i := range 3 {
		phase := s.frame.Seconds + 100*noise.Hash(seed, 0, 55) + float64(i)*.9
		switch {
		case green && night > 0:
			for n := range 3 {
				who := seed + 3*i + n
				glow := s.colour("light_firefly").Faded(night * noise.Step(-.4, .6, math.Sin(phase*1.3+float64(n)*2)))
				at := actors.Flutter(who, Centre(p), 4, phase*.1)
				fly := iso.Prop{Sprite: s.atlas.Sprite("effects/dot"), At: at, Offset: iso.Vec{Y: -36}, Ahead: 1}
				fly.Size, fly.Paint = .26, iso.Paint{Tint: glow, Unlit: 1, Fade: float32(1 - night)}
				if glow.A > 0 {
					s.add(fly)
				}
			}
		case green && i == 0 && biome == world.Plain:
			at := actors.Flutter(seed, Centre(p), 3, phase*.25)
			fly := iso.Prop{Sprite: s.atlas.Sprite("wildlife/butterfly"), Frame: int(phase * 7), At: at}
			fly.Offset.Y, fly.Airborne = -16-5*math.Sin(phase*3), true
			s.add(fly)
		case luck > .55 && (biome == world.Beach || biome == world.Ocean || biome == world.Mountain) && night < 1:
			sin, cos := math.Sincos(phase * .3)
			at := Centre(p).Moved(1.6*cos+.2*float64(i), 1.6*sin)
			gull := iso.Prop{Sprite: s.atlas.Sprite("wildlife/bird"), Frame: int(phase * 7), At: at}
			gull.Offset.Y, gull.Ahead, gull.Airborne = -95-7*float64(i), 4, true
			gull.Mirror, gull.Fade = sin+cos > 0, float32(night)
			s.add(gull)
		}
	}
}
