package content

import (
	"io/fs"
	"testing"

	"zooroute/assets"
	"zooroute/internal/fuzztest"
)

// FuzzFile gives each file to its own parser, so that a run need not load all the others.
func FuzzFile(f *testing.F) {
	rules, err := Load(assets.Data())
	if err != nil {
		f.Fatal(err)
	}
	species := speciesNames(&rules.Bestiary)
	parsers := map[string]func(string, []byte) error{
		"world.json": faultsOf(parseWorld), "species.json": faultsOf(parseSpecies),
		"tracks.json": faultsOf(parseTracks), "streaks.json": faultsOf(parseStreaks),
		"goals.json": faultsOf(parseGoals), "pieces.json": faultsOf(parsePieces),
		"lines.json": faultsOf(parseLines), "works.json": faultsOf(parseWorks), "fair.json": faultsOf(parseFair),
		"happenings.json": faultsOf(parseHappenings), "reserves.json": faultsOf(reservesParser(species)),
		"likes.json": func(name string, text []byte) error {
			_, err := parseLikes(name, text, species, rules.Pieces)
			return err
		},
		"stories.json": func(name string, text []byte) error {
			_, err := parseStories(name, text, &rules.Bestiary, rules.Pieces)
			return err
		},
		"rules.json": func(name string, text []byte) error {
			_, err := parseFigures(name, text, &rules.Bestiary, rules.Pieces)
			return err
		},
	}
	names, _ := fs.Glob(assets.Data(), "*.json")
	for i, name := range names {
		text, err := fs.ReadFile(assets.Data(), name)
		if err != nil || parsers[name] == nil {
			f.Fatalf("%s has no parser here: %v", name, err)
		}
		f.Add(uint8(i), text)
	}
	f.Fuzz(func(t *testing.T, which uint8, text []byte) {
		name := names[int(which)%len(names)]
		fuzztest.Within(t, 256, func() { fuzztest.Located(t, parsers[name](name, text), name, text) })
	})
}

func faultsOf[T any](parse func(string, []byte) (T, error)) func(string, []byte) error {
	return func(name string, text []byte) error {
		_, err := parse(name, text)
		return err
	}
}
