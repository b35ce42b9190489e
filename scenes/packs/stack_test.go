//go:build !js

package packs

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"zooroute/assets"
	"zooroute/assets/pack"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/fauna"
)

func species(ids ...string) []byte {
	var lines []string
	for _, id := range ids {
		const line = `{"id": %q, "habitat": "jungle", "family": "hoofed", "rarity": 2, "biomes": ["forest"]}`
		lines = append(lines, fmt.Sprintf(line, id))
	}
	return []byte(`{"species": [` + strings.Join(lines, ",\n") + `]}`)
}

func has(l *loader, id fauna.SpeciesID) bool {
	return slices.ContainsFunc(l.rules.Bestiary.Species, func(s fauna.Species) bool { return s.ID == id })
}

func dropZip(t *testing.T, l *loader, name string, files skin.Files) ID {
	t.Helper()
	_, err := l.drop(fstest.MapFS{name: {Data: files.Zip()}})
	must(t, err)
	return l.index.Owned[len(l.index.Owned)-1].ID
}

func switchedOn(state State) (names []string) {
	for _, listed := range state.Listed {
		if listed.On {
			names = append(names, listed.Name)
		}
	}
	return names
}

func wantOn(t *testing.T, l *loader, names ...string) {
	t.Helper()
	if got := switchedOn(l.state()); !slices.Equal(got, names) {
		t.Errorf("the packs that are on: got %q, want %q", got, names)
	}
}

func TestPacksStackInThePlayersOrderAndShowTheirConflicts(t *testing.T) {
	config := Config{Home: t.TempDir()}
	l, _ := open(t, config)
	red := dropZip(t, l, "red.zip", skin.Files{"icons/coin.png": square(10), "icons/star.png": square(11)})
	blue := dropZip(t, l, "blue.zip", skin.Files{"icons/coin.png": square(20)})
	want := []pack.Conflict{{With: "blue", Things: []string{"icons/coin"}}}
	if got := l.state().Listed[len(bundled())].Covered; coinRed(t, l) != 20 || !reflect.DeepEqual(got, want) {
		t.Errorf("the coin is %d, and red is covered by %v", coinRed(t, l), got)
	}
	if _, own := l.skin.File("icons/star"); !own {
		t.Error("the lower pack does not show")
	}
	_, err := l.swap(red, blue)
	must(t, err)
	l, _ = open(t, config)
	if wantOn(t, l, "blue", "red"); coinRed(t, l) != 10 {
		t.Error("the order was not remembered")
	}
}

func TestOneZipCarriesAnAnimalWithItsName(t *testing.T) {
	l, _ := open(t, Config{Home: t.TempDir()})
	id := dropZip(t, l, "Okapi.zip", skin.Files{
		`okapi\Data\Species.json`: species("okapi"), `okapi\animals\okapi.png`: square(1),
		`okapi\lang\en\okapi.json`: []byte(`{"species.okapi": "Okapi"}`), "__MACOSX/x": nil,
	})
	_, painted := l.skin.File("animals/okapi")
	if !has(l, "okapi") || !has(l, "zebra") || !painted || l.words[0]["en"]["species.okapi"].Other != "Okapi" {
		t.Errorf("a part is missing: %v", l.problems)
	}
	update, err := l.turn(id, false)
	if must(t, err); has(l, "okapi") || update.Look == nil || update.Detail != "Okapi" {
		t.Errorf("switched off: %+v", update)
	}
}

