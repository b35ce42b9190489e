//go:build !js

package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"zooroute/assets/skin"
	"zooroute/internal/cli"
)

func TestNewSkinPassesItsCheckUntilItIsBroken(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "mon été")
	expect := func(code int, want string, args ...string) {
		t.Helper()
		var output strings.Builder
		if got := cli.Run(args, &output, &output); got != code || !strings.Contains(output.String(), want) {
			t.Errorf("%v: exit %d, want %d and %q in:\n%s", args, got, code, want, &output)
		}
	}
	write := func(name, text string) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	expect(0, "zooroute -skin", "skin", "new", dir)
	expect(0, `the skin "mon été" (errors: 0, warnings: 0)`, "check", dir)
	if _, err := os.Stat(filepath.Join(dir, skin.SchemaFile)); err != nil {
		t.Error(err)
	}
	write("skin.json", `{"colors": {"ui_inc": "#000"}}`)
	expect(1, "not empty", "skin", "new", dir)
	expect(0, "warning: "+filepath.Join(dir, "skin.json:1"), "check", dir)
	write("logo.png", "no picture")
	expect(1, "error: "+filepath.Join(dir, "logo.png"), "check", dir)
}
