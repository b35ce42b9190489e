package panels

import (
	"fmt"
	"image"
	"regexp"
	"strings"
	"testing"

	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/goal"
	"zooroute/scenes/play"
	"zooroute/scenes/play/playtest"
	"zooroute/ui"
	"zooroute/ui/input"
	"zooroute/world"
)

// bench is a desk on its own, with a stage that only notes what it is asked.
type bench struct {
	*Desk
	t      *testing.T
	root   *ui.Root
	screen image.Point
	inZoo  bool
	flown  []world.Point
}

func (b *bench) ShowZoo()                 { b.inZoo = true }
func (b *bench) ShowMap()                 { b.inZoo = false }
func (b *bench) InZoo() bool              { return b.inZoo }
func (b *bench) FlyTo(p world.Point)      { b.flown = append(b.flown, p) }
func (b *bench) DepotUnder(x, _ int) bool { return x < 100 }

func newBench(t *testing.T) *bench {
	b := &bench{t: t, screen: image.Pt(1280, 2400)} // tall, so that nothing needs scrolling
	b.Desk = &Desk{Play: playtest.New(t, 1, world.DefaultSize), Stage: b}
	b.root = ui.NewRoot(b.Theme, ui.Stack(b.Node()))
	return b
}

func (b *bench) feed(in input.State) {
	in.Pinch, in.Hovering = 1, true
	b.root.Update(&in, b.screen, 1)
}

func (b *bench) settle() {
	for range 30 {
		b.feed(input.State{})
	}
}

func (b *bench) centre(id ui.ID) image.Point {
	b.t.Helper()
	b.settle()
	box, ok := b.root.Find(id)
	if !ok {
		b.t.Fatalf("no widget %q among:\n%s", id, b.words())
	}
	return box.Min.Add(box.Max).Div(2)
}

func (b *bench) press(id ui.ID) {
	b.t.Helper()
	at := b.centre(id)
	b.feed(input.State{Pointer: at, PressAt: at, Pressed: true, Down: true})
	b.feed(input.State{Pointer: at, PressAt: at, Released: true, Clicked: true})
}

func (b *bench) words() string {
	var all []string
	b.root.Visit(func(_ ui.ID, text string, _ image.Rectangle) { all = append(all, text) })
	return strings.Join(all, "\n")
}

func (b *bench) every() []Panel {
	animal := b.Game.Player().Animals[0]
	all := []Panel{
		Home{}, Depot{}, Expansion{}, Album{}, Journal{}, Settings{}, Help{}, Requests{}, Nursery{},
		Sale{animal.ID}, Animal{ID: animal.ID}, Land{b.Game.Site(1).Gate}, Rumour{-1},
	}
	for page := CareerPage; page <= FreshStartPage; page++ {
		all = append(all, Office{Page: page})
	}
	for c := world.BabiesForSale; c <= world.Cities; c++ {
		all = append(all, Counter{c})
	}
	for _, site := range b.Game.World().Sites()[1:5] {
		all = append(all, Site{site.Index})
	}
	for _, r := range b.Game.Rumours() {
		all = append(all, Rumour{r.ID})
	}
	return append(all, SpeciesPage{animal.Species})
}

// unworded finds a catalogue key or a placeholder that reached the screen.
var unworded = regexp.MustCompile(`[{}]|\b[a-z]+[._][a-z_.0-9]*[a-z0-9]\b`)

func TestEveryPanelIsWordedAndFitsInBothLanguages(t *testing.T) {
	b := newBench(t)
	for _, level := range []int{1, 8} {
		playtest.Until(t, b.Game, "the level", func() bool { return b.Game.Level().Number >= level })
		for _, code := range lang.Available() {
			settings := b.Settings()
			settings.Language = code
			if err := b.Apply(settings); err != nil {
				t.Fatal(err)
			}
			for _, b.screen = range []image.Point{{390, 700}, {1280, 2400}} {
				b.Narrow = b.screen.X < 800
				for _, panel := range b.every() {
					b.Open(panel)
					b.settle()
					where := fmt.Sprintf("%#v at level %d in %s on %v", panel, level, code, b.screen)
					if raw := unworded.FindString(b.words()); raw != "" {
						t.Errorf("%s shows %q", where, raw)
					}
					b.root.Visit(func(id ui.ID, text string, box image.Rectangle) {
						if !box.In(image.Rectangle{Max: b.screen}) {
							t.Errorf("%s: %q %q leaves the screen at %v", where, id, text, box)
						}
					})
				}
			}
		}
	}
}

