package progression

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"unicode/utf8"
)

const byteOrderMark = "\uFEFF"

// node is a well-formed JSON value and its place. Containers are opened one
// level at a time, so nesting deeper than the format is never walked.
type node struct {
	at  place
	raw json.RawMessage // nil for a missing key
}

// member is one key of an object, with its value.
type member struct {
	key string
	node
}

// decodeText checks the whole text and returns its one value.
func decodeText(data []byte) (node, error) {
	for offset := 0; offset < len(data); {
		r, size := utf8.DecodeRune(data[offset:])
		if r == utf8.RuneError && size == 1 {
			message := fmt.Sprintf("found byte %#x, want UTF-8", data[offset])
			return node{}, &Error{Kind: ErrInvalidProgression, Offset: offset, Message: message}
		}
		offset += size
	}
	text := bytes.TrimPrefix(data, []byte(byteOrderMark))
	root := node{at: inConfig()}
	// With a space added, text that is cut short is blamed on its end and not on its last byte.
	if err := json.Unmarshal(append(bytes.Clone(text), ' '), &root.raw); err != nil {
		offset := len(data) - len(text)
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			offset += int(syntax.Offset) - 1
		}
		message := fmt.Sprintf("found %v, want one JSON object", err)
		return node{}, &Error{Kind: ErrInvalidProgression, Offset: offset, Message: message}
	}
	return root, nil
}

func (n node) startsWith(first byte) bool { return len(n.raw) > 0 && n.raw[0] == first }

// given is false for a missing key and for null.
func (n node) given() bool { return len(n.raw) > 0 && !n.startsWith('n') }

func (n node) describe() string {
	switch {
	case len(n.raw) == 0:
		return "nothing"
	case n.startsWith('{'):
		return "an object"
	case n.startsWith('['):
		return "a list"
	}
	return shorten(string(n.raw))
}

func (n node) elements() ([]node, error) {
	var raws []json.RawMessage
	if !n.startsWith('[') || json.Unmarshal(n.raw, &raws) != nil {
		return nil, n.at.fault(n.describe(), "a list")
	}
	elements := make([]node, len(raws))
	for i, raw := range raws {
		elements[i] = node{n.at.index(i), raw}
	}
	return elements, nil
}

// members walks the tokens, since decoding into a map would hide a repeated key.
func (n node) members() ([]member, error) {
	if !n.startsWith('{') {
		return nil, n.at.fault(n.describe(), "an object")
	}
	decoder := json.NewDecoder(bytes.NewReader(n.raw))
	_, _ = decoder.Token() // the opening brace
	var members []member
	seen := map[string]bool{}
	for decoder.More() {
		token, keyErr := decoder.Token()
		key, _ := token.(string)
		m := member{key, node{at: n.at.key(key)}}
		if err := errors.Join(keyErr, decoder.Decode(&m.raw)); err != nil {
			return nil, n.at.fault(err.Error(), "an object")
		}
		if seen[key] {
			return nil, m.at.fault("the key "+quote(key)+" repeated", "each key once")
		}
		seen[key], members = true, append(members, m)
	}
	return members, nil
}
