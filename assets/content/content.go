// Package content turns the data files that designers edit into game.Rules.
//
//	rules.json     prices, speeds and other figures
//	species.json   the animals and what they are worth
//	pieces.json    what can be placed in the park
//	likes.json     the room that each species needs, and what it likes
//	lines.json     the lines' prices, seats and crates
//	reserves.json  who lives in each reserve, and its fruit
//	works.json     the price and the time of bridges, tunnels and ferries
//	fair.json      the floats of the World Zoo Fair, and their feats
//	stories.json   the mayors' stories, and the towns' tastes
//	happenings.json what turns up on the map, and its choices
//	world.json     the generator's and the roads' figures
//	tracks.json    levels, in the format of package progression
//	streaks.json   runs of days, in the same package's format
//	goals.json     the chain of goals, and its chapters
//	sets/*.json    one collection each, in the format of package sets
package content

import (
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"regexp"
	"slices"

	"zooroute/assets"
	"zooroute/assets/jsonfile"
	"zooroute/game"
	"zooroute/game/collection"
	"zooroute/game/park"
)

// Load reads every data file and reports all their problems at once. The files and the keys
// that data lacks are taken from the game's own.
func Load(data fs.FS) (*game.Rules, error) {
	data = Over(assets.Data(), data)
	rules := &game.Rules{}
	var err [13]error
	rules.World, err[0] = parseFile(data, "world.json", parseWorld)
	rules.Bestiary, err[1] = parseFile(data, "species.json", parseSpecies)
	rules.Tracks, err[2] = parseFile(data, "tracks.json", parseTracks)
	rules.Streaks, err[5] = parseFile(data, "streaks.json", parseStreaks)
	var goals goalsFile
	goals, err[6] = parseFile(data, "goals.json", parseGoals)
	rules.Goals, rules.Chapters = goals.Goals, goals.Chapters
	rules.Pieces, err[7] = parseFile(data, "pieces.json", parsePieces)
	rules.Lines, err[9] = parseFile(data, "lines.json", parseLines)
	rules.Works, err[11] = parseFile(data, "works.json", parseWorks)
	rules.Fair, err[12] = parseFile(data, "fair.json", parseFair)
	// Without the species and the pieces, every mention of one would be reported as unknown.
	if err[1] == nil {
		names := speciesNames(&rules.Bestiary)
		if err[7] == nil {
			rules.Likes, err[8] = parseFile(data, "likes.json", func(name string, text []byte) (park.Likes, error) {
				return parseLikes(name, text, names, rules.Pieces)
			})
			err[8] = errors.Join(err[8], loadStories(data, rules))
		}
		rules.Figures, err[3] = parseFile(data, "rules.json", func(name string, text []byte) (game.Figures, error) {
			return parseFigures(name, text, &rules.Bestiary, rules.Pieces)
		})
		rules.Reserves, err[10] = parseFile(data, "reserves.json", reservesParser(names))
		var faulty []collection.Kind
		if err[7] != nil || err[8] != nil {
			faulty = []collection.Kind{collection.Piece, collection.Story}
		}
		if err[10] != nil {
			faulty = append(faulty, collection.Landmark, collection.Reserve)
		}
		rules.Sets, err[4] = loadSets(data, memberNamesIn(rules, faulty...), rules.Tracks.Names())
	}
	var happeningsErr error
	rules.Happenings, happeningsErr = parseFile(data, "happenings.json", parseHappenings)
	var coloursErr error
	if err[1] == nil {
		coloursErr = strayColours(data, rules)
	}
	if err := errors.Join(append(err[:], happeningsErr, coloursErr)...); err != nil {
		return nil, err
	}
	rules.DataHash = hash(data)
	return rules, nil
}

func parseFile[T any](data fs.FS, name string, parse func(name string, text []byte) (T, error)) (value T, err error) {
	text, err := fs.ReadFile(data, name)
	if err != nil {
		return value, fmt.Errorf("%s: cannot be read (%w); restore it from the game's own data", name, err)
	}
	return parse(name, text)
}

// review collects the problems of one decoded file.
type review struct {
	name     string
	text     []byte
	problems []error
}

func (r *review) fail(path, format string, args ...any) {
	const most = 100 // finding each one's line reads the whole file
	if len(r.problems) < most {
		r.problems = append(r.problems, jsonfile.At(r.name, r.text, path, format, args...))
	}
}

func (r *review) err() error { return errors.Join(r.problems...) }

func within[T ~int | ~int64](r *review, path string, value, low, high T) {
	if value < low || value > high {
		r.fail(path, "%d is out of range; use %d to %d", value, low, high)
	}
}

// count is within for the length of a list.
func (r *review) count(path string, length, low, high int) {
	if length < low || length > high {
		r.fail(path, "the list has %d; write %d to %d", length, low, high)
	}
}

func (r *review) oneOf(path, what, word string, known []string) {
	if slices.Contains(known, word) {
		return
	}
	if near := jsonfile.Suggest(word, known); near != "" {
		r.fail(path, "unknown %s %q; did you mean %q?", what, word, near)
		return
	}
	const mostListed, examples = 24, 5
	if len(known) > mostListed {
		const message = "unknown %s %q; use one of the %d that the data has, such as %v"
		r.fail(path, message, what, word, len(known), known[:examples])
		return
	}
	r.fail(path, "unknown %s %q; use one of %v", what, word, known)
}

// An id is also part of a file name, of a text key or of a set.
var idFormat = regexp.MustCompile(`\A[a-z][a-z0-9_]{0,31}\z`)

// id checks the last of a list of ids.
func (r *review) id(path string, ids []string) {
	id := ids[len(ids)-1]
	if !idFormat.MatchString(id) {
		r.fail(path, "%q is not an id; use up to 32 lower-case letters, digits and _", id)
	} else if slices.Index(ids, id) < len(ids)-1 {
		r.fail(path, "%q is listed twice; remove or rename one", id)
	}
}

// entries yields each of a list with its path, once its id has been checked.
func entries[T any, ID ~string](r *review, path string, list []T, idOf func(T) ID) iter.Seq2[string, T] {
	return func(yield func(string, T) bool) {
		var ids []string
		for i, entry := range list {
			at := fmt.Sprintf("%s[%d]", path, i)
			ids = append(ids, string(idOf(entry)))
			if r.id(at+".id", ids); !yield(at, entry) {
				return
			}
		}
	}
}

func words[T ~string](list []T) []string {
	out := make([]string, len(list))
	for i, word := range list {
		out[i] = string(word)
	}
	return out
}
