package worldmap

import (
	"image"
	"slices"
	"strings"
	"testing"

	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/scenes/panels/wilds"
	"zooroute/scenes/words"
	"zooroute/scenes/worldmap/scenery"
	"zooroute/ui/input"
	"zooroute/world"
)

func (r *rig) hiddenReserve() world.Landmark {
	r.t.Helper()
	i := slices.IndexFunc(r.world.Landmarks(), func(l world.Landmark) bool {
		return l.ID.IsReserve() && l.Ring < r.world.OpenRings() && !r.world.Explored(l.Cell)
	})
	if i < 0 {
		r.t.Fatal("no reserve lies in the fog of the open rings")
	}
	return r.world.Landmarks()[i]
}

// pixelOf finds where a thing can be pointed at, well inside its picture.
func (r *rig) pixelOf(thing scenery.Thing) image.Point {
	r.t.Helper()
	const step = 6
	box := r.stage.Bounds(thing.Owner())
	for y := box.Min.Y + box.Dy()/3; y < box.Max.Y; y += step {
		for x := box.Min.X; x < box.Max.X; x += step {
			if found, _ := r.pick(image.Pt(x, y)); found == thing {
				return image.Pt(x, y)
			}
		}
	}
	r.t.Fatalf("%+v cannot be pointed at", thing)
	return image.Point{}
}

func TestASilhouetteOpensItsCardAndKeepsItsName(t *testing.T) {
	r := newRig(t, 1)
	l := r.hiddenReserve()
	r.aim(l.Cell)
	at := r.pixelOf(scenery.LandmarkThing(r.world, l))
	r.hover(at, 2*restUpdates)
	if said := r.words(); !strings.Contains(said, r.Text("wilds.hidden")) || strings.Contains(said, r.Landmark(l.ID)) {
		t.Errorf("the tooltip says:\n%s", said)
	}
	if r.clickAt(at); r.HUD.Showing() != (wilds.Card{Landmark: l.ID}) {
		t.Errorf("the click opened %+v", r.HUD.Showing())
	}
}

func TestAFarLandmarkHasNoSilhouette(t *testing.T) {
	r := newRig(t, 1)
	far := r.world.Landmarks()[len(r.world.Landmarks())-1]
	r.aim(far.Cell)
	for p := range r.Props() {
		if p.Sprite.Name == words.LandmarkPicture(far.ID) {
			t.Fatalf("%s shows from the last ring", far.ID)
		}
	}
}

func TestASightedHerdGrazesAndCanBePointedAt(t *testing.T) {
	r := newRig(t, 1)
	l := r.hiddenReserve()
	r.Do(game.Expedition{To: l.ID})
	var herd []fauna.Animal
	for deadline := r.game.Now() + r.game.Rules().Calendar.Season(); len(herd) == 0; r.game.Step() {
		if r.game.Now() > deadline {
			t.Fatal("nobody was sighted")
		}
		v, _ := r.game.Reserve(l.ID)
		herd = v.Herd
	}
	r.send(input.State{}, 120) // the fog lifts
	r.aim(l.Cell)
	var resident scenery.Thing
	for p := range r.Props() {
		if thing := scenery.ThingOf(p.Owner); thing.Kind == scenery.Resident && thing.Landmark(r.world) == l {
			resident = thing
		}
	}
	r.hover(r.pixelOf(resident), restUpdates)
	said := r.words()
	if !slices.ContainsFunc(herd, func(a fauna.Animal) bool { return strings.Contains(said, r.Species(a.Species)) }) {
		t.Errorf("the tooltip says:\n%s", said)
	}
	if n := testing.AllocsPerRun(20, func() { r.place(false) }); n != 0 {
		t.Errorf("placing a reserve allocates %v times", n)
	}
}
