package worldmap

import (
	"slices"
	"strings"
	"testing"

	"zooroute/game"
	"zooroute/scenes/worldmap/scenery"
	"zooroute/scenes/worldmap/terrain"
	"zooroute/world"
)

func TestASignpostNamesWhatLiesDownEachRoad(t *testing.T) {
	r := newRig(t, 1)
	w, home, city := r.game.World(), r.Game.Site(world.Home), r.Game.FoundSites(world.City)[0]
	route, err := world.NewRouter(w).Find(home.Gate, city.Gate, world.Anywhere)
	if err != nil {
		t.Fatal(err)
	}
	wear := func(cells ...world.Point) {
		for _, p := range slices.Repeat(cells, 10) {
			w.Pass(p)
		}
		r.Follow()
	}
	wear(route.Path...)
	at := slices.IndexFunc(route.Path, func(p world.Point) bool {
		return r.ground.CountryRoad(p) && r.ground.Arms(p) == terrain.AlongX && w.TollPercent(p) == 0
	})
	junction := route.Path[at]
	wear(junction.Add(world.Point{Y: 1}), junction.Add(world.Point{Y: 2}))

	for _, f := range r.fingers(junction) {
		next, want := junction.Add(terrain.Ways()[f.way]), r.SiteName(city)
		if next == route.Path[at-1] {
			want = r.SiteName(home)
		}
		if f.place != want || !slices.Contains(route.Path, next) {
			t.Errorf("towards %v it says %+v, want %s", next, f, want)
		}
	}
	r.aim(junction)
	post := r.stage.Bounds(scenery.SignpostThing(junction).Owner())
	r.hover(r.Camera.ToScreen(scenery.Centre(junction).Moved(-.5, -.5)).Round(), 2)
	for _, name := range []string{"Signpost", r.SiteName(city), r.SiteName(home)} {
		if !strings.Contains(r.words(), name) {
			t.Errorf("the tooltip of the post at %v lacks %q:\n%s", post, name, r.words())
		}
	}
}

func TestTheTooltipNamesBarriersAndCrossingsOutOfTheFog(t *testing.T) {
	r := newRigOn(t, game.Setup{Land: world.Rivers, Seed: 1, Size: world.DefaultSize})
	first := func(is func(world.Point) bool) world.Point {
		for p := range r.world.Bounds().Cells() {
			if is(p) && !r.world.Explored(p) {
				return p
			}
		}
		t.Fatal("no such cell")
		return world.Point{}
	}
	closed := func(b world.Barrier) world.Point {
		return first(func(p world.Point) bool {
			return r.world.Barrier(p) == b && !r.world.Drivable(p) && !r.world.Falls(p)
		})
	}
	ford := first(func(p world.Point) bool { return r.world.Crossing(p) == world.Ford })
	want := map[world.Point][2]string{
		closed(world.River): {"River", "ford"}, closed(world.Peak): {"High peak", "pass"}, ford: {"Ford", "× 6"},
	}
	for p := range want {
		if got := r.cellTip(p); got.title+got.about+got.region != "" {
			t.Errorf("the fog at %v gives away %+v", p, got)
		}
	}
	r.game.RevealAll()
	for p, words := range want {
		region, _ := r.world.RegionAt(p)
		got := r.cellTip(p)
		named := got.title == words[0] && strings.Contains(got.region, region.Name)
		if !named || !strings.Contains(got.about, words[1]) {
			t.Errorf("%v has the tip %+v, want %q in %s", p, got, words, region.Name)
		}
	}
}
