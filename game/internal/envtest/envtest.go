// Package envtest gives the tests of a rule a tiny game around it, without reading any file.
package envtest

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"

	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/internal/audit"
	"zooroute/game/internal/env"
	"zooroute/game/internal/route"
	"zooroute/world"
	"zooroute/world/worldtest"
)

// New returns an Env at tick 0 on a drawn map. Beside the characters of worldtest.Draw:
//
//	H the player's zoo   Z a rival   C a city   L a lab   D the depot   $ a toll booth
//	? plain in the fog   z, c, l sites in the fog
//
// H is site 0, and the others are numbered in reading order. With a D there must be an X,
// for the expansion zone.
func New(t testing.TB, rows ...string) *env.Env {
	t.Helper()
	w, err := world.Restore(draw(rows), worldtest.Config())
	if err != nil {
		t.Fatal(err)
	}
	return &env.Env{
		World: w, Finder: route.NewFinder(w), Bestiary: bestiary(),
		Calendar: &calendar.Calendar{DaySeconds: 24, SeasonDays: 2},
		Rand:     new(world.NewRand(1, 0)),
		Tick:     new(calendar.Tick), LastNews: new(calendar.Tick), LastID: new(int64(100)),
	}
}

func draw(rows []string) world.Snapshot {
	const marks = "HZCLDX$?zcl"
	var ground []string
	for _, row := range rows {
		ground = append(ground, strings.Map(func(r rune) rune {
			if strings.ContainsRune(marks, r) {
				return '.'
			}
			return r
		}, row))
	}
	s := worldtest.Draw(ground...)
	zones := map[rune]world.Point{}
	for y, row := range rows {
		for x, mark := range row {
			p := world.Point{X: x, Y: y}
			if strings.ContainsRune("?zcl", mark) {
				s.Explored[y*s.Size+x] = 0
			}
			mark = unicode.ToUpper(mark)
			switch {
			case mark == '$':
				s.Booths = append(s.Booths, p)
			case row[x] == 'D' || mark == 'X':
				zones[mark] = p
			case mark == 'H':
				s.Sites = slices.Insert(s.Sites, 0, site(world.Zoo, p))
			case strings.ContainsRune("ZCL", mark):
				kind := map[rune]world.SiteType{'Z': world.Zoo, 'C': world.City, 'L': world.Lab}[mark]
				s.Sites = append(s.Sites, site(kind, p))
			}
		}
	}
	if len(zones) > 0 {
		s.Zones = []world.Point{zones['X'], zones['D']}
	}
	for i := range s.Sites {
		s.Sites[i].Index = world.SiteIndex(i)
	}
	return s
}

func site(kind world.SiteType, gate world.Point) world.Site {
	return world.Site{
		ID: world.SiteID(gate.String()), Name: gate.String(), Type: kind, Gate: gate, Size: 1, Biome: world.Plain,
		Bounds: world.Rect{Min: gate, Max: gate.Add(world.Point{X: 1, Y: 1})},
	}
}

// bestiary has a zebra and a lion for the savanna, a frog, and an otter that is never sold.
func bestiary() *fauna.Bestiary {
	return &fauna.Bestiary{
		Species: []fauna.Species{
			{ID: "zebra", Habitat: fauna.Savanna, Rarity: fauna.Common},
			{ID: "lion", Habitat: fauna.Savanna, Rarity: fauna.Uncommon},
			{ID: "frog", Habitat: fauna.Wetland, Rarity: fauna.Common},
			{ID: "otter", Habitat: fauna.Wetland, Rarity: fauna.Uncommon, ByRequest: true},
		},
		Rarities:    [...]fauna.Grade{{Price: 100, Appeal: 100}, {Price: 300, Appeal: 200}, {}, {}},
		CoatPercent: [...]int{100, 200, 400}, BabyPricePercent: 50, DuplicatePercent: 25, FamilyPercent: 150,
		Names: map[fauna.Sex][]string{fauna.Female: {"Ada", "Bella"}, fauna.Male: {"Gus", "Hugo"}},
	}
}

// Adult is a common animal on show. Odd ids are female.
func Adult(id fauna.AnimalID, species fauna.SpeciesID) fauna.Animal {
	sex := [...]fauna.Sex{fauna.Male, fauna.Female}[id%2]
	return fauna.Animal{ID: id, Species: species, Name: "Kim", Sex: sex, Age: fauna.Adult, Coat: fauna.CommonCoat}
}

// Events drains the events, and returns their names.
func Events(e *env.Env) (names []event.Name) {
	e.Drain(func(news event.Stamped) { names = append(names, news.Name()) })
	return names
}

// Fault audits a part of a state, and returns the field that it finds at fault, if any.
func Fault(e *env.Env, validate func(audit.Field)) string {
	f := audit.Begin(audit.Scope{World: e.World, Now: e.Now(), LastID: *e.LastID})
	validate(f)
	if f.Err() == nil {
		return ""
	}
	field, _, _ := strings.Cut(f.Err().Error(), ": ")
	return cmp.Or(field, ".")
}

// Equal fails the test unless two values are deeply equal.
func Equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
