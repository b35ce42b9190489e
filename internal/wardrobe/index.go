package wardrobe

import (
	"cmp"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
)

const indexFile = "skins.json"

// index is what is remembered between runs.
type index struct {
	Worn  ID      `json:"worn"`
	Owned []Entry `json:"owned"`
}

// recall starts afresh if the index is missing or damaged: no skin is lost by that.
func (k *keeper) recall() {
	if k.config.Forget {
		return
	}
	if data, err := k.shelf.read(indexFile); err != nil || json.Unmarshal(data, &k.index) != nil {
		k.index = index{}
	}
}

func (k *keeper) remember() error {
	if k.config.Forget {
		return nil
	}
	data, _ := json.MarshalIndent(k.index, "", "  ") // plain data always encodes
	if err := k.shelf.write(indexFile, data); err != nil {
		return fmt.Errorf("the list of skins cannot be saved (%w); it will be forgotten when the game closes", err)
	}
	return nil
}

// enlist adds a skin to the list or renames it there, and returns the name that it goes by.
func (k *keeper) enlist(id ID, name string) string {
	entry := Entry{id, cmp.Or(name, filepath.Base(string(id)))}
	i := slices.IndexFunc(k.index.Owned, func(e Entry) bool { return e.ID == id })
	switch {
	case id.Bundled(), i >= 0 && k.index.Owned[i] == entry:
		return entry.Name
	case i < 0:
		k.index.Owned = append(k.index.Owned, entry)
	default:
		k.index.Owned[i] = entry
	}
	_ = k.remember() // choosing a skin saves the list again, and reports a failure
	return entry.Name
}

func (k *keeper) choose(id ID) (Update, error) {
	update, err := k.wear(id, false)
	if err != nil {
		return update, err
	}
	k.index.Worn = id
	return update, k.remember()
}

func (k *keeper) forget(id ID) (update Update, err error) {
	if id == k.worn {
		if update, err = k.wear(Default, false); err != nil {
			return update, err
		}
	}
	if k.index.Worn == id {
		k.index.Worn = Default
	}
	k.index.Owned = slices.DeleteFunc(k.index.Owned, func(e Entry) bool { return e.ID == id })
	k.shelf.release(id)
	return update, k.remember()
}
