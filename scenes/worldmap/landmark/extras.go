package landmark

import (
	"cmp"
	"image/color"
	"math"

	"zooroute/assets/skin"
	"zooroute/scenes/noise"
	"zooroute/ui/iso"
)

// extra is a skin.Extra with its picture.
type extra struct {
	skin.Extra
	sprite *iso.Sprite
	salt   int
}

func vec(p [2]int) iso.Vec { return iso.Vec{X: float64(p[0]), Y: float64(p[1])} }

func (e *extra) count() int { return max(e.Count, 1) }

// presence is how much the extra shows in a scene, from 0 to 1.
func (e *extra) presence(s *Scene) float64 {
	thawed := 1.
	if s.Winter {
		thawed = 0
	}
	if e.Stage > s.Growth || s.Sparse && e.Count > 1 && !e.planted() {
		return 0
	}
	switch e.When {
	case skin.ByDay:
		return 1 - s.Night
	case skin.AtNight:
		return s.Night
	case skin.InWinter:
		return 1 - thawed
	case skin.Thawed:
		return thawed
	case skin.OnFineDay:
		return thawed * (1 - s.Night)
	}
	return 1
}

func (e *extra) planted() bool { return e.Motion == skin.Ring || e.Motion == skin.Lie }

func (e *extra) paint(presence float64) iso.Paint {
	p := iso.Paint{Tint: iso.White(), Fade: float32(1 - presence)}
	if e.Color != (skin.Color{}) {
		p.Tint = iso.ColourOf(color.NRGBA(e.Color))
	}
	if e.Motion == skin.Shine || e.Motion == skin.Sweep {
		p.Tint, p.Unlit = p.Tint.Additive(), 1
	}
	if e.Glows {
		p.Unlit = 1
	}
	return p
}

// placeExtra adds each copy of an extra. Those in front of the landmark go where it goes.
func (f *Figure) placeExtra(s *Scene, e *extra, carried iso.Vec) {
	presence := e.presence(s)
	if presence == 0 {
		return
	}
	base := iso.Prop{Sprite: e.sprite, At: f.Centre, Paint: e.paint(presence)}
	base.Size = cmp.Or(e.Size, 1)
	if e.planted() {
		f.plant(s, e, base)
		return
	}
	base.Offset, base.Ahead, base.Airborne = vec(e.At).Add(carried), depth+layerGap, e.Motion != skin.Stand
	if e.Behind {
		base.Offset, base.Ahead = vec(e.At), depth-layerGap
	}
	for i := range e.count() {
		p := base
		e.move(&p, i, s.Seconds)
		s.add(p)
	}
}

// plant spreads copies along the front of a circle, and leaves a gap in the middle for the view.
func (f *Figure) plant(s *Scene, e *extra, base iso.Prop) {
	const from, to, wind = .3, 1.6, .03 // radians from the front
	pairs := float64((e.count() + 1) / 2)
	for i := range e.count() {
		random := func(n int) float64 { return noise.Hash(f.Cell.X+i, f.Cell.Y+e.salt, n) }
		share := (float64(i/2) + random(0)) / pairs
		if pairs == 1 { // a tree stands at the side, where it hides nothing
			share = .85 + .1*share
		}
		sin, cos := math.Sincos(noise.Lerp(from, to, share) * float64(i%2*2-1))
		round := iso.Vec{X: sin * float64(e.Reach[0]), Y: cos * float64(e.Reach[1])}.Mul(.9 + .2*random(1))
		p := base
		p.At = f.Centre.Project().Add(vec(e.At)).Add(round).Unproject()
		p.Frame = int(random(2) * float64(e.sprite.FrameCount()))
		if p.Floor = e.Motion == skin.Lie; !p.Floor {
			p.Size *= .85 + .3*random(3)
			p.Lean = wind * math.Sin(s.Seconds*1.7+p.At.X)
		}
		if s.Tracks.Bare(p.At) {
			s.add(p)
		}
	}
}
