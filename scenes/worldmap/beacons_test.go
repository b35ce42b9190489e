package worldmap

import (
	"image"
	"testing"

	"zooroute/scenes/panels/trade"
	"zooroute/ui/input"
	"zooroute/ui/iso"
)

func TestABeaconLeadsToARumourOutOfSight(t *testing.T) {
	r := newRig(t, 1)
	heard := r.Game.Rumours()[0]
	r.lookAt(iso.Ground{X: 5, Y: 5}, 1)
	if len(r.beacons) != 1 {
		t.Fatalf("%d beacons for one rumour", len(r.beacons))
	}
	at := r.beacons[0].head.Round()
	r.send(input.State{Pointer: at, PressAt: at, Pressed: true, Down: true}, 1)
	r.send(input.State{Pointer: at, PressAt: at, Released: true, Clicked: true}, 1)
	r.hover(image.Point{}, 180)
	low, high := r.HUD.Clearing(r.Camera)
	pin, inView := r.onScreen(heard.Cell).Round(), image.Rectangle{low.Round(), high.Round()}
	if r.HUD.Showing() != (trade.Rumour{Rumour: heard.ID}) || !pin.In(inView) {
		t.Errorf("the click opened %#v, with the pin at %v", r.HUD.Showing(), pin)
	}
	r.HUD.Close()
	if r.hover(image.Point{}, 1); len(r.beacons) != 0 {
		t.Error("a beacon points at a pin in view")
	}
}
