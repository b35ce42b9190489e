package jsonfile

import (
	"bytes"
	"encoding/binary"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/tailscale/hujson"
)

// MaxSize is the largest file accepted, in bytes.
const MaxSize = 1 << 20

// Normalize returns data as standard JSON in UTF-8. Every value stays on its
// line, so that another parser's positions still match the designer's file.
func Normalize(name string, data []byte) ([]byte, error) {
	doc, err := parse(name, data)
	if err != nil {
		return nil, err
	}
	return doc.root.Pack(), nil
}

// document is a parsed file. The offsets in root index text.
type document struct {
	text []byte
	root hujson.Value
}

func parse(name string, data []byte) (document, error) {
	if len(data) > MaxSize {
		return document{}, &Problem{File: name, Message: "the file is larger than the limit of 1 MiB; remove what it does not need"}
	}
	text := plainText(data)
	if offset := firstInvalidByte(text); offset >= 0 {
		return document{}, &Problem{File: name, Line: lineAt(text, offset), Message: "the text is not UTF-8; save the file again with the UTF-8 encoding"}
	}
	if offset, message := prescan(text); message != "" {
		return document{}, &Problem{File: name, Line: lineAt(text, offset), Message: message}
	}
	root, err := hujson.Parse(text)
	if err != nil {
		line, message := explainSyntax(text, err)
		return document{}, &Problem{File: name, Line: line, Message: message}
	}
	root.Standardize()
	return document{text, root}, nil
}

// plainText returns a copy of data in UTF-8, with no byte order mark and with
// every line ended by LF: the parser refuses a last comment that is not.
func plainText(data []byte) []byte {
	if order := utf16Order(data); order != nil {
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = order.Uint16(data[2*i:])
		}
		data = []byte(string(utf16.Decode(units)))
	}
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
	data = bytes.ReplaceAll(data, []byte("\r"), []byte("\n"))
	if !bytes.HasSuffix(data, []byte("\n")) {
		data = append(data, '\n')
	}
	return data
}

// utf16Order returns nil unless data is UTF-16. JSON starts with an ASCII
// character, so a zero byte tells the order even without a mark.
func utf16Order(data []byte) binary.ByteOrder {
	switch {
	case len(data) < 2:
		return nil
	case data[0] == 0xFF && data[1] == 0xFE, data[0] != 0 && data[1] == 0:
		return binary.LittleEndian
	case data[0] == 0xFE && data[1] == 0xFF, data[0] == 0 && data[1] != 0:
		return binary.BigEndian
	}
	return nil
}

func firstInvalidByte(text []byte) int {
	for offset := 0; offset < len(text); {
		r, size := utf8.DecodeRune(text[offset:])
		if r == 0 || r == utf8.RuneError && size == 1 {
			return offset
		}
		offset += size
	}
	return -1
}
