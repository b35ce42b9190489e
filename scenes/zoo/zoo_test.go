package zoo

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/scenes/hud"
	"zooroute/scenes/panels"
	"zooroute/scenes/panels/zoo"
	"zooroute/scenes/play"
	"zooroute/scenes/play/playtest"
	"zooroute/scenes/sky"
	"zooroute/scenes/worldmap/terrain"
	"zooroute/scenes/zoo/plan"
	"zooroute/ui"
	"zooroute/ui/input"
	"zooroute/ui/iso"
	"zooroute/world"
)

// rig drives the zoo with made-up input. The real input is tested end to end.
type rig struct {
	*Zoo
	t      *testing.T
	game   *game.Game
	screen play.Screen
	frame  *ebiten.Image
}

// zooOnly is a stage with no map to switch to.
type zooOnly struct{ panels.Stage }

func (zooOnly) InZoo() bool { return true }

func newRig(t *testing.T, minutes int) *rig {
	t.Helper()
	p, g := playtest.New(t, 1, world.DefaultSize)
	autoplay.Balanced.Run(g, minutes, nil)
	land, err := terrain.Bake(p.Game.Land(), terrain.Looks{}, func() {}).Finish(p.Skin, ebiten.NewImage(1, 1))
	if err != nil {
		t.Fatal(err)
	}
	z, err := New(p, hud.New(p, zooOnly{}), land)
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{z, t, g, play.Screen{Size: image.Pt(1280, 720), Density: 1}, ebiten.NewImage(1280, 720)}
	r.send(input.State{}, 1)
	r.Draw(r.frame)
	return r
}

func (r *rig) send(in input.State, times int) {
	in.Pinch = 1
	for range times {
		r.Play.Update()
		r.Update(&in, r.screen)
	}
}

func (r *rig) clickAt(at image.Point) {
	r.send(input.State{Pointer: at, PressAt: at, Hovering: true, Pressed: true, Down: true}, 1)
	r.send(input.State{Pointer: at, PressAt: at, Hovering: true, Released: true, Clicked: true}, 1)
	r.send(input.State{}, 30)
}

func (r *rig) press(id ui.ID) {
	r.t.Helper()
	box, ok := r.root.Find(id)
	if !ok {
		r.t.Fatalf("no widget %q", id)
	}
	r.clickAt(box.Min.Add(box.Max).Div(2))
}

func TestEveryAnimalStaysWhereItBelongs(t *testing.T) {
	r := newRig(t, 12)
	places := map[fauna.Place]bool{}
	for range 1500 {
		for range 4 {
			autoplay.Balanced.Step(r.game)
		}
		r.send(input.State{}, 2)
		if len(r.herd) != len(r.game.Player().Animals) {
			t.Fatalf("%d animals are shown, of %d", len(r.herd), len(r.game.Player().Animals))
		}
		for _, a := range r.game.Player().Animals {
			at := r.herd.find(a.ID).at
			pen := slices.IndexFunc(r.census.pens, func(pen game.Enclosure) bool { return slices.Contains(pen.Animals, a) })
			home := map[fauna.Place]plan.Area{fauna.InNursery: plan.NurseryYard(), fauna.AtReception: plan.Doorstep()}[a.Place]
			if pen >= 0 && r.park.Pens[pen] == r.Game.Rules().Bestiary.Of(a).Habitat {
				home = plan.Fence(pen)
			}
			if places[a.Place] = true; !home.Grown(1e-9).Contains(at) {
				t.Fatalf("%+v is at %.2f, outside %.2f", a, at, home)
			}
		}
	}
	if len(places) != 3 {
		t.Errorf("the game only had animals in %v", places)
	}
}

func TestHabitatsKeepTheirPlaces(t *testing.T) {
	pens := func(habitats string) (pens []game.Enclosure) {
		for h := range strings.SplitSeq(habitats, ",") {
			pens = append(pens, game.Enclosure{Habitat: fauna.Habitat(h)})
		}
		return pens
	}
	for _, c := range [][3]string{ // before, as the game lists them, as shown
		{"polar,jungle,desert", "jungle,desert,", ",jungle,desert"},
		{",jungle,desert", "desert,forest,jungle,", "forest,jungle,desert,"},
		{"polar,jungle", "jungle,jungle,polar", "polar,jungle,jungle"},
		{"polar,jungle,desert", "desert,", "desert,"},
	} {
		got := keepPlaces(pens(c[1]), pens(c[0]))
		if !slices.EqualFunc(got, pens(c[2]), func(a, b game.Enclosure) bool { return a.Habitat == b.Habitat }) {
			t.Errorf("%q after %q gave %v, want %q", c[1], c[0], got, c[2])
		}
	}
}

