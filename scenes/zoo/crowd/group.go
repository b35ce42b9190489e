package crowd

import (
	"math"
	"slices"

	"zooroute/game/park"
	"zooroute/scenes/noise"
	"zooroute/scenes/play"
	"zooroute/scenes/zoo/layout"
	"zooroute/ui/iso"
)

const largestGroup = 4

// haste is how much faster than their group people go, to catch up with it.
const haste = 1.5

// group is some people who follow a tour together.
type group struct {
	number   int
	tour     *tour
	walk     int // the index of its tour
	people   [largestGroup]person
	size     int
	progress float64 // in the tour's points
	next     int     // the halt ahead, or the one under way
	linger   float64 // seconds left at it
	seats    int     // how many of the people are on its piece
	rideEnds float64 // when the last of them gets off its ride, by the crowd's clock

	presence float64 // from 0 to 1, as it fades in
	leaving  bool
	talking  int // updates
}

type person struct {
	at, goal iso.Ground
	facing   iso.Direction
	walking  bool
	covered  float64 // cells, which the legs follow
	seated   float64 // from 0 to 1, as they get on to a piece
	seat     *layout.Use
	ticket   ticket
}

func (g *group) luck(member, salt int) float64 { return noise.Hash(g.number, member, salt) }

// jump puts the group somewhere along its tour at once.
func (g *group) jump(progress float64) {
	g.progress, g.next = progress, g.tour.haltFrom(progress)
	g.alight()
	for i := range g.size {
		at := g.place(i)
		g.people[i] = person{at: at, goal: at, facing: iso.Heading(g.tour.at(progress), g.tour.at(progress+.5))}
	}
}

// place is where a member walks: two abreast, and off the middle by the group's own habit.
func (g *group) place(member int) iso.Ground {
	const abreast, habit, behind = .13, .3, .42
	side := abreast * float64(2*(member%2)-1)
	dx, dy := habit*(g.luck(0, 1)-.5), habit*(g.luck(0, 2)-.5)
	return g.tour.at(g.progress-behind*float64(member/2)).Moved(dx+side, dy-side)
}

// carriesOn reports whether the group's tour is the same as an older one, up to the halt ahead.
func (g *group) carriesOn(old *tour) bool {
	if !slices.Equal(old.points, g.tour.points) || len(old.halts) != len(g.tour.halts) {
		return false
	}
	if g.next == len(old.halts) {
		return true
	}
	was, is := &old.halts[g.next], &g.tour.halts[g.next]
	return was.views == is.views && *was.use == *is.use && (was.ride == nil) == (is.ride == nil)
}

// fenced reports whether a pen has been drawn over any of the group.
func (g *group) fenced(v park.View) bool {
	return slices.ContainsFunc(g.people[:g.size], func(p person) bool { return v.Tile(layout.CellAt(p.at)).Pen != 0 })
}

// speed is brisker on the way in and out, or the crowd would gather at the gate, which every walk passes twice.
func (g *group) speed() float64 {
	const forecourt = approach + 8 // points
	hurry := noise.Step(forecourt, approach, min(g.progress, g.tour.end()-g.progress))
	if g.next == len(g.tour.halts) {
		hurry = max(hurry, .7)
	}
	return (.62 + .28*g.luck(0, 3)) * (1 + .5*hurry)
}

// midway is some point of the tour, and seldom on the road.
func (g *group) midway() float64 { return noise.Lerp(g.luck(0, 7), g.luck(1, 7), .1) * g.tour.end() }

func (c *Crowd) move(g *group, seconds float64) {
	// These answer the player, so they run even while the game is paused.
	const fadeTime = .6
	if g.leaving {
		g.presence -= play.UpdateSeconds / fadeTime
	} else {
		g.presence = min(g.presence+play.UpdateSeconds/fadeTime, 1)
	}
	if g.talking > 0 {
		g.talking--
		seconds = 0
	}

	if g.linger > 0 {
		if g.linger = max(g.linger-seconds, g.rideEnds-c.clock); g.linger <= 0 {
			g.next++
			g.alight()
		}
	} else {
		g.progress += seconds * g.speed()
		for i := range g.size {
			g.people[i].goal = g.place(i)
		}
		if g.next < len(g.tour.halts) && g.progress >= float64(g.view().point) {
			c.stop(g)
		}
	}
	for i := range g.size {
		g.step(i, seconds)
	}
}

