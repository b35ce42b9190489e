package crossings

import (
	"math"

	"zooroute/assets/skin"
	"zooroute/game/work"
	"zooroute/ui/iso"
	"zooroute/world"
)

// rising draws a work under way, and its yard.
func (s site) rising(w work.Work) {
	yard, stage := s.plot(w), w.Stage()
	s.put("crossings/yard", 0, yard.cabin, 0)
	s.light(yard.cabin.Moved(.2, -.24), 28)
	s.spindly = true
	if stage == work.Staked {
		s.stakes()
		return
	}
	s.crane(yard.crane)
	switch s.span.Kind {
	case world.Bridge:
		s.risingBridge(w)
	case world.Tunnel:
		name := skin.Name("crossings/adit")
		if stage == work.NearlyDone {
			name = "crossings/scaffold"
		}
		s.mouths(name, name)
	case world.OwnFerry:
		s.risingFerry(stage, yard.slip)
	}
}

func (s site) stakes() {
	for _, b := range s.banks() {
		s.put("crossings/bank_stakes", b.frame, s.from(b, 0, 0), .2)
	}
	if s.span.Kind == world.Bridge {
		for at := range s.cells {
			s.put("crossings/stakes", s.axis(), at, 0)
		}
	}
}

func (s site) crane(at iso.Ground) {
	frames := float64(s.Atlas.Sprite("crossings/crane").FrameCount())
	swing := (1 - math.Cos(s.frame.Seconds*.9)) / 2
	s.put("crossings/crane", int(min(swing*frames, frames-1)), at, 0)
}

func (s site) risingBridge(w work.Work) {
	if w.Stage() == work.NearlyDone {
		s.deck(bridgeOf(w.Good))
		for at := range s.cells {
			s.put("crossings/centring", s.axis(), at, .1)
		}
		return
	}
	for _, b := range s.banks() {
		s.put("crossings/bank_stakes", b.frame, s.from(b, 0, 0), .2)
	}
	for at := range s.cells {
		s.put("crossings/piles", s.axis(), at, 0)
	}
}

func (s site) risingFerry(stage work.Stage, slip iso.Ground) {
	if stage == work.NearlyDone {
		s.jetties()
	} else {
		for _, b := range s.banks() {
			s.put("crossings/piles", s.axis(), s.from(b, .7, 0), 0)
		}
	}
	s.put("crossings/hull", int(stage-work.Scaffolded), slip, 0)
}