func TestAPackDroppedAgainTakesThePlaceOfItsLastVersion(t *testing.T) {
	config := Config{Home: t.TempDir()}
	l, _ := open(t, config)
	first := skin.Files{`Été\icons\Coin.PNG`: square(40)}
	dropZip(t, l, "Été.zip", first)
	dropZip(t, l, "Été.zip", first)
	dropZip(t, l, "other.zip", skin.Files{"icons/star.png": square(1)})
	dropZip(t, l, "Été.zip", skin.Files{"icons/coin.png": square(41)})
	_, err := l.drop(fstest.MapFS{"holiday/notes.txt": {}})
	wantProblem(t, err, "holiday: holds no skin.json")

	l, _ = open(t, config)
	if wantOn(t, l, "Été 2", "other"); len(l.index.Owned) != 3 || coinRed(t, l) != 41 {
		t.Fatalf("after a restart: %+v", l.index)
	}
	old := l.index.Owned[0].ID
	_, err = l.forget(old)
	if _, gone := os.Stat(string(old)); err != nil || gone != nil {
		t.Errorf("forgetting must leave the files: %v, %v", err, gone)
	}
	must(t, os.RemoveAll(string(l.on()[0])))
	l, update := open(t, config)
	if wantOn(t, l, "other"); update.Failure == nil || len(l.index.Owned) != 2 {
		t.Errorf("without the pack: %+v", update)
	}
}

func TestSeveralZipsDroppedTogetherAreAPackEach(t *testing.T) {
	l, _ := open(t, Config{Home: t.TempDir()})
	update, err := l.drop(fstest.MapFS{
		"a.zip": {Data: skin.Files{"icons/coin.png": square(7)}.Zip()}, "b.zip": {Data: []byte("no zip")},
		"c.zip": {Data: skin.Files{"data/species.json": species("dodo")}.Zip()},
	})
	wantProblem(t, err, "b.zip: is not a readable zip")
	if wantOn(t, l, "a", "c"); update.Look == nil || update.Look.Skin != l.skin {
		t.Error("the game is not given the last look")
	}
}

func TestTwoWindowsKeepEachOthersPacks(t *testing.T) {
	config := Config{Home: t.TempDir()}
	left, _ := open(t, config)
	right, _ := open(t, config)
	dropZip(t, left, "left.zip", skin.Files{"icons/coin.png": square(1)})
	dropZip(t, right, "right.zip", skin.Files{"icons/star.png": square(2)})
	_, err := left.turn(Pixel, true)
	must(t, err)
	third, _ := open(t, config)
	wantOn(t, third, "Pixel", "left", "right")
}

func TestTheReleasesListOpensWithItsSkinOn(t *testing.T) {
	home, worn, other := t.TempDir(), t.TempDir(), t.TempDir()
	writeFile(t, worn, "icons/coin.png", square(9))
	const list = `{"worn": %q, "owned": [{"id": %[1]q, "name": "Worn"}, {"id": %q, "name": "Other"}]}`
	writeFile(t, home, "skins/skins.json", fmt.Appendf(nil, list, worn, other))
	l, _ := open(t, Config{Home: home})
	if wantOn(t, l, filepath.Base(worn)); coinRed(t, l) != 9 || l.index.entry(ID(other)).Name != "Other" {
		t.Errorf("the list is %+v", l.index)
	}
}

func TestBrokenDataKeepsItsLastGoodVersionAndSparesOtherPacks(t *testing.T) {
	config, mine, other := Config{Home: t.TempDir()}, t.TempDir(), t.TempDir()
	writeFile(t, mine, "data/species.json", species("okapi"))
	writeFile(t, other, "data/species.json", species("dodo"))
	l, _ := open(t, config)
	for _, dir := range []string{mine, other} {
		_, err := l.turn(ID(dir), true)
		must(t, err)
	}
	writeFile(t, mine, "data/species.json", []byte("{\n\"species\": [{"))
	writeFile(t, other, "data/species.json", species("dodo", "moa"))
	if l.reload(); !has(l, "okapi") || !has(l, "moa") {
		t.Error("the last good data, or the other pack's new data, is not in use")
	}
	wantProblem(t, errors.Join(l.problems...), filepath.Base(mine)+": data/species.json:2")

	if l, _ = open(t, config); has(l, "okapi") || !has(l, "moa") || len(l.problems) == 0 {
		t.Errorf("a remembered pack that is broken must cost only its own data: %v", l.problems)
	}
	writeFile(t, mine, "data/species.json", species("okapi"))
	if l.reload(); !has(l, "okapi") {
		t.Error("the mended data is not in use")
	}
	writeFile(t, mine, "data/species.json", []byte("{"))
	_, _, err := newLoader(Config{Forget: true, Packs: []string{mine}})
	wantProblem(t, err, "data/species.json:1")
}

