package worldmap

import (
	"image"
	"slices"
	"testing"

	"zooroute/game"
	"zooroute/game/event"
	"zooroute/scenes/panels/trade"
	"zooroute/scenes/play/playtest"
	"zooroute/scenes/worldmap/scenery"
	"zooroute/ui/iso"
	"zooroute/world"
)

func TestEveryPartOfAThingSelectsIt(t *testing.T) {
	r := newRig(t, 1)
	expect := func(part string, at iso.Vec, want scenery.Thing) {
		t.Helper()
		if got, _ := r.pick(at.Round()); got != want {
			t.Errorf("%s picks %v, want %v", part, got, want)
		}
	}
	city := r.Game.Site(r.Game.Requests()[0].Site)
	r.aim(city.Gate)
	pin := r.marker(city.Gate)
	expect("a wish bubble", pin.head().Add(iso.Vec{X: 50, Y: -8}.Mul(pin.size)), pin.thing)
	expect("the end of a name", pin.foot.Add(iso.Vec{X: 25, Y: 22}), pin.thing)
	expect("the ground by a pin's neck", pin.foot.Add(iso.Vec{X: -17, Y: -18}.Mul(pin.size)), scenery.Thing{})

	goal, truck := r.openLand(), r.Game.Trucks()[0]
	r.Do(game.SendTruck{To: goal})
	for range 180 {
		r.Play.Update()
		r.Follow()
	}
	r.aim(goal)
	expect("the pin of a destination", r.marker(goal).head(), scenery.DestinationThing(goal))
	at := r.scenery.TruckAt(truck)
	r.lookAt(at, 1)
	expect("an arrival badge", r.Camera.ToScreen(at).Sub(iso.Vec{Y: 76}), scenery.TruckThing(truck))
	r.lookAt(at, scenery.FarZoom)
	expect("a far truck's disc", r.Camera.ToScreen(at).Add(iso.Vec{Y: 8}), scenery.TruckThing(truck))
}

func TestAnyTotalFitsItsSignboard(t *testing.T) {
	r := newRig(t, 1)
	for _, zoom := range []float64{signZoom, DefaultZoom, 2} {
		r.Camera.JumpTo(r.Camera.Target(), zoom)
		for _, count := range []int64{8, 88, 888, 8888} {
			total := r.Number(count)
			style, half := r.signStyle(total), signFor(total).total.X*zoom
			half += float64(r.Theme.LabelSize(total, 1, style).X) / 2
			if half > signWidth*zoom/2+1 || style.Size < 12*zoom {
				t.Errorf("at zoom %g, %s has size %g and ends %g from the middle", zoom, total, style.Size, half)
			}
		}
	}
}

func TestACounterIsAnnouncedEachTimeItComesIntoView(t *testing.T) {
	r := newRig(t, 1)
	cell, shown := r.world.CounterCell(world.Labs), playtest.Collect[event.MarkerShown](r.Play)
	for range 2 {
		r.lookAt(iso.Ground{X: 5, Y: 5}, 1)
		r.aim(cell)
		r.hover(image.Point{}, 20)
	}
	if own := slices.DeleteFunc(*shown, func(e event.MarkerShown) bool { return e.Point() != cell }); len(own) != 2 {
		t.Errorf("two visits announced %v", own)
	}
}

func TestATooltipKeepsOffTheOpenPanel(t *testing.T) {
	r := newRig(t, 1)
	r.HUD.Open(trade.Counter{Counter: world.Cities})
	r.hover(image.Point{}, 30)
	panel, _ := r.root.Find("counter")
	for y := panel.Min.Y; y < panel.Max.Y; y += 40 {
		r.hover(image.Pt(panel.Min.X-10, y), restUpdates+2)
		if tip, shown := r.root.Find("tooltip"); !shown || tip.Overlaps(panel) {
			t.Errorf("beside the panel %v, the tooltip is at %v", panel, tip)
		}
	}
	if panel.Empty() {
		t.Error("no panel is open")
	}
}
