package jsonfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"
)

// maxDepth keeps the recursive parser far from the end of its stack.
const maxDepth = 100

// prescan looks outside strings and comments for the faults that the parser
// would report obscurely, on a later line, or not survive. The message is
// empty if there is none.
func prescan(text []byte) (offset int, message string) {
	depth, empty := 0, true
	for offset < len(text) {
		rest := text[offset:]
		r, size := utf8.DecodeRune(rest)
		switch {
		case r == ' ', r == '\t', r == '\n':
			offset++
			continue
		case bytes.HasPrefix(rest, []byte("//")):
			offset += bytes.IndexByte(rest, '\n')
			continue
		case bytes.HasPrefix(rest, []byte("/*")):
			length := bytes.Index(rest[2:], []byte("*/"))
			if length < 0 {
				return offset, "this comment never ends; close it with */"
			}
			offset += length + len("/**/")
			continue
		case r == '"':
			if size = stringLength(rest); size < 0 {
				return offset, `a text on this line is not closed; end it with a straight quote (")`
			}
		case strings.ContainsRune("“”„‘’«»'", r):
			const remedy = `use straight double quotes (") and turn off smart quotes in your editor`
			return offset, fmt.Sprintf("%c is not a JSON quote; %s", r, remedy)
		case r == '`':
			return offset, "this is a code fence, copied along with the text; remove the lines of backticks"
		case r == '\u00A0', r == '\u202F':
			return offset, "this line has a non-breaking space; replace it with an ordinary one"
		case r == '{', r == '[':
			if depth++; depth > maxDepth {
				const remedy = "check that each one is closed"
				return offset, fmt.Sprintf("brackets are nested more than %d deep; %s", maxDepth, remedy)
			}
		case r == '}', r == ']':
			depth--
		}
		empty = false
		offset += size
	}
	if empty {
		return 0, "the file is empty; write at least {}"
	}
	return 0, ""
}

// stringLength measures the quoted text that rest starts with, or returns -1
// if it does not end on its line.
func stringLength(rest []byte) int {
	for i := 1; i < len(rest) && rest[i] != '\n'; i++ {
		switch rest[i] {
		case '\\':
			i++
		case '"':
			return i + 1
		}
	}
	return -1
}

// explainSyntax rewords a parser error, whose position exists only as text.
func explainSyntax(text []byte, err error) (line int, message string) {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		last := lineAt(text, len(bytes.TrimRight(text, " \t\n")))
		return last, "the file ends too soon; close every { and [, or save the file again if it was cut short"
	}
	var column int
	if _, scanErr := fmt.Sscanf(err.Error(), "hujson: line %d, column %d:", &line, &column); scanErr != nil {
		return 0, err.Error()
	}
	cause := errors.Unwrap(err).Error()
	literal, isLiteral := strings.CutPrefix(cause, "invalid literal: ")
	switch {
	case isLiteral && strings.HasPrefix(literal, `"`):
		return line, shorten(literal) + ` holds a tab or a stray backslash; write \t for a tab and \\ for a backslash`
	case isLiteral:
		const remedy = "put keys and texts in double quotes, and write numbers like 12 or 0.5"
		return line, fmt.Sprintf("%s is not a value; %s", shorten(literal), remedy)
	case strings.Contains(cause, "after object value"), strings.Contains(cause, "after array value"):
		return line, cause + "; add the comma or bracket that is missing before it, perhaps on the line above"
	case strings.Contains(cause, "after object name"):
		return line, cause + "; put a colon between the key and its value"
	case strings.Contains(cause, "after top-level value"):
		return line, cause + "; remove it, or the bracket that closes too early"
	case strings.Contains(cause, "object name"):
		return line, cause + "; a key in double quotes belongs here, and decimals are written with a point"
	}
	return line, cause + "; check the commas, quotes and brackets around it"
}

// shorten keeps a quoted value from filling the message.
func shorten(text string) string {
	const limit = 40
	if runes := []rune(text); len(runes) > limit {
		return string(runes[:limit]) + "…"
	}
	return text
}
