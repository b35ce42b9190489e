package atlas

import (
	"image"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets"
	"zooroute/assets/content"
	"zooroute/game"
	"zooroute/scenes/play/playtest"
	"zooroute/scenes/view"
	"zooroute/scenes/worldmap/scenery"
	"zooroute/ui/iso"
	"zooroute/world"
	"zooroute/world/worldtest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newAtlas(t testing.TB, setup game.Setup) (*Atlas, *game.Game) {
	g := must(game.New(must(content.Load(assets.Data())), setup))
	return must(New(playtest.Of(t, g), ebiten.NewImage(1, 1))), g
}

// look draws the middle of the map. A zoom of 0 shows it all.
func look(a *Atlas, size image.Point, zoom float64) (*iso.Camera, *ebiten.Image) {
	side := a.Game.Land().Size()
	camera, screen := iso.NewCamera(side, iso.Ground{}, 1), ebiten.NewImage(size.X, size.Y)
	camera.Resize(size, 1)
	camera.JumpTo(iso.Ground{X: float64(side) / 2, Y: float64(side) / 2}, max(zoom, camera.MinZoom()))
	a.Draw(screen, camera, iso.White())
	return camera, screen
}

func TestTheSurveyIsTheSameWhateverTheFogHides(t *testing.T) {
	p, _ := playtest.New(t, 1, world.MinSize)
	const known = 6 // columns
	surveyOf := func(hidden string) (*image.RGBA, network, network) {
		rows := slices.Repeat([]string{"~~.f-r" + hidden, "~~~~~r" + hidden, "~b.--r" + hidden}, 4)
		snapshot := worldtest.Draw(rows...)
		for i := range snapshot.Explored {
			if i%snapshot.Size >= known {
				snapshot.Explored[i] = 0
			}
		}
		n := takeNotes(view.LandOf(must(world.Restore(snapshot, worldtest.Config()))))
		s := newSurvey(n, plotFor(n, n.world.Bounds()))
		return s.pixels(new(paletteOf(p.Skin))), s.rivers, s.roads
	}
	pixels, rivers, roads := surveyOf("~~~~~~")
	if len(rivers.links) == 0 || len(roads.links) == 0 {
		t.Fatal("the known river or road is missing")
	}
	for _, hidden := range []string{"r-AAdd", "-.~~ff"} {
		otherPixels, otherRivers, otherRoads := surveyOf(hidden)
		if !reflect.DeepEqual([]network{rivers, roads}, []network{otherRivers, otherRoads}) {
			t.Errorf("%s in the fog changes the rivers or the roads", hidden)
		}
		if !slices.Equal(pixels.Pix, otherPixels.Pix) {
			t.Errorf("%s in the fog changes the paint", hidden)
		}
	}
}

func TestANewGameNamesOnlyWhatItKnows(t *testing.T) {
	a, _ := newAtlas(t, game.Setup{Seed: 3, Size: world.DefaultSize, Land: world.Rivers})
	d, w := a.poster(image.Rect(0, 0, 1500, 1000)), a.Game.Land()
	seen := map[world.RegionIndex]bool{}
	for p := range w.OpenArea().Cells() {
		if region, ok := w.RegionAt(p); ok && w.Explored(p) {
			seen[region.Index] = true
		}
	}
	for _, r := range w.Regions() {
		names := func(i inscription) bool { return strings.Contains(i.text, strings.ToUpper(r.Name)) }
		if !seen[r.Index] && slices.ContainsFunc(d.inscriptions, names) {
			t.Errorf("%s is named before it is found", r.Name)
		}
	}
	for _, l := range w.Landmarks() {
		names := func(i inscription) bool { return i.text == a.Landmark(l.ID) }
		if !w.Explored(l.Cell) && slices.ContainsFunc(d.inscriptions, names) {
			t.Errorf("%s is named before it is found", l.ID)
		}
	}
	for _, s := range d.spots {
		site := s.Thing.Kind == scenery.Site
		if site && !a.Game.Found(world.SiteIndex(s.Thing.Index)) || !site && !scenery.Looms(w, s.Thing.Landmark(w)) {
			t.Errorf("%v is drawn in the fog", s.Thing)
		}
	}
	beast := func(f figure) bool {
		return f.name == "atlas/serpent" || f.name == "atlas/kraken" || f.name == "atlas/whale"
	}
	if len(d.spots) == 0 || !slices.ContainsFunc(d.figures, beast) {
		t.Errorf("%d places, and no monster among %v", len(d.spots), d.figures)
	}
}

