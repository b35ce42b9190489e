package lang

import (
	"slices"
	"strings"
)

const countName = "count"

// Arg is the value of one placeholder.
type Arg struct {
	name    string
	text    string
	number  int64
	numeric bool
}

// Str fills {name} with value, which stays plain text whatever it contains.
func Str(name, value string) Arg { return Arg{name: name, text: value} }

// Int fills {name} with n, written as [Catalog.Number] does.
func Int(name string, n int64) Arg { return Arg{name: name, number: n, numeric: true} }

// Count fills {count} with n and picks the plural form.
func Count(n int) Arg { return Int(countName, int64(n)) }

// fill makes a single pass, so that braces in a value are never expanded.
// A placeholder with no argument stays as it is written.
func (c *Catalog) fill(text string, args []Arg) string {
	if len(args) == 0 {
		return text
	}
	var filled strings.Builder
	for {
		before, after, found := strings.Cut(text, "{")
		filled.WriteString(before)
		if !found {
			return filled.String()
		}
		name, rest, closed := strings.Cut(after, "}")
		i := slices.IndexFunc(args, func(arg Arg) bool { return arg.name == name })
		switch {
		case !closed || i < 0:
			filled.WriteByte('{')
			rest = after
		case args[i].numeric:
			filled.WriteString(c.Number(args[i].number))
		default:
			filled.WriteString(args[i].text)
		}
		text = rest
	}
}
