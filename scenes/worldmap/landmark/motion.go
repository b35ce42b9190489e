package landmark

import (
	"cmp"
	"math"

	"zooroute/assets/skin"
	"zooroute/scenes/noise"
	"zooroute/ui/iso"
)

const (
	usualSeconds = 4
	wingBeats    = 7 // frames a second
	fullTurn     = 2 * math.Pi
)

// beat is where one copy of an extra is in its motion.
type beat struct {
	prop    *iso.Prop
	reach   iso.Vec
	seconds float64
	age     float64 // from 0 to 1 in each round
	luck    float64 // from 0 to 1, and the same all round
}

// move poses one copy of the extra at a time.
func (e *extra) move(p *iso.Prop, n int, seconds float64) {
	rounds := seconds/cmp.Or(e.Seconds, usualSeconds) + noise.Hash(e.salt, 0, 0)
	share, spread := float64(n)/float64(e.count()), vec(e.Spread)
	if e.Motion != skin.Spout { // whose copies all burst together
		rounds += share
	}
	place := n // what vanishes between rounds comes back somewhere else
	if e.Motion != skin.Circle && e.Motion != skin.Wander {
		place += e.count() * int(rounds)
	}
	random := func(k int) float64 { return noise.Hash(place, e.salt, k) }
	across, down := random(1), random(2)
	if e.Motion == skin.Wander {
		across, down = noise.Smooth(rounds*.6, float64(3*n), e.salt), noise.Smooth(rounds*.6, float64(3*n), e.salt+99)
	}
	p.Offset = p.Offset.Add(iso.Vec{X: spread.X * (2*across - 1), Y: spread.Y * (2*down - 1)})
	b := beat{p, vec(e.Reach), seconds, noise.Fract(rounds), random(3)}
	switch e.Motion {
	case skin.Flip:
		p.Frame = int(b.age * float64(p.Sprite.FrameCount()))
	case skin.Spin:
		p.Turn = fullTurn * b.age
	case skin.Bob:
		b.travel(.5 + .5*b.wave(1))
	case skin.Sweep:
		b.sweep()
	case skin.Circle:
		b.circle()
	case skin.Wander:
		b.wander()
	case skin.Pour:
		b.travel(b.age * (.4 + .6*b.age))
		b.show(b.life(.1))
	case skin.Billow:
		b.travel(b.age)
		p.Size *= .5 + b.age
		b.show(noise.Step(0, .2, b.age) * (1 - b.age))
	case skin.Drift:
		b.drift()
	case skin.Tumble:
		b.tumble()
	case skin.Spout:
		b.spout(share)
	case skin.Leap:
		b.leap()
	case skin.Twinkle:
		p.Size *= .01 + b.life(.5)*b.life(.5)
		p.Turn = b.age
	case skin.Pulse:
		p.Mirror = n%2 == 1
		b.show(b.life(.35))
	case skin.Shine:
		b.show(.85 + .15*b.wave(1))
	case skin.Ripple:
		p.Size *= .2 + b.age
		b.show(b.life(.1) * (1 - b.age))
	}
}

func (b beat) travel(share float64) { b.prop.Offset = b.prop.Offset.Add(b.reach.Mul(share)) }

func (b beat) show(opacity float64) { b.prop.Fade = 1 - (1-b.prop.Fade)*float32(opacity) }

func (b beat) wave(perRound float64) float64 { return math.Sin(fullTurn * perRound * b.age) }

// life rises from 0 over a share of the round, and falls back over the same share at its end.
func (b beat) life(ease float64) float64 {
	return noise.Step(0, ease, b.age) * noise.Step(1, 1-ease, b.age)
}

// sweep lies along the ground, so it shortens as it points at the viewer or away.
func (b beat) sweep() {
	sin, cos := math.Sincos(fullTurn * b.age)
	b.prop.Turn = math.Atan2(sin*.3, cos)
	b.prop.Size *= math.Hypot(sin*.3, cos)
	b.passBehind(sin < 0)
}

func (b beat) circle() {
	sin, cos := math.Sincos(fullTurn * (b.age + .12*b.luck))
	b.prop.Offset = b.prop.Offset.Add(iso.Vec{X: b.reach.X * cos, Y: b.reach.Y * sin})
	b.prop.Frame, b.prop.Mirror = int((b.seconds+b.luck)*wingBeats), sin > 0
	b.passBehind(sin < 0)
}

func (b beat) passBehind(far bool) {
	if far {
		b.prop.Ahead = depth - layerGap
	}
}

// wander flaps a picture that has frames, and makes any other blink.
func (b beat) wander() {
	if b.prop.Frame = int((b.seconds + b.luck) * wingBeats); b.prop.Sprite.FrameCount() == 1 {
		b.show(noise.Step(-.7, .4, math.Sin(b.seconds*1.6+b.luck*fullTurn)))
	}
}

func (b beat) drift() {
	rock := math.Sin(fullTurn * (2*b.age + b.luck))
	b.travel(b.age)
	b.prop.Offset.X += 6 * rock
	b.prop.Turn = .2 * rock
	b.show(b.life(.15))
}

func (b beat) tumble() {
	const bounces, height = 7, 16
	b.travel(b.age)
	b.prop.Offset.Y -= height * math.Abs(b.wave(bounces/2.))
	b.prop.Turn = fullTurn * 5 * b.age
	b.show(b.life(.1))
}

// spout throws each copy up a little after the last, and lets it fall to one side.
func (b beat) spout(delay float64) {
	const burst, flight = .35, .2 // shares of the round
	b.age = min(max((b.age-delay*burst)/flight, 0), 1)
	rise := 1 - (1-1.4*b.age)*(1-1.4*b.age)
	b.prop.Offset = b.prop.Offset.Add(iso.Vec{X: b.reach.X * (2*b.luck - 1) * b.age * b.age, Y: b.reach.Y * rise})
	b.prop.Size *= .6 + b.age
	b.show(b.life(.2))
}

// leap goes across by its reach, in an arc as high as its reach.
func (b beat) leap() {
	const flight = .2 // of the round
	b.age = min(b.age/flight, 1)
	b.prop.Offset = b.prop.Offset.Add(iso.Vec{X: b.reach.X * b.age, Y: b.reach.Y * 4 * b.age * (1 - b.age)})
	b.prop.Mirror = b.reach.X < 0
	b.prop.Turn = math.Atan2(b.reach.Y*4*(1-2*b.age), math.Abs(b.reach.X)) * math.Copysign(1, b.reach.X)
	b.show(b.life(.12))
}
