package pack_test

import (
	"slices"
	"testing"

	"zooroute/assets"
	"zooroute/assets/pack"
	"zooroute/assets/skin"
)

func TestASetNamedByItsFileIsAnAddition(t *testing.T) {
	stack := pack.Stack{pack.New("mine", skin.Files{"data/sets/deep.json": []byte(`{"members": ["seal", "otter"]}`)})}
	rules, err := stack.Rules(assets.Data())
	if err != nil {
		t.Fatal(err)
	}
	want := []pack.Addition{{Group: "set", ID: "deep", File: "data/sets/deep.json"}}
	if got := stack.Additions(rules)[0]; !slices.Equal(got, want) {
		t.Error(got)
	}
}

func TestANameIsOneLineWithItsAccentsComposed(t *testing.T) {
	const loose = "Lo\u0308we"
	p := pack.New("mine", skin.Files{
		"skin.json":      []byte(`{"name": " E\u0301te\u0301\n2\u0000"}`),
		"lang/de/a.json": []byte(`{"a": "` + loose + `"}`),
	})
	words, err := pack.Stack{p}.Words()
	if err != nil || p.Name != "Été 2" || words[0]["de"]["a"].Other != "Löwe" {
		t.Errorf("%q has %q: %v", p.Name, words, err)
	}
}

func TestAnAdditionBelongsToTheFileThatDefinesIt(t *testing.T) {
	low := dataPack("low", "species.json", `{"names": {"male": {"add": ["okapi"]}}}`)
	top := dataPack("top", "likes.json", `{"species": {"okapi": {"size": 2}}}`,
		"species.json", `{"species": [`+okapiLine+`]}`,
		"sets/bears.json", `{"rewards": [{"kind": "badge", "reference": "okapi"}]}`)
	same(t, "additions", pack.Stack{low, top}.Additions(rulesOf(t, low, top)), [][]pack.Addition{nil, {
		{Group: "species", ID: "okapi", File: "data/species.json"},
		{Group: "badge", ID: "okapi", File: "data/sets/bears.json"},
	}})
}
