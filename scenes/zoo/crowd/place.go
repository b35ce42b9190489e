package crowd

import (
	"math"

	"zooroute/assets/poses"
	"zooroute/assets/skin"
	"zooroute/game/park"
	"zooroute/scenes/actors"
	"zooroute/scenes/noise"
	"zooroute/scenes/zoo/effects"
	"zooroute/scenes/zoo/layout"
	"zooroute/scenes/zoo/thing"
	"zooroute/ui/iso"
)

const adultSize, childSize = 1.35, 1.05

// Frame is how one frame shows the visitors.
type Frame struct {
	Stage   *iso.Stage
	Cast    *actors.Cast
	Effects *effects.Effects
	Depths  *layout.Depths
	View    layout.Box
	Seconds float64
	Sketch  *park.View // those who stand where it builds are left out
}

// Place puts the visitors in view on the stage.
func (c *Crowd) Place(f *Frame) {
	near := f.View.Grown(140, 140)
	for i := range c.groups {
		g := &c.groups[i]
		first := g.people[0].at
		if !near.Shows(first) || f.Sketch != nil && f.Sketch.Tile(layout.CellAt(first)).Pen != 0 {
			continue
		}
		for member := range g.size {
			if g.people[member].ticket.Aboard(c.clock) == 0 { // or else the ride draws them
				f.Stage.Add(g.prop(member, f))
			}
		}
		if g.linger > 0 && g.talking == 0 && g.presence == 1 && g.rideEnds == 0 {
			g.placeFeeling(f)
		}
	}
}

func (g *group) who(member int) int { return int(1000*g.luck(0, 11)) + member }

// standing is someone's step, with nothing to occupy them.
func (g *group) standing(member int, seconds float64) actors.Step {
	who := &g.people[member]
	step := actors.Step{At: who.at, Facing: who.facing, Walking: who.walking, Size: adultSize}
	step.Phase = seconds + 100*g.luck(member, 10)
	step.Covered = who.covered + g.luck(member, 14) // out of step with the others
	if member > 0 && (member > 1 || g.luck(0, 12) < .4) {
		step.Size = childSize
	}
	return step
}

func (g *group) prop(member int, f *Frame) iso.Prop {
	who, step := &g.people[member], g.standing(member, f.Seconds)
	phase, child := step.Phase, step.Size == childSize
	p := f.Cast.Person(g.who(member), g.occupy(member, step))
	p.Owner, p.Ahead = thing.OfVisitors(g.number).Owner(), f.Depths.Ahead(who.at)
	p.Fade = float32(1 - max(g.presence, 0))
	if who.ticket.piece != 0 && !who.walking {
		p.Ahead = g.tour.halts[g.next].use.Ahead(who.at)
	}
	switch {
	case who.seated > 0:
		p.Offset.Y -= who.lift()
		p.Airborne = who.seat.Lift > 0
		if dx, dy := layout.Outward(who.seat.Piece.Turn); dx+dy > 0 || who.seat.Pose != skin.Sit {
			p.Ahead = who.seat.Ahead(who.at)
		} else { // behind the back of a seat that faces away
			p.Ahead = -.2
		}
		if who.seat.Pose == skin.Play {
			p.Offset.Y -= 3 * math.Abs(math.Sin(phase*3))
			p.Lean = .2 * math.Sin(phase*3)
		} else if who.seat.Pose == skin.Sit && (!p.Posed() || who.facing.View() == poses.Back) {
			p.Squash += .1
		}
	case child && g.linger > 0 && !who.walking: // they cannot keep still
		p.Offset.Y -= 6 * max(math.Sin(phase*7), 0) * noise.Step(0, .3, math.Sin(phase*1.3))
	}
	return p
}

// occupy is what someone does during a halt.
func (g *group) occupy(member int, step actors.Step) actors.Step {
	if g.linger <= 0 || step.Walking || g.talking > 0 {
		return step
	}
	const lull = 1.2 // seconds between gestures
	round := noise.Fract(step.Phase/(actors.GestureSeconds+lull)) * (actors.GestureSeconds + lull)
	who, act, facesUs := &g.people[member], g.tour.halts[g.next].Act, step.Facing.View() == poses.Front
	switch {
	case who.seated > .5 && who.seat.Pose == skin.Sit && facesUs:
		step.Act = poses.Lie
	case who.seated > 0 || round > actors.GestureSeconds:
	case act == park.Buy && facesUs:
		step.Act, step.Progress = poses.Eat, round/actors.GestureSeconds
	case act == park.Admire && member == 0, act == park.Watch && g.luck(member+g.next, 15) < .4:
		return step.Gesturing(poses.Snap, round)
	case act == park.Admire, act == park.Watch:
		return step.Gesturing(poses.Point, round)
	}
	return step
}

// lift is how far a seat raises someone, on the plane.
func (p *person) lift() float64 {
	if p.seat == nil {
		return 0
	}
	return p.seated * p.seat.Lift
}

// placeFeeling shows over a group what it makes of its halt.
func (g *group) placeFeeling(f *Frame) {
	const height, seconds = 46, 2.2
	var icon skin.Name
	switch h := &g.tour.halts[g.next]; {
	case h.Thought.Topic == park.WishMet:
		icon = "icons/star"
	case h.Act == park.Watch:
		icon = "icons/heart"
	case h.Act == park.Buy:
		icon = "icons/coin"
	case h.Act == park.Admire:
		icon = "icons/camera"
	default:
		return
	}
	// Once at the end of the halt, or a crowd would be lost under its icons.
	if g.linger < seconds {
		who := &g.people[0]
		f.Effects.Float(icon, who.at, height+who.lift(), .36, 1-g.linger/seconds)
	}
}
