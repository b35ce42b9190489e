package lang

import (
	"io/fs"
	"path"
	"slices"
	"strings"
)

// Code names a language and its folder: "en", "fr".
type Code string

// English is the language that the others fall back to.
const English Code = "en"

// Available returns the bundled languages, sorted.
func Available() []Code { return codes(bundled) }

// System returns the language that best suits the user's settings.
func System() Code { return firstMatch(Available(), systemLocales()...) }

func codes(fsys fs.FS) []Code {
	files, _ := fs.Glob(fsys, "*/*.json") // fails only on a malformed pattern
	var found []Code
	for _, file := range files {
		found = append(found, Code(path.Dir(file)))
	}
	return slices.Compact(found)
}

// firstMatch tries each locale, such as "fr_CA.UTF-8", with its region and then without. Failing all, it gives English.
func firstMatch(available []Code, locales ...string) Code {
	for _, locale := range locales {
		if end := strings.IndexAny(locale, ".@"); end >= 0 {
			locale = locale[:end]
		}
		tag := strings.ReplaceAll(strings.TrimSpace(locale), "_", "-")
		base, _, _ := strings.Cut(tag, "-")
		for _, wanted := range []string{tag, base} {
			for _, code := range available {
				if strings.EqualFold(string(code), wanted) {
					return code
				}
			}
		}
	}
	return English
}
