package save

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// SlotID names a slot. It is random, so that two windows never pick the same, and owes
// nothing to what the player typed.
type SlotID string

const (
	draftExtension = ".tmp"     // a write in progress, or one that was killed
	asideExtension = ".damaged" // a save that did not open
	lastPlayedName = "last-played"
)

func randomName() string { return strings.ToLower(rand.Text()[:8]) }

// generation is one of a slot's files, named SLOT.NUMBER.zoosave. Each save has the next
// number, so no file is ever written twice.
type generation struct {
	name   string
	number int
	suffix string // empty for a save in use
}

func generationName(id SlotID, number int) string {
	return fmt.Sprintf("%s.%06d%s", id, number, Save.Extension())
}

func (g generation) isDraft() bool { return strings.HasSuffix(g.suffix, draftExtension) }

// generations lists the files of every slot, newest first.
func generations(store Store) (map[SlotID][]generation, error) {
	names, err := store.List()
	slots := map[SlotID][]generation{}
	for _, name := range names {
		stem, suffix, isSave := strings.Cut(name, Save.Extension())
		id, digits, _ := strings.Cut(stem, ".")
		if number, err := strconv.Atoi(digits); isSave && err == nil {
			slots[SlotID(id)] = append(slots[SlotID(id)], generation{name, number, suffix})
		}
	}
	for _, files := range slots {
		slices.SortFunc(files, func(a, b generation) int { return cmp.Compare(b.number, a.number) })
	}
	return slots, err
}

func inUse(files []generation) []generation {
	return slices.DeleteFunc(slices.Clone(files), func(g generation) bool { return g.suffix != "" })
}

// latest is the highest number that a finished write has taken.
func latest(files []generation) int {
	for _, g := range files {
		if !g.isDraft() {
			return g.number
		}
	}
	return 0
}
