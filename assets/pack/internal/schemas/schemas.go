// Package schemas describes a pack's files of data and of words, for editors.
package schemas

import (
	"io/fs"
	"maps"
	"reflect"
	"slices"

	"zooroute/assets"
	"zooroute/assets/internal/schema"
	"zooroute/assets/pack/internal/merge"
	"zooroute/game/happening"
)

// All returns the schemas by kind: the name of a data file without ".json", "set" or "lang".
func All() map[string][]byte {
	link := &schema.Schema{Type: "string", Description: "Where this schema is. The game ignores it."}
	words := &schema.Schema{Type: "object", Others: schema.Message()}
	all := map[string][]byte{"lang": words.With("$schema", link).File(wordsHelp)}
	help := help()
	for at, t := range forms() {
		special := vocabulary()
		if at == "happenings.json" { // only some figures can be raised for a while
			closed(special, happening.Boosts()...)
		}
		root := schema.Of(t, func(t reflect.Type) *schema.Schema {
			if s, ok := special[t]; ok {
				return &s
			}
			return nil
		})
		if text, err := fs.ReadFile(assets.Data(), string(at)); err == nil {
			annotate(root, text)
		}
		describe(root, at, help)
		if partial(root, at); at == merge.SetFile {
			root.With(merge.Remove, removeFlag())
		}
		all[at.Kind()] = root.With("$schema", link).File(help[at] + " Write only what you change.")
	}
	return all
}

// describe puts in the help that is written for each place.
func describe(s *schema.Schema, at merge.Shape, help map[merge.Shape]string) {
	if text, ok := help[at]; ok {
		s.Description = text
	}
	for key, value := range s.Properties {
		describe(value, at.Key(key), help)
	}
	if s.Others != nil {
		describe(s.Others, at.Key("*"), help)
	}
	if s.Items != nil {
		describe(s.Items, at.Element(), help)
	}
}

// partial lets an object have the keys that tell how to merge it.
func partial(s *schema.Schema, at merge.Shape, idKeys ...string) {
	for _, key := range slices.Sorted(maps.Keys(s.Properties)) {
		if !slices.Contains(idKeys, key) {
			s.Properties[key] = member(s.Properties[key], at.Key(key))
		}
	}
	if s.Others != nil {
		s.Others = member(s.Others, at.Key("*"))
	}
}

// member returns all the ways to write the value of a key.
func member(s *schema.Schema, at merge.Shape) *schema.Schema {
	ways, ids := []*schema.Schema{s}, at.IDKeys()
	removable := at.Removable() || ids != nil
	switch {
	case s.Type == "object":
		if partial(s, at); removable {
			s.With(merge.Remove, removeFlag())
		}
		return s
	case ids != nil:
		partial(s.Items, at.Element(), ids...)
		s.Items.Required = ids
		s.Items.With(merge.Remove, removeFlag())
		for _, side := range []string{merge.After, merge.Before} {
			help := "Puts it just " + side + " the one of this id."
			s.Items.With(side, &schema.Schema{Type: "string", Description: help})
		}
	case s.Items != nil && s.MaxItems == 0 && (s.Items.Type == "string" || s.Items.Enum != nil):
		edits := schema.Object()
		edits.With(merge.Add, &schema.Schema{Type: "array", Items: s.Items, Description: "Joins the end of the list."})
		edits.With(merge.Remove, &schema.Schema{Type: "array", Items: s.Items, Description: "Leaves the list."})
		ways = append(ways, edits)
	}
	if removable {
		removal := schema.Object().With(merge.Remove, removeFlag())
		removal.Required = []string{merge.Remove}
		ways = append(ways, removal)
	}
	if len(ways) == 1 {
		return s
	}
	either := &schema.Schema{Description: s.Description, AnyOf: ways}
	s.Description = ""
	return either
}

func removeFlag() *schema.Schema {
	return &schema.Schema{Type: "boolean", Description: "True takes it out of the game."}
}
