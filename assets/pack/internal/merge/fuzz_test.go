package merge

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"zooroute/assets"
	"zooroute/internal/fuzztest"
)

func seeds() [][2]string {
	return [][2]string{
		{"species.json", `{"species": [{"id": "okapi", "family": "x", "biomes": {"add": ["forest"]}, "after": "lion"},
			{"id": "zebra", "remove": true}], "colours": [{"id": "copper"}], "names": {"male": {"remove": ["Sam"]}}}`},
		{"rules.json", `{"start": null, "nursery": {"mixes": [{"parents": ["sky", "ember"], "gives": "rose"}]}}`},
		{"likes.json", `{"species": {"lion": {"size": 2}, "zebra": {"remove": true}}, "defaults": {"families": {}}}`},
		{"goals.json", `{"goals": [{"id": "sites", "remove": true}], "chapters": [{"id": "a", "from": "pave"}]}`},
		{"tracks.json", `{"player": {"remove": true}, "x": {"curve": {"type": "linear"}, "seasons": {"named": []}}}`},
		{"sets/bears.json", `{"members": {"remove": ["bear"]}, "tiers": [{"code": "x", "before": "rare"}]}`},
		{"stories.json", `{"stories": [{"id": "comet", "chapters": [{"need": 1, "gifts": [{"pair": "a"}]}, []]}]}`},
		{"pieces.json", `{"pieces": [{"id": "acacia", "remove": true}, {"id": "acacia", "from": {"story": "x"}}]}`},
		{"reserves.json", `{"fruits": {"remove": true}, "reserves": [{"id": "a", "residents": [{"species": "b"}]}]}`},
		{"happenings.json", `{"happenings": [{"id": "picnic", "choices": [{"id": "cater", "remove": true}]}]}`},
	}
}

// FuzzMerge lays one small file over another, which is far quicker than over the game's data.
func FuzzMerge(f *testing.F) {
	for _, seed := range seeds() {
		f.Add(seed[0], []byte(strings.ReplaceAll(seed[1], `"remove": true`, `"x": 1`)), []byte(seed[1]))
	}
	f.Fuzz(func(t *testing.T, role string, under, over []byte) {
		fuzztest.Within(t, 16+len(over)>>10+len(under)>>10, func() {
			File{Role: role, Text: over}.Outline()
			old, err := parse(origin{layer: bundled, file: "under"}, under)
			patch, patchErr := parse(origin{layer: firstPack, file: "over"}, over)
			if fuzztest.Located(t, patchErr, "over", over); err != nil || patchErr != nil {
				return
			}
			var m merger
			nameThings(old, ShapeOf(role))
			nameThings(patch, ShapeOf(role))
			merged, written := m.keys(onto(old, patch), patch, ShapeOf(role)), file{}
			fuzztest.Located(t, errors.Join(m.problems...), "over", over)
			text := written.write(nil, merged, "", -1)
			if !json.Valid(text) || bytes.Count(text, []byte("\n"))+1 != len(written.lines) {
				t.Errorf("this is not JSON with one of %d values a line:\n%s", len(written.lines), text)
			}
		})
	})
}

// FuzzLay goes on to bend the game's own data around the file.
func FuzzLay(f *testing.F) {
	base, err := Over(assets.Data())
	if err != nil {
		f.Fatal(err)
	}
	roles := slices.Sorted(maps.Keys(base.files))
	for _, seed := range seeds() {
		f.Add(uint8(slices.Index(roles, seed[0])), []byte(seed[1]))
	}
	f.Fuzz(func(t *testing.T, which uint8, text []byte) {
		if _, err := parse(origin{}, text); err != nil {
			return
		}
		d, role := &Data{files: map[string]*file{}, top: base.top, lost: map[name]layer{}}, roles[int(which)%len(roles)]
		for name, f := range base.files {
			d.files[name] = &file{root: cloned(f.root), text: f.text}
		}
		if err := d.Lay("fuzz", []File{{"data/" + role, role, text}}); err != nil {
			fuzztest.Located(t, err, "data/"+role, text)
			return
		}
		for name, merged := range d.Files() {
			if f := d.files[name]; f != nil && f.changed && !json.Valid(merged) {
				t.Errorf("%s is not JSON:\n%s", name, merged)
			}
		}
	})
}

func cloned(n *node) *node {
	twin := *n
	twin.children = make([]*node, len(n.children))
	for i, child := range n.children {
		twin.children[i] = cloned(child)
	}
	return &twin
}

func TestAFileThatWouldTakeGigabytesIsRefused(t *testing.T) {
	many := "[" + strings.Repeat("0,", 100_000) + "0]"
	for want, text := range map[string]string{
		"the limit of 200 letters": `{"` + strings.Repeat("k", 400_000) + `": ` + many + `}`,
		"the limit is 2000":        `{"species": ` + many + `}`,
	} {
		if _, err := parse(origin{}, []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %.200v, want %q", err, want)
		}
	}
}
