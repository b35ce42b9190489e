package lang

import (
	"cmp"
	"io/fs"
	"path"
	"regexp"
	"slices"

	"golang.org/x/text/language"
)

// Code names a language and its folder: "en", "fr".
type Code string

// English is the language that the others fall back to.
const English Code = "en"

// Available returns the bundled languages, sorted.
func Available() []Code { return codes(bundled) }

// System returns the language that best suits the user's settings.
func System() Code {
	code, _ := match(Available(), systemLocales()...)
	return code
}

// Match returns the bundled language for a locale such as "fr-FR", "fr_CA.UTF-8" or "FR".
// If there is none, it returns English and false.
func Match(locale string) (Code, bool) { return match(Available(), locale) }

// Name is what a bundled language calls itself. Unlike [Load], it reads only one small file.
func (c Code) Name() string {
	return cmp.Or(readTopic(c, "common.json")["language.name"].Other, string(c))
}

func codes(fsys fs.FS) []Code {
	files, _ := fs.Glob(fsys, "*/*.json") // fails only on a malformed pattern
	var found []Code
	for _, file := range files {
		found = append(found, Code(path.Dir(file)))
	}
	return slices.Compact(found)
}

// match takes the locales in order of preference.
func match(available []Code, locales ...string) (Code, bool) {
	var offered []language.Tag
	for _, code := range available {
		offered = append(offered, language.Make(string(code)))
	}
	matcher := language.NewMatcher(offered)
	for _, locale := range locales {
		wanted := language.Make(posixSuffix.ReplaceAllString(locale, ""))
		// The matcher always answers, with another language if need be.
		if _, i, _ := matcher.Match(wanted); baseOf(offered[i]) == baseOf(wanted) {
			return available[i], true
		}
	}
	return English, false
}

func baseOf(tag language.Tag) language.Base {
	base, _, _ := tag.Raw()
	return base
}

// posixSuffix is the encoding or the modifier, as in "fr_FR.UTF-8" and "fr@euro".
var posixSuffix = regexp.MustCompile(`[.@].*`)
