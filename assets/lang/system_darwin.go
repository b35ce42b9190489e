package lang

import (
	"context"
	"os/exec"
	"strings"
	"time"
)

// systemLocales asks for the preferred languages, since a program started
// from the Finder has no locale in its environment.
func systemLocales() []string {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	// The answer reads ("fr-FR", "en-GB"). A failure leaves it empty.
	list, _ := exec.CommandContext(ctx, "/usr/bin/defaults", "read", "-g", "AppleLanguages").Output()
	preferred := strings.FieldsFunc(string(list), func(r rune) bool { return strings.ContainsRune("(),\" \n", r) })
	return append(environmentLocales(), preferred...)
}
