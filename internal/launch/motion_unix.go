//go:build unix

package launch

import (
	"context"
	"os/exec"
	"runtime"
	"strings"
	"time"
)

// systemMotion returns a function that tells whether the desktop asked for less motion at the start.
func systemMotion() (reduced func() bool) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	question, yes := []string{"gsettings", "get", "org.gnome.desktop.interface", "enable-animations"}, "false"
	if runtime.GOOS == "darwin" {
		question, yes = []string{"/usr/bin/defaults", "read", "com.apple.universalaccess", "reduceMotion"}, "1"
	}
	answer, _ := exec.CommandContext(ctx, question[0], question[1:]...).Output() // a failure leaves it empty
	asked := strings.TrimSpace(string(answer)) == yes
	return func() bool { return asked }
}
