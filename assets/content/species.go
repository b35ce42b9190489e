package content

import (
	"fmt"
	"regexp"
	"slices"

	"zooroute/assets/jsonfile"
	"zooroute/game/fauna"
)

// A species' id is also a file name and a set member.
var speciesID = regexp.MustCompile(`\A[a-z][a-z0-9_]{0,31}\z`)

func parseSpecies(name string, text []byte) (b fauna.Bestiary, err error) {
	if err := jsonfile.Decode(name, text, &b); err != nil {
		return b, err
	}
	r := &review{name: name, text: text}
	if len(b.Species) == 0 {
		r.fail("species", "there is no species; list at least one")
	}
	names := speciesNames(&b)
	for i, s := range b.Species {
		at := fmt.Sprintf("species[%d]", i)
		if !speciesID.MatchString(names[i]) {
			r.fail(at+".id", "%q is not an id; use up to 32 lower-case letters, digits and _", s.ID)
		} else if slices.Index(names, names[i]) < i {
			r.fail(at+".id", "%q is listed twice; remove or rename one", s.ID)
		}
		r.oneOf(at+".habitat", "habitat", string(s.Habitat), words(fauna.Habitats()))
		within(r, at+".rarity", s.Rarity, fauna.Common, fauna.Legendary)
	}
	for i, grade := range b.Rarities {
		within(r, fmt.Sprintf("rarities[%d].price", i), grade.Price, 1, maxPrice)
		within(r, fmt.Sprintf("rarities[%d].appeal", i), grade.Appeal, 1, 100_000)
	}
	for i, percent := range b.CoatPercent {
		within(r, fmt.Sprintf("coat_percent[%d]", i), percent, 100, 10_000)
	}
	within(r, "baby_price_percent", b.BabyPricePercent, 1, 1000)
	within(r, "duplicate_percent", b.DuplicatePercent, 0, 100)
	for _, sex := range []fauna.Sex{fauna.Female, fauna.Male} {
		if len(b.Names[sex]) == 0 {
			r.fail("names."+string(sex), "there is no name; list at least one")
		}
	}
	return b, r.err()
}

func speciesNames(b *fauna.Bestiary) []string {
	names := make([]string, len(b.Species))
	for i, s := range b.Species {
		names[i] = string(s.ID)
	}
	return names
}
