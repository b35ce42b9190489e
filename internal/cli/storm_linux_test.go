package cli

import (
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"zooroute/game"
	"zooroute/game/save"
	"zooroute/internal/e2e/rig"
	"zooroute/internal/gametest"
	"zooroute/world"
)

// stormyRoad plays until a storm lies over a straight dirt road across a plain, away from any site's lamps.
func stormyRoad(t *testing.T) (*game.Game, world.Point) {
	g := gametest.NewOn(t, gametest.Rules(t), 1, 80)
	g.RevealAll()
	w := g.World()
	suits := func(p world.Point) bool {
		for dx := -2; dx <= 2; dx++ {
			for dy := -2; dy <= 2; dy++ {
				q := p.Add(world.Point{X: dx, Y: dy})
				if w.Weather(q) != world.Storm ||
					max(dx*dx, dy*dy) < 2 && (w.Biome(q) != world.Plain || (w.Road(q) == world.WornRoad) != (dy == 0)) {
					return false
				}
			}
		}
		return !slices.ContainsFunc(w.Sites(), func(s world.Site) bool { return s.Gate.Distance(p) < 5 })
	}
	return g, awaitStorm(t, g, "a road", func(p world.Point) bool { return w.Road(p) == world.WornRoad && suits(p) })
}

// awaitStorm lets the weather move until a cell suits.
func awaitStorm(t *testing.T, g *game.Game, place string, suits func(world.Point) bool) world.Point {
	for range 2000 {
		for range g.WeatherPeriod() {
			g.Step()
		}
		for p := range g.World().Bounds().Cells() {
			if suits(p) {
				return p
			}
		}
	}
	t.Fatalf("no storm came over %s", place)
	return world.Point{}
}

// luminances are a picture's relative luminances, as contrast ratios use them, in rising order.
func luminances(p rig.Picture) (all []float64) {
	linear := func(v uint8) float64 { return math.Pow((float64(v)/255+.055)/1.055, 2.4) }
	for y := p.Rect.Min.Y; y < p.Rect.Max.Y; y++ {
		for x := p.Rect.Min.X; x < p.Rect.Max.X; x++ {
			c := p.RGBAAt(x, y)
			all = append(all, .2126*linear(c.R)+.7152*linear(c.G)+.0722*linear(c.B))
		}
	}
	slices.Sort(all)
	return all
}

func (m machine) testStorm(t *testing.T) {
	t.Parallel()
	g, road := stormyRoad(t)
	middle := image.Pt(240, 180)
	view := fmt.Sprintf("-window 480x360 -zoom 1 -at %d,%d ", road.X, road.Y)
	shoot := func(name string, snapshot game.Snapshot, flags string) rig.Picture {
		data, err := save.Encode(save.CardOf(g, 0), snapshot, nil)
		rig.Must(t, err)
		file, out := filepath.Join(t.TempDir(), "game"), filepath.Join(t.TempDir(), "shot.png")
		rig.Must(t, os.WriteFile(file, data, 0o600))
		r := m.run(t, append([]string{"shot", "-load", file, "-out", out}, strings.Fields(view+flags)...)...)
		if r != (result{}) {
			t.Fatalf("got %+v", r)
		}
		data, err = os.ReadFile(out)
		rig.Must(t, err)
		return rig.Decode(t, data).Keep(t, name)
	}
	median := func(p rig.Picture) float64 { all := luminances(p); return all[len(all)/2] }
	contrast := func(figure, ground rig.Picture) float64 { return (median(figure) + .05) / (median(ground) + .05) }

	stormy, calm := g.Snapshot(), g.Snapshot()
	calm.World.ClimateStep = 0
	noon := shoot("calm noon", calm, "-bare -hour 12 -season summer").Brightness()
	if dark := shoot("stormy noon", stormy, "-bare -hour 12 -season summer").Brightness(); dark > .8*noon {
		t.Errorf("a storm takes the brightness only from %.2f to %.2f", noon, dark)
	}
	if snow := shoot("winter", calm, "-bare -hour 12 -season winter").Brightness(); snow < 1.1*noon {
		t.Errorf("snow takes the brightness only from %.2f to %.2f", noon, snow)
	}
	midnight := shoot("stormy midnight", stormy, "-bare -hour 0 -season summer")
	if ratio := contrast(midnight.Around(middle, 5), midnight); ratio < 3 {
		t.Errorf("on a stormy midnight a road has a contrast of %.2f to 1, want 3", ratio)
	}

	corner := g.Site(world.Home).Bounds.Min
	awaitStorm(t, g, "the zoo", func(p world.Point) bool { return p == corner && g.World().Weather(p) == world.Storm })
	view = fmt.Sprintf("-window 800x600 -zoom 1 -at %d,%d ", corner.X, corner.Y)
	pinned, head := shoot("pin", g.Snapshot(), "-hour 0 -season summer"), image.Pt(400, 163)
	if ratio := contrast(pinned.Around(head, 14), pinned.Around(head, 60)); ratio < 3 {
		t.Errorf("on a stormy midnight a pin has a contrast of %.2f to 1, want 3", ratio)
	}
}
