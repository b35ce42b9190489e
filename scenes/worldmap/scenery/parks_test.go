package scenery

import (
	"image"
	"testing"

	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/park"
	"zooroute/world"
)

func TestAZooShowsTheAnimalsThatItOwns(t *testing.T) {
	s, g := sceneryAndGame(t, 2, 5)
	for _, z := range g.Zoos() {
		s.look(Heart(s.game.Site(z.Site)), 0)
		shown := s.sites[z.Site].park.Tenants
		for _, a := range shown {
			if own, _ := z.Animal(a.ID); own != a.Animal {
				t.Errorf("zoo %d shows %+v, which is not its own", z.Site, a)
			}
		}
		if len(shown) == 0 {
			t.Errorf("zoo %d shows none of its %d animals", z.Site, len(z.Animals))
		}
	}
}

func TestAMiniatureIsKeptUntilItsParkChanges(t *testing.T) {
	s, g := sceneryAndGame(t, 1, 0)
	home := Heart(s.game.Site(world.Home))
	s.look(home, 0)
	model, revision := s.sites[world.Home].park.Model, g.Revision()
	for range 60 * calendar.Second {
		g.Step()
	}
	s.look(home, 60)
	if g.Revision() == revision {
		t.Fatal("nothing happened in the game")
	}
	if s.sites[world.Home].park.Model != model {
		t.Error("the miniature was made again")
	}
	lawn := park.Gate().Min.Sub(park.Cell{Y: 2*park.PlotSide - 2})
	if err := g.Do(game.Build{Edit: park.Paint{Surface: park.Water, Cells: []park.Cell{lawn}}}); err != nil {
		t.Fatal(err)
	}
	if s.look(home, 60); s.sites[world.Home].park.Model == model {
		t.Error("the miniature missed an edit")
	}
}

func TestAnAnimalOfAMiniatureIsPickedAsItsZoo(t *testing.T) {
	s, g := sceneryAndGame(t, 2, 0)
	for _, z := range g.Zoos() {
		f := s.look(Heart(s.game.Site(z.Site)), 0)
		at := f.Camera.ToScreen(s.sites[z.Site].park.Tenants[0].At).Round()
		picked := false
		for up := range 30 { // it strolls, and has gaps between its legs
			owner, _ := f.Stage.Pick(at.Sub(image.Pt(0, up)))
			picked = picked || ThingOf(owner) == SiteThing(z.Site)
		}
		if !picked {
			t.Errorf("a click on an animal of zoo %d misses the zoo", z.Site)
		}
	}
}
