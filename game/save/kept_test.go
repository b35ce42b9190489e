//go:build !js

package save

import (
	"maps"
	"os"
	"slices"
	"testing"

	"zooroute/internal/e2e/rig"
)

// visit opens the slot, saves more often than there are backups, and closes it.
func (s shelf) visit(t *testing.T, save func(Opened) []byte) {
	t.Helper()
	opened, err := s.open()
	rig.Must(t, err)
	defer opened.Slot.Close()
	for range savesOnShelf {
		opened.Game.Step()
		rig.Must(t, opened.Slot.Write(save(opened)))
	}
}

func TestTheSaveThatAZooWasOpenedFromOutlastsAnyRunOfBadOnes(t *testing.T) {
	s := newShelf(t)
	s.visit(t, func(Opened) []byte { return forge(Version, []byte("{}")) })
	opened, err := s.open()
	rig.Must(t, err)
	if opened.Slot.Close(); opened.Game.Hash() != s.hashes[savesOnShelf] || opened.Backup != Backups+1 {
		t.Errorf("opened backup %d, or the wrong game", opened.Backup)
	}
}

func TestOnlyTheLatestOpeningIsKeptAndDeletingTakesIt(t *testing.T) {
	s := newShelf(t)
	for range 3 {
		s.visit(t, func(opened Opened) []byte { return encode(t, opened.Game) })
	}
	files := s.files(t)
	if _, kept := files[keptName(s.id, 3*savesOnShelf, asOpened)]; !kept || len(s.saves(t)) != Backups+2 {
		t.Errorf("the folder holds %v", slices.Sorted(maps.Keys(files)))
	}
	if rig.Must(t, s.Delete(s.id)); len(s.saves(t)) > 0 {
		t.Errorf("deleting left %v", s.saves(t))
	}
}

func (s shelf) saves(t *testing.T) []generation {
	slots, err := generations(s.Store)
	rig.Must(t, err)
	return slots[s.id]
}

// shelfOfFormat1 is a slot whose latest save is the fixture of format 1.
func shelfOfFormat1(t *testing.T) (s shelf, original []byte) {
	original, err := os.ReadFile("testdata/v1.zoosave")
	rig.Must(t, err)
	s = newShelf(t)
	s.replace(t, savesOnShelf, original)
	return s, original
}

func TestASaveIsKeptAsItWasBeforeMigrating(t *testing.T) {
	s, original := shelfOfFormat1(t)
	for range 2 {
		s.visit(t, func(opened Opened) []byte { return encode(t, opened.Game) })
	}
	if s.files(t)[keptName(s.id, savesOnShelf, "format1")] != string(original) {
		t.Errorf("the original is not among %v", s.saves(t))
	}
	if rig.Must(t, s.Delete(s.id)); len(s.saves(t)) > 0 {
		t.Errorf("deleting left %v", s.saves(t))
	}
}

func TestNothingIsMigratedUntilTheOriginalIsKept(t *testing.T) {
	s, original := shelfOfFormat1(t)
	opened, err := s.open()
	rig.Must(t, err)
	defer opened.Slot.Close()
	obstacle := s.folder.Path(keptName(s.id, savesOnShelf, "format1"))
	rig.Must(t, os.Mkdir(obstacle, 0o700))
	if opened.Slot.Write(encode(t, opened.Game)) == nil {
		t.Error("it saved without the copy")
	}
	rig.Must(t, os.Remove(obstacle))
	rig.Must(t, opened.Slot.Write(encode(t, opened.Game)))
	if kept, _ := os.ReadFile(obstacle); string(kept) != string(original) {
		t.Error("the copy was not tried again")
	}
}
