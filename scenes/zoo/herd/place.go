package herd

import (
	"math"

	"zooroute/assets/poses"
	"zooroute/assets/skin"
	"zooroute/game/fauna"
	"zooroute/game/park"
	"zooroute/scenes/actors"
	"zooroute/scenes/noise"
	"zooroute/scenes/zoo/effects"
	"zooroute/scenes/zoo/layout"
	"zooroute/ui/iso"
)

const animalSize = 1.45

// Frame is how one frame shows the animals.
type Frame struct {
	Stage   *iso.Stage
	Cast    *actors.Cast
	Effects *effects.Effects
	Depths  *layout.Depths
	View    layout.Box
	Seconds float64
	Calm    bool // the player prefers less motion

	Thinking bool           // they show what they would like
	Watched  fauna.AnimalID // thinks all the time

	Sketch    *park.View // a pen that has moved in it takes its animals along
	Carried   fauna.AnimalID
	CarriedAt iso.Ground
	Focus     layout.Area // whoever hides it turns transparent
}

// Place puts the animals in view on the stage.
func (h *Herd) Place(f *Frame) {
	near := f.View.Grown(120, 190)
	for _, a := range h.animals {
		at := a.At()
		if f.Sketch != nil && a.pen != nil {
			if moved, ok := f.Sketch.Pen(a.pen.ID); ok {
				at = at.Moved(moveOf(a.pen.Pen, moved))
			}
		}
		switch {
		case a.ID == f.Carried:
			f.Stage.Add(a.dangling(f))
		case near.Shows(at):
			h.place(a, at, f)
		}
	}
}

func (h *Herd) place(a *Animal, at iso.Ground, f *Frame) {
	p := a.prop(at, f)
	height := p.Sprite.Height() * p.Size
	if f.Focus.HiddenBy(at, height, iso.CellWidth/4) {
		p.Fade = .45
	}
	phase := f.Seconds/3 + noise.Hash(int(a.ID), 0, 25)
	if a.wet > 0 {
		h.placeRipple(a, &p, f)
	}
	a.placeShifting(p, f)

	height -= a.sunk(&p) - a.mount*a.use.Lift
	switch {
	case a.Asleep():
		f.Effects.Float("effects/zzz", at, .75*height, 1.1, phase)
		f.Effects.Float("effects/zzz", at, .75*height, .8, phase+.5)
	case a.Place == fauna.InNursery:
		f.Effects.Float("icons/heart", at, .9*height, .4, phase)
	case f.Thinking && a.pen != nil:
		h.placeThought(a, at, height, f)
	}
	if a.Coat == fauna.GoldenCoat {
		f.Effects.Twinkle(int(a.ID), at, height)
	}
}

func (a *Animal) phase(seconds float64) float64 {
	return seconds*(1-.5*math.Floor(a.drowse)) + 100*noise.Hash(int(a.ID), 0, 24)
}

// sunk is how much of a swimmer the water hides, on the plane.
func (a *Animal) sunk(p *iso.Prop) float64 { return p.Draught * p.Size }

// prop is the animal as it looks now.
func (a *Animal) prop(at iso.Ground, f *Frame) iso.Prop {
	phase, walking := a.phase(f.Seconds), a.walking()
	step := actors.Step{At: at, Facing: a.facing, Walking: walking, Phase: phase, Covered: a.covered, Size: animalSize}
	if a.act(&step); a.pen == nil {
		step.Size *= .8
	}
	p := f.Cast.Animal(a.Animal, step)
	p.Owner, p.Ahead = a.Thing().Owner(), f.Depths.Ahead(at)
	p.Offset.Y *= p.Size * (1 - a.wet)
	if !p.Posed() {
		p.Squash += .13 * a.drowse
	}
	if a.mount > 0 {
		a.pose(&p, phase)
	}
	if a.leaping > 0 {
		arc := math.Sin(math.Pi * noise.Fract(a.leaping/leapTime))
		p.Offset.Y, p.Squash = -24*arc*(1-a.wet)-a.mount*a.use.Lift, .14-.26*arc
	}
	if step.Act == poses.Swim && p.Posed() {
		p.Offset.Y, p.Airborne = p.Offset.Y+3+math.Sin(phase*2), true
	} else if a.wet > 0 {
		p.Draught = a.wet * (.13*p.Sprite.Height() + math.Sin(phase*2))
		p.Offset.Y += a.sunk(&p) + 5*a.wet
		p.Airborne = true
	}
	if a.entrance > 0 {
		grown := 1 - a.entrance
		p.Size *= max(grown+.55*math.Sin(math.Pi*grown), .05)
	}
	return p
}

