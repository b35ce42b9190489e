package plan

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"zooroute/assets"
	"zooroute/assets/skin"
	"zooroute/game/fauna"
	"zooroute/ui/iso"
)

func defaultSkin(t *testing.T) *skin.Skin {
	t.Helper()
	files, err := assets.DefaultSkin()
	if err != nil {
		t.Fatal(err)
	}
	s, err := skin.New(files)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// eachPark lays zoos of every size, and some that outgrow the park.
func eachPark(t *testing.T, check func(*testing.T, *Park)) {
	scenery := defaultSkin(t).Manifest().Scenery
	habitats := append(fauna.Habitats(), "")
	for _, size := range [][3]int{{1, 0, 0}, {2, 0, 0}, {1, 4, 12}, {3, 1, 1}, {5, 2, 3}, {8, 3, 7}, {11, 2, 9}, {12, 4, 12}, {20, 9, 30}} {
		z := Zoo{Shops: size[1], Decorations: slices.Repeat([]string{"statue"}, size[2]), PenForSale: true, ShopForSale: true}
		for i := range size[0] {
			z.Pens = append(z.Pens, habitats[(i+size[1])%len(habitats)])
		}
		t.Run(fmt.Sprint(size), func(t *testing.T) { check(t, Lay(z, scenery)) })
	}
}

func TestEverythingOwnedIsShownOnce(t *testing.T) {
	s := defaultSkin(t)
	eachPark(t, func(t *testing.T, p *Park) {
		count := map[Kind]int{}
		for _, f := range p.Fixtures {
			if count[f.Thing.Kind]++; !s.Has(f.Sprite) {
				t.Fatalf("the skin has no %s", f.Sprite)
			}
			if ThingOf(f.Thing.Owner()) != f.Thing {
				t.Fatalf("%v does not survive the stage", f.Thing)
			}
		}
		for kind, want := range map[Kind]int{
			Pen: min(len(p.Pens), MostPens), PenPlot: min(max(MostPens-len(p.Pens), 0), 1),
			Shop: min(p.Shops, MostShops), ShopPlot: min(max(MostShops-p.Shops, 0), 1),
			Decoration: min(len(p.Decorations), len(prizeCourts())), Nursery: 1,
		} {
			if count[kind] != want {
				t.Errorf("%d things of kind %d, want %d", count[kind], kind, want)
			}
		}
	})
}

func TestNothingOverlaps(t *testing.T) {
	eachPark(t, func(t *testing.T, p *Park) {
		solid := slices.DeleteFunc(slices.Clone(p.Fixtures), func(f Fixture) bool { return f.Room == 0 })
		for i, a := range solid {
			for _, b := range solid[:i] {
				if a.At.Distance(b.At) < a.Room+b.Room {
					t.Errorf("%s at %.2f overlaps %s at %.2f", a.Sprite, a.At, b.Sprite, b.At)
				}
			}
		}
		for pen := range min(len(p.Pens), MostPens) {
			roam := Roam(pen)
			if body := roam.Grown(.4); !Fence(pen).Contains(body.Min) || !Fence(pen).Contains(body.Max) {
				t.Errorf("the animals of pen %d can lean on its fence", pen)
			}
			for _, f := range solid {
				if tall := f.Room > .2; tall && roam.Clamp(f.At).Distance(f.At) < f.Room {
					t.Errorf("the animals of pen %d can walk through %s", pen, f.Sprite)
				}
			}
		}
	})
}

func TestToursKeepToThePaths(t *testing.T) {
	eachPark(t, func(t *testing.T, p *Park) {
		obstacles := slices.DeleteFunc(slices.Clone(p.Fixtures), func(f Fixture) bool {
			return f.Room == 0 || strings.HasSuffix(string(f.Sprite), "flowers")
		})
		sights := map[Kind]bool{}
		for who := range 30 {
			tour := p.Tour(nil, who)
			if Walled().Contains(tour[0].At) || Walled().Contains(tour[len(tour)-1].At) {
				t.Fatalf("visitor %d does not come from the road and go back to it", who)
			}
			for i, stop := range tour[1:] {
				sights[stop.Sight] = true
				from := tour[i].At
				for walked, length := 0., from.Distance(stop.At); walked < length; walked += .2 {
					checkStep(t, p, obstacles, from.Towards(stop.At, walked/length))
				}
			}
		}
		if !sights[Pen] || sights[Shop] != (p.Shops > 0) {
			t.Errorf("the visitors stop for %v", sights)
		}
	})
}

func checkStep(t *testing.T, p *Park, obstacles []Fixture, at iso.Ground) {
	t.Helper()
	if p.Clearance(Paving, at) > 0 && p.Clearance(Dirt, at) > 0 {
		t.Fatalf("a visitor leaves the path at %.2f", at)
	}
	for _, f := range obstacles {
		if dx, dy := f.At.X-at.X, f.At.Y-at.Y; dx*dx+dy*dy < f.Room*f.Room {
			t.Fatalf("a visitor walks through %s at %.2f", f.Sprite, at)
		}
	}
}

func TestTheSameZooGivesTheSamePark(t *testing.T) {
	z, scenery := Zoo{Pens: fauna.Habitats(), Shops: 2}, defaultSkin(t).Manifest().Scenery
	if !reflect.DeepEqual(Lay(z, scenery), Lay(z, scenery)) {
		t.Error("two parks differ")
	}
}

func TestASkinWithNoSceneryStillGetsAPark(t *testing.T) {
	if p := Lay(Zoo{Pens: fauna.Habitats()}, skin.Scenery{}); len(p.Fixtures) == 0 {
		t.Error("the park is bare")
	}
}
