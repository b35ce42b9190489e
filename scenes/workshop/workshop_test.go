//go:build !js

package workshop

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"zooroute/game/save"
	"zooroute/scenes/packs"
	"zooroute/scenes/play/playtest"
)

func TestAStorageFaultIsToldInThePlayersLanguage(t *testing.T) {
	p, _ := playtest.New(t, 1, 32)
	settings := p.Settings()
	settings.Language = "fr"
	if err := p.Apply(settings); err != nil {
		t.Fatal(err)
	}
	w := New(p.Media)
	w.Packs = &packs.Library{}
	w.Tell(packs.Update{Failure: fmt.Errorf("skins.json: %w", save.Classify(fs.ErrPermission))})
	if w.review(); len(w.problems) != 1 || !strings.HasPrefix(w.problems[0].text, "Le stockage est bloqué") {
		t.Errorf("the problems are %+v", w.problems)
	}
	w.Tell(packs.Update{News: packs.SwitchedOn, Detail: "Long ago", Turned: packs.Example})
	if !strings.HasSuffix(w.news, "Il y a longtemps") {
		t.Errorf("the news is %q", w.news)
	}
}

func TestABrowserIsNotToldToRunACommand(t *testing.T) {
	p, _ := playtest.New(t, 1, 32)
	w := New(p.Media)
	if got := w.more(7, false); strings.Contains(got, "zooroute") || !strings.Contains(got, "7") {
		t.Errorf("the card says %q", got)
	}
}

func TestABrokenSaveTakesBackTheNewsOfTheLastOne(t *testing.T) {
	p, _ := playtest.New(t, 1, 32)
	w := New(p.Media)
	w.Tell(packs.Update{News: packs.Reloaded, Detail: "a.png"})
	if w.Tell(packs.Update{News: packs.Reloaded, State: packs.State{Problems: []error{fs.ErrInvalid}}}); w.news != "" {
		t.Errorf("it still says %q", w.news)
	}
}
