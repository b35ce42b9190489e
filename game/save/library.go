package save

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"zooroute/game"
	"zooroute/game/save/pace"
)

// Library is the slots of a store.
type Library struct{ Store Store }

// Entry describes a slot.
type Entry struct {
	ID   SlotID
	Card Card
	Err  error // why it will not open, as far as can be told without unpacking it
}

// List describes every slot: the last played first, whatever the clock has done, and then
// the others by date.
func (l Library) List() ([]Entry, error) {
	l.gather()
	slots, err := generations(l.Store)
	left := l.formerSlots()
	maps.DeleteFunc(left, func(id SlotID, _ []generation) bool { return len(slots[id]) > 0 })
	entries := append(describe(l.Store, slots), describe(l.tiers().Former, left)...)
	slices.SortFunc(entries, func(a, b Entry) int {
		return cmp.Or(cmp.Compare(b.Card.Saved, a.Card.Saved), cmp.Compare(a.ID, b.ID))
	})
	last := l.lastPlayed()
	if i := slices.IndexFunc(entries, func(e Entry) bool { return e.ID == last }); i > 0 {
		entry := entries[i]
		entries = slices.Insert(slices.Delete(entries, i, i+1), 0, entry)
	}
	return entries, err
}

func describe(store Store, slots map[SlotID][]generation) (entries []Entry) {
	for id, files := range slots {
		if files = inUse(files); len(files) > 0 {
			entry := Entry{ID: id}
			_, entry.Err = newest(store, files, func(data []byte) error {
				f, err := parse(Save, data)
				entry.Card = f.card
				return err
			})
			entries = append(entries, entry)
		}
	}
	return entries
}

// newest offers a slot's files to try until one passes, and returns those that failed
// before it. It stops at a file that may well be sound, such as one of a newer format.
func newest(store Store, files []generation, try func(data []byte) error) (failed []generation, first error) {
	for i, g := range files {
		data, err := store.Read(g.name)
		if err == nil {
			err = try(data)
		}
		if err == nil {
			return files[:i], nil
		}
		err = fmt.Errorf("%s: %w", g.name, err)
		if !slices.Contains([]Fault{Foreign, Damaged, TooBig, Impossible}, FaultOf(err)) {
			return nil, err
		}
		first = cmp.Or(first, err)
	}
	return nil, cmp.Or(first, fs.ErrNotExist)
}

// Create makes a slot for a new game. It is not listed until it is written to.
func (l Library) Create() *Slot {
	for {
		if slot, err := claim(l.Store, SlotID(randomName())); err == nil {
			return slot
		}
	}
}

// Opened is a game and its slot.
type Opened struct {
	Game *game.Game
	Slot *Slot
	Card Card // its Saved is zero for a slot that has not been written to
	Log  Log
	// Backup counts the newer saves that did not open: 0 unless this is a backup.
	Backup int
	// Format is the version of the file that the game was read from, and 0 if there was none.
	Format int
	// Spilled is a save of this game that is still in the spill, and goes once the slot has a later one.
	Spilled Spilled
}

// Open reads the newest save of a slot that is whole, and sets the damaged ones before it
// aside. If none opens, it changes nothing. It fails with Busy while another window has the slot.
func (l Library) Open(id SlotID, rules *game.Rules, pacer *pace.Pacer) (opened Opened, err error) {
	slot, err := claim(l.Store, id)
	if err != nil {
		return Opened{}, err
	}
	l.gatherSlot(id)
	slot.store = l.holder(id)
	slots, err := generations(slot.store)
	files := inUse(slots[id])
	var failed []generation
	var source []byte
	if err == nil {
		failed, err = newest(slot.store, files, func(data []byte) (err error) {
			source = data
			opened, err = Open(data, rules, pacer)
			return err
		})
	}
	if err != nil {
		slot.Close()
		return Opened{}, err
	}
	for _, g := range failed {
		slot.setAside(g)
	}
	slot.latest = latest(slots[id])
	slot.reach(slot.latest)
	slot.openedFrom(files[len(failed)], source)
	opened.Slot, opened.Backup = slot, len(failed)
	return opened, nil
}

// Export returns the newest whole save of a slot, as it is.
func (l Library) Export(id SlotID) (data []byte, err error) {
	store := l.holder(id)
	slots, err := generations(store)
	if err != nil {
		return nil, err
	}
	_, err = newest(store, inUse(slots[id]), func(candidate []byte) error {
		data = candidate
		_, err := parse(Save, candidate)
		return err
	})
	if err != nil && FaultOf(err) != Newer { // a newer game elsewhere can read it
		return nil, err
	}
	return data, nil
}

// Delete removes a slot with its backups and kept copies. Files that were set aside stay.
func (l Library) Delete(id SlotID) error {
	slot, err := claim(l.Store, id)
	if err != nil {
		return err
	}
	defer slot.Close()
	if err := l.discard(id); err != nil {
		return err
	}
	slots, err := generations(l.Store)
	// Oldest first, so that an interruption never leaves a backup posing as the latest save.
	for _, g := range slices.Backward(slots[id]) {
		if err == nil && g.suffix != asideExtension {
			err = l.Store.Remove(g.name)
		}
	}
	return err
}
