package skin

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"maps"
	"slices"

	"zooroute/assets/jsonfile"
)

var (
	// ErrPending means that a file has not arrived yet: ask again when
	// [Skin.Revision] changes.
	ErrPending = errors.New("still downloading")
	// ErrLost means that a file will not arrive. It is an [fs.ErrNotExist].
	ErrLost = fmt.Errorf("the download failed: %w", fs.ErrNotExist)
)

// Download is a layer that lists all its files from the start and receives
// their contents later. Until then, opening one fails with [ErrPending].
type Download interface {
	fs.FS
	// Revision rises whenever a file that was found pending stops being so.
	Revision() int
	// Waiting reports whether a file that a first frame cannot go without was found pending, and still is.
	Waiting() bool
	// Problems lists the downloads that were given up.
	Problems() []error
}

// Skin is a stack of layers seen as one. It is safe for concurrent use.
type Skin struct {
	layers   []fs.FS
	files    map[key][]file // the top layer's first
	manifest Manifest
	problems *problemLog
	original original
	share    int // the most pixels that one of a designer's pictures keeps

	castShadows map[Name]bool
	borrowed    map[Name]bool

	wants   Wants
	guessed map[Name]bool // the entries that come from a subject's footprint
	crates  []Name
}

// New lays each layer over the ones before it; the first is the default skin.
// It fails on a faulty manifest or a passed limit. Faults that cost only one
// file are left to [Skin.Problems].
func New(layers ...fs.FS) (*Skin, error) { return load(Wants{}, layers) }

func load(wants Wants, layers []fs.FS) (*Skin, error) {
	s := &Skin{files: map[key][]file{}, manifest: defaultManifest(), castShadows: map[Name]bool{}}
	s.borrowed, s.share = map[Name]bool{}, MaxPicturePixels
	s.wants, s.guessed, s.problems = wants, map[Name]bool{}, &problemLog{}
	for _, fsys := range layers {
		known := len(s.problems.list)
		err := s.add(fsys)
		if blame(fsys, slices.Concat(s.problems.list[known:], jsonfile.Split(err))...); err != nil {
			return nil, err
		}
		clear(s.problems.seen) // another pack may have the same fault
	}
	s.settleLoans()
	s.share = s.shareBudget()
	return s, nil
}

func (s *Skin) add(fsys fs.FS) error {
	l, err := s.readLayer(fsys)
	if err != nil {
		return err
	}
	if len(s.layers) == 0 { // the default is what the others are reviewed against
		defer s.keepOriginal(l)
		defer s.stack(l)
		return s.mergeManifest(l)
	}
	s.reviewFormats(l)
	s.dropUnchanged(l)
	covered := maps.Clone(s.manifest.Sprites)
	s.resetEntries(l)
	sprites, sounds := maps.Clone(s.manifest.Sprites), maps.Clone(s.manifest.Sounds)
	colors := maps.Clone(s.manifest.Colors)
	s.manifest.forgetCredits()
	if err := s.mergeManifest(l); err != nil {
		return err
	}
	// Loop points belong to one recording.
	maps.DeleteFunc(s.manifest.Sounds, func(name Name, points Sound) bool {
		_, replaced := l.files[key{name, sound}]
		return replaced && points == sounds[name]
	})
	named := map[Name]bool{}
	for name := range s.manifest.Sprites {
		named[name] = true
	}
	s.matchTrims(colors)
	s.layAnimations(l, sprites)
	s.fitFigures(l, sprites)
	s.fitSubjects(l, sprites)
	s.fitVariants(l, sprites)
	s.fitPoses(l, sprites)
	s.reviewFiles(l, named)
	s.deriveSpecies(l, sprites)
	s.lendPaintedCoats(l)
	s.poseAnimations(l)
	s.hideSiblings(l, covered)
	s.settlePoses(l, sprites)
	s.settleRides(l, sprites)
	s.stack(l)
	return nil
}

func (s *Skin) mergeManifest(l *layer) error {
	if l.manifest == "" {
		return nil
	}
	data, err := l.readManifest()
	if err != nil {
		return fault(l.manifest, "cannot be read (%v); save it again", cause(err))
	}
	// A newer format has keys unknown here, which would bury the real cause.
	if err := checkFormat(l.manifest, data); err != nil {
		return err
	}
	var misnamed []error
	if len(s.layers) > 0 {
		misnamed = s.reviewManifest(l, data)
	}
	if len(s.layers) > 1 {
		data = jsonfile.Without(data, s.original.manifest)
	}
	// Both run whatever the first finds, so that one report holds every fault.
	decoded := jsonfile.Decode(l.manifest, data, &s.manifest)
	unsized := func(name Name) bool {
		painted := l.files[key{name, picture}].size.Y > 0
		return (name.Figure() || name.Posed()) && painted || s.wants.has(name) && (s.wants.stands(name) || !painted)
	}
	valid := s.manifest.validate(l.manifest, data, unsized)
	if err := errors.Join(decoded, valid); err != nil {
		return errors.Join(append(misnamed, err)...)
	}
	s.problems.add(misnamed...)
	return nil
}

