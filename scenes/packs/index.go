package packs

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
)

const indexFile = "skins.json"

// index is what is remembered between runs.
type index struct {
	// Worn is the top pack, for a release that knows only one.
	Worn  ID      `json:"worn"`
	Owned []Entry `json:"owned"`
	Order []ID    `json:"order"` // each over those before it
	On    []ID    `json:"on"`
}

// recall reads the stored index. If that is missing or damaged it keeps the one in memory, at first an empty
// one: no pack is lost by that.
func (l *loader) recall() {
	var stored index
	if data, err := l.store.read(indexFile); !l.config.Forget && err == nil && json.Unmarshal(data, &stored) == nil {
		l.index = stored
	}
	if l.index.On == nil { // a release wrote it
		l.index.On = []ID{l.index.Worn}
	}
	l.index.tidy()
}

// change edits the index as it is stored now, since another window may have changed it too.
func (l *loader) change(edit func(*index)) error {
	if !l.unsaved {
		l.recall()
	}
	before := l.index.encode()
	edit(&l.index)
	if l.index.tidy(); l.config.Forget || !l.unsaved && bytes.Equal(before, l.index.encode()) {
		return nil
	}
	err := l.store.write(indexFile, l.index.encode())
	if l.unsaved = err != nil; l.unsaved {
		return fmt.Errorf("the list of packs cannot be saved (%w); it will be forgotten when the game closes", err)
	}
	return nil
}

func (x *index) encode() []byte {
	data, _ := json.MarshalIndent(x, "", "  ") // plain data always encodes
	return data
}

// tidy gives every pack one place in the order, and drops whatever names no pack.
func (x *index) tidy() {
	known := bundled()
	for _, entry := range x.Owned {
		known = append(known, entry.ID)
	}
	order, on := []ID{}, []ID{}
	x.Worn = Default
	for _, id := range slices.Concat(x.Order, known) {
		if !slices.Contains(known, id) || slices.Contains(order, id) {
			continue
		}
		if order = append(order, id); slices.Contains(x.On, id) {
			on, x.Worn = append(on, id), id
		}
	}
	x.Order, x.On = order, on
}

func (x *index) entry(id ID) Entry {
	if i := slices.IndexFunc(x.Owned, func(e Entry) bool { return e.ID == id }); i >= 0 {
		return x.Owned[i]
	}
	return Entry{ID: id}
}

// enlist adds a pack, on top, or brings its entry up to date.
func (x *index) enlist(entry Entry) {
	if i := slices.IndexFunc(x.Owned, func(e Entry) bool { return e.ID == entry.ID }); i >= 0 {
		x.Owned[i] = entry
	} else if !entry.ID.Bundled() {
		x.Owned = append(x.Owned, entry)
	}
}

func (x *index) turn(id ID, on bool) {
	if x.On = without(x.On, id); on {
		x.On = append(x.On, id)
	}
}

// place puts a pack just over another, or on top if that one is not listed.
func (x *index) place(id, over ID) {
	x.Order = without(x.Order, id)
	if i := slices.Index(x.Order, over); i >= 0 {
		x.Order = slices.Insert(x.Order, i+1, id)
	} else {
		x.Order = append(x.Order, id)
	}
}

func (x *index) remove(id ID) {
	x.Owned = slices.DeleteFunc(x.Owned, func(e Entry) bool { return e.ID == id })
}

func without(ids []ID, id ID) []ID {
	return slices.DeleteFunc(slices.Clone(ids), func(other ID) bool { return other == id })
}
