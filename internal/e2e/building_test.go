//go:build !js

package e2e_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/game"
	"zooroute/game/event"
	"zooroute/game/park"
	"zooroute/internal/e2e/driver"
	"zooroute/ui/iso"
)

// builder is a paused game in its park, with the places where a new one has room.
type builder struct {
	*driver.Game
	t       *testing.T
	lawn    park.Cell // the far corner of 4 × 4 bare cells
	paddock park.Cell // in the first pen
	pet     string    // the name of an animal there
}

func startBuilding(t *testing.T, o driver.Options) builder {
	o.Seed = seed
	b := builder{Game: host.Start(t, o), t: t}
	twin := b.Twin()
	v := twin.Park(twin.Player())
	b.paddock, b.pet = v.Pens()[0].Middle, twin.Player().Animals[0].Name
	b.lawn = lawnOf(twin)
	b.Type(" e")
	b.Settle()
	return b
}

// lawnOf is the far corner of the 4 × 4 bare cells that are nearest to the first pen.
func lawnOf(twin *game.Game) (lawn park.Cell) {
	v := twin.Park(twin.Player())
	paddock := v.Pens()[0].Middle
	taken := func(c park.Cell) bool { return v.Tile(c) != park.Tile{Owned: true} }
	for c := range park.Between(park.Cell{}, park.Cell{X: park.Side - 4, Y: park.Side - 4}).Cells() {
		square := slices.Collect(park.Between(c, c.Add(park.Cell{X: 3, Y: 3})).Cells())
		if !slices.ContainsFunc(square, taken) && c.Distance(paddock) < lawn.Distance(paddock) {
			lawn = c
		}
	}
	return lawn
}

// smallDesktop is the least window that has side panels, since drawing is most of a test's time.
func smallDesktop() image.Point { return image.Pt(900, 560) }

func (b builder) pixel(c park.Cell) image.Point {
	return b.Look().Park.ToScreen(iso.Centre(image.Point(c)))
}

func (b builder) onLawn(x, y int) image.Point { return b.pixel(b.lawn.Add(park.Cell{X: x, Y: y})) }

func (b builder) wantVerdict(phrase string) {
	b.t.Helper()
	if verdict := b.Text("build.verdict"); !strings.Contains(verdict, phrase) {
		b.t.Errorf("the ghost says %q, and nothing of %q", verdict, phrase)
	}
}

func (b builder) wantPens(cells ...int) {
	b.t.Helper()
	var built []int
	for _, e := range b.Events(event.PenBuilt{}.Name()) {
		built = append(built, driver.Payload[event.PenBuilt](e).Cells)
	}
	if !slices.Equal(built, cells) {
		b.t.Errorf("pens of %v cells were built, want %v", built, cells)
	}
}

func (b builder) wantOneHeart() {
	b.t.Helper()
	pieces, likes := b.Events(event.PiecePlaced{}.Name()), b.Events(event.LikeMet{}.Name())
	if len(pieces) != 1 || len(likes) != 1 || driver.Payload[event.LikeMet](likes[0]).Hearts != 1 {
		b.t.Errorf("placed %v, which met %v", pieces, likes)
	}
}

func TestBuildAPenAndWinAHeartByMouse(t *testing.T) {
	b := startBuilding(t, driver.Options{Window: smallDesktop()})
	coins := b.Text("coins")
	b.ClickWidget("build.open")
	b.ClickWidget("build.pen")
	b.ClickWidget("build.habitat.forest")
	b.Drag(b.onLawn(0, 0), b.onLawn(3, 2))
	b.wantPens(12)
	b.Settle()
	if b.ClickWidget("build.undo"); b.Text("coins") != coins {
		t.Errorf("%s coins became %s with the pen undone", coins, b.Text("coins"))
	}
	b.ClickWidget("build.redo")

	b.ClickWidget("build.pieces")
	b.ClickWidget("palette.liked")
	b.ClickWidget("piece.acacia")
	b.Hover(b.pixel(b.paddock))
	b.wantVerdict("+1 heart for " + b.pet)
	b.Screenshot("ghost")
	at := b.pixel(b.paddock)
	b.Click(at)
	b.Click(at.Add(image.Pt(3, 3))) // a double click buys one
	b.wantOneHeart()
}

