package game

import (
	"maps"
	"slices"
	"strings"

	"zooroute/game/fauna"
	"zooroute/game/park"
)

// Pack is a designer's pack whose data is part of the rules.
type Pack struct {
	Name    string `json:"name"`
	Version string `json:"version,omitempty"`
	// Digest is of its data alone, and so is the same under any name.
	Digest string `json:"digest,omitempty"`
	// Things are what its data adds or changes.
	Things []Thing `json:"things,omitempty"`
}

// Title is the name, with the version if there is one.
func (p Pack) Title() string { return strings.TrimSpace(p.Name + " " + p.Version) }

// ListedPack is what a save remembers of a pack.
type ListedPack struct {
	Pack
	// Species keep their pens, their hearts and their worth while the pack is away.
	Species []ListedSpecies `json:"species,omitempty"`
	Away    bool            `json:"away,omitempty"` // the game has been opened without it
}

// ListedSpecies is as much of a species as its animals need to live on.
type ListedSpecies struct {
	ID      fauna.SpeciesID `json:"id"`
	Habitat fauna.Habitat   `json:"habitat"`
	Family  fauna.Family    `json:"family"`
	Rarity  fauna.Rarity    `json:"rarity"`
	Needs   park.Needs      `json:"needs"`
}

func (p ListedPack) clone() ListedPack {
	p.Things, p.Species = slices.Clone(p.Things), slices.Clone(p.Species)
	return p
}

// listed is the packs in use, as a save has them.
func (r *Rules) listed() (packs []ListedPack) {
	for _, p := range r.Packs {
		entry := ListedPack{Pack: p}
		entry.Things = slices.DeleteFunc(slices.Clone(p.Things), func(t Thing) bool { return !r.defines(t) })
		for _, s := range r.Bestiary.Species {
			if slices.Contains(entry.Things, ThingOf(SpeciesThing, s.ID)) {
				entry.Species = append(entry.Species, ListedSpecies{s.ID, s.Habitat, s.Family, s.Rarity, r.Likes.Of(s)})
			}
		}
		packs = append(packs, entry)
	}
	return packs
}

// remembering returns rules that can also look up the species of a save's packs, and lists none of them.
func (r *Rules) remembering(packs []ListedPack) *Rules {
	var gone []fauna.Species
	needs := map[fauna.SpeciesID]park.Needs{}
	for _, p := range packs {
		for _, s := range p.Species {
			if _, known := r.Bestiary.Find(s.ID); !known {
				gone = append(gone, fauna.Species{ID: s.ID, Habitat: s.Habitat, Family: s.Family, Rarity: s.Rarity})
				needs[s.ID] = s.Needs
			}
		}
	}
	if gone == nil {
		return r
	}
	maps.Copy(needs, r.Likes.Species)
	wider := *r
	wider.Bestiary, wider.Likes.Species = r.Bestiary.Remembering(gone), needs
	return &wider
}

// hasPack recognises a pack of a save by its name or its data. Renamed and edited too, it is the one that the
// save does not list and that has all its things.
func (r *Rules) hasPack(old Pack, saved []ListedPack) bool {
	return slices.ContainsFunc(r.Packs, func(p Pack) bool {
		listed := slices.ContainsFunc(saved, func(other ListedPack) bool { return other.Name == p.Name })
		lacks := func(t Thing) bool { return !slices.Contains(p.Things, t) }
		return p.Name == old.Name || p.Digest == old.Digest && p.Digest != "" ||
			!listed && len(old.Things) > 0 && !slices.ContainsFunc(old.Things, lacks)
	})
}

// relist makes the game's list from the rules' and a save's. A pack that is away stays on it, and so does the
// old edition of one that has dropped something that the player has.
func (g *Game) relist(saved []ListedPack) {
	g.packs = g.rules.listed()
	for _, p := range saved {
		if g.rules.hasPack(p.Pack, saved) && g.leftBy(p.Pack) == (Left{}) {
			continue
		}
		if !p.Away {
			g.justMissed = append(g.justMissed, len(g.packs))
		}
		p.Away = true
		g.packs = append(g.packs, p.clone())
	}
}
