package gallery

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"zooroute/assets/lang"
	"zooroute/assets/pack"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/game/happening"
	"zooroute/game/town"
	"zooroute/scenes/actors"
)

// The groups of [pack.Addition] that show more than their words, and that of a language.
const (
	speciesGroup   = "species"
	setGroup       = "set"
	storyGroup     = "story"
	happeningGroup = "happening"
	languageGroup  = "language"
)

// exhibit is a thing that a pack adds.
type exhibit struct {
	pack.Addition
	picture skin.Name  // if it has one
	texts   []lang.Key // those about it, less its name
	// unwritten are the lines that the game would show, and that have no English.
	unwritten []lang.Key
	marks     []mark
}

// item stands for the exhibit on a shelf, among the names of files.
func (e exhibit) item() skin.Name { return skin.Name(e.Title()) }

func (e exhibit) lacks() bool {
	return slices.ContainsFunc(e.marks, func(m mark) bool { return m.missing })
}

// mark is what an exhibit has not been given. If it is not missing, the game makes do.
type mark struct {
	what     string    // the end of its message's key
	language lang.Code // that it is about
	missing  bool
}

// curator finds what each pack adds, and what it has left out.
type curator struct {
	rules *game.Rules
	skin  *skin.Skin
	words map[lang.Code]map[lang.Key]lang.Message
}

// exhibitsOf lists those of each pack.
func exhibitsOf(stack pack.Stack, rules *game.Rules, s *skin.Skin) [][]exhibit {
	c := curator{rules, s, map[lang.Code]map[lang.Key]lang.Message{}}
	words, _ := stack.Words() // the packs in use have loaded
	for _, edits := range append(words, s.Manifest().Text) {
		for code, messages := range edits {
			if c.words[code] == nil {
				c.words[code] = map[lang.Key]lang.Message{}
			}
			maps.Copy(c.words[code], messages)
		}
	}
	exhibits, originals := make([][]exhibit, len(stack)), lang.Originals()
	for i, additions := range stack.Additions(rules) {
		for _, added := range additions {
			exhibits[i] = append(exhibits[i], c.exhibit(added, originals))
		}
		for _, code := range slices.Sorted(maps.Keys(words[i])) {
			if !slices.Contains(lang.Available(), code) {
				language := pack.Addition{Group: languageGroup, ID: string(code)}
				exhibits[i] = append(exhibits[i], exhibit{Addition: language})
			}
		}
	}
	return exhibits
}

func (c curator) exhibit(added pack.Addition, originals map[lang.Key]lang.Message) exhibit {
	e := exhibit{Addition: added}
	note := func(applies bool, m mark) {
		if applies {
			e.marks = append(e.marks, m)
		}
	}
	if folder, drawn := map[string]string{
		speciesGroup: "animals/", "piece": "pieces/", storyGroup: "mayors/", "item": "icons/item_",
		"landmark": "landmarks/",
	}[e.Group]; drawn {
		e.picture = skin.Name(folder + e.ID)
		note(c.skin.IsCrate(e.picture), mark{what: "picture", missing: true})
	}
	for _, key := range slices.Sorted(maps.Keys(c.words[lang.English])) {
		ofSpecies := e.Group == speciesGroup && (key == lang.Key("fact."+e.ID) || key == lang.Key("trick."+e.ID))
		if _, old := originals[key]; !old && (ofSpecies || strings.HasPrefix(string(key), string(e.Title())+".")) {
			e.texts = append(e.texts, key)
		}
	}
	_, named := c.words[lang.English][e.Title()]
	note(!named, mark{what: "name", missing: true})
	for _, code := range lang.Available() {
		untranslated := func(key lang.Key) bool { _, ok := c.words[code][key]; return !ok }
		lacking := untranslated(e.Title()) || slices.ContainsFunc(e.texts, untranslated)
		note(code != lang.English && lacking, mark{what: "words", language: code, missing: true})
	}
	for _, line := range c.lines(added) {
		if key := e.Title() + "." + lang.Key(line); !slices.Contains(e.texts, key) {
			e.unwritten = append(e.unwritten, key)
		}
	}
	note(len(e.unwritten) > 0, mark{what: "speech", missing: true})
	switch e.Group {
	case storyGroup:
		note(c.skin.IsCrate(skin.Name("monuments/"+e.ID)), mark{what: "monument", missing: true})
	case speciesGroup:
		if !c.skin.IsCrate(e.picture) {
			note(derived(c.skin, e.picture+skin.Baby), mark{what: "young"})
			note(derived(c.skin, actors.Portrait(fauna.SpeciesID(e.ID))), mark{what: "portrait"})
			sprite, _ := c.skin.Sprite(e.picture)
			note(!c.skin.Has(e.picture.Poses()) && sprite.RowCount() == 1, mark{what: "poses"})
		}
		note(!c.skin.Has(skin.Call(e.ID)), mark{what: "call"})
	}
	return e
}

// lines lists the ends of the keys that tell a story or a happening.
func (c curator) lines(added pack.Addition) (lines []string) {
	switch added.Group {
	case storyGroup:
		lines = []string{"mayor", "hello"}
		for chapter := range town.Chapters {
			lines = append(lines, fmt.Sprint("ask.", chapter+1), fmt.Sprint("thanks.", chapter+1))
		}
	case happeningGroup:
		lines = []string{"story"}
		kind, _ := c.rules.Happenings.Kind(happening.ID(added.ID))
		for _, choice := range kind.Choices {
			lines = append(lines, string(choice.ID), string(choice.ID)+".done")
		}
	}
	return lines
}

// derived reports whether a picture is made from another's file.
func derived(s *skin.Skin, name skin.Name) bool {
	file, _ := s.File(name)
	return !strings.HasSuffix(string(skin.NameOf(file)), string(name))
}