// Manifest returns the merged manifest, which callers must not change.
func (s *Skin) Manifest() *Manifest { return &s.manifest }

// Color returns a colour of the manifest. An unknown one is magenta, so that
// the mistake is seen.
func (s *Skin) Color(name ColorName) color.NRGBA {
	if c, ok := s.manifest.Colors[name]; ok {
		return color.NRGBA(c)
	}
	return color.NRGBA{R: 0xff, B: 0xff, A: 0xff}
}

// Sprite returns the entry that measures a picture: its own, or that of the sprite it is a
// sibling of.
func (s *Skin) Sprite(name Name) (Sprite, bool) {
	if sprite, ok := s.manifest.Sprites[name]; ok {
		return sprite, true
	}
	sprite, ok := s.manifest.Sprites[name.Base()]
	return sprite, ok
}

// File returns the path of the file that is used for a name, or "". Own is false if it
// comes from the default skin.
func (s *Skin) File(name Name) (path string, own bool) {
	f, _ := s.find(name)
	return f.path, f.own
}

// Has reports whether a file has this name, even one still downloading.
func (s *Skin) Has(name Name) bool {
	_, ok := s.find(name)
	return ok
}

// Names returns the names of all the files, sorted.
func (s *Skin) Names() []Name {
	names := make([]Name, 0, len(s.files))
	for k := range s.files {
		names = append(names, k.name)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Image decodes a picture anew: premultiplied, with its origin at 0,0, and at
// the file's own resolution if [MaxPixels] allows.
// The error is [ErrPending] or [fs.ErrNotExist].
// A broken file gives way to the layer below, and joins [Skin.Problems].
func (s *Skin) Image(name Name) (*image.RGBA, error) { return s.image(name, func() {}) }

// Picture is Image for a caller that will scale it down. A bundled file with a palette comes as an
// [image.Paletted], which is a quarter of the size, and any other as an [image.RGBA].
func (s *Skin) Picture(name Name) (result image.Image, err error) {
	err = s.load(key{name, picture}, func(f file, data []byte) error {
		decoded, err := f.decode(data, func() {})
		if err != nil {
			return err
		}
		paletted, ok := decoded.(*image.Paletted)
		if result = decoded; !ok || f.own || f.grid.X > 0 || paletted.Rect.Min != (image.Point{}) {
			rgba := s.fitted(name, f, decoded, func() {})
			s.reviewBackground(name, f, rgba)
			result = rgba
		}
		return nil
	})
	return result, err
}

func (s *Skin) image(name Name, pause func()) (rgba *image.RGBA, err error) {
	err = s.load(key{name, picture}, func(f file, data []byte) error {
		decoded, err := f.decode(data, pause)
		if err != nil {
			return err
		}
		rgba = s.fitted(name, f, decoded, pause)
		s.reviewBackground(name, f, rgba)
		return nil
	})
	return rgba, err
}

// Bytes returns a sound, a video or a font undecoded, with its extension in
// lower case, such as ".ogg". It fails as [Skin.Image] does.
func (s *Skin) Bytes(name Name) (data []byte, ext string, err error) {
	top, _ := s.find(name)
	err = s.load(key{name, top.kind}, func(f file, contents []byte) error {
		data, ext = contents, extension(f.path)
		return nil
	})
	return data, ext, err
}

// Revision rises when files arrive.
func (s *Skin) Revision() int {
	revision := 0
	for _, fsys := range s.layers {
		if download, ok := fsys.(Download); ok {
			revision += download.Revision()
		}
	}
	return revision
}

// Waiting reports whether scenery that was asked for has yet to arrive.
func (s *Skin) Waiting() bool {
	return slices.ContainsFunc(s.layers, func(fsys fs.FS) bool {
		download, ok := fsys.(Download)
		return ok && download.Waiting()
	})
}

// find returns the top file with a name, a picture only if there is no other.
func (s *Skin) find(name Name) (file, bool) {
	for kind := sound; kind <= picture; kind++ {
		if versions := s.files[key{name, kind}]; len(versions) > 0 {
			return versions[0], true
		}
	}
	return file{}, false
}

// load offers each layer's version to accept, from the top, until one will do.
func (s *Skin) load(k key, accept func(file, []byte) error) error {
	for _, f := range s.files[k] {
		data, err := f.read()
		if err == nil {
			err = accept(f, data)
		}
		switch {
		case err == nil, errors.Is(err, ErrPending):
			return err
		case !errors.Is(err, ErrLost): // the layer reports a lost download once for all its files
			problem := f.explain(err)
			blame(f.fsys, problem)
			s.problems.add(problem)
		}
	}
	return &fs.PathError{Op: "load", Path: string(k.name), Err: fs.ErrNotExist}
}
