package worldmap

import (
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/game"
	"zooroute/game/fleet"
	"zooroute/game/line"
	"zooroute/scenes/panels/lines"
	"zooroute/scenes/panels/trade"
	"zooroute/scenes/worldmap/scenery"
	"zooroute/ui/input"
	"zooroute/world"
)

// aside looks at the middle of a path, and finds a cell near it that is off the path.
func (r *rig) aside(path []world.Point) (on, off world.Point) {
	r.t.Helper()
	on = path[len(path)/2]
	r.lookAt(scenery.Centre(on), .6)
	for _, step := range fleet.Steps() {
		off = on.Add(step).Add(step)
		if r.world.Explored(off) && r.world.Drivable(off) && !slices.Contains(path, off) {
			return on, off
		}
	}
	r.t.Fatalf("there is no room beside %v", on)
	return on, off
}

// drag reports whether the label showed on the way.
func (r *rig) drag(from, to world.Point, finger bool) (labelled bool) {
	start, end := r.onScreen(from).Round(), r.onScreen(to).Round()
	in := input.State{Pointer: start, PressAt: start, Touch: finger, Hovering: !finger, Pressed: true, Down: true}
	r.send(in, 1)
	in.Pointer, in.Pressed, in.Dragging, in.Drag = end, false, true, end.Sub(start)
	r.send(in, 1)
	in.Drag = image.Point{}
	r.send(in, 5)
	r.Draw(r.frame)
	_, labelled = r.root.Find("waypoint.label")
	in.Down, in.Released = false, true
	r.send(in, 1)
	r.send(input.State{}, 3)
	return labelled
}

func TestAPreviewIsDraggedAndTheTripFollowsIt(t *testing.T) {
	for _, finger := range []bool{false, true} {
		r := newRig(t, 1)
		r.HUD.Open(trade.Land{Cell: r.Game.FoundSites(world.City)[0].Gate})
		r.send(input.State{}, 2)
		q, _ := r.HUD.Trade.Preview.Quote()
		on, off := r.aside(q.Out.Path)
		view := r.Camera.Target()
		if !r.drag(on, off, finger) || r.Camera.Target() != view {
			t.Errorf("finger %v: the drag had no label, or moved the map", finger)
		}
		r.press("send")
		if via := r.Game.Waypoint(1); via != fleet.By(off) {
			t.Errorf("finger %v: the truck left by %v, not %v", finger, via, off)
		}
	}
}

func TestATruckIsSteeredOnTheRoad(t *testing.T) {
	r := newRig(t, 1)
	r.Do(game.SendTruck{To: r.Game.FoundSites(world.City)[0].Gate})
	for _, finger := range []bool{true, false} {
		on, off := r.aside(r.Game.Route(1))
		view := r.Camera.Target()
		if r.drag(on, off, finger); r.Game.Waypoint(1).Set || r.Camera.Target() == view {
			t.Errorf("finger %v: with no panel open, a drag did not just move the map", finger)
		}
	}
	r.HUD.Open(trade.Depot{})
	on, off := r.aside(r.Game.Route(1))
	if r.drag(on, off, false); r.Game.Waypoint(1) != fleet.By(off) {
		t.Fatalf("the truck goes by %v, not %v", r.Game.Waypoint(1), off)
	}
	if r.clickAt(r.flagAt(off).Round()); r.Game.Waypoint(1).Set || r.HUD.Showing() != (trade.Depot{}) {
		t.Errorf("a click on the flag left %v, and opened %v", r.Game.Waypoint(1), r.HUD.Showing())
	}
}

func TestADraftTakesItsStopsAndWaypointsFromTheMap(t *testing.T) {
	r := newRig(t, 1)
	gate := r.Game.FoundSites(world.City)[0].Gate
	r.HUD.Open(lines.DraftOf(game.RunLine{Line: 1}))
	r.clickAt(r.aim(gate))
	focus := r.HUD.Lines.Focus()
	if !focus.Round.Equal(line.To(gate)) {
		t.Fatalf("a click on the town gave %v", focus.Round)
	}
	on, off := r.aside(focus.Quote.Ways[0])
	r.drag(on, off, false)
	if focus = r.HUD.Lines.Focus(); !slices.Contains(focus.Quote.Ways[1], off) {
		t.Errorf("the way back is %v, and misses %v", focus.Quote.Ways[1], off)
	}
}

