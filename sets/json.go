package sets

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"unicode/utf8"
)

const (
	maxTextBytes  = 1 << 20
	byteOrderMark = "\uFEFF"
)

// jsonObject and jsonList are well-formed JSON text that is opened one level at
// a time, so that nesting deeper than the format is never walked.
type (
	jsonObject []byte
	jsonList   []byte
)

// decodeText checks the whole text and returns its one value.
func decodeText(data []byte) (any, error) {
	if len(data) > maxTextBytes {
		return nil, invalid("", fmt.Sprintf("%d bytes", len(data)), fmt.Sprintf("at most %d", maxTextBytes))
	}
	for offset := 0; offset < len(data); {
		r, size := utf8.DecodeRune(data[offset:])
		if r == utf8.RuneError && size == 1 {
			message := fmt.Sprintf("found byte %#x, want UTF-8", data[offset])
			return nil, &Error{Kind: ErrInvalidSet, Offset: offset, Message: message}
		}
		offset += size
	}
	text := bytes.TrimPrefix(data, []byte(byteOrderMark))
	var raw json.RawMessage
	// With a space added, text that is cut short is blamed on its end and not on its last byte.
	if err := json.Unmarshal(append(bytes.Clone(text), ' '), &raw); err != nil {
		offset := len(data) - len(text)
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			offset += int(syntax.Offset) - 1
		}
		message := fmt.Sprintf("found %v, want one JSON object", err)
		return nil, &Error{Kind: ErrInvalidSet, Offset: offset, Message: message}
	}
	return decodeValue(raw), nil
}

func decodeValue(raw json.RawMessage) any {
	switch raw[0] {
	case '{':
		return jsonObject(raw)
	case '[':
		return jsonList(raw)
	case '"':
		var text string
		_ = json.Unmarshal(raw, &text) // decodeText has checked the syntax
		return text
	case 't', 'f':
		return raw[0] == 't'
	case 'n':
		return nil
	}
	return json.Number(raw)
}

func (l jsonList) open() []any {
	var raws []json.RawMessage
	_ = json.Unmarshal(l, &raws) // decodeText has checked the syntax
	values := make([]any, len(raws))
	for i, raw := range raws {
		values[i] = decodeValue(raw)
	}
	return values
}

// open walks the tokens, since decoding into a map would hide a repeated key.
func (o jsonObject) open(path string) (map[string]any, error) {
	decoder := json.NewDecoder(bytes.NewReader(o))
	_, _ = decoder.Token() // the opening brace
	values := map[string]any{}
	for decoder.More() {
		token, keyErr := decoder.Token()
		key, _ := token.(string)
		var raw json.RawMessage
		if err := errors.Join(keyErr, decoder.Decode(&raw)); err != nil {
			return nil, invalid(path, err.Error(), "an object")
		}
		if _, repeated := values[key]; repeated {
			return nil, invalid(keyPath(path, shorten(key)), "the key "+quote(key)+" again", "each key once")
		}
		values[key] = decodeValue(raw)
	}
	return values, nil
}
