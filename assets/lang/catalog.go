package lang

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"slices"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

//go:embed */*.json
var bundled embed.FS

// Key identifies a message in every language.
type Key string

// Catalog writes messages and numbers in one language. It is safe for
// concurrent use.
type Catalog struct {
	code               Code
	messages           map[Key]Message
	tag                language.Tag
	fallback           *Catalog // English; nil in English itself
	thousands, decimal string
}

// Load returns the catalogue of one of the [Available] languages, with each
// set of edits laid over those before it.
func Load(code Code, edits ...Edits) (*Catalog, error) { return load(bundled, code, edits...) }

func load(fsys fs.FS, code Code, edits ...Edits) (*Catalog, error) {
	if known := codes(fsys); !slices.Contains(known, code) {
		return nil, fmt.Errorf("there is no language %q; choose one of %v", code, known)
	}
	messages, err := readMessages(fsys, code)
	if err != nil {
		return nil, err
	}
	for _, edit := range edits {
		maps.Copy(messages, edit[code])
	}
	c := &Catalog{code: code, messages: messages}
	if c.tag, err = language.Parse(string(code)); err != nil {
		return nil, fmt.Errorf("%s: %w; name the folder with a language code such as \"de\"", code, err)
	}
	if code != English {
		if c.fallback, err = load(fsys, English, edits...); err != nil {
			return nil, err
		}
	}
	c.thousands, c.decimal = c.Text("number.thousands"), c.Text("number.decimal")
	return c, nil
}

// Code returns the catalogue's language.
func (c *Catalog) Code() Code { return c.code }

// Has reports whether [Catalog.Text] has a message for key, if only in English.
func (c *Catalog) Has(key Key) bool {
	_, ok := c.messages[key]
	return ok || c.fallback != nil && c.fallback.Has(key)
}

// Translates reports whether the language has its own message for key.
func (c *Catalog) Translates(key Key) bool {
	_, ok := c.messages[key]
	return ok
}

// Text returns a message with its placeholders filled. A missing message falls
// back to English, then to the key itself.
func (c *Catalog) Text(key Key, args ...Arg) string {
	for source := c; source != nil; source = source.fallback {
		if m, ok := source.messages[key]; ok {
			return c.fill(source.form(m, args), args)
		}
	}
	return string(key)
}

// form picks the plural form that goes with the [Count] among args.
func (c *Catalog) form(m Message, args []Arg) string {
	i := slices.IndexFunc(args, func(arg Arg) bool { return arg.numeric && arg.name == countName })
	if i < 0 || m == (Message{Other: m.Other}) {
		return m.Other
	}
	count := int(min(max(args[i].number, -args[i].number), math.MaxInt32))
	forms := [...]string{
		plural.Zero: m.Zero, plural.One: m.One, plural.Two: m.Two, plural.Few: m.Few, plural.Many: m.Many,
	}
	return cmp.Or(forms[plural.Cardinal.MatchPlural(c.tag, count, 0, 0, 0, 0)], m.Other)
}
