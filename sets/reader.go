package sets

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// node is a generic value and its place in a definition.
type node struct {
	path    string
	value   any
	present bool
}

type object struct {
	path   string
	values map[string]any
}

func (o object) get(key string) node {
	value, present := o.values[key]
	return node{keyPath(o.path, key), value, present}
}

// reader gives types to generic values. It gathers the faults and returns
// zero values for faulty nodes, so that its callers read straight through.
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

func (r *reader) reject(n node, allowed string) { r.fail(invalid(n.path, n.describe(), allowed)) }

func (r *reader) object(n node, keys ...string) object {
	o := object{path: n.path}
	switch value := n.value.(type) {
	case map[string]any:
		o.values = value
	case jsonObject:
		values, err := value.open(n.path)
		r.fail(err)
		o.values = values
	default:
		r.reject(n, "an object")
	}
	for _, key := range slices.Sorted(maps.Keys(o.values)) {
		if !slices.Contains(keys, key) {
			want := "one of " + strings.Join(keys, ", ")
			r.fail(invalid(keyPath(n.path, shorten(key)), "the unknown key "+quote(key), want))
		}
	}
	return o
}

// list accepts an absent node when the list may be empty.
func (r *reader) list(n node, fewest, most int) []node {
	var values []any
	switch value := n.value.(type) {
	case jsonList:
		values = value.open()
	case []any:
		values = value
	case []string:
		values = boxed(value)
	case []map[string]any:
		values = boxed(value)
	default:
		if n.present || fewest > 0 {
			r.reject(n, fmt.Sprintf("a list of %d to %d entries", fewest, most))
		}
	}
	if err := checkCount(n.path, len(values), fewest, most); err != nil {
		r.fail(err)
		return nil
	}
	nodes := make([]node, len(values))
	for i, value := range values {
		nodes[i] = node{indexPath(n.path, i), value, true}
	}
	return nodes
}

func boxed[T any](values []T) []any {
	boxes := make([]any, len(values))
	for i, value := range values {
		boxes[i] = value
	}
	return boxes
}

func (r *reader) text(n node) string {
	text, ok := n.value.(string)
	if !ok {
		r.reject(n, "a string")
	}
	return text
}

// integer checks the range itself: once in a struct, an explicit 0 would read as
// the default and a large value could wrap around a 32-bit int.
func (r *reader) integer(n node, highest int) int {
	if literal, ok := numberLiteral(n.value); ok {
		value, err := strconv.Atoi(literal)
		if err == nil && value >= 1 && value <= highest && strconv.Itoa(value) == literal {
			return value
		}
	}
	r.reject(n, integerUpTo(int64(highest)))
	return 0
}

func (r *reader) integerOrOne(n node, highest int) int {
	if !n.present {
		return 1
	}
	return r.integer(n, highest)
}

func numberLiteral(value any) (string, bool) {
	switch value.(type) {
	case json.Number, int, int8, int16, int32, int64, uint, uint8, uint16, uint32, uint64:
		return fmt.Sprint(value), true
	}
	return "", false
}

func (n node) describe() string {
	if !n.present {
		return "nothing"
	}
	if literal, ok := numberLiteral(n.value); ok {
		return shorten(literal)
	}
	switch value := n.value.(type) {
	case nil:
		return "null"
	case bool:
		return strconv.FormatBool(value)
	case string:
		return quote(value)
	case float32, float64:
		return fmt.Sprintf("the %T %v", value, value)
	case jsonObject, map[string]any:
		return "an object"
	case jsonList, []any, []string, []map[string]any:
		return "a list"
	}
	return fmt.Sprintf("a %T", n.value)
}