func TestBuildAPenAndWinAHeartByTouch(t *testing.T) {
	b := startBuilding(t, driver.Options{Window: image.Pt(390, 700), Language: "fr"})
	clearing := image.Pt(175, 290)
	bring := func(c park.Cell) {
		for gap := clearing.Sub(b.pixel(c)); !near(gap, image.Point{}, 2); gap = clearing.Sub(b.pixel(c)) {
			from := b.pixel(c)
			b.Swipe(2, clearing, clearing.Add(image.Pt(min(max(gap.X, -150), 150), min(max(gap.Y, -150), 150))))
			if b.pixel(c) == from {
				t.Fatal("two fingers do not move the view")
			}
		}
	}
	b.TapWidget("build.open")
	b.TapWidget("build.pen")
	bring(b.lawn.Add(park.Cell{X: 1, Y: 1}))
	b.Swipe(1, b.onLawn(0, 0), b.onLawn(2, 2))
	b.Settle()
	b.TapWidget("build.nudge.right")
	b.wantVerdict("4\u00a0×\u00a03")
	b.Screenshot("pen")
	b.wantPens()
	b.TapWidget("build.confirm")
	b.wantPens(12)

	bring(b.paddock)
	b.TapWidget("build.pieces")
	if palette := b.Bounds("palette"); palette.Min.Y < 700/3 {
		t.Errorf("the palette covers %v", palette)
	}
	b.TapWidget("piece.acacia")
	b.Tap(b.pixel(b.paddock))
	b.Settle()
	b.wantVerdict("+1 cœur pour " + b.pet)
	b.Screenshot("ghost")
	confirm := driver.Middle(b.Bounds("build.confirm"))
	b.Tap(confirm)
	b.Tap(confirm) // a double tap buys one
	b.wantOneHeart()
}

func TestBuildAPenAndWinAHeartByKeyboard(t *testing.T) {
	b := startBuilding(t, driver.Options{Window: smallDesktop()})
	walk := func(x, y int) {
		for key, steps := range map[ebiten.Key]int{
			ebiten.KeyArrowRight: x, ebiten.KeyArrowLeft: -x, ebiten.KeyArrowDown: y, ebiten.KeyArrowUp: -y,
		} {
			for range steps {
				b.Key(key)
			}
		}
	}
	b.Type("f")
	const acrossThePark = 200 // updates for which a held arrow repeats
	b.Hold(ebiten.KeyArrowRight, acrossThePark)
	b.Hold(ebiten.KeyArrowDown, acrossThePark)
	walk(b.lawn.X-(park.Side-1), b.lawn.Y-(park.Side-1))
	b.Key(ebiten.KeyEnter)
	walk(3, 2)
	b.wantVerdict("4 × 3")
	b.Key(ebiten.KeyEnter)
	b.wantPens(12)

	b.Type("/")
	b.Settle()
	b.Type("acac")
	b.Key(ebiten.KeyEnter)
	walk(b.paddock.X-b.lawn.X-3, b.paddock.Y-b.lawn.Y-2)
	b.wantVerdict("+1 heart for " + b.pet)
	b.Key(ebiten.KeyEnter)
	b.wantOneHeart()

	for range 3 { // the palette, the tool, and building
		b.Key(ebiten.KeyEscape)
	}
	if b.Settle(); !b.Shows("tool.map") {
		t.Error("Esc does not put the tools away")
	}
}

func TestADoubleClickUndoesAndRedoesOnce(t *testing.T) {
	b := startBuilding(t, driver.Options{Window: smallDesktop()})
	b.ClickWidget("build.open")
	b.ClickWidget("build.path")
	b.Drag(b.onLawn(0, 0), b.onLawn(1, 0))
	b.Drag(b.onLawn(0, 2), b.onLawn(1, 2))
	b.Settle()
	wantSpent(t, b.Game, "a double click on undo", 1, func() { b.DoubleClick(b.Reach("build.undo")) })
	wantSpent(t, b.Game, "a second undo", 1, func() { b.ClickWidget("build.undo") })
	wantSpent(t, b.Game, "a double click on redo", 1, func() { b.DoubleClick(b.Reach("build.redo")) })
}
