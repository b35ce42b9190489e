package sysfont

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/image/font/gofont/goregular"
)

func TestAnInstalledFontIsFoundBesideTheFrames(t *testing.T) {
	home := t.TempDir()
	t.Setenv("XDG_DATA_HOME", home)
	t.Setenv("XDG_CACHE_HOME", home)
	if err := os.Mkdir(filepath.Join(home, "fonts"), 0o700); err != nil {
		t.Fatal(err)
	}
	for name, data := range map[string][]byte{"go.ttf": goregular.TTF, "broken.ttf": []byte("OTTO, but no font")} {
		if err := os.WriteFile(filepath.Join(home, "fonts", name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var fonts Fonts
	const unassigned = '\u0378'
	for c, want := range map[rune]Coverage{'♫': Found, unassigned: Missing} {
		if got := fonts.Covers(c); got != Searching {
			t.Errorf("the first question about %U waited for the answer %v", c, got)
		}
		for !fonts.Arrived() {
			time.Sleep(time.Millisecond)
		}
		if got := fonts.Covers(c); got != want {
			t.Errorf("%U has the coverage %v, want %v", c, got, want)
		}
	}
	run := fonts.Set("♫♫", 40, false)
	if len(run.Glyphs) != 2 || run.Advance < 30 || run.Glyphs[0].At.Y > -15 || run.Glyphs[1].At.X < 15 {
		t.Errorf("two notes on a baseline are set as %+v", run)
	}
}
