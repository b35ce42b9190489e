// Package merge lays the data of packs over the game's, and writes the whole files that package content reads.
// Each value remembers where it was written, so that a fault in the result is told in its author's own file.
package merge

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"zooroute/assets"
	"zooroute/assets/jsonfile"
)

// Data is the game's data with some packs over it.
type Data struct {
	files map[string]*file // by path from the data's folder
	// top is a file of the last pack.
	top  origin
	lost map[name]layer // who took away each name that there once was
}

type file struct {
	root    *node
	text    []byte // as it was below the packs
	changed bool
	lines   []written
}

// File is a data file of a pack.
type File struct {
	Path string // in the pack, as its author spells it
	Role string // from the data's folder, in lower case
	Text []byte
}

// Over starts from some data, the game's own or a folder's.
func Over(base fs.FS) (*Data, error) {
	d := &Data{files: map[string]*file{}, top: origin{layer: folder}, lost: map[name]layer{}}
	for i, source := range []fs.FS{assets.Data(), base} {
		tops, _ := fs.Glob(assets.Data(), "*.json") // the patterns are sound
		sets, _ := fs.Glob(source, setsFolder+"*.json")
		for _, name := range append(tops, sets...) {
			text, err := fs.ReadFile(source, name)
			old := d.files[name]
			if errors.Is(err, fs.ErrNotExist) || err == nil && old != nil && bytes.Equal(old.text, text) {
				continue
			} else if err != nil {
				return nil, err
			}
			root, err := parse(origin{layer: layer(i), file: name}, text)
			if err != nil {
				return nil, err
			}
			if nameThings(root, ShapeOf(name)); old != nil && !ShapeOf(name).whole() {
				root = overlay(old.root, root)
			}
			d.files[name] = &file{root: root, text: text}
		}
	}
	return d, nil
}

// Lay merges the files of the next pack.
func (d *Data) Lay(pack string, files []File) error {
	var m merger
	before, overtaken, level := d.names(), d.overtakings(), d.top.layer+1
	for _, f := range files {
		d.top = origin{layer: level, pack: pack, file: f.Path}
		if err := d.known(f); err != nil {
			m.problems = append(m.problems, err)
			continue
		}
		patch, err := parse(d.top, f.Text)
		if err != nil {
			m.problems = append(m.problems, err)
			continue
		}
		at := ShapeOf(f.Role)
		if nameThings(patch, at); at == SetFile {
			d.laySet(&m, f.Role, patch)
		} else if target := d.files[f.Role]; m.removes(patch) {
			m.fail(patch, "only a set is removed whole; put %q inside the thing to take out", Remove)
		} else if key := at.Kind(); patch.get("id") != nil && at.Key(key).IDKeys() != nil {
			m.fail(patch, `this is one entry of a list; write {%q: [ before it, and ]} after it`, key)
		} else {
			target.root, target.changed = m.keys(onto(target.root, patch), patch, at), true
		}
	}
	d.noteLost(before, level)
	d.refuseOvertaking(&m, overtaken, level)
	return errors.Join(m.problems...)
}

// known refuses a file that the game would not read.
func (d *Data) known(f File) error {
	folder, base := path.Split(f.Role)
	if d.files[f.Role] != nil || folder == setsFolder && path.Ext(base) == ".json" {
		return nil
	}
	tops, _ := fs.Glob(assets.Data(), "*.json") // the pattern is sound
	stem, _, _ := strings.Cut(base, ".")
	var stems []string
	for _, top := range tops {
		stems = append(stems, strings.TrimSuffix(top, ".json"))
	}
	remedy := fmt.Sprintf("name it one of %s, or move a set to data/%s", strings.Join(tops, ", "), setsFolder)
	switch meant := jsonfile.Suggest(stem, stems); {
	case strings.HasPrefix(folder, "lang/"):
		remedy = "move the folder lang out of data, to the top of the pack"
	case jsonfile.Suggest(strings.Split(folder, "/")[0], []string{"sets"}) != "":
		remedy = fmt.Sprintf(`did you mean "data/%s%s.json"?`, setsFolder, stem)
	case meant != "":
		remedy = fmt.Sprintf(`did you mean "data/%s.json"?`, meant)
	case jsonfile.Suggest(stem, []string{"colours", "coats", "patterns"}) != "":
		remedy = addingColours + "; " + fixedPatterns
	}
	return d.top.problem("the game does not read this file; %s", remedy)
}

var setCode = regexp.MustCompile(`\A[a-z0-9][a-z0-9_-]{0,63}\z`)

// laySet merges a set with the one of its code, which is the name of its file unless it says otherwise.
func (d *Data) laySet(m *merger, role string, patch *node) {
	code := codeOf(role, patch)
	var target *file
	var codes []string
	for _, name := range d.sets() {
		other := d.files[name].root.get("code").text()
		if codes = append(codes, other); other == code {
			target = d.files[name]
		}
	}
	switch removes := m.removes(patch); {
	case target != nil && target.root.layer == patch.layer:
		m.fail(cmp.Or(patch.get("code"), patch),
			"%q is already the code of %s; give each set its own", code, target.root.file)
	case removes && target == nil:
		m.unknown(cmp.Or(patch.get("code"), patch), "remove", code, codes)
	case removes:
		target.root.removed, target.root.origin = true, patch.origin
	case target != nil:
		target.root, target.changed = m.keys(onto(target.root, patch), patch, SetFile), true
	default:
		root := m.keys(onto(nil, patch), patch, SetFile)
		if root.near = jsonfile.Suggest(code, codes); root.get("code") == nil {
			root.add("code", hujson.String(code))
		}
		if root.get("version") == nil {
			root.add("version", hujson.Int(1))
		}
		d.files[d.freeName(code)] = &file{root: root, changed: true}
	}
}

func codeOf(role string, set *node) string {
	return cmp.Or(set.get("code").text(), strings.TrimSuffix(path.Base(role), ".json"))
}

// freeName finds a file for a new set. The album shows sets in the order of their files.
func (d *Data) freeName(code string) string {
	if !setCode.MatchString(code) {
		code = "zz"
	}
	name := setsFolder + code + ".json"
	for i := 2; d.files[name] != nil; i++ {
		name = fmt.Sprintf("%s%s_%d.json", setsFolder, code, i)
	}
	return name
}

// sets lists the files of the sets, even the removed ones.
func (d *Data) sets() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(d.files)), func(name string) bool {
		return ShapeOf(name) != SetFile
	})
}
