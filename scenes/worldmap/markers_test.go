package worldmap

import (
	"cmp"
	"image"
	"image/color"
	"slices"
	"testing"

	"zooroute/game"
	"zooroute/game/event"
	"zooroute/scenes/play/playtest"
	"zooroute/scenes/words"
	"zooroute/scenes/worldmap/scenery"
	"zooroute/ui/input"
	"zooroute/ui/iso"
	"zooroute/world"
)

func (r *rig) marker(p world.Point) marker {
	r.t.Helper()
	for _, k := range r.markers.shown {
		if k.cell == p {
			return k
		}
	}
	r.t.Fatalf("no marker at %v", p)
	return marker{}
}

func TestAMarkerIsAnnouncedEachTimeItComesIntoView(t *testing.T) {
	r := newRig(t, 1)
	city := r.Game.FoundSites(world.City)[0]
	shown := playtest.Collect[event.MarkerShown](r.Play)
	for range 2 {
		r.lookAt(iso.Ground{X: 5, Y: 5}, 1)
		r.aim(city.Gate)
		r.hover(image.Point{}, 20)
	}
	count := 0
	for _, e := range *shown {
		if e.Point() == city.Gate {
			count++
		}
	}
	if count != 2 {
		t.Errorf("announced %d times in two visits", count)
	}
}

func TestMarkerStates(t *testing.T) {
	r := newRig(t, 1)
	city := r.Game.FoundSites(world.City)[0]
	at := r.aim(city.Gate)
	expect := func(want event.Marker) {
		t.Helper()
		if k := r.marker(city.Gate); k.state != want || k.colour != words.BiomeColour(city.Biome) {
			t.Errorf("marker is %s in %s, want %s in its biome's colour", k.state, k.colour, want)
		}
	}
	expect(event.MarkerNormal)
	r.hover(at, 2)
	expect(event.MarkerHighlighted)
	r.Do(game.SendTruck{To: city.Gate})
	r.hover(image.Point{}, 2)
	expect(event.MarkerRoute)
}

func TestFarOutPinsStandInForSitesAndSpritesStayFew(t *testing.T) {
	r := newRig(t, 1)
	r.game.RevealAll()
	r.lookAt(iso.Ground{X: 64, Y: 64}, r.Camera.MinZoom())
	if got, want := len(r.markers.shown), len(r.world.Sites())+len(r.Game.Rumours()); got != want {
		t.Errorf("%d pins for %d sites", got, want)
	}
	top := slices.MinFunc(r.markers.shown, func(a, b marker) int { return cmp.Compare(a.foot.Y, b.foot.Y) })
	if got, _ := r.pick(top.head().Round()); got != top.thing {
		t.Errorf("a click on a pin picked %v, want %v", got, top.thing)
	}
	if cells := r.world.Size() * r.world.Size(); r.stage.Len() > cells/8 {
		t.Errorf("%d sprites for %d cells", r.stage.Len(), cells)
	}
}

func TestTheMinimapFliesAndKeepsTheFog(t *testing.T) {
	r := newRig(t, 1)
	r.lookAt(iso.Ground{X: 5, Y: 5}, 1)
	r.press("minimap")
	open := r.world.OpenArea()
	middle := iso.Ground{X: float64(open.Min.X+open.Max.X) / 2, Y: float64(open.Min.Y+open.Max.Y) / 2}
	if off := r.Camera.Target().Distance(middle); off > 1 {
		t.Errorf("a click in the middle landed %.1f cells from the middle of the ring", off)
	}
	fog := color.RGBAModel.Convert(r.Skin.Color("minimap_fog"))
	for p := range open.Cells() {
		if hidden := r.minimap.pixels.At(p.X, p.Y) == fog; hidden == r.world.Explored(p) {
			t.Fatalf("cell %v: fog on the minimap is %v, explored is %v", p, hidden, r.world.Explored(p))
		}
	}
}

func TestFarOutPinsMakeRoomForEachOther(t *testing.T) {
	r := newRig(t, 1)
	r.game.RevealAll()
	r.screen.Size = image.Pt(390, 700)
	r.send(input.State{Pinch: 1}, 1)
	r.lookAt(r.Camera.Target(), r.Camera.MinZoom())
	other := func(k marker) bool { return k.thing.Kind != scenery.Site }
	sites := slices.DeleteFunc(slices.Clone(r.markers.shown), other)
	if len(sites) < 3 || len(sites) > 12 || sites[0].thing != scenery.SiteThing(world.Home) {
		t.Errorf("a phone shows %d pins of %d sites, and the zoo's must be one", len(sites), len(r.world.Sites()))
	}
}
