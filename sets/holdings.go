package sets

import (
	"fmt"
	"slices"
	"strconv"
)

const maxOwned = 100_000

// Holdings maps a member id to the best level owned, from 0 to 1,000. Level 0
// and an absent id both mean not owned. A [Registry] accepts at most 100,000
// owned entries.
type Holdings map[string]int

// HoldingsOf owns each id at level 1. Repeats are harmless.
func HoldingsOf(ids ...string) Holdings {
	holdings := make(Holdings, len(ids))
	for _, id := range ids {
		holdings[id] = 1
	}
	return holdings
}

func (h Holdings) check() error {
	owned := 0
	var faulty []string
	for id, level := range h {
		if level < 0 || level > maxLevel || !memberPattern.MatchString(id) {
			faulty = append(faulty, id)
		} else if level > 0 {
			owned++
		}
	}
	if len(faulty) > 0 {
		id := slices.Min(faulty) // the same message whatever the map's order
		path := keyPath("holdings", shorten(id))
		if !memberPattern.MatchString(id) {
			return invalid(path, quote(id), "a member id matching "+memberFormat)
		}
		return invalid(path, strconv.Itoa(h[id]), fmt.Sprintf("a level from 0 to %d", maxLevel))
	}
	if owned > maxOwned {
		return invalid("holdings", fmt.Sprintf("%d owned entries", owned), fmt.Sprintf("at most %d", maxOwned))
	}
	return nil
}
