package lang

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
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
	plurals            *i18n.Localizer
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
	if c.plurals, err = newPlurals(code, messages); err != nil {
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

func newPlurals(code Code, messages map[Key]Message) (*i18n.Localizer, error) {
	tag, err := language.Parse(string(code))
	if err != nil {
		return nil, err
	}
	var all []*i18n.Message
	for key, m := range messages {
		all = append(all, &i18n.Message{
			ID: string(key), Zero: m.Zero, One: m.One, Two: m.Two, Few: m.Few, Many: m.Many, Other: m.Other,
		})
	}
	bundle := i18n.NewBundle(tag)
	if err := bundle.AddMessages(tag, all...); err != nil {
		return nil, err
	}
	return i18n.NewLocalizer(bundle, string(code)), nil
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
			return c.fill(source.form(key, m, args), args)
		}
	}
	return string(key)
}

// form picks the plural form that goes with the [Count] among args.
func (c *Catalog) form(key Key, m Message, args []Arg) string {
	i := slices.IndexFunc(args, func(arg Arg) bool { return arg.numeric && arg.name == countName })
	if i < 0 || m == (Message{Other: m.Other}) {
		return m.Other
	}
	// The only error left is a form that the message lacks, such as French's
	// for millions, and it comes with the "other" form.
	text, _ := c.plurals.Localize(&i18n.LocalizeConfig{
		MessageID:      string(key),
		PluralCount:    args[i].number,
		TemplateParser: template.IdentityParser{},
	})
	return text
}
