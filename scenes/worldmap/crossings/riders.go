package crossings

import (
	"math"

	"zooroute/assets/skin"
	"zooroute/scenes/noise"
	"zooroute/ui/iso"
	"zooroute/world"
)

// The measures of the sprites: heights on the plane, and distances in cells from the middle of a bank.
const (
	deckLift   = 21
	rampFoot   = -.2
	rampTop    = .6
	boatLift   = 7
	jettyFoot  = .3
	mooring    = 1.3
	portalFace = .45
)

// Ride is what a crossing does to a traveller.
type Ride struct {
	Lift   float64 // on the plane
	Tilt   float64 // radians, clockwise
	Fade   float32
	Aboard bool // of a deck, which would hide its shadow
}

// Apply puts one of the traveller's props on the ride.
func (r Ride) Apply(p iso.Prop) iso.Prop {
	p.Offset.Y -= r.Lift
	p.Turn += r.Tilt
	p.Fade = max(p.Fade, r.Fade)
	p.Airborne = p.Airborne || r.Aboard
	return p
}

// Carry tells how a vehicle at a spot rides, and brings it a boat if it is on a ferry's water.
func (c *Crossings) Carry(at iso.Ground) Ride {
	s, along, across, ok := c.under(at)
	if !ok {
		return Ride{}
	}
	ride := s.ride(along, across)
	if s.span.Kind.Ferry() {
		s.ferryOver(along, across)
	}
	return ride
}

// Walk is Carry for someone on foot, who takes the ferry unseen.
func (c *Crossings) Walk(at iso.Ground) Ride {
	s, along, across, ok := c.under(at)
	if !ok {
		return Ride{}
	}
	ride := s.ride(along, across)
	if ride.Tilt = 0; s.span.Kind.Ferry() {
		ride.Fade = float32(noise.Step(.55, .8, s.out(along)))
	}
	return ride
}

// under finds the span whose cells or banks hold a spot. Where two share a bank, the nearer wins.
func (c *Crossings) under(at iso.Ground) (found site, along, across float64, ok bool) {
	farthest := -.5
	for _, span := range c.near {
		s := c.site(span)
		if a, b := s.place(at); math.Abs(b) <= .5 && s.out(a) > farthest {
			found, along, across, ok, farthest = s, a, b, true, s.out(a)
		}
	}
	return found, along, across, ok
}

// out is how far a place is from the nearer bank.
func (s site) out(along float64) float64 { return min(along, s.end()-along) }

func (s site) ride(along, across float64) Ride {
	out := s.out(along)
	switch s.span.Kind {
	case world.Bridge:
		const wheelbase, lean = .22, .014
		height := func(along float64) float64 { return deckLift * noise.Step(rampFoot, rampTop, s.out(along)) }
		onDeck := noise.Step(.5, .3, math.Abs(across)) // one that passes along the bank stays down
		climb := (height(along+wheelbase) - height(along-wheelbase)) * onDeck
		if s.axis() == 0 {
			climb = -climb
		}
		return Ride{Lift: height(along) * onDeck, Tilt: climb * lean, Aboard: out > .3}
	case world.Tunnel:
		return Ride{Fade: float32(noise.Step(portalFace-.3, portalFace+.05, out))}
	case world.PublicFerry, world.OwnFerry:
		lift := boatLift*noise.Step(0, jettyFoot, out) + s.swell(along)*noise.Step(.8, mooring, out)
		return Ride{Lift: lift, Aboard: out > jettyFoot}
	}
	return Ride{}
}

// boat is where a ferry's boat lies between two crossings.
type boat struct {
	along  float64
	hidden float64 // this frame, as another takes over
}

func (s site) boat() *boat {
	if s.boats[s.span] == nil {
		s.boats[s.span] = &boat{along: s.afloat(0)}
	}
	return s.boats[s.span]
}

// afloat is the nearest place where there is water enough for a boat.
func (s site) afloat(along float64) float64 {
	margin := min(mooring, s.end()/2)
	return min(max(along, margin), s.end()-margin)
}

// ferryOver puts a boat under a vehicle. If the idle one lies elsewhere, the two change places as the vehicle
// drives down the jetty, so that no vehicle ever waits.
func (s site) ferryOver(along, across float64) {
	idle, here := s.boat(), s.afloat(along)
	boarded := noise.Step(.05, .5, s.out(along)) * noise.Step(.5, .3, math.Abs(across))
	if boarded == 0 || boarded < 1 && math.Abs(idle.along-here) < .3 {
		return
	}
	if idle.hidden = max(idle.hidden, boarded); boarded == 1 {
		idle.along = here
	}
	s.putBoat(here, 1-boarded)
}

func (s site) idleBoat() {
	if s.ghost {
		s.putBoat(s.end()/2, 0)
		return
	}
	idle := s.boat()
	if idle.hidden < 1 {
		s.putBoat(idle.along, idle.hidden)
	}
	idle.hidden = 0
}

// swell is how far the water lifts a boat.
func (s site) swell(along float64) float64 { return .9 * math.Sin(s.frame.Seconds*2+along*2) }

func (s site) putBoat(along, fade float64) {
	hull, rail := skin.Name("crossings/ferry"), skin.Name("crossings/ferry_cover")
	if s.span.Kind == world.OwnFerry {
		hull, rail = "crossings/own_ferry", "crossings/own_ferry_cover"
	}
	boat := iso.Prop{
		Sprite: s.Atlas.Sprite(hull), Frame: s.axis(), At: s.at(along, 0), Ahead: underfoot,
		Offset: iso.Vec{Y: -s.swell(along)}, Paint: iso.Paint{Fade: float32(fade)},
	}
	if s.add(boat); !s.ghost {
		boat.Sprite, boat.Ahead, boat.Airborne, boat.Inner = s.Atlas.Sprite(rail), inFront, true, true
		s.add(boat)
		s.light(s.at(along, -.3), 30)
	}
}
