package scenery

import (
	"slices"

	"zooroute/game/work"
	"zooroute/scenes/actors"
	"zooroute/scenes/sky"
	"zooroute/scenes/worldmap/crossings"
	"zooroute/ui/iso"
	"zooroute/world"
)

// CrossingThing is the crossing, or the work, that has a cell.
func CrossingThing(p world.Point) Thing { return Thing{Crossing, DestinationThing(p).Index} }

func (s *Scenery) newCrossings() *crossings.Crossings {
	return crossings.New(crossings.Scene{
		Land: s.world, Atlas: s.atlas, Add: s.add,
		Owner: func(p world.Point) iso.Owner { return CrossingThing(p).Owner() },
		Light: func(at iso.Ground, lift float64) {
			s.sky.AddLamp(sky.Lamp{At: at.Moved(-.1, -.1), Radius: 1.25, Power: .7})
			s.shine(at, lift, .5, .5)
		},
	})
}

func (s *Scenery) beginCrossings() {
	s.crossings.Begin(crossings.Frame{Camera: s.frame.Camera, Seconds: s.frame.Seconds, Works: s.works})
}

// PlaceGhost adds a work as it would be when finished. It comes after Place.
func (s *Scenery) PlaceGhost(w work.Work, paint iso.Paint) {
	if s.fade < 1 {
		s.crossings.PlaceGhost(w, paint)
	}
}

// Lift is how far a crossing in view raises the way at a spot, on the plane.
func (s *Scenery) Lift(at iso.Ground) float64 { return s.crossings.Walk(at).Lift }

// splash leaves rings on the water behind a vehicle, and reports whether it is on a crossing that raises no dust.
func (s *Scenery) splash(at iso.Ground) bool {
	kind := s.world.Crossing(world.Point(at.Cell()))
	if kind == world.Ford || kind.Ferry() {
		s.dust.Add(actors.Particle{Sprite: s.atlas.Sprite("effects/ripple"), At: at, Life: 1.1, Size: 1.2, Grow: 1.6})
	}
	return kind != world.NoCrossing && kind != world.Pass
}

// clearPlots keeps the plants off huts and yards, as works come and go.
func (s *Scenery) clearPlots() {
	works := s.game.AllWorks()
	same := func(a, b work.Work) bool { return a.ID == b.ID && a.Stage() == b.Stage() }
	if s.flora.plots != nil && slices.EqualFunc(works, s.works, same) {
		return
	}
	before := s.flora.plots
	s.works, s.flora.plots = slices.Clone(works), map[world.Point]bool{}
	for _, p := range s.crossings.Plots(works) {
		s.flora.plots[p] = true
		s.flora.changed(p)
	}
	for p := range before {
		s.flora.changed(p)
	}
}