// pose lifts an animal on to its piece, and sets it eating or playing there.
func (a *Animal) pose(p *iso.Prop, phase float64) {
	if a.mount > .3 {
		p.Ahead = a.use.Ahead(a.At())
	}
	if a.use.Lift > 0 {
		const hop = 22
		p.Offset.Y -= a.use.Lift*noise.Step(.2, .9, a.mount) + hop*math.Sin(math.Pi*a.mount)
		p.Size *= 1 - .15*a.mount
		p.Airborne = a.mount > .5
	}
	if a.mount < 1 || a.drowse > 0 || p.Posed() && (a.use.Pose == skin.Eat || a.performing > 0) {
		return
	}
	forward := 1. // on the screen
	if a.facing == iso.SouthWest || a.facing == iso.NorthWest {
		forward = -1
	}
	switch a.use.Pose {
	case skin.Eat:
		bite := max(math.Sin(phase*4.5), 0) * noise.Step(-.4, 0, math.Sin(phase*.9))
		p.Lean, p.Squash = .13*forward*bite, p.Squash+.06*bite
	case skin.Play:
		bounce := math.Abs(math.Sin(phase*4)) * noise.Step(-.5, 0, math.Sin(phase*1.1))
		p.Offset.Y -= 13 * bounce
		p.Turn, p.Squash = .1*math.Sin(phase*4)*bounce, .08*(.4-bounce)
	case skin.Climb:
		p.Turn = .07 * math.Sin(phase*1.8)
	}
}

func (h *Herd) placeRipple(a *Animal, swimmer *iso.Prop, f *Frame) {
	ring := iso.Prop{
		Sprite: h.atlas.Sprite("effects/ripple"), At: swimmer.At, Ahead: swimmer.Ahead - .01, Airborne: true,
		Offset: iso.Vec{Y: 3 - a.mount*a.use.Lift},
	}
	width := 1.9 * float64(swimmer.Sprite.Anchor[0]) * swimmer.Size / ring.Sprite.Extent().X
	ring.Size, ring.Fade = width, float32(1-a.wet)
	f.Stage.Add(ring)
	spread := noise.Fract(a.phase(f.Seconds) / 2.2)
	ring.Size, ring.Fade = width*(1+.55*spread), float32(1-a.wet*.7*(1-spread))
	f.Stage.Add(ring)
}

// dangling is the animal as it hangs from the pointer.
func (a *Animal) dangling(f *Frame) iso.Prop {
	p := f.Cast.Animal(a.Animal, actors.Step{At: f.CarriedAt, Facing: iso.SouthEast})
	p.Size, p.Ahead, p.Offset.Y = animalSize, 4, -26
	p.Squash, p.Turn = -.06, .08*math.Sin(5*f.Seconds+2*(f.CarriedAt.X-f.CarriedAt.Y))
	return p
}

// placeThought shows, now and then, a like that is not met. The more animals, the more seldom each thinks.
func (h *Herd) placeThought(a *Animal, at iso.Ground, height float64, f *Frame) {
	const shown, size = 4.5, 1.1 // seconds
	period := min(max(9, 1.3*float64(len(h.animals))), 45)
	if a.ID == f.Watched {
		period = shown
	}
	cycles := h.musing/period + noise.Hash(int(a.ID), 0, 26)
	age := noise.Fract(cycles) * period
	if age > shown {
		return
	}
	like, ok := h.wish(a, int(cycles))
	if !ok {
		return
	}
	grown := noise.Step(0, .3, age) * noise.Step(shown, shown-.3, age)
	if a.ID == f.Watched || f.Calm {
		grown = 1
	}
	f.Effects.Think(h.pictureOf(like), at, .85*height, size*max(grown, .05))
}

// wish is one of the likes that are not met, taken in turn.
func (h *Herd) wish(a *Animal, turn int) (park.Like, bool) {
	h.judge(a)
	var room [park.MaxHearts]park.Like
	unmet := room[:0]
	for n, l := range a.likings {
		if !l.Met && (n == 0 || !l.Known) {
			unmet = append(unmet, l.Like)
		}
	}
	if len(unmet) == 0 {
		return park.Like{}, false
	}
	return unmet[turn%len(unmet)], true
}

func (h *Herd) pictureOf(like park.Like) *iso.Sprite {
	picture := h.pictures[like]
	if picture != nil {
		return picture
	}
	switch {
	case like.Tag != "":
		picture = h.atlas.Sprite(skin.Name("icons/tag_" + like.Tag))
	case like.Company != "":
		picture = h.atlas.Sprite(skin.Name("icons/like_" + like.Company))
	case like.Friend != "":
		picture = h.atlas.Sprite(actors.Portrait(like.Friend))
	default:
		picture = h.atlas.Sprite(layout.SpriteOf(like.Piece))
	}
	h.pictures[like] = picture
	return picture
}
