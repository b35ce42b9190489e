package scenery

import (
	"image"
	"testing"

	"zooroute/game"
	"zooroute/scenes/play/playtest"
	"zooroute/scenes/worldmap/terrain"
	"zooroute/ui/iso"
	"zooroute/world"
)

func revealed(t *testing.T, land world.Land, seed int64) (*Scenery, *game.Game) {
	t.Helper()
	p, g := playtest.On(t, game.Setup{Land: land, Seed: seed, Size: 80})
	g.RevealAll()
	return sceneryOf(t, p), g
}

func TestOnlyPeaksStandOnARangeAndNothingInARiver(t *testing.T) {
	peaks, banks := 0, 0
	for _, land := range world.Lands()[1:] {
		s, _ := revealed(t, land, 1)
		for p := range s.world.Bounds().Cells() {
			plants, towers := s.flora.at(p), terrain.Towers(s.world, p)
			for _, d := range [...]world.Point{{X: 1}, {Y: 1}} { // the sides that show
				if towers && len(plants) == 0 && s.world.Drivable(p.Add(d)) {
					t.Errorf("%v: the range has a false gap at %v", land, p)
				}
			}
			for _, plant := range plants {
				name := plant.sprite.Name
				if (name == "nature/peak") != towers || name == "nature/mountain" {
					t.Errorf("%v: %s stands on %v, whose barrier is %v", land, name, p, s.world.Barrier(p))
				}
				if !towers && name != "nature/spring" && s.ground.FromRiver(plant.at) < 0 {
					t.Errorf("%v: %s stands in the river at %v", land, name, p)
				}
			}
			if towers {
				peaks++
			} else if s.world.Barrier(p) == world.River {
				banks += len(plants)
			}
		}
	}
	if peaks < 50 || banks < 50 {
		t.Errorf("only %d peaks, and %d things on the banks", peaks, banks)
	}
}

func TestEveryFordAndPassShows(t *testing.T) {
	s, _ := revealed(t, world.Highlands, 1)
	camera := iso.NewCamera(s.world.Size(), iso.Ground{}, 1)
	var stage iso.Stage
	stage.Clear(camera)
	for p := range s.world.Bounds().Cells() {
		for _, plant := range s.flora.at(p) {
			prop := plant.prop()
			prop.Frame, prop.Owner = max(prop.Frame, 0), 1
			stage.Add(prop)
		}
	}
	if len(s.world.Spans()) == 0 {
		t.Fatal("there is no crossing")
	}
	for _, span := range s.world.Spans() {
		for p := range span.Cells() {
			if _, hidden := stage.Pick(camera.ToScreen(Centre(p)).Round()); hidden {
				t.Errorf("the %v is hidden at %v", span.Kind, p)
			}
		}
	}
}

func TestTheCurrentRunsDownstream(t *testing.T) {
	s, _ := revealed(t, world.Rivers, 1)
	checked := 0
	for p := range s.world.Bounds().Cells() {
		wet := 0
		for q := range world.Around(p, 1).Cells() {
			wet += len(s.ground.Reaches(q))
		}
		if len(s.ground.Reaches(p)) != 1 || wet > 3 { // a broad river follows the mean of its cells
			continue
		}
		flow := s.world.Flow(p)
		progress := func(seconds float64) (sum float64) {
			s.frame = Frame{Stage: &iso.Stage{}, Camera: iso.NewCamera(1, iso.Ground{}, 1), Seconds: seconds}
			s.placeCurrent(p, s.ground.Reaches(p)[0], 0, 4, 0)
			for stroke := range s.frame.Stage.Props() {
				sum += stroke.At.X*float64(flow.X) + stroke.At.Y*float64(flow.Y)
			}
			return sum
		}
		if checked++; progress(1e-6) <= progress(0) {
			t.Errorf("the water of %v does not move by %v", p, flow)
		}
	}
	if checked == 0 {
		t.Error("there is no river")
	}
}

// crossroads finds open country, and lists the cells of two roads across it, from where they meet.
func crossroads(t *testing.T, s *Scenery) []world.Point {
	const arm = 6
search:
	for middle := range s.world.Bounds().Cells() {
		cells := []world.Point{middle}
		for _, d := range terrain.Ways() {
			for n := 1; n <= arm; n++ {
				cells = append(cells, middle.Add(world.Point{X: n * d.X, Y: n * d.Y}))
			}
		}
		for _, p := range cells {
			if !s.world.Contains(p) || !s.flora.buildable(p) || s.flora.occupied(p) {
				continue search
			}
		}
		return cells
	}
	t.Fatal("there is no open country")
	return nil
}

func TestABusyRoadGainsLampsThenInnsAndAJunctionASignpost(t *testing.T) {
	s, g := revealed(t, world.Classic, 1)
	w, road := g.World(), crossroads(t, s)
	middle := road[0]
	driven := 0
	for _, stage := range []struct {
		traffic     int
		lamps, inns bool
	}{{10, false, false}, {lampTraffic, true, false}, {innTraffic, true, true}} {
		for _, p := range road {
			for range stage.traffic - driven {
				w.Pass(p)
			}
			s.ground.Changed(p)
			s.Changed(p)
		}
		driven = stage.traffic
		f := Frame{Stage: &iso.Stage{}, Camera: iso.NewCamera(w.Size(), Centre(middle), 1)}
		f.Camera.Resize(image.Pt(1000, 500), 1)
		s.Place(f)
		seen := map[string]int{}
		for prop := range f.Stage.Props() {
			if ThingOf(prop.Owner).Kind != Site {
				seen[string(prop.Sprite.Name)]++
			}
		}
		if seen["town/signpost"] != 1 || seen["town/lamp"] > 0 != stage.lamps || seen["town/inn"] > 0 != stage.inns {
			t.Errorf("after %d trucks: %d signposts, %d lamps and %d inns",
				driven, seen["town/signpost"], seen["town/lamp"], seen["town/inn"])
		}
	}
}

func TestNoSailboatCrossesAFerrysLane(t *testing.T) {
	s, _ := revealed(t, world.Archipelago, 1)
	var stage iso.Stage
	s.frame = Frame{Stage: &stage, Camera: iso.NewCamera(s.world.Size(), iso.Ground{}, 1)}
	s.frame.Camera.Resize(image.Pt(800, 600), 1)
	boats := 0
	for p := range s.world.Bounds().Cells() {
		s.frame.Camera.JumpTo(Centre(p), 1)
		stage.Clear(s.frame.Camera)
		s.placeSeafarer(p, 1, .5)
		for boat := range stage.Props() {
			if boats++; s.world.Crossing(world.Point(boat.At.Cell())) != world.NoCrossing {
				t.Errorf("the boat of %v sails over a lane at %v", p, boat.At)
			}
		}
	}
	if boats == 0 {
		t.Error("no boat sails at all")
	}
}
