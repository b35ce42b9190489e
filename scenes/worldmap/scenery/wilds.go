package scenery

import (
	"slices"

	"zooroute/assets/skin"
	"zooroute/game/fauna"
	"zooroute/scenes/sky"
	"zooroute/scenes/view"
	"zooroute/scenes/worldmap/landmark"
	"zooroute/scenes/worldmap/terrain"
	"zooroute/ui/iso"
	"zooroute/world"
)

// landmarkView is a landmark that has come into view.
type landmarkView struct {
	*landmark.Figure
	seen   int // the game's revision when the rest was read
	growth int
	herd   []fauna.Animal
}

// LandmarkThing is a landmark as a thing.
func LandmarkThing(w *view.Land, l world.Landmark) Thing {
	return Thing{Landmark, slices.Index(w.Landmarks(), l)}
}

// Landmark is the one that a Landmark is, or that a Resident lives in.
func (t Thing) Landmark(w *view.Land) world.Landmark {
	if t.Kind == Resident {
		return w.Landmarks()[t.Index/landmark.HerdRoom]
	}
	return w.Landmarks()[t.Index]
}

// Resident is the animal that a thing stands for, unless it has left the herd since it was drawn.
func (s *Scenery) Resident(t Thing) (fauna.Animal, bool) {
	herd, n := s.landmark(t.Index/landmark.HerdRoom).herd, t.Index%landmark.HerdRoom
	if n >= len(herd) {
		return fauna.Animal{}, false
	}
	return herd[n], true
}

// Looms reports whether a landmark in the fog is near enough to the open rings for its shape to show.
func Looms(w *view.Land, l world.Landmark) bool {
	const sight = 8
	return w.OpenArea().Grow(sight).Contains(l.Cell)
}

func (s *Scenery) landmark(i int) *landmarkView {
	v := s.landmarks[i]
	if v == nil {
		v = &landmarkView{Figure: landmark.New(s.atlas, s.world.Landmarks()[i]), seen: -1}
		s.landmarks[i] = v
	}
	if v.seen != s.game.Revision() {
		r, _ := s.game.Reserve(v.ID)
		v.seen, v.growth, v.herd = s.game.Revision(), int(r.Stage), r.Herd[:min(len(r.Herd), landmark.HerdRoom)]
	}
	return v
}

func (s *Scenery) placeLandmarks() {
	for i, l := range s.world.Landmarks() {
		if !s.frame.Camera.Sees(Centre(l.Cell), landmark.Reach) {
			continue
		}
		v, fog := s.landmark(i), float32(s.ground.Fog(l.Cell))
		scene := landmark.Scene{
			Stage: s.frame.Stage, Tracks: s.flora, Seconds: s.frame.Seconds, Night: s.frame.Night,
			Winter: s.frame.Season == world.Winter, Sparse: !s.closeUp(),
			Growth: v.growth, Owner: Thing{Landmark, i}.Owner(),
		}
		if fog > 0 && Looms(s.world, l) {
			scene.Fade = max(1-fog, s.fade)
			v.PlaceSilhouette(scene, s.colour("landmark_silhouette"))
		}
		if fog < 1 {
			scene.Fade, scene.Veil = max(fog, s.fade), s.veil(v)
			v.Place(scene)
			s.placeHerd(i, v, fog)
			s.sky.AddLamp(sky.Lamp{At: v.Centre.Moved(-.6, -.6), Radius: landmark.Clearing(l) * 1.3, Power: .5})
		}
	}
}

// veil lets a truck or a happening show through a landmark, which stays solid enough to be pointed at.
func (s *Scenery) veil(v *landmarkView) float32 {
	const glass = .48
	hidden := 0.
	if venue := s.flora.venue; !venue.Empty() {
		hidden = v.Hides(Centre(venue.Min).Towards(Centre(venue.Max), .5).Moved(-.5, -.5).Project())
	}
	for _, truck := range s.shownTrucks {
		hidden = max(hidden, v.Hides(truck))
	}
	return float32(glass * hidden)
}

func (s *Scenery) placeHerd(i int, v *landmarkView, fog float32) {
	const size, clearOfFlowers = .88, .25
	for n, a := range v.herd {
		if !s.flora.dry(v.Pasture(n)) {
			continue
		}
		step := v.Graze(n, s.frame.Seconds)
		step.Size = size
		animal := s.cast.Animal(a, step)
		animal.Ahead, animal.Fade = clearOfFlowers, fog
		animal.Owner = Thing{Resident, i*landmark.HerdRoom + n}.Owner()
		s.add(animal)
	}
}

func (f *flora) dry(at iso.Ground) bool {
	return f.ground.Inland(at) > .6 && f.ground.FromRiver(at) > 0 && f.world.Drivable(world.Point(at.Cell()))
}

// Bare reports whether a spot is dry land with no track on it.
func (f *flora) Bare(at iso.Ground) bool {
	return f.dry(at) && f.ground.TrackAt(at, .1) == terrain.NoTrack
}

// inClearing reports whether a plant would crowd a landmark, or stand in front of its herd.
func (f *flora) inClearing(p plant) bool {
	if p.bulk == skin.Small {
		return false
	}
	_, height := p.silhouette()
	top := p.at.Project().Sub(iso.Vec{Y: .8 * height}).Unproject()
	return f.nearLandmark(p.at, p.radius()) || f.nearLandmark(top, 0)
}

// nearLandmark reports whether a spot is in a landmark's clearing, or within a margin of it.
func (f *flora) nearLandmark(at iso.Ground, margin float64) bool {
	const farthest = 10 // spares most landmarks the exact test
	cell := world.Point(at.Cell())
	return slices.ContainsFunc(f.world.Landmarks(), func(l world.Landmark) bool {
		return l.Cell.Distance(cell) <= farthest && at.Distance(Centre(l.Cell)) < landmark.Clearing(l)+margin
	})
}
