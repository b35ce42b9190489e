// Package toolchain runs the go command for the programs that package the game.
package toolchain

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"zooroute/internal/version"
)

// Platform is a system and a processor, as Go names them.
type Platform struct{ OS, Arch string }

// Browser is the platform of the web site.
func Browser() Platform { return Platform{"js", "wasm"} }

func (p Platform) String() string { return p.OS + "/" + p.Arch }

// Go is the go command, run in a folder for a platform.
type Go struct {
	Dir      string
	Platform Platform
}

// Run returns what a go command prints.
func (g Go) Run(args ...string) (string, error) {
	var stderr bytes.Buffer
	command := exec.Command("go", args...)
	command.Dir, command.Stderr = g.Dir, &stderr
	command.Env = append(command.Environ(), "GOOS="+g.Platform.OS, "GOARCH="+g.Platform.Arch, "CGO_ENABLED=0")
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s for %s: %w\n%s", args[0], g.Platform, err, bytes.TrimSpace(stderr.Bytes()))
	}
	return strings.TrimSpace(string(output)), nil
}

// Compile returns a main package as a program for players: stripped, free of this
// machine's paths, and knowing its release.
func (g Go) Compile(mainPackage, release string, flags ...string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "zooroute-build")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	program := filepath.Join(scratch, "program")
	linking := "-ldflags=-s -w -X " + version.Symbol + "=" + release
	build := []string{"build", "-trimpath", "-buildvcs=false", linking, "-o", program}
	if _, err := g.Run(slices.Concat(build, flags, []string{mainPackage})...); err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}
