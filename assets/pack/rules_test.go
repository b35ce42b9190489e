package pack_test

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf16"

	"zooroute/assets"
	"zooroute/assets/content"
	"zooroute/assets/jsonfile"
	"zooroute/assets/pack"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/sets"
)

const okapiLine = `{"id": "okapi", "habitat": "jungle", "family": "hoofed", "rarity": 2, "biomes": ["forest"]}`

// dataPack makes a pack of pairs of a path under data/ and its text.
func dataPack(name string, files ...string) pack.Pack {
	p := pack.Pack{Name: name, Files: skin.Files{}}
	for pair := range slices.Chunk(files, 2) {
		p.Files[pack.DataFolder+pair[0]] = []byte(pair[1])
	}
	return p
}

func rulesOf(t *testing.T, packs ...pack.Pack) *game.Rules {
	t.Helper()
	rules, err := pack.Stack(packs).Rules(assets.Data())
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func setIn(rules *game.Rules, code string) (set sets.Definition) {
	if i := slices.IndexFunc(rules.Sets, func(s sets.Definition) bool { return s.Code == code }); i >= 0 {
		set = rules.Sets[i]
	}
	return set
}

func bundledFiles() []string {
	tops, _ := fs.Glob(assets.Data(), "*.json")
	sets, _ := fs.Glob(assets.Data(), "sets/*.json")
	return append(tops, sets...)
}

func TestMergingNothingChangesNothing(t *testing.T) {
	want, _ := content.Load(assets.Data())
	same(t, "a pack with no data", rulesOf(t, pack.Pack{Name: "paint"}), want)
	empty, whole := dataPack("empty"), dataPack("whole")
	for _, name := range bundledFiles() {
		empty.Files["data/"+name] = []byte(`{"$schema": "x"}`)
		whole.Files["data/"+name], _ = fs.ReadFile(assets.Data(), name)
	}
	got := rulesOf(t, empty, whole)
	same(t, "packs", len(got.Packs), 2)
	got.Packs, got.DataHash = nil, want.DataHash
	same(t, "the rules are equal", reflect.DeepEqual(got, want), true)
}

func stackedPacks() pack.Stack {
	return pack.Stack{
		dataPack("a", "rules.json", `{"start": {"coins": 900}, "trucks": {"prices": [5]}}`,
			"species.json", `{"species": [`+okapiLine+`, {"id": "lion", "rarity": 3}]}`,
			"sets/any.json", `{"code": "bears", "members": {"add": ["okapi"]},
				"tiers": [{"code": "rare", "remove": true}]}`,
			"likes.json", `{"species": {"okapi": {"size": 5}, "lion": {"remove": true}}}`,
			"goals.json", `{"goals": [{"id": "x", "after": "pet", "count": "level", "target": 1, "place": "zoo"},
				{"id": "y", "after": "pet", "count": "level", "target": 1, "place": "zoo"}]}`),
		dataPack("b", "species.json", `{"species": [{"id": "okapi", "rarity": 1, "before": "zebra"}]}`,
			"sets/bears.json", `{"members": {"add": ["lion"], "remove": ["panda"]}}`,
			"sets/birds.json", `{"remove": true}`, "sets/mine.json", `{"members": ["okapi"]}`,
			"tracks.json", `{"player": {"rules": {"order": {"remove": true}},
				"curve": {"type": "linear", "step": 9}}}`),
	}
}

func TestPacksMergeByKeyAndByID(t *testing.T) {
	plain, rules := rulesOf(t), rulesOf(t, stackedPacks()...)
	same(t, "start", rules.Start, game.StartRules{Coins: 900, Pair: "zebra", Enclosures: 2})
	same(t, "prices", len(rules.Trucks.Prices), 1)
	okapi := rules.Bestiary.Species[0]
	same(t, "okapi", fmt.Sprintf("%s %s %d", okapi.ID, okapi.Habitat, okapi.Rarity), "okapi jungle 1")
	lion, _ := rules.Bestiary.Find("lion")
	same(t, "lion", fmt.Sprintf("%s %d", lion.Family, lion.Rarity), "big_cats 3")
	same(t, "okapi's size", rules.Likes.Of(okapi).Size, 5)
	same(t, "okapi's likes", rules.Likes.Of(okapi).Likes, plain.Likes.Of(okapi).Likes)
	same(t, "lion's likes", rules.Likes.Species["lion"].Size, 0)
	same(t, "bears", setIn(rules, "bears").Members, []string{"bear", "polar_bear", "okapi", "lion"})
	same(t, "tiers", len(setIn(rules, "bears").Tiers), 2)
	same(t, "sets", setIn(rules, "birds").Code+setIn(rules, "mine").Code, "mine")
	same(t, "goals", fmt.Sprint(rules.Goals[2].ID, " ", rules.Goals[3].ID, " ", rules.Goals[4].ID), "pet x y")
	before, _ := plain.Tracks.Track("player")
	after, _ := rules.Tracks.Track("player")
	same(t, "rules of the track", len(after.Rules), len(before.Rules)-1)
	hashes := map[string]bool{plain.DataHash: true, rules.DataHash: true}
	hashes[rulesOf(t, dataPack("c", "sets/birds.json", `{"remove": true}`)).DataHash] = true
	same(t, "hashes", len(hashes), 3)
}

func TestAPackMergesOverADataFolder(t *testing.T) {
	folder := fstest.MapFS{
		"rules.json":  {Data: []byte(`{"$schema": "x", "start": {"coins": 7}}`)},
		"goals.json":  {Data: []byte(`{"goals": [{"id": "one", "count": "level", "target": 2, "place": "zoo"}]}`)},
		"sets/a.json": {Data: []byte(`{"code": "a", "version": 1, "members": ["yak", "owl"], "$schema": "x",}`)},
		"species.json": {Data: []byte(`{"species": [{"id": "yak", "habitat": "polar", "family": "hoofed", "rarity": 1},
			{"id": "owl", "habitat": "forest", "family": "birds", "rarity": 1}]}`)},
	}
	p := dataPack("p", "species.json", `{"species": [`+okapiLine+`, {"id": "yak", "remove": true}]}`,
		"rules.json", `{"boosts": {"perks": [{"id": "estate", "amount": 1}]}}`,
		"stories.json", `{"growth_percent": 3}`, "goals.json", `{}`, "likes.json", `{}`, "reserves.json", `{}`)
	rules, err := pack.Stack{p}.Rules(folder)
	if err != nil {
		t.Fatal(err)
	}
	same(t, "start", rules.Start, game.StartRules{Coins: 7, Pair: "owl", Enclosures: 2})
	same(t, "perks", len(rules.Boosts.Perks), 6)
	same(t, "the folder's set", setIn(rules, "a").Members, []string{"owl"})

	folder["rules.json"].Data = []byte("{\n\n\"start\": {\"coins\": -1}}")
	_, err = pack.Stack{p}.Rules(folder)
	if want := "rules.json:3: start.coins: -1 is out of range"; !strings.HasPrefix(fmt.Sprint(err), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}

func removal(file, list string, ids ...string) pack.Pack {
	var things []string
	for _, id := range ids {
		things = append(things, fmt.Sprintf(`{"id": %q, "remove": true}`, id))
	}
	return dataPack("less", file, fmt.Sprintf(`{%q: [%s]}`, list, strings.Join(things, ",")))
}

func TestWhatNamesARemovedThingGivesWay(t *testing.T) {
	plain := rulesOf(t)
	var species, pieces, stories, goals []string
	for _, s := range plain.Bestiary.Species {
		if s.ID != "elephant" && s.ID != "rhino" {
			species = append(species, string(s.ID))
		}
	}
	for _, k := range plain.Pieces {
		if k.Class != "service" && k.Class != "shop" {
			pieces = append(pieces, string(k.ID))
		}
	}
	for _, s := range plain.Towns.Stories {
		stories = append(stories, string(s.ID))
	}
	for _, c := range plain.Chapters {
		goals = append(goals, string(c.From))
	}
	other := dataPack("other", "sets/mine.json", `{"members": ["zebra", "rhino", "piece:oak", "story:comet"],
		"rewards": [{"kind": "points", "reference": "season"}]}`, "rules.json", `{"start": {"pair": "lion"}}`,
		"likes.json", `{"species": {"rhino": {"likes": [{"friend": "lion"}, {"company": "herd"}, {"piece": "oak"}]}}}`)
	less := []pack.Pack{
		removal("species.json", "species", species...), removal("species.json", "species", "zebra"),
		removal("pieces.json", "pieces", pieces...), removal("goals.json", "goals", goals...),
		removal("reserves.json", "fruits", "snow"), dataPack("less", "tracks.json", `{"season": {"remove": true}}`,
			"happenings.json", `{"happenings": [{"id": "herd", "choices": [{"id": "watch", "remove": true}]}]}`),
	}
	for _, stack := range [][]pack.Pack{append([]pack.Pack{other}, less...), append(less, other)} {
		rules := rulesOf(t, stack...)
		same(t, "the pair", rules.Start.Pair, "elephant")
		same(t, "the set", setIn(rules, "mine").Members, []string{"rhino"})
		same(t, "chapters", len(rules.Chapters), len(plain.Chapters))
	}
	same(t, "stories", len(rulesOf(t, other, removal("stories.json", "stories", stories...)).Towns.Stories), 0)
	none := dataPack("none", "happenings.json", `{"happenings": {"remove": true}}`)
	same(t, "happenings", len(rulesOf(t, none).Happenings.Kinds), 0)

	back := rulesOf(t, less[1], dataPack("back", "species.json", `{"species": [{"id": "zebra", "rarity": 2}]}`))
	same(t, "a later pack brings it back", back.Bestiary.Species[0].Habitat, fauna.Savanna)
}

func TestFaultsAreToldInThePacksOwnFile(t *testing.T) {
	for _, c := range [][3]string{
		{"species.json", "{\"species\": [\n" + strings.Replace(okapiLine, "jungle", "jungel", 1) + "]}",
			`:2: species[0].habitat: unknown habitat "jungel"; did you mean "jungle"?`},
		{"species.json", "{\"species\": [\n{\"id\": \"lion\",\n\"rarety\": 2}]}",
			`:3: species[0].rarety: unknown key; did you mean "rarity"?`},
		{"species.json", `{"species": [{"id": "zebar", "rarity": 2}]}`, `(or did you mean to change "zebra"?)`},
		{"species.json", `{"species": [{"id": "new", "family": "x"}]}`, `:1: species[0].habitat: this key is missing`},
		{"species.json", `{"species": [{"id": "zebar", "remove": true}]}`, `to remove; did you mean "zebra"?`},
		{"species.json", `{"species": [{"id": "lion", "after": "zebar"}]}`, `to go after; did you mean "zebra"?`},
		{"species.json", `{"species": [{"ID": "lion"}]}`, `species[0].ID: unknown key; did you mean "id"?`},
		{"species.json", "{\"species\": [{\"id\": \"lion\"},\n{\"id\": \"lion\"}]}",
			`:2: species[1]: "lion" is already`},
		{"species.json", `{"species": [{"id": "warthog", "by_request": true}]}`,
			`:1: species[0]: with this pack, reserve_only: no request pays`},
		{"species.json", "{\"$schema\":\n\"x\",\n\"star_percent\": -1}", `:3: star_percent: -1 is out of range`},
		{"species.json", `{"species": [{"id": "lion", "remove": "yes"}]}`, `species[0].remove: this is the wrong kind`},
		{"species.json", "{\n\"species\": [", `:2: the file ends too soon`},
		{"specie.json", `{}`, `: the game does not read this file; did you mean "data/species.json"?`},
		{"species.json.txt", `{}`, `did you mean "data/species.json"?`},
		{"set/a.json", `{}`, `did you mean "data/sets/a.json"?`},
		{"colours.json", `{}`, `a new colour goes under "colours"`},
		{"rules.json", `{"nursery": {"mixes": [{"parents": ["sky", "mint"], "gives": "teal", "percent": 5}]}}`,
			`add {"id": "teal"} to "colours" in species.json`},
		{"rules.json", `{"start": {"remove": true}}`, `:1: start: the game cannot do without this`},
		{"rules.json", "{\"start\": {},\n\"start\": {}}", `:2: start: this key is already on line 1`},
		{"pieces.json", `{"pieces": [{"id": "barn", "remove": true}]}`, `:1: pieces: every park has a barn`},
		{"reserves.json", `{"reserves": [{"id": "moon", "habitat": "polar"}]}`, `an added reserve needs residents`},
		{"reserves.json", `{"reserves": [{"id": "glaicer", "fruits": ["sky"]}]}`, `did you mean to change "glacier"?`},
		{"sets/bears.json", `{"tiers": [{"code": "easy", "required": 1}]}`, `place this one with "before"`},
		{"sets/bear.json", `{"remove": true}`, `did you mean "bears"?`},
		{"sets/a.json", "{\"members\": [\"lion\",\n\"pandas\"]}", `:2: members[1]: unknown species "pandas"`},
		{"sets/bears.json", "{\"tiers\": [\n{\"code\": \"golden\", \"level\": 0}]}", `:2: tiers[0].level: `},
		{"tracks.json", "{\"player\": {\"rules\": {\n\"order\": {\"verbs\": [\"order.place\"]}}}}",
			`:2: player.rules.order.verbs[0]: unknown verb`},
	} {
		_, err := pack.Stack{dataPack("okapi", c[0], c[1]), dataPack("top", "lines.json", "{}")}.Rules(assets.Data())
		if got := fmt.Sprint(err); !strings.HasPrefix(got, "okapi: data/"+c[0]) || !strings.Contains(got, c[2]) {
			t.Errorf("%s\n got %s\nwant %s", c[1], got, c[2])
		}
	}
}

func TestAnEditorsHabitsChangeNothing(t *testing.T) {
	clean := `{"species": [` + okapiLine + `]}`
	messy := "\uFEFF// mine\r\n{\"species\": [\r\n" + okapiLine + ", /* more */\r\n],}"
	var wide []byte
	for _, unit := range utf16.Encode([]rune(messy)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	want := rulesOf(t, dataPack("p", "species.json", clean)).DataHash
	for _, text := range []string{messy, string(wide)} {
		same(t, "hash", rulesOf(t, dataPack("p", "Species.JSON", text)).DataHash, want)
	}
}

func TestChangesGoByIDs(t *testing.T) {
	p := dataPack("p", "species.json", `{"$schema": "x", "species": [{"id": "okapi", "biomes": ["a", "b"]},
		{"id": "lion", "remove": true}]}`, "sets/x.json", `{"code": "bears", "members": {"add": ["okapi"]}}`)
	same(t, "changes", p.DataChanges(), map[pack.Change]string{
		{File: "data/species.json", Path: "species.okapi.biomes"}: `["a","b"]`,
		{File: "data/species.json", Path: "species.lion"}:         pack.Removed,
		{File: "data/sets", Path: "bears.members.okapi"}:          "added",
	})
	same(t, "leaves", slices.Collect(maps.Keys(pack.Leaves([]byte(`{"a": {"b": 1}} // c`)))), []string{"a.b"})
}

func TestAnEntryPastedAloneIsToldItsList(t *testing.T) {
	_, err := pack.Stack{dataPack("p", "species.json", okapiLine)}.Rules(assets.Data())
	same(t, "fault", fmt.Sprint(err),
		`p: data/species.json:1: this is one entry of a list; write {"species": [ before it, and ]} after it`)
}

func TestTwoPacksMayGiveTheSamePair(t *testing.T) {
	story := func(id, gift string) pack.Pack {
		const way = `{"need": {"kind": "way"}}`
		return dataPack(id, "stories.json", `{"stories": [{"id": "`+id+`", "chapters": [`+way+`, `+way+`,
			{"need": {"kind": "way"}, "gifts": [`+gift+`]}]}]}`)
	}
	rulesOf(t, story("a", `{"pair": "tiger"}`), story("b", `{"pair": "tiger"}`))
	const perk = `{"perk": {"id": "wind", "boost": "sight", "amount": 1}}`
	_, err := pack.Stack{story("a", perk), story("b", perk)}.Rules(assets.Data())
	same(t, "refused", strings.Contains(fmt.Sprint(err), `the story "a" has a perk of this id`), true)
}

func FuzzPack(f *testing.F) {
	names := append(bundledFiles()[:14], "sets/bears.json", "sets/new.json")
	for _, seed := range [][2]string{
		{"species.json", `{"species": [` + okapiLine + `, {"id": "zebra", "remove": true, "after": "okapi"}]}`},
		{"species.json", `{"species": {"add": [1]}, "names": {"male": {"remove": ["Sam"]}}}`},
		{"rules.json", `{"start": null, "nursery": {"mixes": [{"parents": [], "gives": "rose"}]}}`},
		{"likes.json", `{"species": {"lion": {"likes": [{}, 1]}, "zebra": {"remove": true}}, "defaults": []}`},
		{"goals.json", `{"goals": 3, "chapters": [{"id": "a", "before": "fair"}]}`},
		{"tracks.json", `{"player": {"remove": true}, "x": {"curve": {"type": "linear", "step": 1}}}`},
		{"sets/bears.json", `{"members": {"remove": ["bear", "panda"]}, "tiers": [{"code": "x"}]}`},
		{"stories.json", `{"stories": [{"id": "comet", "chapters": [{"need": 1}, []]}]}`},
	} {
		f.Add(uint8(slices.Index(names, seed[0])), seed[1])
	}
	f.Fuzz(func(t *testing.T, file uint8, text string) {
		p := dataPack("fuzz", names[int(file)%len(names)], text)
		p.DataChanges()
		_, err := pack.Stack{p, p}.Rules(assets.Data())
		for _, err := range jsonfile.Split(err) {
			if problem, ok := errors.AsType[*jsonfile.Problem](err); !ok || problem.Pack != "fuzz" {
				t.Errorf("no pack is named: %v", err)
			}
		}
	})
}
