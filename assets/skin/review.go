package skin

import (
	"fmt"
	"maps"
	"path"
	"reflect"
	"slices"

	"zooroute/assets/jsonfile"
	"zooroute/assets/lang"
)

// reviewFormats reports the files of a designer's layer that the game cannot
// read, and drops them so that they hide nothing below.
func (s *Skin) reviewFormats(l *layer) {
	if len(l.files) == 0 && l.manifest == "" && !slices.ContainsFunc(l.others, s.knows) {
		const message = "the skin has neither this file nor any picture, sound or font; " +
			"check that it is the right folder"
		s.problems.add(fault(ManifestFile, message))
	}
	for _, other := range l.others {
		below, known := s.find(other.name)
		if !known && s.wants.has(other.name) && !IsSheetData(other.path) {
			below.kind, known = picture, true
		}
		// A source file is welcome beside its export.
		_, exported := l.files[key{other.name, below.kind}]
		switch {
		case known && !exported && slices.Contains([]string{".ttc", ".otc"}, extension(other.path)):
			s.problems.add(warn(other.path, "%v", errCollection))
		case known && !exported:
			formats := below.kind.formats()
			s.problems.add(warn(other.path, "the game does not read this format; export it as %s", formats))
		case l.manifest == "" && resemblesManifest(other):
			s.problems.add(warn(other.path, "unknown file name; did you mean %q?", ManifestFile))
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

// knows reports whether a file is meant for a skin, whatever its format.
func (s *Skin) knows(f namedFile) bool { return s.Has(f.name) || s.wants.has(f.name) }

// resemblesManifest catches a typo, and the ".txt" that Notepad adds.
func resemblesManifest(f namedFile) bool {
	return f.name == ManifestFile || jsonfile.Suggest(string(f.name)+extension(f.path), []string{ManifestFile}) != ""
}

// reviewFiles reports the files of a designer's layer that would not show, or
// not as meant. Named holds the sprites that a manifest has an entry for.
func (s *Skin) reviewFiles(l *layer, named map[Name]bool) {
	known := stringsOf(append(s.Names(), s.wants.names()...))
	for _, name := range s.wants.names() {
		named[name] = true
	}
	for _, k := range l.keys() {
		f := l.files[k]
		sprite, declared := s.Sprite(k.name)
		folder, species := path.Split(string(k.name.Base()))
		ofSpecies := folder == portraitFolder || folder == callFolder || folder == poseFolder
		switch {
		case k.forLanguage():
		case !named[k.name.Base()] && !s.Has(k.name) && !s.Has(k.name.Base()) &&
			!(ofSpecies && named[Name(animalFolder+species)]):
			s.problems.add(warn(f.path, "unknown file name; %s", advise(string(k.name), known)))
		case declared && !k.name.Mask() && sprite.Size != [2]int{} && f.size.Y > 0 && !sprite.fits(f.size):
			const message = "the picture is %d×%d pixels and will look distorted; " +
				"make it %d×%d or twice that (frames, side by side: %d), or change sprites.%s in %s"
			size, sheet := f.size, sprite.Sheet()
			if f.reel != nil { // the designer sees one step at a time
				size, sheet.Y = f.reel.film.Size, sprite.Size[1]
			}
			s.problems.add(warn(f.path, message,
				size.X, size.Y, sheet.X, sheet.Y, sprite.FrameCount(), k.name.Base(), ManifestFile))
		}
	}
}

// reviewManifest reports the entries of a designer's manifest that name
// nothing. It runs before the manifest is merged.
func (s *Skin) reviewManifest(l *layer, data []byte) (misnamed []error) {
	var own Manifest
	_ = jsonfile.Decode(l.manifest, data, &own) // merging reports the same faults
	report := func(path, message string) {
		if message != "" && len(misnamed) < maxListed {
			misnamed = append(misnamed, jsonfile.Warn(jsonfile.At(l.manifest, data, path, "%s", message)))
		}
	}
	unknown := func(path, name string, known []string) {
		if len(misnamed) < maxListed { // advice is slow
			report(path, "unknown name; "+advise(name, known))
		}
	}
	exists := func(k key) bool {
		_, added := l.files[k]
		return added || len(s.files[k]) > 0
	}
	colors, names := stringsOf(slices.Collect(maps.Keys(s.manifest.Colors))), stringsOf(s.Names())
	for _, fur := range s.wants.Furs {
		colors = append(colors, string(fur), string(fur+Trim), string(fur+Mark))
	}
	for _, name := range slices.Sorted(maps.Keys(own.Colors)) {
		if !slices.Contains(colors, string(name)) {
			unknown("colors."+string(name), string(name), colors)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(own.Sprites)) {
		if _, declared := s.manifest.Sprites[name]; !declared && !exists(key{name, picture}) && !s.wants.has(name) {
			unknown("sprites."+string(name), string(name), names)
		}
		for i, extra := range own.Sprites[name].Extras {
			if extra.Sprite != "" && !exists(key{extra.Sprite, picture}) {
				unknown(fmt.Sprintf("sprites.%s.extras[%d].sprite", name, i), string(extra.Sprite), names)
			}
		}
		if lender := own.Sprites[name].Borrows.Sprite; lender != "" && !exists(key{lender, picture}) {
			unknown("sprites."+string(name)+".borrows.sprite", string(lender), names)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(own.Sounds)) {
		if !exists(key{name, sound}) {
			unknown("sounds."+string(name), string(name), names)
		}
	}
	walk(reflect.ValueOf(own.Scenery), "scenery", nil, func(leaf reflect.Value, path string, _ *bounds) {
		if name, ok := reflect.TypeAssert[Name](leaf); ok && name != "" && !exists(key{name, picture}) {
			unknown(path, string(name), names)
		}
	})
	for _, habitat := range slices.Sorted(maps.Keys(own.Scenery.Habitats)) {
		if _, ok := s.manifest.Scenery.Habitats[habitat]; !ok {
			known := stringsOf(slices.Collect(maps.Keys(s.manifest.Scenery.Habitats)))
			unknown("scenery.habitats."+string(habitat), string(habitat), known)
		}
	}
	for _, code := range slices.Sorted(maps.Keys(own.Text)) {
		catalog, err := lang.Load(code, own.Text.Translations())
		if err != nil {
			report("text."+string(code), err.Error())
			continue
		}
		for _, key := range slices.Sorted(maps.Keys(own.Text[code])) {
			if len(misnamed) < maxListed && !s.wants.adds(catalog, key) {
				report(fmt.Sprintf("text.%s.%s", code, key), catalog.Review(key, own.Text[code][key]))
			}
		}
	}
	return misnamed
}

func advise(name string, known []string) string {
	meant := jsonfile.Suggest(name, known)
	if meant == "" {
		meant = sameLeaf(name, known)
	}
	if stem := string(NameOf(name)); meant == "" && IsMedia(name) && slices.Contains(known, stem) {
		return fmt.Sprintf("it has two endings, of which your system may hide one; remove %q", path.Ext(name))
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
