package zoo

import (
	"math"

	"zooroute/game/fauna"
	"zooroute/scenes/actors"
	"zooroute/scenes/noise"
	"zooroute/scenes/play"
	"zooroute/scenes/zoo/plan"
	"zooroute/ui/iso"
)

const (
	animalSize = 1.45
	adultSpeed = .42 // cells a second
	babySpeed  = .62
	leapTime   = .45 // seconds
)

// beast is one of the player's animals, as it lives in the park. Nothing here reaches the game.
type beast struct {
	fauna.Animal
	home     plan.Area
	parent   *beast // whom a baby follows
	nesting  bool   // in the nursery
	at, goal iso.Ground
	facing   iso.Direction
	rest     float64 // seconds before the next choice
	choices  int
	drowse   float64 // from 0 awake to 1 asleep
	leaping  float64 // seconds of joy to go
	entrance float64 // from 1 to 0 while it pops into view
}

func (b *beast) thing() plan.Thing { return animal(b.ID) }

func (b *beast) luck(salt int) float64 { return noise.Hash(int(b.ID), b.choices, salt) }

func (b *beast) asleep() bool { return b.drowse > .9 }

// settle puts the animal in a new home at once.
func (b *beast) settle(home plan.Area, others []*beast) {
	b.home = home
	b.choose(others)
	b.at, b.facing = b.goal, iso.Direction(b.ID%2)
}

// live moves the animal on. One that is watched keeps still, so that it is easy to click.
func (b *beast) live(seconds, night float64, watched bool, others []*beast) {
	const drowseStep = 1.5 * play.UpdateSeconds // in real time, so that a still scene has its sleepers too
	bedtime := night > .55+.4*noise.Hash(int(b.ID), 0, 20)
	if bedtime && !watched && b.leaping == 0 && b.at == b.goal {
		b.drowse = min(b.drowse+drowseStep, 1)
	} else {
		b.drowse = max(b.drowse-2*drowseStep, 0)
	}
	if watched || b.leaping > 0 {
		b.goal, b.rest = b.at, max(b.rest, 1)
	}
	if left := b.at.Distance(b.goal); left > 0 {
		stride := adultSpeed * seconds
		if b.Age == fauna.Baby {
			stride = babySpeed * seconds
		}
		b.facing, b.at = iso.Heading(b.at, b.goal), b.at.Towards(b.goal, stride/left)
		if stride >= left {
			b.at = b.goal
		}
		return
	}
	if b.facing >= iso.NorthWest { // at rest, faces are nicer than backs
		b.facing = iso.NorthEast - b.facing
	}
	if b.rest -= seconds; b.rest <= 0 && !bedtime {
		b.choose(others)
		if b.luck(21) < .1 {
			b.goal, b.leaping = b.at, leapTime
		}
	}
}

// choose picks where to go next: of a few spots, the one that others hide the least.
func (b *beast) choose(others []*beast) {
	const spots, elbowRoom = 16, 105 // on the plane
	b.choices++
	b.rest = 2.5 + 6*b.luck(22)
	if b.parent != nil {
		b.rest /= 4
		if b.goal.Distance(b.parent.goal) < .8 && b.goal.Distance(b.parent.goal) > .4 && b.luck(23) < .8 {
			return
		}
	}
	best := -1.
	for i := range spots {
		spot := b.home.At(b.luck(30+i), b.luck(50+i))
		if b.parent != nil {
			sin, cos := math.Sincos(math.Pi * (1.3*b.luck(30+i) - .4)) // never behind the parent
			spot = b.home.Clamp(b.parent.goal.Moved(.66*cos, .66*sin))
		}
		room := float64(elbowRoom)
		for _, other := range others {
			if other != b && other.home == b.home {
				apart := other.goal.Project().Sub(spot.Project())
				room = min(room, math.Hypot(apart.X, apart.Y*.8))
			}
		}
		if room > best {
			best, b.goal = room, spot
		}
	}
}

// prop is the animal as it looks now.
func (b *beast) prop(cast *actors.Cast, seconds float64) iso.Prop {
	phase := seconds*(1-.5*math.Floor(b.drowse)) + 100*noise.Hash(int(b.ID), 0, 24)
	p := cast.Animal(b.Animal, actors.Step{At: b.at, Facing: b.facing, Walking: b.at != b.goal, Phase: phase})
	p.Owner, p.Size = b.thing().Owner(), animalSize
	if b.nesting {
		p.Size *= .8
	}
	p.Offset.Y *= p.Size
	p.Squash += .13 * b.drowse
	if b.leaping > 0 {
		arc := math.Sin(math.Pi * noise.Fract(b.leaping/leapTime))
		p.Offset.Y, p.Squash = -24*arc, .14-.26*arc
	}
	if b.entrance > 0 {
		grown := 1 - b.entrance
		p.Size *= max(grown+.55*math.Sin(math.Pi*grown), .05)
	}
	return p
}
