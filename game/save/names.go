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
// number, so no file is ever written twice. One that outlasts the backups is named
// SLOT.NUMBER.REASON.zoosave, which the first release leaves alone.
type generation struct {
	name   string
	number int
	kept   reason // empty for the latest save and its backups
	suffix string // empty for a save in use
}

// reason is why a save outlasts the backups.
type reason string

// asOpened marks the save that the zoo was opened from.
const asOpened reason = "opened"

// asMigrated marks the last save of an earlier format.
func asMigrated(format int) reason { return reason(fmt.Sprint("format", format)) }

func keptName(id SlotID, number int, why reason) string {
	return fmt.Sprintf("%s.%06d.%s%s", id, number, why, Save.Extension())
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
		id, rest, _ := strings.Cut(stem, ".")
		digits, kept, _ := strings.Cut(rest, ".")
		if number, err := strconv.Atoi(digits); isSave && err == nil {
			slots[SlotID(id)] = append(slots[SlotID(id)], generation{name, number, reason(kept), suffix})
		}
	}
	for _, files := range slots {
		slices.SortFunc(files, func(a, b generation) int {
			return cmp.Or(cmp.Compare(b.number, a.number), cmp.Compare(a.kept, b.kept))
		})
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
