package ui

import (
	"fmt"
	"image"
	"testing"

	"zooroute/ui/input"
)

func TestCapture(t *testing.T) {
	clicks, sounds := 0, 0
	count := func() { clicks++ }
	s := newStage(t,
		Panel(Button("go", "Go", count), Button("off", "No", count).Disabled(true)).Place(TopLeft),
		Pill(Label("Toast")).ID("toast").PassThrough().Place(Bottom))
	s.root.OnClick = func() { sounds++ }
	onMap := image.Pt(400, 300)

	expect(t, "button", s.click(s.centre("go")), Capture{Pointer: true, Hand: true})
	expect(t, "disabled button", s.click(s.centre("off")), Capture{Pointer: true})
	expect(t, "map", s.click(onMap), Capture{})
	expect(t, "toast", s.click(s.centre("toast")), Capture{})
	expect(t, "drag off a panel", s.drag(s.centre("go"), onMap, false).Pointer, true)
	expect(t, "drag from the map", s.drag(onMap, s.centre("go"), false).Pointer, false)
	s.drag(s.centre("go"), s.centre("go").Add(image.Pt(12, 0)), true)
	expect(t, "clicks", clicks, 1)
	expect(t, "sounds", sounds, 1)
}

func TestClickSurvivesARebuildAndNeverFallsThrough(t *testing.T) {
	open, frame := true, 0
	s := newStage(t, when(&open, func() *Node {
		return Watch(func() int { frame++; return frame }, func(int) *Node {
			return Window("w", "", "Shop", func() { open = false })
		})
	}))
	at := s.centre("w.close")
	s.tick(input.State{Pointer: at, Pressed: true, Down: true})
	expect(t, "captured", s.tick(input.State{Pointer: at, Released: true, Clicked: true}).Pointer, true)
	expect(t, "shown", s.shows("Shop"), false)
}

func TestModalBlocksWhatIsBeneath(t *testing.T) {
	s := newStage(t, Button("under", "Buy", func() { t.Error("clicked") }).Place(TopLeft), Modal(Panel()))
	expect(t, "capture", s.click(s.centre("under")), Capture{Pointer: true, Keyboard: true})
	expect(t, "focusable", s.root.Focus("under"), false)
}

func rows(t *testing.T) *Node {
	return List("list", 1000, 50, func(i int) *Node {
		return Button(ID(fmt.Sprint(i)), "Buy", func() { t.Error("scrolling bought something") })
	})
}

func TestScrolling(t *testing.T) {
	open := true
	s := newStage(t, when(&open, func() *Node { return rows(t) }))
	s.tick(input.State{Pointer: image.Pt(50, 50), Hovering: true, Wheel: -1})
	s.wait(40)
	s.root.Refresh()
	s.wait(1)
	expect(t, "after a notch and a rebuild", s.find("4").Min.Y, 200-wheelStep)

	s.drag(image.Pt(50, 300), image.Pt(50, 270), true)
	s.wait(200)
	expect(t, "a flick runs on", s.find("10").Min.Y < 500-wheelStep-30, true)

	s.drag(image.Pt(795, 20), image.Pt(795, 900), false)
	expect(t, "after dragging the bar", s.find("999").Max.Y, 600)
}

func TestSliderToggleAndCanvas(t *testing.T) {
	var value, x, y float64
	var on bool
	s := newStage(t, Column(
		Canvas(100, 100, nil).OnPoint(func(px, py float64) { x, y = px, py }),
		Slider("slider", 0.2, func(v float64) { value = v }),
		Toggle("toggle", false, func(v bool) { on = v })).Width(100))
	s.drag(image.Pt(5, 5), image.Pt(25, 500), true)
	expect(t, "point", [2]float64{x, y}, [2]float64{0.25, 1})
	s.click(s.centre("slider"))
	expect(t, "slider", value, 0.5)
	s.click(s.centre("toggle"))
	expect(t, "toggle", on, true)
}

func TestDrop(t *testing.T) {
	var dropped image.Point
	card := Card().ID("card").Width(50).Height(50).OnClick(func() { t.Error("clicked") })
	s := newStage(t, card.Draggable("lion", func(at image.Point) { dropped = at }))
	s.drag(s.centre("card"), image.Pt(400, 300), false)
	expect(t, "drop", dropped, image.Pt(400, 300))
}

func TestTipAndHover(t *testing.T) {
	entries := 0
	s := newStage(t, Button("b", "Buy", nil).Disabled(true).Tip("Too dear").OnHover(func() { entries++ }).Place(Center))
	over := input.State{Pointer: s.centre("b"), Hovering: true}
	s.hold(over, 3)
	expect(t, "tip at once", s.shows("Too dear"), false)
	s.hold(over, tipDelayTicks)
	expect(t, "tip after a while", s.shows("Too dear"), true)
	expect(t, "entries", entries, 1)
	s.wait(2)
	expect(t, "tip after leaving", s.shows("Too dear"), false)
	over.Touch, over.Down = true, true
	s.hold(over, 2)
	expect(t, "tip on long press", s.shows("Too dear"), true)
}

func TestAClickedControlShowsNoTipUntilThePointerComesBack(t *testing.T) {
	s := newStage(t, Button("b", "Open", func() {}).Tip("Opens it").Place(Center))
	s.wait(SteadyTicks)
	over := input.State{Pointer: s.centre("b"), PressAt: s.centre("b"), Hovering: true}
	press, release := over, over
	press.Pressed, press.Down, release.Released, release.Clicked = true, true, true, true
	s.hold(press, 1)
	s.hold(release, 1)
	s.hold(over, 2*tipDelayTicks)
	expect(t, "tip after a click", s.shows("Opens it"), false)
	s.wait(2)
	s.hold(over, 2*tipDelayTicks)
	expect(t, "tip after coming back", s.shows("Opens it"), true)
}
