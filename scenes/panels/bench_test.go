package panels_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"zooroute/assets/lang"
	"zooroute/assets/pack"
	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/game/park"
	"zooroute/scenes/packs"
	"zooroute/scenes/panels"
	"zooroute/scenes/panels/album"
	"zooroute/scenes/panels/building"
	"zooroute/scenes/panels/career"
	"zooroute/scenes/panels/fairground"
	"zooroute/scenes/panels/happenings"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/panels/system"
	"zooroute/scenes/panels/trade"
	"zooroute/scenes/panels/waiting"
	"zooroute/scenes/panels/works"
	"zooroute/scenes/panels/zoo"
	"zooroute/scenes/play"
	"zooroute/scenes/play/playtest"
	"zooroute/ui"
	"zooroute/ui/input"
	"zooroute/world"
)

// bench is the panels on their own, with a stage that only notes what it is asked.
type bench struct {
	*panels.Panels
	t      *testing.T
	play   *play.Play
	game   *game.Game
	root   *ui.Root
	screen image.Point
	inZoo  bool
}

func (b *bench) ShowZoo()                     { b.inZoo = true }
func (b *bench) ShowMap()                     { b.inZoo = false }
func (b *bench) InZoo() bool                  { return b.inZoo }
func (*bench) FollowAnimal(fauna.AnimalID)    {}
func (*bench) VisitFormerPark()               {}
func (*bench) VisitZoo(world.SiteIndex)       {}
func (*bench) FlyTo(world.Point)              {}
func (*bench) DepotUnder(at image.Point) bool { return at.X < 100 }

func newBench(t *testing.T) *bench {
	_, g := playtest.New(t, 1, world.DefaultSize)
	return benchOn(t, g)
}

func benchOn(t *testing.T, g *game.Game) *bench {
	b := &bench{t: t, play: playtest.Of(t, g), game: g, screen: image.Pt(1280, 2400)} // tall, so that little scrolls
	b.play.Packs = &packs.Library{State: packs.State{Listed: []packs.Listed{
		{Entry: packs.Entry{ID: packs.Example}},
		{Entry: packs.Entry{ID: packs.Pixel}, On: true, Covered: []pack.Conflict{
			{With: "Okapi", Things: []string{"animals/zebra", "icons/coin", "nature/oak"}},
		}},
		{Entry: packs.Entry{ID: "/okapi", Name: "Okapi", Holds: pack.Contents{Species: 1}}, On: true, Folder: "/okapi"},
	}}}
	b.Panels = panels.New(b.play, b)
	b.root = ui.NewRoot(b.play.Theme, ui.Stack(b.Node()))
	return b
}

// edited is a bench on a copy of this one's game, with its state changed.
func (b *bench) edited(change func(state *game.State)) *bench {
	b.t.Helper()
	snapshot := b.game.Snapshot()
	change(&snapshot.State)
	g, err := game.Restore(b.game.Rules(), snapshot)
	if err != nil {
		b.t.Fatal(err)
	}
	return benchOn(b.t, g)
}

// adopt adds an animal to the player's zoo in a state being edited.
func adopt(state *game.State, a fauna.Animal) fauna.Animal {
	state.LastID++
	a.ID = fauna.AnimalID(state.LastID)
	state.Zoos[0].Animals = append(state.Zoos[0].Animals, a)
	return a
}

func (b *bench) change(edit func(*play.Settings)) {
	b.t.Helper()
	settings := b.play.Settings()
	edit(&settings)
	if err := b.play.Apply(settings); err != nil {
		b.t.Fatal(err)
	}
}

func (b *bench) speak(code lang.Code) { b.change(func(s *play.Settings) { s.Language = code }) }

func (b *bench) feed(in input.State) {
	in.Pinch, in.Hovering = 1, true
	b.Update(play.Screen{Size: b.screen, Density: 1}, b.root)
	b.root.Update(&in, b.screen, b.Scale)
}

func (b *bench) settle() {
	for range ui.SteadyTicks + 2 {
		b.feed(input.State{})
	}
}

func (b *bench) show(p kit.Panel) {
	b.Open(p)
	b.settle()
}

func (b *bench) centre(id ui.ID) image.Point {
	b.t.Helper()
	b.settle()
	box, ok := b.root.Find(id)
	if !ok {
		b.t.Fatalf("no widget %q among %v:\n%s", id, b.ids(""), b.words())
	}
	return box.Min.Add(box.Max).Div(2)
}

