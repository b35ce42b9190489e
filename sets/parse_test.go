package sets_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"zooroute/sets"
)

const bigCats = `{"code": "big-cats", "version": 1, "members": ["lion", "tiger", "puma"],
 "tiers": [{"code": "pair", "required": 2}, {"code": "bred", "level": 2}],
 "rewards": [{"kind": "coins", "reference": "wallet", "quantity": 40}]}`

func parse(text string) (sets.Definition, error) { return sets.ParseDefinition([]byte(text)) }

func TestParseNamesThePlaceOfEachFault(t *testing.T) {
	const members, reward = `["lion", "tiger", "puma"]`, `{"kind": "coins", "reference": "wallet", "quantity": 40}`
	for _, c := range []struct{ old, new, path string }{
		{bigCats, `[]`, ""},
		{bigCats, `null`, ""},
		{bigCats, bigCats + strings.Repeat(" ", 1<<20), ""},
		{`"code": "big-cats",`, ``, "code"},
		{`"code": "big-cats"`, `"Code": "big-cats"`, "Code"},
		{`"big-cats"`, `"big-cats\n"`, "code"},
		{`"big-cats"`, `"` + strings.Repeat("a", 65) + `"`, "code"},
		{`"version": 1`, `"version": 0`, "version"},
		{`"version": 1`, `"version": 1000001`, "version"},
		{`"version": 1`, `"version": 4294967297`, "version"},
		{`"version": 1`, `"version": 2.0`, "version"},
		{`"version": 1`, `"version": 2e0`, "version"},
		{`"version": 1`, `"version": "2"`, "version"},
		{`"version": 1`, `"version": true`, "version"},
		{`"version": 1`, `"version": 1, "version": 1`, "version"},
		{members, `[]`, "members"},
		{members, `{}`, "members"},
		{members, `[` + strings.Repeat(`"a",`, 1000) + `"a"]`, "members"},
		{`"puma"`, `"lion"`, "members[2]"},
		{`"puma"`, `"puma@2"`, "members[2]"},
		{`"puma"`, `null`, "members[2]"},
		{`"bred"`, `"pair"`, "tiers[1].code"},
		{`"level": 2`, `"level": 0`, "tiers[1].level"},
		{`"level": 2`, `"level": 1001`, "tiers[1].level"},
		{`"level": 2`, `"level": null`, "tiers[1].level"},
		{`"level": 2`, `"level": 2, "required": 1`, "tiers[1].required"},
		{`"level": 2`, `"required": 2`, "tiers[1]"},
		{`"required": 2`, `"required": 0`, "tiers[0].required"},
		{`"required": 2`, `"required": 4`, "tiers[0].required"},
		{`"required": 2`, `"level": 3`, "tiers[1].level"},
		{`"required": 2`, `"rewards": [{"kind": [[]]}]`, "tiers[0].rewards[0].kind"},
		{`[` + reward + `]`, `null`, "rewards"},
		{reward, strings.Repeat(reward+",", 20) + reward, "rewards"},
		{`"coins"`, `"Coins"`, "rewards[0].kind"},
		{`"wallet"`, `"my wallet"`, "rewards[0].reference"},
		{`"wallet"`, `"\u007f"`, "rewards[0].reference"},
		{`"wallet"`, `"` + strings.Repeat("é", 128) + `"`, "rewards[0].reference"},
		{`40`, `0`, "rewards[0].quantity"},
		{`40`, `1000000001`, "rewards[0].quantity"},
		{`"quantity"`, `"amount"`, "rewards[0].amount"},
	} {
		t.Run(fmt.Sprintf("%s=%.20s", c.path, c.new), func(t *testing.T) {
			_, err := parse(strings.Replace(bigCats, c.old, c.new, 1))
			wantEqual(t, "offset", wantError(t, err, sets.ErrInvalidSet, c.path).Offset, -1)
		})
	}
}

func TestSyntaxErrorsGiveTheOffset(t *testing.T) {
	offsets := map[string]int{"": 0, `{"a" 1}`: 5, "\uFEFF{,}": 4, `{"a":`: 5, `{} {}`: 3, "{\"\xff\"}": 2}
	for text, offset := range offsets {
		_, err := parse(text)
		wantEqual(t, "offset in "+text, wantError(t, err, sets.ErrInvalidSet, "").Offset, offset)
	}
}

func TestWritingFillsInDefaults(t *testing.T) {
	d := sets.Definition{Code: "a", Version: 1, Members: []string{"x"},
		Tiers: []sets.Tier{{Code: "t", Rewards: []sets.Reward{{Kind: "k", Reference: "é"}}}}}
	written := string(must(json.Marshal(d)))
	wantEqual(t, "written form", written, `{"code":"a","version":1,"members":["x"],"tiers":[{"code":"t","level":1,`+
		`"required":null,"rewards":[{"kind":"k","reference":"é","quantity":1}]}],"rewards":[]}`)
	back := must(parse("\uFEFF " + written + "\n"))
	wantEqual(t, "equal when read back", back.Equal(d), true)
	back.Tiers[0].Required = 1
	wantEqual(t, "equal with the member count spelled out", back.Equal(d), false)

	d.Tiers[0].Rewards[0].Reference = "\xff"
	_, err := json.Marshal(d)
	wantError(t, err, sets.ErrInvalidSet, "tiers[0].rewards[0].reference")
}

func TestMapsGetTheSameChecks(t *testing.T) {
	values := map[string]any{
		"code": "a", "version": uint8(2), "members": []string{"x"}, "tiers": []map[string]any{{"code": "t"}},
	}
	wantEqual(t, "definition", must(sets.DefinitionFromMap(values)),
		must(parse(`{"code":"a","version":2,"members":["x"],"tiers":[{"code":"t"}]}`)))
	for _, version := range []any{2.0, "2", nil, 0, json.Number("+2"), values} {
		values["version"] = version
		_, err := sets.DefinitionFromMap(values)
		wantError(t, err, sets.ErrInvalidSet, "version")
	}
}

func FuzzParseDefinition(f *testing.F) {
	f.Add([]byte(bigCats))
	f.Fuzz(func(t *testing.T, data []byte) {
		d, err := sets.ParseDefinition(data)
		if err != nil {
			wantEqual(t, "invalid", errors.Is(err, sets.ErrInvalidSet), true)
			return
		}
		wantEqual(t, "read back", must(sets.ParseDefinition(must(json.Marshal(d)))), d)
	})
}

func FuzzDefinitionFromMap(f *testing.F) {
	f.Add(bigCats)
	f.Fuzz(func(t *testing.T, text string) {
		decoder := json.NewDecoder(strings.NewReader(text))
		decoder.UseNumber()
		var values map[string]any
		if decoder.Decode(&values) != nil {
			return
		}
		fromMap, mapErr := sets.DefinitionFromMap(values)
		fromText, textErr := sets.ParseDefinition(must(json.Marshal(values)))
		wantEqual(t, "accepted", mapErr == nil, textErr == nil)
		wantEqual(t, "definition", fromMap, fromText)
	})
}
