package worldmap

import (
	"cmp"
	"fmt"
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"

	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/market"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/panels/trade"
	"zooroute/scenes/play/playtest"
	"zooroute/scenes/worldmap/scenery"
	"zooroute/ui"
	"zooroute/ui/iso"
	"zooroute/world"
)

func TestHoverFiresOncePerCellAndLeavesTheGameAlone(t *testing.T) {
	r := newRig(t, 1)
	hovers, hash, cell := playtest.Collect[event.CellHovered](r.Play), r.game.Hash(), r.openLand()
	at := r.aim(cell)
	r.hover(at, 5)
	r.hover(at.Add(image.Pt(3, 0)), 5)
	r.hover(at.Add(image.Pt(iso.CellWidth/2, iso.CellHeight/2)), 5)
	want := []event.CellHovered{{Cell: event.Cell(cell)}, {Cell: event.Cell{X: cell.X + 1, Y: cell.Y}}}
	if !reflect.DeepEqual(*hovers, want) {
		t.Errorf("events = %v, want %v", *hovers, want)
	}
	if r.game.Hash() != hash {
		t.Error("hovering changed the game")
	}
}

func TestTheTooltipGrowsAfterARestAndSparesItsCell(t *testing.T) {
	r := newRig(t, 1)
	cell := r.openLand()
	at := r.aim(cell)
	r.hover(at, 2)
	words, coordinates := r.words(), fmt.Sprintf("Coordinates %d,%d", cell.X, cell.Y)
	if !strings.Contains(words, coordinates) || strings.Contains(words, "Land price") {
		t.Errorf("at first the tooltip should give coordinates and no figures:\n%s", words)
	}
	r.hover(at, restUpdates)
	facts := []string{"Biome", "Travel cost", "Weather", "Traffic", "Toll", "Passage value", "Land price"}
	for _, label := range facts {
		if !strings.Contains(r.words(), label) {
			t.Errorf("after a rest the tooltip lacks %q", label)
		}
	}
	for _, at := range []image.Point{at, {640, 3}, {1277, 360}, {3, 420}, {1277, 717}} {
		r.Camera.Pan(iso.VecOf(at).Sub(r.onScreen(cell)))
		r.hover(at, restUpdates+2)
		box, shown := r.root.Find("tooltip")
		if !shown || !box.In(image.Rectangle{Max: r.screen.Size}) || box.Overlaps(r.tooltipTarget()) {
			t.Errorf("pointing at %v, the tooltip is at %v and its cell at %v", at, box, r.tooltipTarget())
		}
	}
}

func TestFogShowsOnlyCoordinatesAndOpensNothing(t *testing.T) {
	r := newRig(t, 1)
	denied := playtest.Collect[event.ZoneNotExplored](r.Play)
	for _, site := range r.world.Sites() {
		if r.Game.Found(site.Index) {
			continue
		}
		if got := r.cellTip(site.Gate); !reflect.DeepEqual(got, tip{}) {
			t.Errorf("a hidden site's tooltip = %+v", got)
		}
	}
	hidden := r.world.Sites()[len(r.world.Sites())-1].Gate
	r.clickAt(r.aim(hidden))
	if len(*denied) != 1 || (*denied)[0].Point() != hidden || r.HUD.Showing() != nil {
		t.Errorf("events %v and panel %v, want one denial at %v and no panel", *denied, r.HUD.Showing(), hidden)
	}
}

func TestASiteIsPickedByItsBaseOrItsSpriteAtEveryZoom(t *testing.T) {
	r := newRig(t, 1)
	city := r.Game.FoundSites(world.City)[0]
	tower := scenery.Centre(city.Gate.Sub(world.Point{X: 1, Y: 1}))
	for _, zoom := range []float64{.5, 1, 1.37, 2} {
		r.lookAt(tower, zoom)
		above := func(dx, up float64) image.Point {
			return r.Camera.ToScreen(tower).Add(iso.Vec{X: dx, Y: -up}.Mul(zoom)).Round()
		}
		if base := scenery.ThingAt(r.world, world.Point(r.Camera.CellAt(above(12, 84)))); base != (scenery.Thing{}) {
			t.Fatalf("the spire stands over %v, so this test would prove nothing", base)
		}
		for name, c := range map[string]struct {
			at   image.Point
			want scenery.Thing
		}{
			"gate":             {r.onScreen(city.Gate).Round(), scenery.SiteThing(city.Index)},
			"spire":            {above(12, 84), scenery.SiteThing(city.Index)},
			"beside the spire": {above(-22, 100), scenery.Thing{}},
		} {
			if got, _ := r.pick(c.at); got != c.want {
				t.Errorf("zoom %v, %s: picked %v, want %v", zoom, name, got, c.want)
			}
		}
	}
}

