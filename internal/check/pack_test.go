//go:build !js

package check_test

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"zooroute/assets"
	"zooroute/assets/skin"
	"zooroute/internal/check"
)

const okapiLine = `{"id": "okapi", "habitat": "jungle", "family": "hoofed", "rarity": 2, "biomes": ["forest"]}`

// okapi is the least pack that is a whole animal, with some files changed. An empty text removes one.
func okapi(changes map[string]string) skin.Files {
	base, _ := assets.DefaultSkin()
	picture, _ := fs.ReadFile(base, "portraits/zebra.png")
	files := skin.Files{
		"animals/okapi.png": picture, "data/species.json": []byte(`{"species": [` + okapiLine + `]}`),
		"lang/en/okapi.json": []byte(`{"species.okapi": "Okapi"}`),
	}
	for path, text := range changes {
		files[path] = []byte(text)
	}
	maps.DeleteFunc(files, func(_ string, data []byte) bool { return len(data) == 0 })
	return files
}

func written(t *testing.T, files skin.Files, folders ...string) string {
	t.Helper()
	dir := t.TempDir()
	if err := files.Write(filepath.Join(dir, filepath.Join(folders...))); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestAWholePackPassesHoweverItIsNamed(t *testing.T) {
	dir := written(t, okapi(nil), "okapi")
	zip := filepath.Join(t.TempDir(), "okapi.zip")
	if err := os.WriteFile(zip, okapi(nil).Zip(), 0o644); err != nil {
		t.Fatal(err)
	}
	paths := []string{zip, dir, "../../assets/packs/" + assets.ExamplePack}
	for _, part := range strings.Fields(". data data/species.json lang/en lang/en/okapi.json animals/okapi.png") {
		paths = append(paths, filepath.Join(dir, "okapi", part))
	}
	for _, path := range paths {
		if report := check.Path(path); len(report.Problems) > 0 || !strings.HasPrefix(report.Subject, "the pack") {
			t.Errorf("%s: %+v", path, report)
		}
	}
}

func TestAPackIsToldOnlyWhatMattersAndWhere(t *testing.T) {
	misspelt := strings.Replace(okapiLine, "jungle", "jungel", 1)
	for _, test := range []struct {
		changes    map[string]string
		errors     int
		file, says string
	}{
		{map[string]string{"animals/okapi.png": ""}, 0, "animals/okapi.png", "crate"},
		{map[string]string{"lang/en/okapi.json": ""}, 0, "data/species.json", `add "species.okapi"`},
		{map[string]string{"animals/okapi.png": "no"}, 1, "animals/okapi.png", "cannot be read"},
		{map[string]string{"lang/fr/a.json": `{"species.okapy": "Okapi"}`}, 0, "lang/fr/a.json:1", "did you mean"},
		{
			map[string]string{"data/species.json": `{"species": [` + misspelt + `]}`},
			1, "data/species.json:1", `"jungle"`,
		},
		{map[string]string{"data/world.json": `{"sites": {"per_ring": 30}}`}, 1, "data/world.json:1", "can start"},
		{
			map[string]string{"data/streaks.json": `{"daily": {"context": {"habitat": "polar"}}}`},
			0, "data/streaks.json:1", "never counts",
		},
	} {
		dir := written(t, okapi(test.changes), "wrapping")
		report, place := check.Path(dir), filepath.Join(dir, "wrapping", test.file)
		said := fmt.Sprint(errors.Join(report.Problems...))
		if len(report.Problems) != 1 || report.Errors() != test.errors ||
			!strings.HasPrefix(said, place) || !strings.Contains(said, test.says) {
			t.Errorf("want %s at %s, with %d errors; got:\n%s", test.says, place, test.errors, said)
		}
	}
}

func TestAPackIsCheckedOverThoseItBuildsOn(t *testing.T) {
	below, over := written(t, okapi(nil)), written(t, skin.Files{
		"data/sets/stripes.json": []byte(`{"code": "stripes", "version": 1, "members": ["zebra", "okapi"]}`),
		"lang/en/stripes.json":   []byte(`{"set.stripes": "Stripes", "fact.okapi": "It is shy."}`),
	})
	if report := check.Path(over); report.Errors() != 1 {
		t.Errorf("alone: %v", report.Problems)
	}
	if report := check.Path(over, below); len(report.Problems) > 0 {
		t.Errorf("over the okapi: %v", report.Problems)
	}
}

func TestAnAddedColourNeedsAMixADyeAndAName(t *testing.T) {
	files := skin.Files{"data/species.json": []byte(`{"colours": [{"id": "copper"}]}`)}
	report := fmt.Sprint(check.Path(written(t, files)).Problems)
	for _, want := range []string{`nothing gives the colour "copper"`, `{"coat_copper": `, `add "colour.copper"`} {
		if !strings.Contains(report, want) {
			t.Errorf("no %q in %s", want, report)
		}
	}
	files["data/rules.json"] = []byte(`{"market": {"coats": [[{"colour": "copper"}]]}}`)
	files["skin.json"] = []byte(`{"colors": {"coat_copper": "#c8743c", "coat_copper_mark": "#fff"}}`)
	files["lang/en/copper.json"] = []byte(`{"colour.copper": "Copper"}`)
	if problems := check.Path(written(t, files)).Problems; len(problems) > 0 {
		t.Error(problems)
	}
}

func TestMisplacedFilesAreToldWhereToGo(t *testing.T) {
	dir := t.TempDir()
	files := skin.Files{
		"skin.json": []byte(`{}`), "pieces.json": []byte(`{}`), "sets/a.json": []byte(`{}`), "de/a.json": []byte(`{}`),
		"zoo/notes.json":    []byte(`{}`),
		"data/species.json": []byte(`{"species": [{"id": "deer", "family": "hooved"}]}`),
	}
	if err := files.Write(dir); err != nil {
		t.Fatal(err)
	}
	report := check.Path(dir)
	said := errors.Join(report.Problems...).Error()
	for _, want := range [...]string{"to data/pieces.json", "to data/sets/a.json", "to lang/de/a.json", `"hoofed"?`} {
		if !strings.Contains(said, want) || len(report.Problems) != 4 {
			t.Errorf("%s: want 4 problems, with %s:\n%s", report.Subject, want, said)
		}
	}
}
