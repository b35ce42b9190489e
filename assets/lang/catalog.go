package lang

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"slices"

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
	edits              []Edits
	plurals            language.Tag
	fallback           *Catalog // the language without its region, or else English; nil in English itself
	thousands, decimal string
	byFinger           bool
}

// Load returns the catalogue of one of the [Languages], with each
// set of edits laid over those before it.
func Load(code Code, edits ...Edits) (*Catalog, error) { return load(bundled, code, edits...) }

func load(fsys fs.FS, asked Code, edits ...Edits) (*Catalog, error) {
	known := offered(fsys, edits)
	code, _ := ParseCode(string(asked))
	if !slices.Contains(known, code) {
		const message = "there is no language %q; choose one of %v, or add one under its code, such as de or pt-BR"
		return nil, fmt.Errorf(message, asked, known)
	}
	messages, err := readMessages(fsys, code)
	if err != nil {
		return nil, err
	}
	for edited := range editsOf(code, edits) {
		for key := range edited { // a reworded message must not be hidden by the game's own, for a finger
			delete(messages, key+fingerSuffix)
		}
		maps.Copy(messages, edited)
	}
	c := &Catalog{code: code, messages: messages, edits: edits}
	if code != English {
		wider := append(code.Lineage()[1:], English)
		next := slices.IndexFunc(wider, func(code Code) bool { return code == English || slices.Contains(known, code) })
		if c.fallback, err = load(fsys, wider[next], edits...); err != nil {
			return nil, err
		}
	}
	c.plurals = c.pluralRules()
	c.thousands, c.decimal = c.separators()
	return c, nil
}

// native finds a message in the language or in a wider form of it, without falling back to a foreign one.
func (c *Catalog) native(key Key) (Message, bool) {
	for source := c; source != nil && slices.Contains(c.code.Lineage(), source.code); source = source.fallback {
		if m, ok := source.messages[key]; ok {
			return m, true
		}
	}
	return Message{}, false
}

const fingerSuffix = ".finger"

// ByFinger returns the catalogue for a player who has only a touch screen, or for one who has more.
// The first prefers the message under a key with ".finger" added, wherever the same language has one.
func (c *Catalog) ByFinger(only bool) *Catalog {
	changed := *c
	changed.byFinger = only
	return &changed
}

// FingersOnly reports what [Catalog.ByFinger] was told.
func (c *Catalog) FingersOnly() bool { return c.byFinger }

// Code returns the catalogue's language.
func (c *Catalog) Code() Code { return c.code }

// Languages are those that the catalogue could have been loaded in.
func (c *Catalog) Languages() []Language { return Languages(c.edits...) }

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
// back to the language without its region, then to English, then to the key itself.
func (c *Catalog) Text(key Key, args ...Arg) string {
	for source := c; source != nil; source = source.fallback {
		if m, ok := source.messages[key]; ok {
			if c.byFinger {
				m = cmp.Or(source.messages[key+fingerSuffix], m)
			}
			return c.fill(source.form(m, args), args)
		}
	}
	return string(key)
}