func TestAClickOnASiteOpensItsPanelWithAPreview(t *testing.T) {
	r := newRig(t, 1)
	clicks, costs := playtest.Collect[event.SiteClicked](r.Play), playtest.Collect[event.TravelCostComputed](r.Play)
	city, hash := r.Game.FoundSites(world.City)[0], r.game.Hash()
	r.clickAt(r.aim(city.Gate))
	if want := (event.SiteClicked{SiteID: city.ID, SiteType: world.City}); len(*clicks) != 1 || (*clicks)[0] != want {
		t.Errorf("events = %v, want %v", *clicks, want)
	}
	quote, ok := r.HUD.Trade.Preview.Quote()
	if !ok || quote.Order.Target != city.Gate || len(*costs) != 1 || (*costs)[0].Cost != quote.Out.Cost {
		t.Errorf("preview %+v with events %v, want one costed route to %v", quote, *costs, city.Gate)
	}
	if r.selected() != scenery.SiteThing(city.Index) || r.game.Hash() != hash {
		t.Error("the city should be selected, and the game unchanged")
	}
}

func TestCountersAndZonesOpenTheirPanels(t *testing.T) {
	r := newRig(t, 1)
	want := map[world.Point]kit.Panel{
		r.world.ZoneCell(world.TruckDepot):   trade.Depot{},
		r.world.ZoneCell(world.MapExpansion): trade.Expansion{},
		r.openLand():                         trade.Land{Cell: r.openLand()},
	}
	for c := world.BabiesForSale; c <= world.Cities; c++ {
		want[r.world.CounterCell(c)] = trade.CounterPanel(c)
	}
	for cell, panel := range want {
		r.HUD.Close()
		r.clickAt(r.aim(cell).Add(image.Pt(10, 0)))
		if got := r.HUD.Showing(); got != panel {
			t.Errorf("a click on %v opened %#v, want %#v", cell, got, panel)
		}
	}
}

func TestACounterLineOrdersOrFlies(t *testing.T) {
	r := newRig(t, 1)
	before := r.Game.Count(world.AnimalsForSale)
	adults := slices.DeleteFunc(r.Game.Offers(), func(o market.Offer) bool { return o.Animal.Age == fauna.Baby })
	offer := slices.MinFunc(adults, func(a, b market.Offer) int { return cmp.Compare(a.Price, b.Price) }).Animal
	r.HUD.Open(trade.Market{Sorting: trade.Cheapest})
	for _, step := range [...]string{"offer", "order"} {
		r.hover(image.Point{}, 30)
		r.press(kit.IDOf(step, offer.ID))
	}
	if got := r.markers.captions.counts[world.AnimalsForSale]; got != fmt.Sprint(before-1) {
		t.Errorf("after an order the signboard reads %s, want %d", got, before-1)
	}

	rival := r.Game.FoundSites(world.Zoo)[0]
	r.HUD.Open(trade.Counter{Counter: world.Zoos})
	r.hover(image.Point{}, 30)
	r.press(ui.ID(fmt.Sprint("visit.", rival.Index)))
	r.hover(image.Point{}, 120)
	low, high := r.HUD.Clearing(r.Camera)
	if at := r.onScreen(rival.Gate).Round(); !at.In(image.Rectangle{low.Round(), high.Round()}.Inset(100)) {
		t.Errorf("the zoo ended at %v, and the interface leaves %v to %v", at, low, high)
	}
}

func TestARoadUnderTheFairgroundCanBePaved(t *testing.T) {
	r := newRig(t, 1)
	hidden, land := r.scenery.Fairground(), r.game.World()
	offered := func() bool {
		r.clickAt(r.aim(hidden))
		_, fair := r.root.Find("fair.open")
		_, pave := r.root.Find("pave")
		if r.HUD.Close(); !fair {
			t.Fatalf("the fairground did not open:\n%s", r.words())
		}
		r.hover(image.Point{}, 30)
		return pave
	}
	if offered() {
		t.Error("it offers to pave the grass")
	}
	for land.Road(hidden) == world.NoRoad {
		land.Pass(hidden)
	}
	if !offered() {
		t.Error("it hides the road")
	}
}

func TestASitesTooltipDoesNotCallItClosed(t *testing.T) {
	r := newRig(t, 1)
	r.hover(r.aim(r.Game.Site(world.Home).Bounds.Grow(-1).Min), restUpdates+2)
	if words := r.words(); !strings.Contains(words, "Built on") || strings.Contains(words, "Closed") {
		t.Errorf("the tooltip says:\n%s", words)
	}
}
