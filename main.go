//go:build !js

// Zooroute is an isometric zoo game. Run it with -h for its flags and subcommands.
package main

import (
	"os"

	"zooroute/internal/cli"
	"zooroute/ui/sound"
)

func main() {
	if sound.RunProbe() {
		return
	}
	os.Exit(cli.Run(os.Args[1:], os.Stdout, os.Stderr))
}
