package landmark

import (
	"slices"
	"testing"

	"zooroute/assets"
	"zooroute/assets/skin"
	"zooroute/ui/iso"
	"zooroute/world"
)

func defaultSkin(t *testing.T) *skin.Skin {
	t.Helper()
	files, err := assets.DefaultSkin()
	if err != nil {
		t.Fatal(err)
	}
	s, err := skin.New(files)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func figure(s *skin.Skin, id world.LandmarkID) *Figure {
	return New(iso.NewAtlas(s), world.Landmark{ID: id, Cell: world.Point{X: 20, Y: 30}})
}

// roadless is true for open land, and false for land that is all road.
type roadless bool

func (r roadless) Bare(iso.Ground) bool { return bool(r) }

func props(f *Figure, s Scene) []iso.Prop {
	if s.Stage = (&iso.Stage{}); s.Tracks == nil {
		s.Tracks = roadless(true)
	}
	f.Place(s)
	return slices.Collect(s.Stage.Props())
}

func TestEveryLandmarkMovesGlowsAndHasAWinter(t *testing.T) {
	s := defaultSkin(t)
	for _, id := range world.LandmarkIDs() {
		f := figure(s, id)
		needed := []skin.Name{f.body.Name, f.body.Name + skin.Glow, f.body.Name + skin.Winter}
		if id.IsReserve() {
			needed = append(needed, f.growth.Name)
		}
		for _, e := range f.extras {
			needed = append(needed, e.Sprite)
		}
		for _, name := range needed {
			if !s.Has(name) {
				t.Errorf("%s lacks %s", id, name)
			}
		}
		for _, now := range []Scene{{}, {Night: 1}, {Winter: true}, {Night: 1, Winter: true}} {
			later := now
			if later.Seconds = 1.3; slices.Equal(props(f, now), props(f, later)) {
				t.Errorf("%s stands still in %+v", id, now)
			}
		}
	}
}

func TestNothingStraysBeyondTheReachThatTheCameraLooksFor(t *testing.T) {
	s := defaultSkin(t)
	for _, id := range world.LandmarkIDs() {
		f := figure(s, id)
		for step := range 80 {
			for _, p := range props(f, Scene{Seconds: float64(step) * .37, Night: .5, Growth: 3}) {
				d := p.At.Project().Add(p.Offset).Sub(f.Centre.Project())
				if !(max(d.X, -d.X, d.Y, -d.Y) < Reach) {
					t.Fatalf("%s has %s at %v", id, p.Sprite.Name, d)
				}
			}
		}
	}
}

func TestEachStageIsFullerButNothingGrowsOnARoad(t *testing.T) {
	s := defaultSkin(t)
	for _, id := range world.ReserveIDs() {
		f := figure(s, id)
		for stage := 1; stage <= 3; stage++ {
			for _, winter := range []bool{false, true} {
				before, after := Scene{Growth: stage - 1, Winter: winter}, Scene{Growth: stage, Winter: winter}
				if len(props(f, after)) <= len(props(f, before)) {
					t.Errorf("%s gains nothing in %+v", id, after)
				}
			}
		}
		for _, p := range props(f, Scene{Growth: 3, Tracks: roadless(false)}) {
			if p.At != f.Centre {
				t.Errorf("%s grows %s on a road", id, p.Sprite.Name)
			}
		}
	}
}

func TestASilhouetteIsOnlyAShape(t *testing.T) {
	s := defaultSkin(t)
	for _, id := range world.LandmarkIDs() {
		f, stage := figure(s, id), &iso.Stage{}
		f.PlaceSilhouette(Scene{Stage: stage, Night: 1, Growth: 3}, iso.White())
		shapes := 0
		for p := range stage.Props() {
			if p.Sprite == f.body && p.Flat == 1 {
				shapes++
			} else if p.Sprite != f.cloud {
				t.Errorf("%s shows %s through the fog", id, p.Sprite.Name)
			}
		}
		if shapes != 1 {
			t.Errorf("%s has %d silhouettes", id, shapes)
		}
	}
}

func TestTheHerdKeepsApartAndInView(t *testing.T) {
	f := figure(defaultSkin(t), world.Oasis)
	for step := range 500 {
		taken := []iso.Ground{f.Centre} // by a truck
		for n := range HerdRoom {
			at := f.Graze(n, float64(step)).At
			if slices.ContainsFunc(taken, func(other iso.Ground) bool { return at.Distance(other) < .3 }) {
				t.Fatalf("animal %d bumps into something after %d s", n, step)
			}
			if f.Hides(at.Project()) > 0 {
				t.Fatalf("animal %d is behind the reserve after %d s", n, step)
			}
			taken = append(taken, at)
		}
	}
	if f.Hides(f.Centre.Project()) > 0 || f.Hides(f.Centre.Moved(-1, -1).Project()) < 1 {
		t.Error("a truck is in view at the centre, and hidden a cell behind it")
	}
}