func TestThePlotBuildsAnEnclosure(t *testing.T) {
	r := newRig(t, 0)
	at, _ := r.spot(plan.Thing{Kind: plan.PenPlot})
	r.clickAt(r.Camera.ToScreen(at.Moved(.9, .9)).Round())
	r.press("plot.build")
	if next, _ := r.spot(plan.Thing{Kind: plan.PenPlot}); len(r.park.Pens) != 3 || next == at || r.HUD.Showing() != nil {
		t.Errorf("%d pens, the plot went from %v to %v, and the panel is %v", len(r.park.Pens), at, next, r.HUD.Showing())
	}
}

func TestAClickOpensAnAnimalsCardAndAnotherPetsIt(t *testing.T) {
	r := newRig(t, 0)
	r.SetSpeed(play.Paused)
	strokes, id := playtest.Collect[event.AnimalPetted](r.Play), r.herd[1].ID
	for want := range 2 {
		r.Draw(r.frame)
		box := r.AnimalBounds(id)
		r.clickAt(box.Min.Add(box.Max).Div(2))
		if r.HUD.Showing() != (zoo.Animal{Animal: id}) || len(*strokes) != want {
			t.Fatalf("after click %d the panel is %v, with %d strokes", want+1, r.HUD.Showing(), len(*strokes))
		}
	}
}

func TestAnimalsSleepAtNightAndWakeToBePetted(t *testing.T) {
	r := newRig(t, 0)
	r.AtHour = new(sky.Hour(1))
	r.send(input.State{}, 10*play.UpdatesPerSecond)
	b := r.herd[0]
	if !b.asleep() {
		t.Fatal("an animal is awake at night")
	}
	r.Do(game.Pet{Animal: b.ID})
	r.send(input.State{}, 10)
	if b.asleep() || b.prop(r.cast, 0).Offset.Y >= 0 || !r.herd[1].asleep() {
		t.Error("petting should make one animal jump, and leave the other asleep")
	}
}

func TestABirthIsCelebratedAndTheBabyFollowsItsMother(t *testing.T) {
	r := newRig(t, 0)
	births := playtest.Collect[event.AnimalBorn](r.Play)
	for len(*births) == 0 {
		autoplay.Balanced.Step(r.game)
		r.Play.Update()
	}
	born := (*births)[0].Animal
	r.news = r.news[slices.IndexFunc(r.news, func(n news) bool { return n.animal == born.ID }):]
	r.SetSpeed(play.Paused)
	r.send(input.State{}, 1)
	if !strings.Contains(r.banner.text, born.Name) {
		t.Errorf("the banner for %s reads %q", born.Name, r.banner.text)
	}
	baby, apart := r.herd.find(born.ID), 0.
	if baby.parent == nil || baby.parent.Species != born.Species {
		t.Fatalf("the baby follows %+v", baby.parent)
	}
	r.AtHour = new(sky.Hour(12)) // at night they sleep where they stand
	const updates = 6000
	for range updates {
		r.updateHerd(play.UpdateSeconds)
		apart += baby.at.Distance(baby.parent.at) / updates
	}
	if apart > .85 {
		t.Errorf("the baby is %.2f cells from its parent on average", apart)
	}
}

func TestTheViewNeverLeavesTheWoods(t *testing.T) {
	r := newRig(t, 0)
	low, high := plan.View()
	for _, size := range []image.Point{{1280, 720}, {390, 700}, {3840, 1080}} {
		r.screen.Size = size
		for _, in := range []input.State{{Pan: image.Pt(1, 1)}, {Wheel: -1}, {Pan: image.Pt(-1, -1)}, {Wheel: 1}} {
			in.Pointer = size.Div(2)
			r.send(in, 300)
			from, to := r.Camera.ToGround(iso.Vec{}).Project(), r.Camera.ToGround(iso.VecOf(size)).Project()
			if worst := max(low.X-from.X, low.Y-from.Y, to.X-high.X, to.Y-high.Y); worst > 4 {
				t.Errorf("at %v the view goes %.0f pixels too far", size, worst)
			}
		}
	}
}

func TestASteadyFrameDoesNotAllocate(t *testing.T) {
	r := newRig(t, 12)
	r.AtHour = new(sky.Hour(20.5))
	idle := &input.State{Pinch: 1}
	frame := func() {
		r.Update(idle, r.screen)
		r.updateHerd(1)
		r.crowd.update(r.park, r.crowdSize(), 1)
		r.place()
	}
	for range 500 {
		frame()
	}
	if allocations := testing.AllocsPerRun(200, frame); allocations > 0 {
		t.Errorf("%v allocations a frame", allocations)
	}
}

func TestNothingIsBlownUpInTheFirstFrame(t *testing.T) {
	r := newRig(t, 0)
	for p := range r.stage.Props() {
		if p.Sprite.Extent().X*p.Size > 1000 {
			t.Errorf("%s is drawn at %.0f times its size", p.Sprite.Name, p.Size)
		}
	}
}
