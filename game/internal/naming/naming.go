// Package naming gives animals names that tell them apart.
package naming

import (
	"cmp"
	"strconv"
	"strings"

	"zooroute/world"
)

// MaxLength bounds a name, in characters.
const MaxLength = 24

// Namer hands out names for one zoo. The zero value knows of none.
type Namer struct {
	taken   map[string]bool // by the zoo's animals, wherever they are
	avoided map[string]bool // by animals that may join them
}

// Take notes a name that must not be given.
func (n *Namer) Take(name string) { note(&n.taken, name) }

// Avoid notes a name that is given only when no other is at hand.
func (n *Namer) Avoid(name string) { note(&n.avoided, name) }

// Taken reports whether a name must not be given.
func (n *Namer) Taken(name string) bool { return n.taken[name] }

func note(names *map[string]bool, name string) {
	if *names == nil {
		*names = map[string]bool{}
	}
	(*names)[name] = true
}

// Draw picks a name that is not taken, and avoids it from then on. When the whole list is
// taken, it goes round again with a number: "Pepper 2".
func (n *Namer) Draw(list []string, r *world.Rand) string {
	first := r.Intn(len(list))
	for round := 1; ; round++ {
		if name, ok := n.choose(list, first, round); ok {
			n.Avoid(name)
			return name
		}
	}
}

func (n *Namer) choose(list []string, first, round int) (name string, ok bool) {
	// A large map has every name on offer somewhere, so it is no use looking for long.
	const patience = 16
	for i, passed := 0, 0; i < len(list) && passed < patience; i++ {
		switch candidate := numbered(list[(first+i)%len(list)], round); {
		case n.taken[candidate]:
		case n.avoided[candidate]:
			name, passed = cmp.Or(name, candidate), passed+1
		default:
			return candidate, true
		}
	}
	return name, name != ""
}

func numbered(name string, round int) string {
	if round == 1 {
		return name
	}
	number, letters := " "+strconv.Itoa(round), []rune(name)
	return strings.TrimSpace(string(letters[:min(len(letters), MaxLength-len(number))])) + number
}
