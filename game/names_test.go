package game_test

import (
	"slices"
	"strings"
	"testing"

	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/internal/gametest"
	"zooroute/world"
)

func wantDistinctNames(t *testing.T, z *game.Zoo) {
	animals, seen := slices.Clone(z.Animals), map[string]bool{}
	for o := range z.Orders() {
		animals = append(animals, o.Animal)
	}
	for _, a := range animals {
		if a.ID != 0 && seen[a.Name] {
			t.Fatalf("zoo %d has two of %s", z.Site, a.Name)
		}
		seen[a.Name] = true
	}
}

func TestNamesNeverRepeatAndNoSiteAsksForWhatItSells(t *testing.T) {
	rules := gametest.Rules(t)
	rules.Bestiary.Names = map[fauna.Sex][]string{fauna.Female: {"Ada", "Sam"}, fauna.Male: {"Gus", "Sam"}}
	g := veteran(gametest.NewOn(t, rules, 42, 48))
	shown, arrivals := map[fauna.AnimalID]string{}, 0
	for range 20 * calendar.Minute {
		for _, offer := range g.Offers() {
			shown[offer.Animal.ID] = offer.Animal.Name
			for _, wish := range g.Requests() {
				if wish.Site == offer.Site && wish.Species == offer.Animal.Species {
					t.Fatalf("site %d sells the %s that it asks for", wish.Site, wish.Species)
				}
			}
		}
		autoplay.Balanced.Step(g)
		for _, e := range only[event.AnimalDelivered](drain(g)) {
			if arrivals++; shown[e.Animal.ID] != "" && shown[e.Animal.ID] != e.Animal.Name {
				t.Fatalf("%s arrived as %s", shown[e.Animal.ID], e.Animal.Name)
			}
		}
		if g.Now()%calendar.Second == 0 {
			for _, z := range g.Zoos() {
				wantDistinctNames(t, z)
			}
		}
	}
	if arrivals < 10 {
		t.Errorf("only %d animals arrived", arrivals)
	}
}

func TestTypedNamesStayText(t *testing.T) {
	typed := " {coins}\n<b>\xff Ménagerie des mille et une nuits"
	g := must(game.New(gametest.Rules(t), game.Setup{Size: 32, Name: typed}))
	if got := g.Site(world.Home).Name; got != "{coins}<b> Ménagerie des" {
		t.Errorf("the zoo is called %q", got)
	}
	id := g.Player().Animals[0].ID
	refused(t, g, game.Rename{Animal: id, Name: " \t"}, game.BadName)
	refused(t, g, game.Rename{Animal: id, Name: strings.Repeat("é", game.MaxNameLength+1)}, game.BadName)
	do(t, g, game.Rename{Animal: id, Name: ` "Zoé" %s `})
	if got := reload(t, g, g.Rules()).Player().Animals[0].Name; got != `"Zoé" %s` {
		t.Errorf("the animal is called %q", got)
	}
}

func TestThereAreNamesForALargeZoo(t *testing.T) {
	names := gametest.Rules(t).Bestiary.Names
	all := slices.Sorted(slices.Values(slices.Concat(names[fauna.Female], names[fauna.Male])))
	if distinct := len(slices.Compact(all)); distinct < 400 || distinct != len(all) {
		t.Errorf("%d names, %d of them distinct", len(all), distinct)
	}
}
