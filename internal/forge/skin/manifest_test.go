package skin

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// update adds the sprite "b" to a manifest and returns what is left on disk.
func update(t *testing.T, before string) (string, error) {
	t.Helper()
	dir := t.TempDir()
	file := filepath.Join(dir, ManifestName)
	if err := os.WriteFile(file, []byte(before), 0o644); err != nil {
		t.Fatal(err)
	}
	fresh := map[string]Entry{"b": {Size: [2]int{8, 9}, Anchor: [2]int{4, 7}, Frames: 2}}
	updateErr := updateManifest(dir, fresh, map[string]int{"a": 1, "b": 2})
	after, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(after), updateErr
}

func TestUpdateTouchesOnlySprites(t *testing.T) {
	const head = "{\n  // Warm.\n  \"colours\":   {\"ink\": \"#333\",},\n  \"sprites\": "
	const tail = ", // Generated.\n  \"z\": 1,\n}\n"
	got, err := update(t, head+`{"gone": {"size":[1,1]}, "a": {"size":[2,3], "anchor":[1,2]}}`+tail)
	want := head + `{
    "a": {"size":[2,3], "anchor":[1,2]},
    "b": {"size":[8,9], "anchor":[4,7], "frames":2}
  }` + tail
	if err != nil || got != want {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
}

func TestUpdateAddsAMissingKey(t *testing.T) {
	got, err := update(t, "{\n  \"format\": 1 // First.\n}")
	if err != nil {
		t.Fatal(err)
	}
	entries, err := Entries([]byte(got))
	if err != nil || entries["b"].Frames != 2 || !strings.Contains(got, "// First.") {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestUpdateLeavesABrokenManifestAlone(t *testing.T) {
	const broken = `{"format": `
	if got, err := update(t, broken); err == nil || got != broken {
		t.Errorf("got %q, %v; want an error and the file unchanged", got, err)
	}
}
