//go:build !js

package release_test

import (
	"archive/zip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/packages"

	"zooroute/internal/e2e/rig"
)

// versionConstants may change their values.
func versionConstants() []string { return []string{"./game/save.Version"} }

// The release is kept as source, since compiled export data goes stale with each Go version.
func TestReleasedNamesLast(t *testing.T) {
	root, err := rig.Root()
	rig.Must(t, err)
	released := releasedSource(t, root)
	for _, target := range [][]string{{"GOOS=linux", "GOARCH=amd64"}, {"GOOS=js", "GOARCH=wasm"}} {
		for _, change := range breaks(promised(t, released, target...), promised(t, root, target...)) {
			t.Errorf("%s: %s", target[0], change)
		}
	}
}

func TestABrokenNameIsCaught(t *testing.T) {
	root, err := rig.Root()
	rig.Must(t, err)
	dir := releasedSource(t, root)
	before := promised(t, dir)
	edit := func(file, old, replacement string) {
		code, err := os.ReadFile(filepath.Join(dir, file))
		rig.Must(t, err)
		edited := strings.Replace(string(code), old, replacement, 1)
		rig.Must(t, os.WriteFile(filepath.Join(dir, file), []byte(edited), 0o600))
	}
	edit("game/save/slot.go", "Backups = 2", "Backups = 3")
	edit("game/save/game.go", "type Card struct {", "type Card struct { Tags []string")
	edit("assets/content/over.go", "func Over(", "func Under(")
	edit("game/save/migrate.go", "Version = 1", "Version = 2") // which is allowed
	edit("game/save/migrate.go", "[...]migration{}", "[...]migration{nil}")

	got := strings.Join(breaks(before, promised(t, dir)), "\n")
	for _, want := range []string{
		"save.Backups: value changed", "save.Card: old is comparable", "content.Over: removed",
	} {
		if !strings.Contains(got, want) || strings.Contains(got, "Version") {
			t.Errorf("want %q, and nothing of Version, in:\n%s", want, got)
		}
	}
}

func breaks(before, after *apidiff.Module) (found []string) {
	for _, change := range apidiff.ModuleChanges(before, after).Changes {
		name, _, isValue := strings.Cut(change.Message, ": value changed")
		if !change.Compatible && !(isValue && slices.Contains(versionConstants(), name)) {
			found = append(found, change.Message)
		}
	}
	return found
}

// releasedSource unpacks the release as a module with today's dependencies.
func releasedSource(t *testing.T, root string) (dir string) {
	archive, err := zip.OpenReader("testdata/source.zip")
	rig.Must(t, err)
	defer archive.Close()
	dir = t.TempDir()
	rig.Must(t, os.CopyFS(dir, archive))
	for _, name := range []string{"go.mod", "go.sum"} {
		text, err := os.ReadFile(filepath.Join(root, name))
		rig.Must(t, err)
		rig.Must(t, os.WriteFile(filepath.Join(dir, name), text, 0o600))
	}
	return dir
}

// promised loads the packages whose exported names must last.
func promised(t *testing.T, dir string, target ...string) *apidiff.Module {
	mode := packages.NeedName | packages.NeedTypes
	config := &packages.Config{Dir: dir, Env: append(os.Environ(), target...), Mode: mode}
	patterns := []string{"./sets", "./progression", "./world/...", "./game/...", "./assets", "./assets/content"}
	loaded, err := packages.Load(config, patterns...)
	rig.Must(t, err)
	module := &apidiff.Module{Path: "zooroute"}
	for _, p := range loaded {
		if len(p.Errors) > 0 {
			t.Fatalf("%s: %v", p.PkgPath, p.Errors)
		}
		if !slices.Contains(strings.Split(p.PkgPath, "/"), "internal") {
			module.Packages = append(module.Packages, p.Types)
		}
	}
	return module
}
