package scenery

import (
	"math"

	"zooroute/game/line"
	"zooroute/game/park"
	"zooroute/scenes/view"
	"zooroute/scenes/words"
	"zooroute/ui/iso"
)

// BusThing is a line's bus as a thing.
func BusThing(id line.ID) Thing { return Thing{Bus, int(id)} }

// BusAt is where a line's bus is drawn, unless it is in its garage.
func (s *Scenery) BusAt(id line.ID) (iso.Ground, bool) {
	if v := s.buses[id-1]; v != nil {
		return v.at, true
	}
	return iso.Ground{}, false
}

func (s *Scenery) followBuses(seconds float64) {
	for i := range s.buses {
		bus := s.game.Bus(line.ID(i + 1))
		if !bus.Out {
			s.buses[i] = nil
			continue
		}
		s.buses[i] = s.follow(s.buses[i], Centre(bus.At).Towards(Centre(bus.Next), bus.Progress), seconds)
	}
}

func (s *Scenery) placeBuses() {
	for _, l := range s.game.Lines() {
		if v := s.buses[l.ID-1]; v != nil && s.frame.Camera.Sees(v.at, 120) {
			s.placeBus(l, v)
			s.shownTrucks = append(s.shownTrucks, v.at.Project())
		}
	}
}

func (s *Scenery) placeBus(l view.Line, v *truckView) {
	const rackHeight, rackBehind, loadSpacing, loads = 36, .09, .22, 3
	bus := iso.Prop{Sprite: s.atlas.Sprite(words.LineBus(l.ID)), Frame: int(v.facing), At: v.at}
	if bus.Owner = BusThing(l.ID).Owner(); v.moving {
		bus.Offset.Y = -.9 * math.Abs(math.Sin(s.frame.Seconds*11+float64(l.ID)))
	}
	ride := s.crossings.Carry(v.at)
	s.add(ride.Apply(bus))
	dx, dy := v.facing.Step()
	for i := 0; i < loads && len(l.Cargo) > 0; i++ {
		// From the back of the picture to its front, whichever way the bus faces.
		along := (float64(i)-1)*loadSpacing*(dx+dy) - rackBehind
		load := iso.Prop{Sprite: s.load(l.Cargo[i%len(l.Cargo)]), At: v.at, Owner: bus.Owner, Airborne: true}
		load.Offset = iso.Ground{X: dx * along, Y: dy * along}.Project().Add(iso.Vec{Y: 1.6*bus.Offset.Y - rackHeight})
		s.add(ride.Apply(load))
	}
	if ride.Fade < 1 {
		s.headlights(v)
	}
}

// load remembers the name of each good's sprite, which would otherwise be made anew in every frame.
func (s *Scenery) load(good park.Good) *iso.Sprite {
	if s.loads[good] == "" {
		s.loads[good] = words.GoodSprite(good)
	}
	return s.atlas.Sprite(s.loads[good])
}
