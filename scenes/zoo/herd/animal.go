package herd

import (
	"slices"

	"zooroute/assets/poses"
	"zooroute/game/fauna"
	"zooroute/game/park"
	"zooroute/scenes/actors"
	"zooroute/scenes/noise"
	"zooroute/scenes/play"
	"zooroute/scenes/zoo/layout"
	"zooroute/scenes/zoo/thing"
	"zooroute/ui/iso"
)

const leapTime = .45 // seconds

// Animal is one of the game's, as it lives in the park.
type Animal struct {
	fauna.Animal
	pen     *pen // nil at the reception and the nursery
	hearts  int
	likings [park.MaxHearts]park.Liking
	judged  bool // the likings say how its likes now stand
	swims   bool
	leader  *Animal
	moves   actors.Moves

	at      iso.Ground   // always on an open cell of its pen
	route   []iso.Ground // backwards: the next point is the last
	facing  iso.Direction
	gaze    iso.Ground // what it turns to at the end of its route, if not zero
	covered float64    // cells, which its legs follow
	hurried bool
	held    bool       // it keeps still for the player
	novelty park.Piece // that it has yet to go and look at

	use   layout.Use
	using bool
	mount float64 // from 0 beside the piece to 1 at its place

	rest       float64   // seconds before the next choice
	idled      float64   // seconds of the rest gone by
	pastime    poses.Act // what it does during the rest
	performing float64   // seconds of its trick to go
	choices    int
	abed       bool
	wet        float64 // from 0 dry to 1 swimming
	drowse     float64 // from 0 awake to 1 asleep
	leaping    float64 // seconds of joy to go
	entrance   float64 // from 1 to 0 while it pops into view
	shift      shift
}

// Thing is the animal, to point at.
func (a *Animal) Thing() thing.Thing { return thing.OfAnimal(a.ID) }

// At is where it shows.
func (a *Animal) At() iso.Ground {
	if a.mount == 0 {
		return a.at
	}
	return a.at.Towards(a.use.At, a.mount)
}

// Asleep reports whether it is.
func (a *Animal) Asleep() bool { return a.drowse > .9 }

// dozing reports whether it takes a nap where it stands, until shortly before its next choice.
func (a *Animal) dozing() bool { return a.pastime == poses.Sleep && a.idled > .5 && a.rest > .8 }

func (a *Animal) walking() bool {
	return (len(a.route) > 0 && !a.held || a.mount > 0 && a.mount < 1) && a.drowse == 0
}

// Leap makes it jump for joy.
func (a *Animal) Leap() { a.leaping = 2 * leapTime }

// Enter makes it pop into view.
func (a *Animal) Enter() { a.entrance = 1 }

func (a *Animal) luck(salt int) float64 { return noise.Hash(int(a.ID), a.choices, salt) }

// goal is where it will next stand.
func (a *Animal) goal() iso.Ground {
	switch {
	case a.using:
		return a.use.At
	case len(a.route) > 0:
		return a.route[0]
	}
	return a.at
}

func (a *Animal) befriends(b *Animal) bool {
	return slices.ContainsFunc(a.likings[:], func(l park.Liking) bool { return l.Friend == b.Species })
}

func (a *Animal) lovesWater(rules *park.Rules) bool {
	return slices.ContainsFunc(a.likings[:], func(l park.Liking) bool {
		if l.Piece == "" {
			return l.Tag == park.TagWater
		}
		favourite, _ := rules.Kind(l.Piece)
		return favourite.Has(park.TagWater)
	})
}

func (a *Animal) bedtime(night float64) bool { return night > .55+.4*noise.Hash(int(a.ID), 0, 20) }

func (h *Herd) live(a *Animal, seconds, night float64, watched bool) {
	const drowseStep = 1.5 * play.UpdateSeconds // in real time, so that a still scene has its sleepers too
	held := watched || a.leaping > 0 || a.performing > 0
	a.held = held
	moving := len(a.route) > 0 || a.using && a.mount < 1 || !a.using && a.mount > 0
	if (a.bedtime(night) || a.napping() || a.dozing()) && !held && (!moving || seconds == 0) {
		a.drowse = min(a.drowse+drowseStep, 1)
	} else {
		a.drowse = max(a.drowse-2*drowseStep, 0)
	}
	if a.pen == nil {
		return
	}
	a.wet = min(max(a.wet+h.soaking(a)*3*play.UpdateSeconds, 0), 1)
	switch {
	case held && (a.mount == 0 || a.mount == 1):
		a.rest = max(a.rest, .6)
	case len(a.route) > 0:
		a.walk(seconds)
	case moving:
		a.climb(seconds)
	default:
		a.face()
		h.idle(a, seconds, a.bedtime(night))
	}
}

// idle waits out a rest. At bedtime an animal looks once for a den, and then only something new wakes it.
func (h *Herd) idle(a *Animal, seconds float64, bedtime bool) {
	a.abed = bedtime && (a.abed || a.napping())
	if a.abed && a.novelty.ID == 0 {
		return
	}
	if !bedtime && a.pass(seconds) {
		h.performers = append(h.performers, a)
	}
	switch a.rest -= seconds; {
	case a.rest > 0 && (!bedtime || seconds == 0):
	case a.using:
		a.using = false
	default:
		a.abed = bedtime
		h.choose(a, bedtime)
	}
}

// soaking is 1 for an animal in the water, and -1 for one out of it.
func (h *Herd) soaking(a *Animal) float64 {
	if a.swimmingAtPiece() || a.mount == 0 && h.ways.deep(a.at) {
		return 1
	}
	return -1
}

func (a *Animal) walk(seconds float64) {
	stride := a.speed() * seconds
	if a.hurried {
		stride *= 1.7
	}
	a.covered += stride
	next := a.route[len(a.route)-1]
	if left := a.at.Distance(next); stride < left {
		a.facing, a.at = iso.Heading(a.at, next), a.at.Towards(next, stride/left)
		return
	}
	a.at, a.route = next, a.route[:len(a.route)-1]
	if len(a.route) == 0 && a.hurried && !a.using {
		a.leaping = leapTime
	}
}

// climb gets on to a piece, or off it.
func (a *Animal) climb(seconds float64) {
	const speed, least = 1.1, .5 // cells a second; cells
	step := seconds * speed / max(a.at.Distance(a.use.At), least)
	if a.covered += seconds * speed; a.using {
		a.facing, a.mount = iso.Heading(a.at, a.use.At), min(a.mount+step, 1)
	} else {
		a.facing, a.mount = iso.Heading(a.use.At, a.at), max(a.mount-step, 0)
	}
}

func (a *Animal) face() {
	if a.gaze != (iso.Ground{}) {
		a.facing = iso.Heading(a.At(), a.gaze)
	} else if a.facing >= iso.NorthWest { // at rest, faces are nicer than backs
		a.facing = iso.NorthEast - a.facing
	}
}
