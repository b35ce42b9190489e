package worldmap

import (
	"testing"

	"zooroute/game/event"
	"zooroute/scenes/panels/trade"
	"zooroute/scenes/worldmap/scenery"
	"zooroute/ui/input"
	"zooroute/world"
)

func (r *rig) openAtlas() {
	r.lookAt(r.Camera.Target(), .12)
	r.send(input.State{}, atlasFade)
	r.Draw(r.frame)
}

func TestATownOfTheAtlasRaisesItsPinAndOpens(t *testing.T) {
	r := newRig(t, 1)
	r.openAtlas()
	city, spots := r.Game.FoundSites(world.City)[0], 0
	if r.marker(city.Gate).size != 0 || r.marker(r.Game.Site(world.Home).Gate).size == 0 {
		t.Error("at rest, the zoo should have a pin and the town only its picture")
	}
	for spot := range r.far.atlas.Spots(r.Camera) {
		thing, _ := r.pick(spot.Area.Min.Add(spot.Area.Max).Div(2))
		if spot.Thing == scenery.SiteThing(city.Index) {
			if spots++; thing != spot.Thing {
				t.Errorf("%v picks %v", spot, thing)
			}
		}
	}
	if spots != 2 {
		t.Fatalf("the town has %d spots, want its picture and its name", spots)
	}
	at := r.Camera.ToScreen(scenery.Heart(city)).Round()
	r.hover(at, 2)
	if k := r.marker(city.Gate); k.state != event.MarkerHighlighted || k.size == 0 {
		t.Errorf("hovered, its marker is %+v", k)
	}
	r.clickAt(at)
	if panel, ok := r.HUD.Showing().(trade.Site); !ok || panel.Index != city.Index {
		t.Errorf("a click opened %v", r.HUD.Showing())
	}
}

func TestTheAtlasGivesWayToAnOverlayOfCells(t *testing.T) {
	r := newRig(t, 1)
	offered := func() bool {
		r.send(input.State{}, atlasFade)
		_, found := r.root.Find("atlas.save")
		return found && r.atlasShare() == 1
	}
	if offered() {
		t.Error("the atlas shows close up")
	}
	if r.openAtlas(); !offered() {
		t.Error("the atlas does not show far out")
	}
	if r.SetOverlay(TrafficOverlay); offered() || r.atlasShare() != 0 {
		t.Error("the atlas hides the traffic")
	}
}