func (r *rig) key(key ebiten.Key) {
	r.send(input.State{Keys: []ebiten.Key{key}}, 1)
	r.send(input.State{}, 3)
}

func (r *rig) tap(at image.Point) {
	r.send(input.State{Pointer: at, PressAt: at, Touch: true, Fingers: 1, Pressed: true, Down: true}, 1)
	r.send(input.State{Pointer: at, PressAt: at, Touch: true, Released: true, Clicked: true}, 1)
	r.send(input.State{Pointer: at, Touch: true}, 3)
}

func TestATrucksRouteIsTakenByLingeringOnIt(t *testing.T) {
	r := newRig(t, 1)
	r.Do(game.SendTruck{To: r.Game.FoundSites(world.City)[0].Gate})
	on, off := r.aside(r.Game.Route(1))
	r.hover(r.onScreen(on).Round(), lingerUpdates+1)
	if r.drag(on, off, false); r.Game.Waypoint(1) != fleet.By(off) {
		t.Fatalf("by mouse, the truck goes by %v, not %v", r.Game.Waypoint(1), off)
	}
	r.Do(game.SteerTruck{Truck: 1})
	start, end := r.onScreen(on).Round(), r.onScreen(off).Round()
	r.send(input.State{Pointer: start, Touch: true, Pressed: true, Down: true}, 1)
	r.send(input.State{Pointer: start, Touch: true, Hovering: true, Down: true}, 1)
	r.send(input.State{Pointer: end, Touch: true, Dragging: true, Down: true}, 5)
	r.send(input.State{Pointer: end, Touch: true, Dragging: true, Released: true}, 1)
	if r.Game.Waypoint(1) != fleet.By(off) {
		t.Errorf("after a long press, the truck goes by %v, not %v", r.Game.Waypoint(1), off)
	}
}

func TestAWaypointIsSetByKeyboard(t *testing.T) {
	r := newRig(t, 1)
	panel := trade.Land{Cell: r.Game.FoundSites(world.City)[0].Gate}
	r.HUD.Open(panel)
	pickUp := func() world.Point {
		t.Helper()
		r.send(input.State{}, 30)
		r.root.Focus("waypoint")
		r.key(ebiten.KeyEnter)
		_, cell, _, inHand := r.HUD.Lines.Dragging()
		if !inHand {
			t.Fatalf("Enter picked up no flag, among:\n%s", r.words())
		}
		return cell
	}
	pickUp()
	if r.key(ebiten.KeyEscape); r.HUD.Lines.Carrying() || r.HUD.Showing() != panel {
		t.Fatalf("Esc kept the flag, or left %v open", r.HUD.Showing())
	}
	want := pickUp().Add(world.Point{X: 1, Y: 1})
	for _, key := range []ebiten.Key{ebiten.KeyArrowRight, ebiten.KeyArrowDown, ebiten.KeyEnter} {
		r.key(key)
	}
	if r.press("send"); r.Game.Waypoint(1) != fleet.By(want) {
		t.Errorf("the truck left by %v, not %v", r.Game.Waypoint(1), want)
	}
}

func TestAFlagIsSentByOneTapAndSetByAnother(t *testing.T) {
	r := newRig(t, 1)
	r.Do(game.SendTruck{To: r.Game.FoundSites(world.City)[0].Gate})
	r.HUD.Open(trade.Depot{})
	r.press("waypoint.truck.1")
	_, off := r.aside(r.Game.Route(1))
	r.HUD.Lines.DragTo(world.Point{})
	if r.key(ebiten.KeyEnter); !r.HUD.Lines.Carrying() {
		t.Fatal("the flag was let go in the fog")
	}
	if r.tap(r.onScreen(off).Round()); r.Game.Waypoint(1).Set || r.HUD.Showing() != (trade.Depot{}) {
		t.Fatalf("one tap gave %v, and opened %v", r.Game.Waypoint(1), r.HUD.Showing())
	}
	if r.tap(r.flagAt(off).Round()); r.Game.Waypoint(1) != fleet.By(off) {
		t.Errorf("the truck goes by %v, not %v", r.Game.Waypoint(1), off)
	}
	r.press("waypoint.truck.1")
	r.HUD.Close()
	if r.send(input.State{}, 1); r.HUD.Lines.Carrying() {
		t.Error("the flag outlasts its panel")
	}
}
