package pack

import (
	"maps"
	"reflect"
	"testing"

	"zooroute/assets"
	"zooroute/assets/skin"
)

func TestConflictsNameWhatTheTopPackTakesOver(t *testing.T) {
	base, err := assets.DefaultSkin()
	if err != nil {
		t.Fatal(err)
	}
	look, err := skin.New(base)
	if err != nil {
		t.Fatal(err)
	}
	made := func(name string, texts map[string]string) Pack {
		files := skin.Files{}
		for path, text := range texts {
			files[path] = []byte(text)
		}
		return New(name, files)
	}
	stack := Stack{
		made("low", map[string]string{
			"skin.json":         `{"version": 1, "colors": {"ui_ink": "#111", "ui_paper": "#eee"}}`,
			"data/rules.json":   `{"start": {"coins": 900}}`,
			"data/species.json": `{"species": [{"id": "owl", "rarity": 3}, {"id": "fox", "rarity": 3}]}`,
			"lang/en/a.json":    `{"species.lion": "Sphinx"}`,
			"icons/coin.png":    "low",
		}),
		made("middle", map[string]string{
			"skin.json":       `{"version": 2, "colors": {"ui_ink": "#222", "ui_paper": "#eee"}}`,
			"data/rules.json": `{"start": {"coins": 1}}`,
			"Icons/Coin.jpg":  "middle",
		}),
		made("top", map[string]string{
			"data/rules.json":   `{"start": {"coins": 900}}`,
			"data/species.json": `{"species": [{"id": "owl", "remove": true}]}`,
			"lang/en/b.json":    `{"species.lion": "Leo"}`,
		}),
	}
	var c Comparer
	got := c.Conflicts(stack, look)
	want := [][]Conflict{
		{
			{"top", []string{"data/species.json: species.owl.rarity", "species.lion (en)"}},
			{"middle", []string{"colors.ui_ink", "icons/coin"}},
		},
		{{"top", []string{"data/rules.json: start.coins"}}},
		nil,
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
	edited := maps.Clone(stack[2].Files)
	delete(edited, "lang/en/b.json")
	stack[2].Files, want[0][0].Things = edited, want[0][0].Things[:1]
	if got := c.Conflicts(stack, look); !reflect.DeepEqual(got, want) {
		t.Errorf("after an edit, got %q", got)
	}
	if n := testing.AllocsPerRun(1, func() { c.Conflicts(stack, look) }); n > 150 {
		t.Errorf("%v allocations, with nothing new to read", n)
	}
}