func TestNoNameCoversAnother(t *testing.T) {
	for seed, land := range []world.Land{world.Classic, world.Rivers, world.Archipelago, world.Highlands} {
		a, g := newAtlas(t, game.Setup{Seed: int64(seed + 1), Size: world.DefaultSize, Land: land})
		g.RevealAll()
		drafts := []*draft{a.poster(image.Rect(0, 0, posterWidth, posterHeight))}
		for _, size := range []image.Point{{1280, 720}, {390, 700}} {
			look(a, size, 0)
			drafts = append(drafts, a.painted)
		}
		for _, d := range drafts {
			var taken []image.Rectangle
			for _, line := range d.inscriptions {
				// The two lines of one name may share their padding, but not their letters.
				boxes := line.boxes(d.width(line.text, line.hand))
				for i := range boxes {
					if boxes[i] = boxes[i].Inset(int(.2 * line.size)); slices.ContainsFunc(taken, boxes[i].Overlaps) {
						t.Errorf("%v on %v: %q covers another name", land, d.bounds.Size(), line.text)
					}
				}
				taken = append(taken, boxes...)
			}
		}
		other := func(i inscription) bool { return i.ink != "atlas_region" }
		regions := slices.DeleteFunc(drafts[0].inscriptions, other)
		if all := len(a.Game.Land().Regions()); 4*len(regions) < 3*all {
			t.Errorf("%v: the poster has %d lines for %d regions", land, len(regions), all)
		}
	}
}

func TestASheetIsPaintedAgainOnlyForNews(t *testing.T) {
	a, g := newAtlas(t, game.Setup{Seed: 1, Size: world.DefaultSize})
	camera, screen := look(a, image.Pt(800, 600), .1)
	repaints := func(change func()) bool {
		before := a.painted
		change()
		for range newsUpdates {
			a.Update()
		}
		a.Draw(screen, camera, iso.White())
		return a.painted != before
	}
	home := a.Game.Site(world.Home).Gate
	if repaints(func() { camera.Pan(iso.Vec{X: margin / 2}); a.Changed(home) }) {
		t.Error("a short pan, or a passing truck, repaints the sheet")
	}
	if !repaints(func() { camera.Pan(iso.Vec{X: margin}) }) {
		t.Error("a long pan runs off the sheet")
	}
	if !repaints(func() {
		for _, p := range g.World().Reveal(home, 30, nil) {
			a.Changed(p)
		}
	}) {
		t.Error("newly explored land is not drawn")
	}
}

func TestASurveyOfTheLargestMapIsSmall(t *testing.T) {
	const most = 5 * mostSamples * mostSamples / 2
	side := world.MaxSize
	w := must(world.Restore(worldtest.Draw(strings.Repeat(".", side)), worldtest.Config()))
	n := &notes{world: view.LandOf(w), extent: image.Rect(0, 0, side, side)}
	for width := 1.; width < 30; width *= 1.1 {
		l := lens{cell: iso.Vec{X: width, Y: width / 2}, bounds: image.Rect(0, 0, 1920, 1080)}
		l.origin = iso.Vec{X: 960, Y: 540 - float64(side)*width/4}
		if count := plotFor(n, l.cells()).count(); count > most {
			t.Errorf("with cells %.1f pixels wide, a survey has %d samples", width, count)
		}
	}
}

// The ratio of the two sizes is what matters.
func BenchmarkSheet(b *testing.B) {
	for _, size := range []int{world.DefaultSize, world.MaxSize} {
		a, g := newAtlas(b, game.Setup{Seed: 1, Size: size, Land: world.Rivers})
		g.RevealAll()
		camera, screen := look(a, image.Pt(1280, 720), 0)
		b.Run(strconv.Itoa(size), func(b *testing.B) {
			for b.Loop() {
				a.survey, a.painted = nil, nil
				a.Draw(screen, camera, iso.White())
			}
		})
	}
}
