package naming

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"zooroute/world"
)

func draws(n *Namer, count int, list ...string) (names []string) {
	r := world.NewRand(1, 0)
	for range count {
		name := n.Draw(list, &r)
		n.Take(name)
		names = append(names, name)
	}
	return names
}

func TestAFreeNameComesBeforeAnAvoidedOneAndNumbersLast(t *testing.T) {
	var n Namer
	n.Take("Ugo")
	n.Avoid("Milo")
	got := draws(&n, 5, "Ugo", "Milo", "Loki")
	slices.Sort(got[2:])
	if want := []string{"Loki", "Milo", "Loki 2", "Milo 2", "Ugo 2"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOneLongNameServesALargeZoo(t *testing.T) {
	names := draws(new(Namer), 200, strings.Repeat("é", MaxLength))
	tooLong := func(name string) bool { return utf8.RuneCountInString(name) > MaxLength }
	if slices.Sort(names); slices.ContainsFunc(names, tooLong) || len(slices.Compact(names)) != 200 {
		t.Errorf("got %q", names)
	}
}

func TestCleanKeepsWhatCanBeShown(t *testing.T) {
	if got := Clean(" {coins}\n<b>\xff Ménagerie des mille et une nuits"); got != "{coins}<b> Ménagerie des" {
		t.Errorf("got %q", got)
	}
}
