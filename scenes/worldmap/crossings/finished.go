package crossings

import (
	"zooroute/assets/skin"
	"zooroute/game/park"
	"zooroute/world"
)

func (s site) finished(good park.Good) {
	switch s.span.Kind {
	case world.Ford:
		s.ford()
	case world.Pass:
		s.pass()
	case world.Bridge:
		s.bridge(bridgeOf(good))
	case world.Tunnel:
		s.mouths("crossings/tunnel", "crossings/tunnel")
	case world.PublicFerry, world.OwnFerry:
		s.jetties()
		s.idleBoat()
	}
}

func (s site) ford() {
	for at := range s.cells {
		s.put("crossings/ford", s.axis(), at, underfoot)
	}
	for _, b := range s.banks() {
		s.put("crossings/depth_post", 0, s.from(b, .52, -.45*b.sign), 0)
	}
}

func (s site) pass() {
	for i, b := range s.banks() {
		s.put("crossings/cairn", i, s.from(b, .2, .42), 0)
	}
	s.put("crossings/flags", s.axis(), s.at(s.end()/2, 0), .2)
	hut := s.hut()
	s.put("crossings/hut", s.axis(), hut, .3)
	s.light(hut.Moved(.2, .2), 18)
}

// bridgeLook is the sprites of one way of building.
type bridgeLook struct{ span, spanFront, ramp, rampFront skin.Name }

func bridgeOf(good park.Good) bridgeLook {
	if good == park.Timber || good == park.Bamboo {
		return bridgeLook{
			"crossings/timber_bridge", "crossings/timber_bridge_front",
			"crossings/timber_bridge_ramp", "crossings/timber_bridge_ramp_front",
		}
	}
	return bridgeLook{
		"crossings/stone_bridge", "crossings/stone_bridge_front",
		"crossings/stone_bridge_ramp", "crossings/stone_bridge_ramp_front",
	}
}

func (s site) bridge(look bridgeLook) {
	const lampLift = 44
	s.deck(look)
	for _, b := range s.banks() {
		s.front(look.rampFront, b.frame, s.from(b, 0, 0))
	}
	for at := range s.cells {
		s.front(look.spanFront, s.axis(), at)
	}
	for pier := .5; pier < s.end(); pier++ {
		s.light(s.at(pier, -.3), lampLift)
		s.light(s.at(pier, .3), lampLift)
	}
}

func (s site) deck(look bridgeLook) {
	for _, b := range s.banks() {
		s.put(look.ramp, b.frame, s.from(b, 0, 0), underfoot)
	}
	for at := range s.cells {
		s.put(look.span, s.axis(), at, underfoot)
	}
}

// mouths puts a piece at each end of a tunnel. The first faces away from the viewer.
func (s site) mouths(first, second skin.Name) {
	banks := s.banks()
	s.put(first, banks[0].frame, s.from(banks[0], 0, 0), .8)
	s.put(second, banks[1].frame, s.from(banks[1], 0, 0), -.55)
	s.light(s.from(banks[1], portalFace-.1, 0), 30)
}

func (s site) jetties() {
	name := skin.Name("crossings/jetty")
	if s.span.Kind == world.OwnFerry {
		name = "crossings/own_jetty"
	}
	for _, b := range s.banks() {
		// The far jetty goes behind a boat at its end, and the near one in front.
		s.put(name, b.frame, s.from(b, 0, 0), min(-.95*b.sign, -.3))
		s.light(s.from(b, .8, -.28), 30)
	}
}
