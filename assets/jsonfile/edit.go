package jsonfile

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/tailscale/hujson"
)

// Set returns the file with a JSON value written under a chain of keys, which match in any
// letter case. Comments and layout stay as their author wrote them.
func Set(name string, data []byte, value string, keys ...string) ([]byte, error) {
	doc, err := parse(name, data)
	if err != nil {
		return nil, err
	}
	at, text := doc.root, plainText(data) // parsing has blanked the comments in doc.text
	for depth, key := range keys {
		object, ok := at.Value.(*hujson.Object)
		if !ok {
			path := strings.Join(keys[:depth], ".")
			return nil, At(name, data, path, "this is the wrong kind of value; write %s", wantObject)
		}
		i := slices.IndexFunc(object.Members, func(m hujson.ObjectMember) bool {
			return strings.EqualFold(keyOf(m), key)
		})
		if i < 0 {
			return splice(text, at.StartOffset+1, at.StartOffset+1, firstMember(text, object, value, keys[depth:])), nil
		}
		at = object.Members[i].Value
	}
	return splice(text, at.StartOffset, at.EndOffset, value), nil
}

// firstMember writes a member to go before the others of an object, indented like them.
func firstMember(text []byte, object *hujson.Object, value string, keys []string) string {
	for _, key := range slices.Backward(keys[1:]) {
		value = fmt.Sprintf("{%s: %s}", Quote(key), value)
	}
	member := Quote(keys[0]) + ": " + value
	if len(object.Members) == 0 {
		return member
	}
	before := text[:object.Members[0].Name.StartOffset]
	if indent := before[bytes.LastIndexByte(before, '\n')+1:]; len(bytes.TrimSpace(indent)) == 0 {
		return "\n" + string(indent) + member + ","
	}
	return member + ", "
}

func splice(text []byte, from, to int, insert string) []byte {
	return slices.Concat(text[:from], []byte(insert), text[to:])
}

// Quote writes any text as a JSON value.
func Quote(text string) string { return string(hujson.String(text)) }
