package pack_test

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"zooroute/assets"
	"zooroute/assets/internal/schema"
	"zooroute/assets/jsonfile"
	"zooroute/assets/pack"
)

// misfit validates a value against the part of JSON Schema that is in use, and returns its first fault.
func misfit(s *schema.Schema, value any, path string) string {
	if s == nil {
		return ""
	}
	var faults []string
	for _, way := range s.AnyOf {
		faults = append(faults, misfit(way, value, path))
	}
	if len(faults) > 0 && !slices.Contains(faults, "") {
		return faults[0]
	}
	faults = nil
	kind, fits := "null", s.Enum == nil || slices.Contains(s.Enum, fmt.Sprint(value))
	switch value := value.(type) {
	case string:
		kind = "string"
	case bool:
		kind = "boolean"
	case float64:
		if kind = "number"; s.Type == "integer" && value == float64(int64(value)) {
			kind = "integer"
		}
		fits = fits && (s.Minimum == nil || *s.Minimum <= value && value <= *s.Maximum)
	case []any:
		kind, fits = "array", fits && (s.MaxItems == 0 || len(value) == s.MaxItems)
		for _, element := range value {
			faults = append(faults, misfit(s.Items, element, path+"[]"))
		}
	case map[string]any:
		kind = "object"
		for _, key := range s.Required {
			fits = fits && value[key] != nil
		}
		for key, member := range value {
			of, listed := s.Properties[key]
			if !listed {
				of = s.Others
			}
			faults = append(faults, misfit(s.Names, key, path), misfit(of, member, path+"."+key))
		}
	}
	if !fits || s.Type != "" && s.Type != kind {
		return fmt.Sprintf("%s: %.60v", path, value)
	}
	return slices.Max(append(faults, ""))
}

func TestSchemasTakeWhatTheGameTakes(t *testing.T) {
	schemas := pack.Schemas()
	check := func(name string, text []byte) string {
		kind := strings.TrimSuffix(name, ".json")
		if folder, _, nested := strings.Cut(name, "/"); nested {
			kind = strings.TrimSuffix(folder, "s")
		}
		var root schema.Schema
		var value map[string]any
		plain, _ := jsonfile.Normalize(name, text)
		rules := schemas["schemas/"+kind+".schema.json"]
		if json.Unmarshal(rules, &root) != nil || json.Unmarshal(plain, &value) != nil {
			return "unreadable"
		}
		value["$schema"] = "x"
		return misfit(&root, value, name)
	}
	for _, name := range bundledFiles() {
		text, _ := fs.ReadFile(assets.Data(), name)
		same(t, name, check(name, text), "")
	}
	words, _ := os.ReadFile("../lang/fr/common.json")
	same(t, "words", check("lang/common.json", words), "")
	for _, p := range append(stackedPacks(), everyKind()) {
		for name, text := range p.Data() {
			same(t, name, check(name, text), "")
		}
	}
	for _, c := range [][2]string{
		{"species.json", `{"species": [{"id": "a", "habitat": "moon"}]}`},
		{"species.json", `{"species": [{"id": "a", "biomes": ["moon"]}]}`},
		{"species.json", `{"species": [{"rarity": 1}]}`},
		{"species.json", `{"gone": []}`},
		{"happenings.json", `{"happenings": [{"id": "a",
			"choices": [{"id": "b", "gives": {"boost": "start_coins"}}]}]}`},
		{"rules.json", `{"start": {"coin": 1}}`},
		{"rules.json", `{"start": {"remove": true}}`},
		{"sets/a.json", `{"tiers": [{"code": "a", "levels": 1}]}`},
		{"tracks.json", `{"a": {"curve": {"type": "round"}}}`},
		{"lang/a.json", `{"a": {"several": "b"}}`},
	} {
		same(t, c[1]+" is refused", check(c[0], []byte(c[1])) != "", true)
	}
	for kind, help := range map[string]string{"rules": "cells searched each tick", "species": "six times likelier"} {
		same(t, "help on "+kind, strings.Contains(string(schemas["schemas/"+kind+".schema.json"]), help), true)
	}
}
