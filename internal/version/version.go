// Package version says which release of the game is running.
package version

import "runtime/debug"

// Symbol is the variable that a release's build sets, for the linker's -X flag.
const Symbol = "zooroute/internal/version.stamp"

var stamp string

// String is the release's name, or else the one that Go gave the commit.
func String() string {
	if info, ok := debug.ReadBuildInfo(); ok && stamp == "" {
		return info.Main.Version
	}
	return stamp
}
