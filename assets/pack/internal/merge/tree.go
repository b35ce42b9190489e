package merge

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/tailscale/hujson"

	"zooroute/assets/jsonfile"
)

// layer counts the sources of data from the bottom.
type layer int

const (
	bundled layer = iota
	folder        // that of -data
	firstPack
)

// origin is where a value was written.
type origin struct {
	layer      layer
	pack, file string
	line       int
	path       string
}

func (o origin) problem(format string, args ...any) *jsonfile.Problem {
	message := fmt.Sprintf(format, args...)
	return &jsonfile.Problem{Pack: o.pack, File: o.file, Line: o.line, Path: o.path, Message: message}
}

// node is a JSON value that remembers who wrote it. That of a list or an object is the last to write in it.
// The methods that read take nil for a value that is absent.
type node struct {
	origin
	kind     hujson.Kind
	literal  hujson.Literal
	name     string // its key in an object, or its id in a list of things
	children []*node
	// removed keeps a thing's place, for other packs to put theirs beside it or to bring it back.
	removed bool
	placed  bool   // with "after"
	near    string // for a new thing, the known id that its own resembles
}

const (
	object hujson.Kind = '{'
	list   hujson.Kind = '['
	quoted hujson.Kind = '"'
)

func parse(from origin, text []byte) (*node, error) {
	plain, err := jsonfile.Normalize(from.file, text)
	if problem, ok := errors.AsType[*jsonfile.Problem](err); ok {
		problem.Pack = from.pack
	}
	if err != nil {
		return nil, err
	}
	value, _ := hujson.Parse(plain) // it has just been parsed
	var r reader
	for offset, b := range plain {
		if b == '\n' {
			r.ends = append(r.ends, offset)
		}
	}
	root := r.read(value, from, value.StartOffset)
	if root.kind != object {
		return nil, root.problem("the file is not an object; put its keys and values in { }")
	}
	return root, errors.Join(r.problems...)
}

type reader struct {
	ends     []int // of the lines
	problems []error
}

func (r *reader) read(value hujson.Value, at origin, offset int) *node {
	before, _ := slices.BinarySearch(r.ends, offset)
	at.line = before + 1
	n, path := &node{origin: at, kind: value.Value.Kind()}, at.path
	if r.tooLarge(n, value) {
		return n
	}
	switch value := value.Value.(type) {
	case hujson.Literal:
		n.literal = value
	case *hujson.Array:
		for i, element := range value.Elements {
			at.path = indexed(path, i)
			n.children = append(n.children, r.read(element, at, element.StartOffset))
		}
	case *hujson.Object:
		lines := map[string]int{}
		for _, member := range value.Members {
			key := member.Name.Value.(hujson.Literal).String()
			at.path = dotted(path, key)
			child := r.read(member.Value, at, member.Name.StartOffset)
			if line, repeated := lines[key]; repeated {
				const message = "this key is already on line %d; keep only one of them"
				r.problems = append(r.problems, child.problem(message, line))
				continue
			}
			child.name, lines[key] = key, child.line
			n.children = append(n.children, child)
		}
	}
	return n
}

// tooLarge refuses what would make a file of 1 MiB take minutes or gigabytes: each value keeps its path, and
// each entry is compared with its neighbours.
func (r *reader) tooLarge(n *node, value hujson.Value) bool {
	const longestPath, mostEntries = 200, 2000
	entries := 0
	switch value := value.Value.(type) {
	case *hujson.Array:
		entries = len(value.Elements)
	case *hujson.Object:
		entries = len(value.Members)
	}
	var problem *jsonfile.Problem
	switch {
	case len(n.path) > longestPath:
		problem = n.problem("the keys that lead here pass the limit of %d letters; shorten them", longestPath)
		problem.Path = ""
	case entries > mostEntries:
		problem = n.problem("there are %d entries and the limit is %d; remove some", entries, mostEntries)
	default:
		return false
	}
	if len(r.problems) < maxProblems {
		r.problems = append(r.problems, problem)
	}
	return true
}

func indexed(path string, i int) string { return path + "[" + strconv.Itoa(i) + "]" }

func dotted(path, key string) string {
	if path == "" || key == "" {
		return path + key
	}
	return path + "." + key
}

func (n *node) is(kind hujson.Kind) bool { return n != nil && n.kind == kind }

// index finds a child by its name, even one that is removed.
func (n *node) index(name string) int {
	return slices.IndexFunc(n.children, func(child *node) bool { return child.name == name })
}

// get follows a chain of keys.
func (n *node) get(keys ...string) *node {
	for _, key := range keys {
		if !n.is(object) {
			return nil
		}
		i := n.index(key)
		if i < 0 || n.children[i].removed {
			return nil
		}
		n = n.children[i]
	}
	return n
}

// take removes a key from an object, and returns its value.
func (n *node) take(key string) *node {
	child := n.get(key)
	if child != nil {
		n.children = slices.DeleteFunc(n.children, func(other *node) bool { return other == child })
	}
	return child
}

// all lists the children that are not removed.
func (n *node) all() []*node {
	if n == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(n.children), func(child *node) bool { return child.removed })
}

func (n *node) names() (names []string) {
	for _, child := range n.all() {
		names = append(names, child.name)
	}
	return names
}

// text is empty for anything but a text.
func (n *node) text() string {
	if !n.is(quoted) {
		return ""
	}
	return n.literal.String()
}

// number is zero for anything but a number.
func (n *node) number() int {
	if !n.is('0') {
		return 0
	}
	return int(n.literal.Int())
}

func (n *node) set(value hujson.Literal) { n.kind, n.literal = value.Kind(), value }

// add gives an object a key that nobody wrote.
func (n *node) add(key string, value hujson.Literal) {
	n.children = append(n.children, &node{origin: n.origin, name: key, kind: value.Kind(), literal: value})
}
