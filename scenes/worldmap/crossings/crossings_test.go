package crossings_test

import (
	"image"
	"math"
	"slices"
	"testing"

	"zooroute/assets/skin"
	"zooroute/game/work"
	"zooroute/scenes/play/playtest"
	"zooroute/scenes/worldmap/crossings"
	"zooroute/ui/iso"
	"zooroute/world"
)

// stage is a land with one span, which notes what is drawn.
type stage struct {
	*crossings.Crossings
	spans  []world.Span
	works  []work.Work
	foggy  bool
	props  []iso.Prop
	camera *iso.Camera
}

func (s *stage) Spans() []world.Span       { return s.spans }
func (s *stage) Explored(world.Point) bool { return !s.foggy }
func (*stage) Drivable(world.Point) bool   { return true }

func (*stage) Crossing(world.Point) world.Crossing { return world.NoCrossing }

func newStage(atlas *iso.Atlas, spans ...world.Span) *stage {
	s := &stage{spans: spans, camera: iso.NewCamera(32, iso.Ground{X: 10, Y: 10}, 1)}
	s.camera.Resize(image.Pt(2000, 2000), 1)
	s.Crossings = crossings.New(crossings.Scene{
		Land: s, Atlas: atlas, Add: func(p iso.Prop) { s.props = append(s.props, p) },
		Light: func(iso.Ground, float64) {}, Owner: func(world.Point) iso.Owner { return 1 },
	})
	return s
}

// frame draws a frame with vehicles at some spots.
func (s *stage) frame(vehicles ...iso.Ground) (last crossings.Ride) {
	s.props = nil
	s.Begin(crossings.Frame{Camera: s.camera, Works: s.works})
	for _, at := range vehicles {
		last = s.Carry(at)
	}
	s.Place()
	return last
}

func (s *stage) names() (names []skin.Name) {
	for _, p := range s.props {
		names = append(names, p.Sprite.Name)
	}
	return names
}

// spans are a short and a long one along each axis.
func spans(kind world.Crossing) (all []world.Span) {
	from := world.Point{X: 8, Y: 8}
	for _, reach := range []world.Point{{X: 2}, {Y: 2}, {X: 7}, {Y: 7}} {
		all = append(all, world.Span{Kind: kind, From: from, To: from.Add(reach)})
	}
	return all
}

// drive yields the spots of a trip from a cell before a span to a cell beyond.
func drive(span world.Span) (spots []iso.Ground) {
	const perCell = 25
	from, to := iso.Centre(image.Point(span.From.Sub(span.Step()))), iso.Centre(image.Point(span.To.Add(span.Step())))
	steps := perCell * (span.Length() + 3)
	for i := range steps + 1 {
		spots = append(spots, from.Towards(to, float64(i)/float64(steps)))
	}
	return spots
}

func TestEveryCrossingAndStageHasItsOwnPicturesAndNoneInTheFog(t *testing.T) {
	p, _ := playtest.New(t, 1, world.MinSize)
	var looks [][]skin.Name
	check := func(s *stage) {
		s.frame()
		if slices.ContainsFunc(looks, func(look []skin.Name) bool { return slices.Equal(look, s.names()) }) {
			t.Errorf("%v %v looks like another: %v", s.spans, s.works, s.names())
		}
		looks = append(looks, s.names())
		for _, prop := range s.props {
			if !p.Skin.Has(prop.Sprite.Name) || prop.Frame >= prop.Sprite.FrameCount() {
				t.Errorf("the skin has no frame %d of %s", prop.Frame, prop.Sprite.Name)
			}
		}
		s.foggy = true
		if s.frame(); len(s.props) > 0 {
			t.Errorf("%v shows in the fog", s.names())
		}
	}
	for kind := world.Ford; kind < world.CrossingCount; kind++ {
		check(newStage(p.Atlas, spans(kind)[3]))
	}
	for _, kind := range work.Kinds() {
		for i, worked := range []int{0, 1, 9} {
			s, span := newStage(p.Atlas), spans(kind)[i]
			s.works = []work.Work{{Span: span, Yard: span.To, Hours: 10, Worked: worked}}
			if kind != world.Tunnel || i > 0 {
				check(s) // a tunnel is staked out as a ferry is
			}
		}
	}
}

func TestAVehicleClimbsABridgeSmoothlyAndVanishesInATunnel(t *testing.T) {
	p, _ := playtest.New(t, 1, world.MinSize)
	for _, span := range slices.Concat(spans(world.Bridge), spans(world.Tunnel)) {
		s, before := newStage(p.Atlas, span), crossings.Ride{}
		for _, at := range drive(span) {
			ride := s.frame(at)
			if math.Abs(ride.Lift-before.Lift) > 2 || math.Abs(float64(ride.Fade-before.Fade)) > .2 {
				t.Fatalf("%v: at %v it jumps from %+v to %+v", span, at, before, ride)
			}
			carried := span.Kind == world.Bridge && ride.Lift > 19 || span.Kind == world.Tunnel && ride.Fade > .99
			if before = ride; span.Area().Contains(world.Point(at.Cell())) && !carried {
				t.Fatalf("%v: at %v it rides %+v", span, at, ride)
			}
		}
		if before != (crossings.Ride{}) {
			t.Errorf("%v: beyond it, it still rides %+v", span, before)
		}
	}
}

func TestAVehicleOnTheWaterHasTheOneBoatUnderIt(t *testing.T) {
	p, _ := playtest.New(t, 1, world.MinSize)
	for _, span := range spans(world.PublicFerry) {
		s := newStage(p.Atlas, span)
		for _, at := range slices.Concat(drive(span), drive(span)) { // the second time, the boat is on the wrong side
			s.frame(at)
			boats := slices.DeleteFunc(s.props, func(p iso.Prop) bool { return p.Sprite.Name != "crossings/ferry" })
			afloat := span.Area().Contains(world.Point(at.Cell()))
			if len(boats) == 0 || afloat && (len(boats) != 1 || boats[0].Fade > .01 || boats[0].At.Distance(at) > .81) {
				t.Fatalf("%v: at %v the boats are %+v", span, at, boats)
			}
		}
	}
}