func TestTheSkinFlagTakesOnlyLooksAsItAlwaysDid(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, dir, "icons/coin.png", square(5))
	writeFile(t, dir, "data/species.json", []byte("not even JSON"))
	l, _ := open(t, Config{Forget: true, Skin: dir})
	if wantProblem(t, errors.Join(l.problems...), "give it with -pack"); coinRed(t, l) != 5 {
		t.Error("the looks are not used")
	}
}

func TestEachStarterIsSwitchedOnAndHasNoProblem(t *testing.T) {
	t.Setenv("PATH", "") // so that no file manager opens
	l, _ := open(t, Config{Home: t.TempDir()})
	for kind, name := range map[pack.Kind]string{pack.SpeciesKind: "Dahu", pack.LanguageKind: "Deutsch"} {
		update, err := l.create(kind, name, "de")
		if must(t, err); update.News != Created || filepath.Base(update.Detail) != name {
			t.Errorf("%s: %+v", kind, update)
		}
	}
	if !has(l, "dahu") || len(l.on()) != 2 || len(l.problems)+len(l.skin.Problems()) > 0 {
		t.Errorf("%v are on, with %v and %v", l.on(), l.problems, l.skin.Problems())
	}
}

func TestAMisnamedDataFileIsReportedAndTheGameStartsAgain(t *testing.T) {
	config := Config{Home: t.TempDir()}
	l, _ := open(t, config)
	dropZip(t, l, "okapi.zip", skin.Files{"data/species.json.txt": species("okapi"), "icons/coin.png": square(3)})
	wantProblem(t, errors.Join(l.problems...), "okapi: data/species.json.txt")
	l, first := open(t, config)
	if wantProblem(t, errors.Join(l.problems...), "species.json.txt"); first.Look == nil || coinRed(t, l) != 3 {
		t.Error("the pack's picture is not in use")
	}
}

func TestTheGameStartsWithoutPacksThatNothingCanMend(t *testing.T) {
	config := Config{Home: t.TempDir()}
	l, _ := open(t, config)
	dropZip(t, l, "a.zip", skin.Files{"data/species.json": species("okapi")})
	config.Rules = func(s pack.Stack) (*game.Rules, error) {
		if len(s) > 0 {
			return nil, errors.New("beyond repair")
		}
		return s.Rules(assets.Data())
	}
	l, first := open(t, config)
	if wantProblem(t, first.Failure, "beyond repair"); first.Look == nil || len(l.on()) > 0 {
		t.Errorf("got %+v", first)
	}
}

func TestABundledPackGetsItsDataBackOnceItLoads(t *testing.T) {
	var clashing bool
	l, _ := open(t, Config{Home: t.TempDir(), Rules: func(s pack.Stack) (*game.Rules, error) {
		if clashing && len(s) > 0 && len(s[0].Data()) > 0 {
			return nil, errors.New("a clash")
		}
		return s.Rules(assets.Data())
	}})
	clashing = true
	_, err := l.turn(Example, true)
	if must(t, err); has(l, "dodo") {
		t.Fatal("the data was not set aside")
	}
	clashing = false
	if l.reload(); !has(l, "dodo") {
		t.Error("the data has not come back")
	}
}

func TestThePartsOfTwoPacksDroppedLooseAreTwoPacks(t *testing.T) {
	l, _ := open(t, Config{Home: t.TempDir()})
	for _, id := range []string{"okapi", "dodo"} {
		_, err := l.drop(fstest.MapFS{
			"animals/" + id + ".png": {Data: square(1)}, "data/species.json": {Data: species(id)},
		})
		must(t, err)
	}
	if !has(l, "okapi") || !has(l, "dodo") {
		t.Errorf("only %v is on", l.on())
	}
}
