//go:build !js

package sysfont

import (
	"fmt"
	"image"
	"io"
	"log"
	"os"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// Fonts are those installed on the computer. None is read until a character is asked for, and
// then beside the frames, since the first scan may take seconds. The zero value is ready to use.
type Fonts struct {
	answers sync.Map // from rune to answer
	arrived atomic.Bool

	searching sync.Mutex // guards the rest
	installed *fontscan.FontMap
	sources   map[fontscan.Location]*text.GoTextFaceSource
}

type answer struct {
	coverage Coverage
	source   *text.GoTextFaceSource
}

// Covers says whether a font has a character.
func (f *Fonts) Covers(c rune) Coverage { return f.lookUp(c).coverage }

// Arrived reports whether a search has ended since the last call.
func (f *Fonts) Arrived() bool { return f.arrived.Swap(false) }

// Set shapes text at a size in pixels. Few systems have these scripts in bold, so it is ignored.
func (f *Fonts) Set(s string, size int, _ bool) (run Run) {
	var sources []*text.GoTextFaceSource
	var faces []text.Face
	for _, c := range s {
		if source := f.lookUp(c).source; source != nil && !slices.Contains(sources, source) {
			sources = append(sources, source)
			faces = append(faces, &text.GoTextFace{Source: source, Size: float64(size)})
		}
	}
	face, err := text.NewMultiFace(faces...)
	if err != nil {
		return Run{}
	}
	ascent := int(face.Metrics().HAscent)
	for _, g := range text.AppendGlyphs(nil, s, face, nil) {
		if g.Image != nil {
			run.Glyphs = append(run.Glyphs, Glyph{g.Image, image.Pt(int(g.X), int(g.Y)-ascent), g.Colored})
		}
	}
	run.Advance = text.AdvanceAt(s, len(s), face)
	return run
}

func (f *Fonts) lookUp(c rune) answer {
	known, asked := f.answers.LoadOrStore(c, answer{})
	if !asked {
		go func() {
			f.answers.Store(c, f.search(c))
			f.arrived.Store(true)
		}()
	}
	return known.(answer)
}

func (f *Fonts) search(c rune) answer {
	f.searching.Lock()
	defer f.searching.Unlock()
	if f.installed == nil {
		f.installed, f.sources = scan(), map[fontscan.Location]*text.GoTextFaceSource{}
	}
	f.installed.SetScript(language.LookupScript(c))
	face := f.installed.ResolveFace(c)
	if !has(face, c) {
		return answer{coverage: Missing}
	}
	place := f.installed.FontLocation(face.Font)
	if f.sources[place] == nil {
		source, err := open(place)
		if err != nil {
			log.Printf("the system's font %s is left out: %v", place.File, err)
			return answer{coverage: Missing}
		}
		f.sources[place] = source
	}
	return answer{Found, f.sources[place]}
}

func scan() *fontscan.FontMap {
	installed := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	_ = installed.UseSystemFonts("") // a system with no font covers nothing, which the caller tells
	installed.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif, fontscan.Emoji}})
	return installed
}

// has is needed because the map answers with any font when none suits.
func has(face *font.Face, c rune) bool {
	if face == nil {
		return false
	}
	_, ok := face.NominalGlyph(c)
	return ok
}

func open(place fontscan.Location) (*text.GoTextFaceSource, error) {
	file, err := os.Open(place.File)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	sources, err := text.NewGoTextFaceSourcesFromCollection(file)
	if err != nil {
		return nil, err
	}
	if int(place.Index) >= len(sources) {
		return nil, fmt.Errorf("it has no face %d", place.Index)
	}
	return sources[place.Index], nil
}
