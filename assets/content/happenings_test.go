package content_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"zooroute/assets/content"
)

func TestAFaultInAHappeningNamesItsPlaceAndARemedy(t *testing.T) {
	const text = `{"every_minutes": 0, "happenings": [
		{"id": "picnic", "place": "medow", "choices": [
			{"id": "after", "needs": {"coins": 5, "truck": 5}, "gives": {"boost": "visitors", "clears": true}},
			{"id": "b", "needs": {"truck": 900, "lend": "kin"}, "gives": {"baby": true}, "wins": {"coins": 1}},
			{"id": "c"}],
		"scene": [{"role": "star", "does": "danse", "when": "d"}, {"count": 99}]},
		{"id": "picnic", "place": "home", "star": "champion"}]}`
	_, err := content.Load(fstest.MapFS{"happenings.json": {Data: []byte(text)}})
	for _, want := range []string{
		"happenings.json:1: every_minutes: 0 is out of range; use 1 to 600",
		`happenings.json:2: happenings[0].place: unknown place "medow"; did you mean "meadow"?`,
		`choices[0].id: "after" is listed twice`,
		"happenings.json:3: happenings[0].choices[0].needs: ask for one thing",
		`choices[0].gives: "boost", "amount" and "days" go together`,
		`choices[0].gives.clears: only a "ford" or a "pass" is slowed`,
		"choices[1].needs.truck: 900 is out of range; use 0 to 300",
		`choices[1]: "kin" and "baby" take after the star`,
		"choices[1]: a baby needs its place at once",
		"choices[1].wins: there is no contest",
		"choices[2].gives: it is empty",
		"scene[0].role: nobody is cast for it",
		`scene[0].does: unknown motion "danse"; did you mean "dance"?`,
		`scene[0].when: unknown moment "d"`,
		"scene[1]: a figure is one thing",
		"scene[1].count: 99 is out of range",
		`happenings[1].id: "picnic" is listed twice`,
		"happenings[1].star: a champion belongs to a rival",
		"happenings[1].choices: the list has 0; write 2 to 4",
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q is not in: %v", want, err)
		}
	}
}

func TestDataWithoutHappeningsHasTheGamesOwnUnlessItListsNone(t *testing.T) {
	own, err := content.Load(fstest.MapFS{})
	if err != nil || len(own.Happenings.Kinds) == 0 {
		t.Fatalf("a folder without the file: %v", err)
	}
	none, err := content.Load(fstest.MapFS{"happenings.json": {Data: []byte(`{"happenings": []}`)}})
	if err != nil || len(none.Happenings.Kinds) != 0 {
		t.Fatalf("an empty list: %v", err)
	}
}
