package herd

import (
	"math"

	"zooroute/assets/poses"
	"zooroute/scenes/actors"
	"zooroute/scenes/play"
	"zooroute/ui/iso"
)

// stance is one frame of an act, and the way that it faces.
type stance struct {
	act      poses.Act
	progress float64
	facing   iso.Direction
}

// height ranks the stances that no frames lead to one another. The rest begin and end by standing.
func (s stance) height() int {
	switch s.act {
	case poses.Lie:
		return -1
	case poses.Sleep, poses.Swim:
		return -2
	}
	return 0
}

// shift is the way from one stance to the next.
type shift struct {
	from, to stance
	left     float64 // from 1 to 0
	known    bool
}

// follow notes what the animal shows now. It runs in real time, as falling asleep does.
func (s *shift) follow(now stance) {
	const seconds = .42
	s.left = max(s.left-play.UpdateSeconds/seconds, 0)
	if s.known && (now.height() != s.to.height() || now.facing != s.to.facing) {
		s.from, s.left = s.to, 1
	}
	s.to, s.known = now, true
}

// squash starts the new picture at about the shape of the old, and lets it spring into its own.
func (s *shift) squash() float64 {
	const sinking, turning = .17, .12
	if s.left == 0 {
		return 0
	}
	spring := s.left * s.left * math.Cos(2.2*math.Pi*(1-s.left))
	switch {
	case s.to.height() > s.from.height():
		return sinking * spring
	case s.to.height() < s.from.height():
		return -sinking * spring
	}
	return -turning * spring
}

// trace is how much of the old picture still shows over the new.
func (s *shift) trace() float64 {
	const gone = .55 // of the shift, left
	if s.to.height() == s.from.height() {
		return 0
	}
	return max(s.left-gone, 0) / (1 - gone)
}

func (a *Animal) stance() stance {
	step := actors.Step{Walking: a.walking()}
	a.act(&step)
	return stance{step.Act, step.Progress, a.facing}
}

// placeShifting adds an animal, and over it what is left of its last stance.
func (a *Animal) placeShifting(p iso.Prop, f *Frame) {
	if a.shift.left == 0 || f.Cast.Calm || f.Cast.Stiff {
		f.Stage.Add(p)
		return
	}
	p.Squash += a.shift.squash()
	f.Stage.Add(p)
	if trace, from := a.shift.trace(), a.shift.from; trace > 0 && p.Posed() {
		old := f.Cast.Animal(a.Animal, actors.Step{Facing: from.facing, Act: from.act, Progress: from.progress})
		p.Frame, p.Posture, p.Squash = old.Frame, old.Posture, -a.shift.squash()*(1-trace)
		p.Owner, p.Airborne, p.Fade = 0, true, 1-(1-p.Fade)*float32(trace)
		f.Stage.Add(p)
	}
}