func TestEveryMessageOfALongGameIsWorded(t *testing.T) {
	b := newBench(t)
	told := map[event.Name]bool{}
	autoplay.Balanced.Run(b.Game, 200, func(e event.Stamped) {
		if m, ok := b.Word(e.Event); ok {
			told[e.Name()] = true
			if raw := unworded.FindString(m.Text + " " + m.Fanfare); raw != "" || !b.Skin.Has(m.Icon) || m.Sound != "" && !b.Skin.Has(m.Sound) {
				t.Fatalf("%s gives %+v", e.Name(), m)
			}
		}
	})
	for _, e := range []event.Event{event.AnimalBorn{}, event.RequestFilled{}, event.SetCompleted{}, event.LevelReached{}, event.ZooReset{}, event.UpkeepPaid{}} {
		if !told[e.Name()] {
			t.Errorf("the player never heard of %s", e.Name())
		}
	}
}

func TestEveryGoalLeadsSomewhere(t *testing.T) {
	b := newBench(t)
	visited := map[goal.ID]bool{}
	playtest.Until(t, b.Game, "the first reset", func() bool {
		now := b.Game.Goal()
		visited[now.ID] = true
		b.Close()
		b.PursueGoal()
		b.settle()
		if b.Showing() == nil || b.words() == "" || strings.Contains(b.words(), b.Text("refusal.no_rumour")) {
			t.Errorf("goal %s opened %#v:\n%s", now.ID, b.Showing(), b.words())
		}
		return len(b.Game.Perks()) > 0
	})
	if len(visited) < 6 {
		t.Errorf("only saw the goals %v", visited)
	}
}

func TestDroppingAnAnimalOnTheDepotSellsIt(t *testing.T) {
	b := newBench(t)
	sold, animal := playtest.Collect[event.AnimalSold](b.Play), b.Game.Player().Animals[0]
	best := b.Game.Buyers(animal.ID)[0]
	b.Open(Depot{})
	from := b.centre(idOf("animal", animal.ID))
	depot := image.Pt(50, from.Y)
	b.feed(input.State{Pointer: from, PressAt: from, Pressed: true, Down: true})
	b.feed(input.State{Pointer: depot, PressAt: from, Down: true, Dragging: true, Drag: depot.Sub(from)})
	b.feed(input.State{Pointer: depot, PressAt: from, Released: true, Dragging: true})
	b.press("sell.0")
	for range 60 * play.UpdatesPerSecond {
		b.Update()
	}
	if len(*sold) != 1 || (*sold)[0].Animal.ID != animal.ID || (*sold)[0].Coins != best.Order.Price {
		t.Errorf("sold %+v, want %s for %d", *sold, animal.Name, best.Order.Price)
	}
}

func TestTheNurseryBreedsAndExplainsItsLock(t *testing.T) {
	b := newBench(t)
	b.Open(Nursery{})
	b.press("breed.0")
	if litters := b.Game.Player().Nursery.Litters; len(litters) != 0 || !strings.Contains(b.words(), "Unlocks at level") {
		t.Fatalf("at level 1 there are %d litters, and the panel says:\n%s", len(litters), b.words())
	}
	playtest.Until(t, b.Game, "a pair to breed", func() bool {
		for range b.Game.Rules().Calendar.Day() * calendar.Tick(b.Game.Rules().Nursery.BirthDays) {
			b.Game.Step()
		}
		forecasts := b.Game.Forecasts()
		return len(forecasts) > 0 && b.Game.Check(forecasts[0].Command()) == nil
	})
	mother := b.Game.Forecasts()[0].Female.ID
	b.press("breed.0")
	if a, _ := b.Game.Player().Animal(mother); a.Place != fauna.InNursery {
		t.Errorf("the mother is at %q", a.Place)
	}
}

func TestAFreshStartNeedsConfirmingAndTakesTheChosenPerk(t *testing.T) {
	b := newBench(t)
	// Playing on would make the scripted player take it, so the test stops just short and rewrites the need.
	playtest.Until(t, b.Game, "level 5", func() bool { return b.Game.Level().Number >= 5 })
	b.Game.Rules().Unlocks[game.FeatureReset] = 5
	perk := b.Game.ResetOffer().Perks[2].ID
	b.Open(Office{Page: FreshStartPage})
	b.press("perk.2")
	b.press("reset")
	if len(b.Game.Perks()) != 0 {
		t.Fatal("the zoo was reset before the confirmation")
	}
	b.press("reset.confirm")
	if got := b.Game.Perks(); len(got) != 1 || got[0] != perk || len(b.Game.Player().Animals) != 2 {
		t.Errorf("perks %v and %d animals, want %s and a pair", got, len(b.Game.Player().Animals), perk)
	}
}

func TestASiteStaysOpenAndKeepsItsLinesInPlace(t *testing.T) {
	b := newBench(t)
	city, ordered := b.Game.FoundSites(world.City)[0], playtest.Collect[event.AnimalOrdered](b.Play)
	b.Open(Site{city.Index})
	b.press("order.0")
	b.settle()
	if _, again := b.root.Find("order.0"); again || len(*ordered) != 1 || !strings.Contains(b.words(), "Ordered") {
		t.Errorf("after %d orders the panel reads:\n%s", len(*ordered), b.words())
	}
	b.centre("order.1")
}
