package progression

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// reader gives types to JSON values. It gathers the faults and returns zero
// values for faulty nodes, so that its callers read straight through.
type reader struct {
	err      error
	failures int
}

func (r *reader) fail(err error) {
	if err != nil && r.failures < 4*maxFaults { // which leaves room for those that chain drops
		r.failures++
		r.err = chain(r.err, err)
	}
}

func (r *reader) reject(n node, allowed string) { r.fail(n.at.fault(n.describe(), allowed)) }

// settings is an object with a fixed set of keys.
type settings struct {
	at      place
	members []member
}

func (s settings) get(key string) node {
	for _, m := range s.members {
		if m.key == key {
			return m.node
		}
	}
	return node{at: s.at.key(key)}
}

func (r *reader) settings(n node, keys ...string) settings {
	members := r.members(n)
	for _, m := range members {
		if !slices.Contains(keys, m.key) {
			allowed := fmt.Sprintf("%s (nearest: %q)", describeChoices(keys), nearest(m.key, keys))
			r.fail(m.at.fault("the unknown key "+quote(m.key), allowed))
		}
	}
	return settings{n.at, members}
}

func (r *reader) members(n node) []member {
	members, err := n.members()
	r.fail(err)
	return members
}

func (r *reader) optionalMembers(n node) []member {
	if !n.given() {
		return nil
	}
	return r.members(n)
}

func (r *reader) list(n node) []node {
	elements, err := n.elements()
	r.fail(err)
	return elements
}

func (r *reader) text(n node) string {
	var text string
	if !n.startsWith('"') || json.Unmarshal(n.raw, &text) != nil {
		r.reject(n, "a string")
	}
	return text
}

func (r *reader) boolean(n node) bool {
	if !n.startsWith('t') && !n.startsWith('f') {
		r.reject(n, "true or false")
	}
	return n.startsWith('t')
}

// integer checks the range itself: once in a struct, an explicit 0 would read as
// an absent key and a large value could wrap around a 32-bit int.
func (r *reader) integer(n node, lowest, highest int64) int64 {
	value, err := strconv.ParseInt(string(n.raw), 10, 64)
	if err != nil || value < lowest || value > highest {
		r.reject(n, describeRange(lowest, highest))
		return 0
	}
	return value
}

// ignoreInteger checks the type of an optional setting whose value plays no part.
func (r *reader) ignoreInteger(n node) {
	if n.given() {
		r.integer(n, math.MinInt64, math.MaxInt64)
	}
}

func readChoice[T ~string](r *reader, n node, choices []T) T {
	var choice T
	if json.Unmarshal(n.raw, &choice) != nil || !slices.Contains(choices, choice) {
		r.reject(n, describeChoices(choices))
	}
	return choice
}

func (r *reader) patterns(n node) []string {
	var patterns []string
	for _, pattern := range r.list(n) {
		patterns = append(patterns, r.text(pattern))
	}
	return patterns
}

func (r *reader) facts(n node) map[string]any {
	facts := map[string]any{}
	for _, fact := range r.optionalMembers(n) {
		number, err := strconv.ParseInt(string(fact.raw), 10, 64)
		switch {
		case err == nil:
			facts[fact.key] = number
		case fact.startsWith('"'):
			facts[fact.key] = r.text(fact.node)
		case fact.startsWith('t'), fact.startsWith('f'):
			facts[fact.key] = r.boolean(fact.node)
		default:
			r.reject(fact.node, factValues)
		}
	}
	return facts
}

// nearest returns the known key that the fewest edits turn key into.
func nearest(key string, known []string) string {
	key = strings.ToLower(shorten(key))
	return slices.MinFunc(known, func(a, b string) int {
		return cmp.Compare(editDistance(key, strings.ToLower(a)), editDistance(key, strings.ToLower(b)))
	})
}

func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			replace := diagonal
			if a[i] != b[j] {
				replace++
			}
			diagonal, row[j+1] = row[j+1], min(replace, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
