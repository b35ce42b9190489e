package skin

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"

	"zooroute/assets/jsonfile"
)

// reviewFiles reports the files of a designer's layer that would have no
// effect, and drops those that are plainly broken. It runs before stack.
func (s *Skin) reviewFiles(l *layer) {
	if len(l.files) == 0 && l.manifest == "" {
		s.problems.add(fault(ManifestFile, "the skin has neither this file nor any picture, sound or font; check that it is the right folder"))
	}
	known := stringsOf(s.Names())
	keys := slices.SortedFunc(maps.Keys(l.files), func(a, b key) int {
		return cmp.Compare(l.files[a].path, l.files[b].path)
	})
	for _, other := range l.others {
		// A source file is welcome beside its export.
		exported := slices.ContainsFunc(keys, func(k key) bool { return k.name == other.name })
		if below, ok := s.find(other.name); ok && !exported {
			s.problems.add(fault(other.path, "the game does not read this format; export it as %s", below.kind.formats()))
		} else if other.name == "skin.json" || jsonfile.Suggest(string(other.name)+extension(other.path), []string{ManifestFile}) != "" {
			s.problems.add(fault(other.path, "unknown file name; did you mean %q?", ManifestFile))
		}
	}
	for _, k := range keys {
		f := l.files[k]
		if err := f.checkHeader(); err != nil {
			s.problems.add(f.explain(err))
			delete(l.files, k)
			continue
		}
		_, declared := s.manifest.Sprites[k.name.base()]
		if !declared && !s.Has(k.name) && !s.Has(k.name.base()) {
			s.problems.add(fault(f.path, "unknown file name; %s", advise(string(k.name), known)))
		}
	}
}

// reviewManifest reports the entries of a designer's manifest that name
// nothing. It runs before the manifest is merged.
func (s *Skin) reviewManifest(l *layer, data []byte) (misnamed []error) {
	var own Manifest
	_ = jsonfile.Decode(l.manifest, data, &own) // merging reports the same faults
	report := func(section, name string, known []string) {
		if len(misnamed) < maxListed {
			misnamed = append(misnamed, jsonfile.At(l.manifest, data, section+"."+name, "unknown name; %s", advise(name, known)))
		}
	}
	exists := func(k key) bool {
		_, added := l.files[k]
		return added || len(s.files[k]) > 0
	}
	colors, names := stringsOf(slices.Collect(maps.Keys(s.manifest.Colors))), stringsOf(s.Names())
	for _, name := range slices.Sorted(maps.Keys(own.Colors)) {
		if _, ok := s.manifest.Colors[name]; !ok {
			report("colors", string(name), colors)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(own.Sprites)) {
		if _, declared := s.manifest.Sprites[name]; !declared && !exists(key{name, picture}) {
			report("sprites", string(name), names)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(own.Sounds)) {
		if !exists(key{name, sound}) {
			report("sounds", string(name), names)
		}
	}
	return misnamed
}

func advise(name string, known []string) string {
	meant := jsonfile.Suggest(name, known)
	if meant == "" {
		meant = sameLeaf(name, known)
	}
	if meant == "" {
		return "remove it, or use a name from the default skin"
	}
	return fmt.Sprintf("did you mean %q?", meant)
}

// sameLeaf finds where a file that is in the wrong folder belongs.
func sameLeaf(name string, known []string) string {
	for _, candidate := range known {
		if path.Base(candidate) == path.Base(name) {
			return candidate
		}
	}
	return ""
}

func stringsOf[S ~string](names []S) []string {
	plain := make([]string, len(names))
	for i, name := range names {
		plain[i] = string(name)
	}
	return plain
}