func (g *group) step(member int, seconds float64) {
	p := &g.people[member]
	const sitting = 4 // seatings a second
	dx, dy := p.goal.X-p.at.X, p.goal.Y-p.at.Y
	stride, left := seconds*haste*g.speed(), math.Sqrt(dx*dx+dy*dy)
	if p.walking = left > 0 && g.talking == 0; p.walking && stride > 0 {
		// They keep their heading through a corner, where it would flicker.
		if major := max(math.Abs(dx), math.Abs(dy)); major > .8*left {
			p.facing = iso.Heading(p.at, p.goal)
		}
		p.covered += min(stride, left)
		if p.at = p.at.Towards(p.goal, stride/left); stride >= left {
			p.at = p.goal
		}
	}
	if member < g.seats && left < .3 {
		p.seated = min(p.seated+sitting*seconds, 1)
	} else {
		p.seated = max(p.seated-sitting*seconds, 0)
	}
	if g.linger > 0 && left == 0 {
		p.facing = g.facingAtHalt(member)
	}
}

func (g *group) facingAtHalt(member int) iso.Direction {
	h := &g.tour.halts[g.next]
	if member < g.seats {
		dx, dy := layout.Outward(h.use.Piece.Turn)
		return iso.Heading(iso.Ground{}, iso.Ground{X: dx, Y: dy})
	}
	return g.gaze()
}

// view is the group's own place for the halt ahead.
func (g *group) view() view {
	views := &g.tour.halts[g.next].views
	return views[int(g.luck(g.next, 13)*float64(len(views)))]
}

func (g *group) gaze() iso.Direction {
	return iso.Heading(g.tour.points[g.view().point], layout.Centre(g.view().toward))
}

// stop begins a halt: those who can take a seat, and the others line up before what they came to see.
func (c *Crowd) stop(g *group) {
	h := &g.tour.halts[g.next]
	g.linger, g.seats = 2.5+2*g.luck(g.next, 4), c.freeSeats(g, h)
	if h.Act == park.Watch || g.seats > 0 {
		g.linger *= 1.8
	}
	if h.use.Pose != "" && h.Act != park.Buy && g.seats == 0 {
		g.linger /= 4 // it is taken
	}
	here := g.tour.points[g.view().point]
	dx, dy := g.gaze().Step()
	const apart, reach = .26, .44 // they keep to their cell, since the next may be a pen's
	spread := apart * float64(g.size-g.seats-1) / 2
	forward, shift := .02+.24*g.luck(g.next, 5), (reach-spread)*(2*g.luck(g.next, 6)-1)
	for i := range g.size {
		p := &g.people[i]
		if i < g.seats {
			p.seat, p.goal = h.use, seatOf(h.use, i, g.seats)
			continue
		}
		along := shift + apart*float64(i-g.seats) - spread
		p.goal = here.Moved(forward*dx+along*dy, forward*dy+along*dx)
	}
	if h.ride != nil {
		c.book(g, h)
	}
}

// freeSeats is how many of a group can get on to a halt's piece.
func (c *Crowd) freeSeats(g *group, h *halt) int {
	if h.use.Pose == "" || h.Act == park.Buy || h.ride != nil {
		return 0
	}
	for i := range c.groups {
		if other := &c.groups[i]; other != g && other.seats > 0 && other.people[0].seat.Piece.ID == h.Piece {
			return 0
		}
	}
	const perCell = 8
	return min(1+int(h.use.Room*perCell), g.size)
}

// seatOf spreads some people across the front of a piece.
func seatOf(use *layout.Use, member, seats int) iso.Ground {
	if seats == 1 {
		return use.At
	}
	dx, dy := layout.Outward(use.Piece.Turn)
	along := use.Room * (2*float64(member)/float64(seats-1) - 1)
	return use.At.Moved(along*dy, along*dx)
}

// thought is what the group would say now. It is false before it has seen anything.
func (g *group) thought() (park.Thought, bool) {
	const fresh = 5 // points after a halt, for which it is still on their minds
	halts := g.tour.halts
	switch {
	case g.linger > 0:
		return halts[g.next].Thought, true
	case g.next == len(halts):
		return g.tour.Thought, true
	case g.next == 0:
		return park.Thought{Wish: g.tour.Wish, Craze: g.tour.Craze}, false
	case g.progress-float64(halts[g.next-1].point) > fresh && g.tour.Thought.Topic != park.GreatDay:
		return g.tour.Thought, true
	}
	return halts[g.next-1].Thought, true
}
