package content_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"zooroute/assets/content"
	"zooroute/game/fauna"
	"zooroute/game/park"
)

const barePieces = `{"pieces": [
  {"id": "reception", "kind": "service", "size": [3, 3], "level": 1},
  {"id": "nursery", "kind": "service", "size": [3, 3], "level": 1},
  {"id": "barn", "kind": "service", "size": [3, 3], "level": 1},
  {"id": "kiosk", "kind": "shop", "size": [1, 1], "level": 1}
]}`

func TestFaultsInTheParksDataNameTheirLineAndRemedy(t *testing.T) {
	pieces := func(old, edited string) string { return strings.Replace(barePieces, old, edited, 1) }
	likes := func(list string) string { return "{\"species\": {\n\"zebra\": {\"likes\": [" + list + "]}}}" }
	const others = `, {"tag": "mud"}, {"tag": "toy"}`
	for _, test := range []struct{ file, text, want string }{
		{"pieces.json", pieces(`"barn"`, `"shed"`), `add a piece with the id "barn"`},
		{"pieces.json", pieces(`"shop"`, `"shopp"`), `pieces.json:5: pieces[3].kind: unknown kind "shopp"`},
		{"pieces.json", pieces(`[1, 1]`, `[1, 4]`), `pieces.json:5: pieces[3].size[1]: 4 is out of range; use 1 to 3`},
		{"pieces.json", pieces(`"kiosk"`, `"kiosk", "tags": ["shady"]`), `did you mean "shade"`},
		{"pieces.json", pieces(`"barn"`, `"barn", "sells": "food"`), `pieces.json:4: pieces[2].sells: only a shop`},
		{"likes.json", likes(`{"tag": "ice", "piece": "oak"}` + others), `likes.json:2: species.zebra.likes[0]`},
		{"likes.json", likes(`{"friend": "zebra"}` + others), `use {"company": "herd"}`},
		{"likes.json", likes(`{"piece": "oaks"}` + others), `did you mean "oak"`},
		{"likes.json", likes(`{"tag": "mud"}` + others), `likes[1]: this like is listed twice`},
		{"likes.json", likes(`{"tag": "ice"}`), `write exactly 3`},
		{"likes.json", `{"species": {"zebr": {"size": 2}}}`, `did you mean "zebra"`},
		{"rules.json", `{"park": {"stars": [5, 4, 6, 7, 8]}}`, `rules.json:1: park.stars[1]: 4 is out of range`},
	} {
		_, err := content.Load(fstest.MapFS{test.file: {Data: []byte(test.text)}})
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %q", test.text, err, test.want)
		}
	}
}

func TestADesignersLikesReplaceTheGamesOwn(t *testing.T) {
	const text = `{"species": {"zebra": {"likes": [{"company": "quiet"}, {"tag": "mud"}, {"friend": "lion"}]}}}`
	rules, err := content.Load(fstest.MapFS{"likes.json": {Data: []byte(text)}})
	want := park.Needs{Size: 3, Likes: [3]park.Like{{Company: park.Quiet}, {Tag: "mud"}, {Friend: "lion"}}}
	if err != nil || rules.Likes.Species["zebra"] != want {
		t.Errorf("got %v", err)
	}
}

func TestLikesBendToADesignersPieces(t *testing.T) {
	rules, err := content.Load(fstest.MapFS{"pieces.json": {Data: []byte(barePieces)}})
	if err != nil {
		t.Fatal(err)
	}
	if got := rules.Likes.Of(fauna.Species{ID: "zebra"}).Likes[2]; got != (park.Like{Tag: park.TagGarden}) {
		t.Errorf("the zebra's third like is %+v", got)
	}
}

func TestEverySpeciesHasLikesOfItsOwn(t *testing.T) {
	rules, err := content.Load(fstest.MapFS{})
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range rules.Bestiary.Species {
		if needs := rules.Likes.Species[s.ID]; needs.Likes[0].Tag == "" || needs.Likes[2].Piece == "" {
			t.Errorf("%s has %+v", s.ID, needs)
		}
	}
}