func (b *bench) press(id ui.ID) {
	b.t.Helper()
	at := b.centre(id)
	b.feed(input.State{Pointer: at, PressAt: at, Pressed: true, Down: true})
	b.feed(input.State{Pointer: at, PressAt: at, Released: true, Clicked: true})
}

// ids lists the widgets whose IDs have a prefix, from the top.
func (b *bench) ids(prefix string) (ids []ui.ID) {
	b.root.Visit(func(id ui.ID, _ string, _ image.Rectangle) {
		if id != "" && strings.HasPrefix(string(id), prefix) {
			ids = append(ids, id)
		}
	})
	return ids
}

func (b *bench) pressFirst(prefix string) {
	b.t.Helper()
	b.settle()
	b.press(append(b.ids(prefix), ui.ID(prefix))[0])
}

func (b *bench) words() string {
	var all []string
	b.root.Visit(func(_ ui.ID, text string, _ image.Rectangle) { all = append(all, text) })
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), "\n")
}

func (b *bench) wantWords(phrases ...string) {
	b.t.Helper()
	b.settle()
	for _, phrase := range phrases {
		if !strings.Contains(b.words(), phrase) {
			b.t.Errorf("%q is not among:\n%s", phrase, b.words())
		}
	}
}

func (b *bench) run(seconds int) {
	for range seconds * play.UpdatesPerSecond {
		b.play.Update()
	}
}

// every lists each panel, in its main states.
func (b *bench) every() []kit.Panel {
	animal := b.game.Player().Animals[0]
	all := []kit.Panel{
		trade.Depot{}, trade.Expansion{}, waiting.List{Towns: true},
		trade.Sale{Animal: animal.ID}, trade.Rumour{Rumour: -1},
		trade.Land{Cell: b.game.Site(1).Gate}, trade.Market{Filter: trade.Filter{MateFor: animal.ID}},
		zoo.Home{}, zoo.Nursery{}, zoo.Animal{Animal: animal.ID}, zoo.Rehome{Animal: animal.ID},
		zoo.Arrange{}, zoo.Arrange{Shop: true}, zoo.Barn{}, zoo.Rating{}, zoo.Plot{Plot: 25}, zoo.Trail{},
		building.Palette{LikedBy: animal.Species}, building.Palette{Search: "o"}, building.Palette{Search: "zzz"},
		album.Book{}, album.Book{Chapter: album.NearlyDone}, album.SetPage{Set: "starry_night"},
		album.SpeciesPage{Species: animal.Species, Look: fauna.Look{Colour: fauna.Midnight, Pattern: fauna.Dipped}},
		system.Journal{}, system.Settings{}, system.Help{}, system.Packs{}, system.NewStarter(b.play.Catalog),
		works.Tool{}, waiting.List{}, waiting.List{All: true}, waiting.Surplus{},
		fairground.Floats{}, happenings.Card{}, &system.News{ShowPark: func() {}},
	}
	all = append(all, b.linePanels()...)
	all = append(all, b.nurseryPanels()...)
	for _, class := range park.Classes() {
		if class != park.Service {
			all = append(all, building.Palette{Class: class})
		}
	}
	layout := b.game.Park(b.game.Player())
	for _, pen := range layout.Pens()[:2] {
		all = append(all, zoo.Pen{Pen: pen.ID})
	}
	shown := map[park.Class]bool{}
	for piece := range layout.Pieces() {
		if kind, _ := layout.Rules().Kind(piece.Kind); !shown[kind.Class] {
			all, shown[kind.Class] = append(all, zoo.Piece{Piece: piece.ID}), true
		}
	}
	for page := career.JourneyPage; page <= career.FreshStartPage; page++ {
		all = append(all, career.Office{Page: page})
	}
	for c := world.BabiesForSale; c <= world.Cities; c++ {
		all = append(all, trade.CounterPanel(c))
	}
	for _, site := range b.game.World().Sites()[1:5] {
		all = append(all, trade.Site{Index: site.Index})
	}
	all = append(all, b.mayorPanels()...)
	for _, r := range b.game.Rumours() {
		all = append(all, trade.Rumour{Rumour: r.ID})
	}
	all = append(all, b.wildsPanels()...)
	all = append(all, b.aimPanels()...)
	for _, r := range b.game.Requests() {
		all = append(all, trade.Delivery{Request: r.ID})
	}
	return all
}
