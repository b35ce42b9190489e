package world

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// nameSites gives each site an ID and a name of its own. They have their own
// stream, so new syllables do not move a single cell.
func (g *generator) nameSites() {
	r := NewRand(g.seed, identityStream)
	for i := range g.sites {
		g.sites[i].ID = newSiteID(&r)
	}
	names := namer{cfg: g.cfg.Names, rand: r, used: make(map[string]bool)}
	for i := range g.sites {
		g.sites[i].Name = names.next()
	}
}

func newSiteID(r *Rand) SiteID {
	const version4, variant = 0x4000, 0x8000
	high, low := r.Uint64(), r.Uint64()
	return SiteID(fmt.Sprintf("%08x-%04x-%04x-%04x-%012x",
		high>>32, high>>16&0xffff, version4|high&0x0fff, variant|low>>48&0x3fff, low&(1<<48-1)))
}

type namer struct {
	cfg    NameConfig
	rand   Rand
	used   map[string]bool
	starts []string // not yet dealt in this round
}

// next deals every start before repeating one, so neighbours never sound alike.
func (n *namer) next() string {
	if len(n.starts) == 0 {
		n.starts = append(n.starts, n.cfg.Starts...)
	}
	i, last := n.rand.Intn(len(n.starts)), len(n.starts)-1
	start := n.starts[i]
	n.starts[i], n.starts = n.starts[last], n.starts[:last]

	// A name that is taken grows a middle and, if syllables run out, a number.
	const patience = 20
	for try := 0; ; try++ {
		name := start
		if try > 3 || n.rand.Chance(15) {
			name = n.extend(name, n.cfg.Middles)
		}
		name = n.extend(name, n.cfg.Ends)
		if try >= patience {
			name = fmt.Sprintf("%s %d", name, try-patience+2)
		}
		if !n.used[name] {
			n.used[name] = true
			return name
		}
	}
}

// extend adds a syllable, if possible one whose first letter is new to the name:
// "Lavaval" and "Corarive" are hard to say.
func (n *namer) extend(name string, syllables []string) string {
	first := n.rand.Intn(len(syllables))
	for i := range syllables {
		syllable := syllables[(first+i)%len(syllables)]
		if initial, _ := utf8.DecodeRuneInString(syllable); !strings.ContainsRune(strings.ToLower(name), initial) {
			return name + syllable
		}
	}
	return name + syllables[first]
}
