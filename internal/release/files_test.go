//go:build !js

package release_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"zooroute/assets"
	"zooroute/assets/content"
	"zooroute/assets/skin"
	"zooroute/game/autoplay"
	"zooroute/internal/cli"
	"zooroute/internal/e2e/rig"
	"zooroute/internal/gametest"
	"zooroute/internal/release"
)

// zooroute runs a command line that must succeed.
func zooroute(t *testing.T, args ...string) (stdout []byte) {
	t.Helper()
	var out, complaints bytes.Buffer
	if code := cli.Run(args, &out, &complaints); code != 0 {
		t.Fatalf("%v ended with %d:\n%s%s", args, code, &out, &complaints)
	}
	return out.Bytes()
}

func wantPlayable(t *testing.T, data string) {
	t.Helper()
	saved := filepath.Join(t.TempDir(), "zoo.zoosave")
	zooroute(t, "check", data)
	zooroute(t, "sim", "-data", data, "-seed", "1", "-size", "48", "-minutes", "2", "-save", saved)
	var summary autoplay.Summary
	rig.Must(t, json.Unmarshal(zooroute(t, "sim", "-data", data, "-load", saved, "-minutes", "3"), &summary))
	if summary.Species < 2 {
		t.Errorf("five minutes brought no new species: %+v", summary)
	}
}

func TestReleasedDataPlaysWhole(t *testing.T) {
	wantPlayable(t, "testdata/data")
	rules, err := content.Load(os.DirFS("testdata/data"))
	rig.Must(t, err)
	g := gametest.NewOn(t, rules, 1, 64)
	if autoplay.Balanced.Run(g, 20, nil); g.Level().Number < 3 {
		t.Errorf("twenty minutes led to %+v", autoplay.Summarise(g))
	}
}

func TestEachReleasedDataFilePlaysAlone(t *testing.T) {
	rig.Must(t, fs.WalkDir(release.Data(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		t.Run(name, func(t *testing.T) {
			text, err := fs.ReadFile(release.Data(), name)
			rig.Must(t, err)
			dir := t.TempDir()
			rig.Must(t, skin.Files{name: text}.Write(dir))
			wantPlayable(t, dir)
		})
		return nil
	}))
}

// internal/e2e plays in this skin.
func TestEveryPictureOfTheReleasedStarterSkinIsUsed(t *testing.T) {
	files, err := release.StarterSkin()
	rig.Must(t, err)
	dir := t.TempDir()
	rig.Must(t, files.Write(dir))
	if report := zooroute(t, "check", dir); !bytes.Contains(report, []byte("errors: 0, warnings: 0")) {
		t.Errorf("check says:\n%s", report)
	}
	base, err := assets.DefaultSkin()
	rig.Must(t, err)
	starter, err := skin.New(base, os.DirFS(dir))
	rig.Must(t, err)
	for path := range files {
		if used, own := starter.File(skin.NameOf(path)); skin.IsPicture(path) && (!own || used != path) {
			t.Errorf("%s gives way to %q", path, used)
		}
	}
}

// releasedCell has the keys that "world" printed, in their order.
type releasedCell struct {
	X       json.RawMessage `json:"x"`
	Y       json.RawMessage `json:"y"`
	Biome   json.RawMessage `json:"biome"`
	Content struct {
		SiteID      json.RawMessage `json:"site_id"`
		SiteType    json.RawMessage `json:"site_type"`
		CounterType json.RawMessage `json:"counter_type"`
		ZoneType    json.RawMessage `json:"zone_type"`
	} `json:"content"`
	Traffic struct {
		TrucksPassed json.RawMessage `json:"trucks_passed"`
	} `json:"traffic"`
	Multiplier json.RawMessage `json:"travel_cost_multiplier"`
	Toll       json.RawMessage `json:"toll_percent"`
	Passage    json.RawMessage `json:"passage_value"`
	LandPrice  json.RawMessage `json:"land_price"`
	Road       json.RawMessage `json:"road"`
	Explored   json.RawMessage `json:"explored"`
}

// asReleased writes the output of "world" again, without the keys added since.
func asReleased(t *testing.T, output []byte) []byte {
	var printed struct {
		Width, Height int
		Cells         []releasedCell
	}
	rig.Must(t, json.Unmarshal(output, &printed))
	var cells [][]byte
	for _, cell := range printed.Cells {
		line, err := json.Marshal(cell)
		rig.Must(t, err)
		cells = append(cells, line)
	}
	const layout = `{"width":%d,"height":%d,"cells":[` + "\n%s\n]}\n"
	return fmt.Appendf(nil, layout, printed.Width, printed.Height, bytes.Join(cells, []byte(",\n")))
}

func TestReleasedWorldsAreUnchanged(t *testing.T) {
	for _, line := range linesOf(t, "testdata/worlds.txt") {
		fields := strings.Fields(line)
		seed, size, want := fields[0], fields[1], fields[2]
		output := asReleased(t, zooroute(t, "world", "-seed", seed, "-size", size))
		if fmt.Sprintf("%x", sha256.Sum256(output)) != want {
			t.Errorf("seed %s at size %s grows another world than it did in the release", seed, size)
		}
	}
}
