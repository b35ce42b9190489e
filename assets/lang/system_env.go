//go:build !js && !windows

package lang

import (
	"cmp"
	"os"
	"strings"
)

// environmentLocales follows gettext, where LANGUAGE lists preferences unless
// the locale turns translation off.
func environmentLocales() []string {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if locale == "C" || locale == "POSIX" {
		return nil
	}
	return append(strings.Split(os.Getenv("LANGUAGE"), ":"), locale)
}
