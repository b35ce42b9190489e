package save

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/event"
	"zooroute/internal/e2e/rig"
)

// remedy ends the message of every test of a frozen format.
const remedy = `Players have files of this format. Undo the change, or raise Version and migrate them: ` +
	`see "Changing the format" in docs/saves.md`

// eachFrozen runs a test on the fixtures of each frozen format. The first release's are in internal/release.
func eachFrozen(t *testing.T, test func(t *testing.T, stem string, remake bool)) {
	for version := 2; version <= Version; version++ {
		if _, err := os.Stat(keysFile(version)); err == nil || *freeze {
			test(t, fmt.Sprint("testdata/v", version), *freeze && version == Version)
		}
	}
}

func openFixture(t testing.TB, stem string, rules *game.Rules) Opened {
	t.Helper()
	data, err := os.ReadFile(stem + Save.Extension())
	rig.Must(t, err)
	opened, err := Open(data, rules, nil)
	if err == nil {
		err = strayFields(data, rules)
	}
	if err != nil {
		t.Fatalf("%s: %v. %s", stem, err, remedy)
	}
	return opened
}

func TestFrozenSavesOpenWhole(t *testing.T) {
	for _, fixture := range []struct {
		name  string
		rules func(testing.TB) *game.Rules
		play  func(*testing.T) *playing
		holds string // the kinds of line that it is there for
	}{
		{"early", rulesWithPack, playEarly, "animal pen piece expecting pack"},
		{"late", loadRules, playLate, "line work reserve released fruit story gift orchard happening aim float fair"},
	} {
		t.Run(fixture.name, func(t *testing.T) {
			eachFrozen(t, func(t *testing.T, stem string, remake bool) {
				if stem += "-" + fixture.name; remake {
					writeFixture(t, stem, fixture.play(t))
				}
				text, err := os.ReadFile(stem + ".txt")
				rig.Must(t, err)
				for kind := range strings.FieldsSeq(fixture.holds) {
					if !strings.Contains(string(text), "\n"+kind+" ") {
						t.Errorf("%s holds no %s", stem, kind)
					}
				}
				opensWhole(t, stem, fixture.rules(t), string(text))
			})
		})
	}
}

func opensWhole(t *testing.T, stem string, rules *game.Rules, listed string) {
	opened := openFixture(t, stem, rules)
	now := belongings(opened.Game)
	lost := slices.DeleteFunc(strings.FieldsFunc(listed, func(r rune) bool { return r == '\n' || r == '\r' }), now.has)
	if len(lost) > 0 {
		t.Errorf("%s has lost %d things, such as %q. %s", stem, len(lost), lost[:min(len(lost), 5)], remedy)
	}
	if len(opened.Log.Lines()) == 0 {
		t.Errorf("%s has lost its log. %s", stem, remedy)
	}
	opened.Game.DrainEvents(func(e event.Stamped) {
		if set, paid := e.Event.(event.SetCompleted); paid && strings.Contains(listed, "\nprize badge "+set.Set+"\n") {
			t.Errorf("%s is paid again for %s. %s", stem, set.Set, remedy)
		}
	})
	autoplay.Balanced.Run(opened.Game, 1, nil)
	again, _, err := Decode(encode(t, opened.Game), rules, nil)
	if err != nil || again.Hash() != opened.Game.Hash() {
		t.Errorf("played on and saved, %s opens as another game: %v", stem, err)
	}
}

func TestAFrozenSaveKeepsItsAnimalsWithoutItsPack(t *testing.T) {
	eachFrozen(t, func(t *testing.T, stem string, _ bool) {
		with, without := openFixture(t, stem+"-early", rulesWithPack(t)), openFixture(t, stem+"-early", loadRules(t))
		if !slices.Equal(with.Game.Player().Animals, without.Game.Player().Animals) ||
			len(with.Game.MissingPacks()) != 0 || len(without.Game.MissingPacks()) != 1 {
			t.Errorf("with its pack, %s misses %v, and without, %v", stem, with.Game.MissingPacks(),
				without.Game.MissingPacks())
		}
	})
}

func TestAFrozenRecordingIsStillRead(t *testing.T) {
	eachFrozen(t, func(t *testing.T, stem string, remake bool) {
		path, rules := stem+Recording.Extension(), loadRules(t)
		if remake {
			writeRecording(t, path)
		}
		data, err := os.ReadFile(path)
		rig.Must(t, err)
		// OpenRecording leaves out the commands that it cannot read, and this refuses them.
		whole, err := DecodeRecording(data)
		if err != nil || len(whole.Commands) == 0 {
			t.Fatalf("%s has lost commands: %v. %s", path, err, remedy)
		}
		recording, _, err := OpenRecording(data, rules, "today")
		if err == nil {
			_, err = game.Restore(rules, recording.Start)
		}
		if err != nil {
			t.Errorf("%s: %v. %s", path, err, remedy)
		}
	})
}
