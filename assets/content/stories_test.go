package content_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"zooroute/assets/content"
	"zooroute/game/fauna"
)

func TestAFaultyStoryIsExplained(t *testing.T) {
	const sound = `{"need": {"kind": "way"}}`
	for chapter, want := range map[string]string{
		`{"need": {"kind": "animl"}}`:                                            `did you mean "animal"`,
		`{"need": {"kind": "goods", "good": "timbre", "amount": 3}}`:             `did you mean "timber"`,
		`{"need": {"kind": "coach"}}`:                                            "use 1 to 1000",
		`{"need": {"kind": "coach", "amount": 2, "family": "birds"}}`:            "remove the key",
		`{"need": {"kind": "animal", "family": "bears", "habitat": "desert"}}`:   "no species has",
		`{"need": {"kind": "way"}, "gifts": [{"piece": "bench"}]}`:               `"from": {"story": "mine"}`,
		`{"need": {"kind": "way"}, "gifts": [{"pair": "fox", "piece": "oak"}]}`:  "a gift is one thing",
		`{"need": {"kind": "way"}, "gifts": [{"pair": "fox"}, {"pair": "fox"}]}`: "given twice",
		sound + "," + sound: "there are 4; write 3",
	} {
		text := `{"stories": [{"id": "mine", "chapters": [` + chapter + "," + sound + "," + sound + `]}]}`
		_, err := content.Load(fstest.MapFS{"stories.json": {Data: []byte(text)}})
		if err == nil || !strings.Contains(err.Error(), "stories.json") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", chapter, err, want)
		}
	}
}

func TestTheBundledStoriesBendToFewerSpecies(t *testing.T) {
	rules := withSpecies(t, func(id fauna.SpeciesID) bool { return id == "zebra" || id == "deer" })
	pumpkin, kept := rules.Towns.Story("pumpkin")
	if _, birds := rules.Towns.Story("foghorn"); birds || !kept || len(pumpkin.Chapters[1].Gifts) != 1 {
		t.Errorf("the stories are %+v", rules.Towns.Stories)
	}
}
