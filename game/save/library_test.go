//go:build !js

package save

import (
	"bytes"
	"maps"
	"os"
	"slices"
	"testing"

	"zooroute/game"
	"zooroute/internal/e2e/rig"
)

// shelf is a folder with one slot, saved several times.
type shelf struct {
	Library
	folder Folder
	id     SlotID
	game   *game.Game
	hashes []string // by generation
}

const savesOnShelf = Backups + 3

func newShelf(t *testing.T) shelf {
	folder := Folder(t.TempDir())
	s := shelf{Library: Library{folder}, folder: folder, game: smallGame(t), hashes: []string{""}}
	slot := s.Create()
	defer slot.Close()
	for range savesOnShelf {
		s.game.Step()
		rig.Must(t, slot.Write(encode(t, s.game)))
		s.hashes = append(s.hashes, s.game.Hash())
	}
	s.id = slot.ID()
	return s
}

func (s shelf) open() (Opened, error) { return s.Open(s.id, s.game.Rules(), nil) }

func (s shelf) replace(t *testing.T, number int, data []byte) (name string) {
	name = generationName(s.id, number)
	rig.Must(t, os.WriteFile(s.folder.Path(name), data, 0o600))
	return name
}

func (s shelf) files(t *testing.T) map[string]string {
	names, err := s.folder.List()
	rig.Must(t, err)
	files := map[string]string{}
	for _, name := range names {
		data, err := s.folder.Read(name)
		rig.Must(t, err)
		files[name] = string(data)
	}
	return files
}

func TestASlotKeepsItsLatestSaveAndItsBackups(t *testing.T) {
	s := newShelf(t)
	want := []string{generationName(s.id, 3), generationName(s.id, 4), generationName(s.id, 5), lastPlayedName}
	slices.Sort(want)
	if got := slices.Sorted(maps.Keys(s.files(t))); !slices.Equal(got, want) {
		t.Errorf("the folder holds %v, want %v", got, want)
	}
}

func TestDamagedSavesAreSetAsideForGood(t *testing.T) {
	s := newShelf(t)
	cut := s.replace(t, savesOnShelf, encode(t, s.game)[:100])
	impossible := s.replace(t, savesOnShelf-1, forge(Version, []byte("{}")))
	before := s.files(t)
	opened, err := s.open()
	rig.Must(t, err)
	if opened.Backup != 2 || opened.Game.Hash() != s.hashes[savesOnShelf-2] {
		t.Errorf("opened backup %d, or the wrong game", opened.Backup)
	}
	for range savesOnShelf {
		rig.Must(t, opened.Slot.Write(encode(t, opened.Game)))
	}
	opened.Slot.Close()
	rig.Must(t, s.Delete(s.id))
	for _, name := range []string{cut, impossible} {
		if s.files(t)[name+asideExtension] != before[name] {
			t.Errorf("%s was not kept", name)
		}
	}
	if entries, _ := s.List(); len(entries) != 0 {
		t.Errorf("the deleted slot is listed: %v", entries)
	}
}

func TestASlotThatCannotOpenIsLeftUntouched(t *testing.T) {
	for want, spoil := range map[Fault]func(shelf){
		Newer: func(s shelf) { s.replace(t, savesOnShelf, forge(Version+1, []byte("[]"))) },
		Damaged: func(s shelf) {
			for i := range Backups + 1 {
				s.replace(t, savesOnShelf-i, nil)
			}
		},
	} {
		s := newShelf(t)
		spoil(s)
		before := s.files(t)
		_, err := s.open()
		wantFault(t, err, want)
		entries, _ := s.List()
		wantFault(t, entries[0].Err, want)
		if !maps.Equal(before, s.files(t)) {
			t.Errorf("refusing as %q changed the folder", want)
		}
	}
}

func TestASlotHasOneWriter(t *testing.T) {
	s := newShelf(t)
	first, err := s.open()
	rig.Must(t, err)
	_, err = s.open()
	wantFault(t, err, Busy)
	wantFault(t, s.Delete(s.id), Busy)

	first.Slot.Close() // it writes on without its lock, as where there are none
	second, err := s.open()
	rig.Must(t, err)
	defer second.Slot.Close()
	second.Game.Step()
	newer := encode(t, second.Game)
	rig.Must(t, second.Slot.Write(newer))
	wantFault(t, first.Slot.Write(encode(t, first.Game)), Overtaken)
	if kept, _ := s.Export(s.id); !bytes.Equal(kept, newer) {
		t.Error("the newer progress was overwritten")
	}
}

func TestTheLastPlayedComesFirstWhateverTheClockSays(t *testing.T) {
	s := newShelf(t)
	const year = 365 * 24 * 3600
	data, err := Encode(CardOf(s.game, s.game.Clock()-year), s.game.Snapshot(), nil)
	rig.Must(t, err)
	slot := s.Create()
	defer slot.Close()
	rig.Must(t, slot.Write(data))
	if entries, _ := s.List(); len(entries) != 2 || entries[0].ID != slot.ID() || entries[1].ID != s.id {
		t.Errorf("the slots are %v", entries)
	}
}
