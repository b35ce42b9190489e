package fauna

import "slices"

// Appeal is the draw of the animals on show.
func (b *Bestiary) Appeal(animals []Animal) (total Appeal) {
	for _, exhibit := range b.Exhibits(animals) {
		total += exhibit.Appeal
	}
	return total
}

// Exhibit is all that a zoo shows of one species.
type Exhibit struct {
	Species Species
	Animals int
	Family  bool // an adult pair and a baby
	Appeal  Appeal
}

// Exhibits values each species on show: its best animal counts in full and the others as
// duplicates, and a family adds to them all.
func (b *Bestiary) Exhibits(animals []Animal) []Exhibit {
	return b.ExhibitsAt(animals, func(Animal) int { return 100 })
}

// ExhibitsAt is Exhibits with each animal at some percent of its appeal.
func (b *Bestiary) ExhibitsAt(animals []Animal, percent func(Animal) int) (exhibits []Exhibit) {
	shown := slices.DeleteFunc(slices.Clone(animals), func(a Animal) bool { return a.Place != OnShow })
	for _, group := range BySpecies(shown) {
		var best, all Appeal
		for _, a := range group {
			appeal := b.appeal(a).Percent(percent(a))
			best, all = max(best, appeal), all+appeal
		}
		exhibit := Exhibit{Species: b.Of(group[0]), Animals: len(group), Family: isFamily(group)}
		exhibit.Appeal = best + (all - best).Percent(b.DuplicatePercent)
		if exhibit.Family {
			exhibit.Appeal = exhibit.Appeal.Percent(b.FamilyPercent)
		}
		exhibits = append(exhibits, exhibit)
	}
	return exhibits
}

// Percent is p hundredths of a, rounded down.
func (a Appeal) Percent(p int) Appeal { return a * Appeal(p) / 100 }

func (b *Bestiary) appeal(a Animal) Appeal {
	return b.grade(a).Appeal.Percent(b.CoatPercent[a.Coat-1]).Percent(100 + a.Stars*b.StarPercent)
}

func isFamily(group []Animal) bool {
	var mother, father, baby bool
	for _, a := range group {
		baby = baby || a.Age == Baby
		mother = mother || a.Age == Adult && a.Sex == Female
		father = father || a.Age == Adult && a.Sex == Male
	}
	return mother && father && baby
}
