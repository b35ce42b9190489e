package ui

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"zooroute/ui/sysfont"
)

// installed is a system that has some characters, each as wide as it is tall, once its search is done.
type installed struct {
	chars         string
	done, arrived bool
	set           []string
}

func (s *installed) Covers(c rune) sysfont.Coverage {
	switch {
	case !s.done:
		return sysfont.Searching
	case strings.ContainsRune(s.chars, c):
		return sysfont.Found
	}
	return sysfont.Missing
}

func (s *installed) Arrived() (arrived bool) {
	arrived, s.arrived = s.arrived, false
	return arrived
}

func (s *installed) Set(text string, size int, _ bool) sysfont.Run {
	s.set = append(s.set, text)
	return sysfont.Run{Advance: float64(size * utf8.RuneCountInString(text))}
}

func TestTheSystemSetsOnlyWhatTheSkinLacks(t *testing.T) {
	theme, f := newStage(t).root.theme, font{size: 100}
	system := &installed{chars: "動物🦓🐻❄שלום", done: true}
	theme.System = system
	expect(t, "width", theme.width(f, "Léa動物"), theme.width(f, "Léa")+200)
	theme.set(phrase{f, "Léa 動物🦓 🐻\u200d❄\ufe0f של ום"})
	if want := []string{"動物", "🦓", "🐻\u200d❄\ufe0f", "של ום"}; !slices.Equal(system.set, want) {
		t.Errorf("the system set %q, want %q", system.set, want)
	}
}

func TestAFieldSaysWhenNoFontHasACharacter(t *testing.T) {
	s := newStage(t, Column(TextField("found", "Léa 動物", 24, nil), TextField("lost", "Léa 🦓", 24, nil)))
	system := &installed{chars: "動物"}
	s.root.theme.System, s.root.theme.FieldWords.NoGlyph = system, "No font"
	s.root.theme.resetText()
	s.wait(1)
	expect(t, "a warning during the search", s.shows("No font"), false)
	expect(t, "glyphs during the search", len(s.root.theme.set(phrase{font{size: 20}, "動物"})), 0)

	system.done, system.arrived = true, true
	s.wait(1)
	_, needless := s.root.Find("found.warning")
	expect(t, "a warning for what the system has", needless, false)
	expect(t, "the warning is under its field", s.find("lost.warning").Min.Y > s.find("lost").Max.Y, true)
}
