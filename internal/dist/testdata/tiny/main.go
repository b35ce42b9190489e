// This program stands in for the game, and is quick to build.
package main

import (
	"os"

	"zooroute/internal/version"
)

func main() { os.Stdout.WriteString(version.String()) }
