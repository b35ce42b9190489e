package skin

import (
	"fmt"
	"maps"
	"path"
	"slices"

	"zooroute/assets/jsonfile"
)

// reviewFormats reports the files of a designer's layer that the game cannot
// read, and drops them so that they hide nothing below.
func (s *Skin) reviewFormats(l *layer) {
	if len(l.files) == 0 && l.manifest == "" {
		s.problems.add(fault(ManifestFile, "the skin has neither this file nor any picture, sound or font; check that it is the right folder"))
	}
	for _, other := range l.others {
		below, known := s.find(other.name)
		// A source file is welcome beside its export.
		_, exported := l.files[key{other.name, below.kind}]
		switch {
		case known && !exported:
			s.problems.add(fault(other.path, "the game does not read this format; export it as %s", below.kind.formats()))
		case l.manifest == "" && resemblesManifest(other):
			s.problems.add(fault(other.path, "unknown file name; did you mean %q?", ManifestFile))
		}
	}
	for _, k := range l.keys() {
		f := l.files[k]
		var err error
		if f.size, err = f.inspect(); err != nil {
			s.problems.add(f.explain(err))
			delete(l.files, k)
		} else {
			l.files[k] = f
		}
	}
}

// resemblesManifest catches a typo, and the ".txt" that Notepad adds.
func resemblesManifest(f namedFile) bool {
	return f.name == ManifestFile || jsonfile.Suggest(string(f.name)+extension(f.path), []string{ManifestFile}) != ""
}

// reviewFiles reports the files of a designer's layer that would not show, or
// not as meant. It runs after the manifest is merged and before stack.
func (s *Skin) reviewFiles(l *layer) {
	known := stringsOf(s.Names())
	for _, k := range l.keys() {
		f := l.files[k]
		sprite, declared := s.manifest.Sprites[k.name]
		if !declared {
			sprite, declared = s.manifest.Sprites[k.name.base()]
		}
		switch {
		case !declared && !s.Has(k.name) && !s.Has(k.name.base()):
			s.problems.add(fault(f.path, "unknown file name; %s", advise(string(k.name), known)))
		case declared && f.size.Y > 0 && !sprite.fits(f.size):
			s.problems.add(fault(f.path, "the picture is %d×%d pixels and will look distorted; make it %d×%d or twice that (frames, side by side: %d), or change sprites.%s in %s",
				f.size.X, f.size.Y, sprite.Size[0]*sprite.FrameCount(), sprite.Size[1], sprite.FrameCount(), k.name.base(), ManifestFile))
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
