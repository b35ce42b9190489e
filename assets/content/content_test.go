package content_test

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"zooroute/assets"
	"zooroute/assets/content"
	"zooroute/assets/jsonfile"
	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/boost"
	"zooroute/game/goal"
	"zooroute/game/ledger"
	"zooroute/game/park"
	"zooroute/game/request"
	"zooroute/internal/gametest"
)

// edited loads the data with one text replaced, and tells on which line.
func edited(t *testing.T, name, old, replacement string) (*game.Rules, int, error) {
	t.Helper()
	text, err := fs.ReadFile(assets.Data(), name)
	before, after, found := strings.Cut(string(text), old)
	if err != nil || !found {
		t.Fatalf("%s has no %q: %v", name, old, err)
	}
	rules, err := content.Load(fstest.MapFS{name: {Data: []byte(before + replacement + after)}})
	return rules, 1 + strings.Count(before, "\n"), err
}

func TestANewSetPaysItsRewards(t *testing.T) {
	rules, err := content.Load(content.Over(assets.Data(), fstest.MapFS{"sets/mine.json": {Data: []byte(`{
		"code": "mine", "version": 1, "members": ["zebra"], "rewards": [
			{"kind": "coins", "reference": "wallet", "quantity": 7},
			{"kind": "points", "reference": "player", "quantity": 450},
			{"kind": "badge", "reference": "stripes"}, {"kind": "item", "reference": "totem"},
		]}`)}}))
	if err != nil {
		t.Fatal(err)
	}
	g := gametest.NewOn(t, rules, 1, 32)
	got := fmt.Sprint(g.Player().Ledger.Balance(), g.Level().Number, g.Badges(), g.Decorations())
	if want := "307 3 [stripes] [totem]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnEditedTrackChangesTheGame(t *testing.T) {
	rules, _, err := edited(t, "tracks.json",
		`"experience": 2, "cap": {"amount": 20,`, `"experience": 100, "cap": {"amount": 100,`)
	if err != nil {
		t.Fatal(err)
	}
	g := gametest.NewOn(t, rules, 1, 32)
	if err := g.Do(game.Pet{Animal: g.Player().Animals[0].ID}); err != nil || !g.Unlocked(game.FeatureNursery) {
		t.Errorf("a stroke gave %+v, %v", g.Level(), err)
	}
}

func TestExperienceAndRewardsComeOnlyFromTheData(t *testing.T) {
	rules, err := content.Load(content.Over(assets.Data(), fstest.MapFS{"tracks.json": {Data: []byte(`{
		"player": {"curve": {"type": "linear", "step": 1}}, "explorer": {"curve": {"type": "linear", "step": 1}}}`)}}))
	if err != nil {
		t.Fatal(err)
	}
	rules.Sets = nil
	g := gametest.NewOn(t, rules, 1, 64)
	autoplay.Balanced.Run(g, 10, nil)
	if g.Level().Experience != 0 || g.Player().Ledger.Totals[ledger.Rewards] != 0 || g.Badges() != nil {
		t.Errorf("%+v, %v, %v", g.Level(), g.Player().Ledger.Totals, g.Badges())
	}
}

func TestProblemsNameFileLineAndRemedy(t *testing.T) {
	for _, c := range []struct{ file, old, replacement, remedy string }{
		{"rules.json", `"birth_days": 2`, `"birth_days": 0`, "use 1 to 365"},
		{"rules.json", `"birth_days"`, `"birth_day"`, "birth_days"},
		{"rules.json", `"easy_percent": 100`, `"easy_percent": 200`, "use 0 to 100"},
		{"rules.json", `"shop_prices": [`, `"shop_prices": [` + strings.Repeat("1, ", 20), "remove the other prices"},
		{"rules.json", `"boost": "sight"`, `"boost": "sigth"`, `did you mean "sight"`},
		{"rules.json", `"id": "tailwind"`, `"id": "nest_egg"`, "remove or rename one"},
		{"rules.json", `"pair": "zebra"`, `"pair": "zebar"`, `did you mean "zebra"`},
		{"species.json", `"family": "primates"`, `"family": "Big Apes"`, "lower-case"},
		{"species.json", `"rarity": 4`, `"rarity": 5`, "use 1 to 4"},
		{"species.json", `"by_request": true`, `"by_request": true, "reserve_only": true`, "remove this or"},
		{"species.json", `"Alba"`, `""`, "use 1 to 24 characters"},
		{"tracks.json", `"animal.born"`, `"animal.borne"`, `did you mean "animal.born"`},
		{"tracks.json", `"step": 250`, `"step": 0`, "step"},
		{"streaks.json", `"zoo.opened"`, `"park.*"`, "use one of"},
		{"goals.json", `"place": "road"`, `"place": "raod"`, `did you mean "road"`},
		{"lines.json", `"crates": 3`, `"crates": 0`, "use 1 to 100"},
		{"sets/bears.json", `"panda"`, `"pandas"`, `did you mean "panda"`},
		{"sets/bears.json", `"kind": "badge"`, `"kind": "medal"`, "use one of"},
		{"sets/bears.json", `"reference": "player"`, `"reference": "playr"`, `did you mean "player"`},
		{"sets/bears.json", `"required": 2`, `"required": 9`, "3"},
		{"sets/midas.json", `coat:duck/golden`, `coat:duk/golden`, `unknown species "duk"; did you mean "duck"`},
		{"sets/midas.json", `coat:duck/golden`, `coat:duck/gold`, `"gold" is not a colour; write`},
		{"sets/midas.json", `coat:duck/golden`, `coat:duck/dots/golden`, `as in "coat:owl/midnight/stars"`},
		{"sets/midas.json", `coat:duck/golden`, `coat:duck`, "write a colour of"},
		{"sets/midas.json", `coat:duck/golden`, `coats:duck/golden`, `did you mean "coat"`},
		{"sets/midas.json", `"required": 2`, `"level": 2`, "only species have a level above 1"},
		{"sets/old_news.json", `landmark:fossil`, `fossil`, `did you mean "landmark:fossil"`},
		{"sets/old_news.json", `landmark:fossil`, `reserve:fossil`, `unknown reserve "fossil"`},
		{"sets/again.json", `piece:swings`, `piece:swing`, `did you mean "swings"`},
		{"sets/appearances.json", `story:bath`, `story:baths`, `did you mean "bath"`},
		{"stories.json", `"pattern": "stars"`, `"pattern": "spots"`, "write one of plain, dots"},
		{"rules.json", `{"pattern": "bands"}`, `{"colour": "golden"}`, "it is not a rare coat"},
		{"sets/birds.json", `"code": "birds"`, `"code": "bears"`, "give each set its own"},
	} {
		_, line, err := edited(t, c.file, c.old, c.replacement)
		place := fmt.Sprintf("%s:%d: ", c.file, line)
		if err == nil || !strings.HasPrefix(err.Error(), place) ||
			!strings.Contains(err.Error()[len(place):], c.remedy) {
			t.Errorf("%s: got %v, want %q and %q", c.replacement, err, place, c.remedy)
		}
	}
}

func keys[T ~string](prefix string, ids ...T) (list []string) {
	for _, id := range ids {
		list = append(list, prefix+"."+string(id))
	}
	return list
}

// The catalogues' own tests check that the languages agree.
func TestEverythingInTheDataHasItsWords(t *testing.T) {
	rules := gametest.Rules(t)
	wanted := slices.Concat(
		keys("refusal", game.Reasons()...), keys("feature", game.Features()...), keys("ledger", ledger.Categories()...),
		keys("upkeep", ledger.UpkeepItems()...), keys("family", rules.Bestiary.Families()...),
		keys("boost", boost.Kinds()...), keys("difficulty", request.Difficulties()...),
		keys("item", rules.Rumours.Items...), keys("track", rules.Tracks.Names()...),
		keys("thought", park.Topics()...), keys("wish", park.Wishes()...),
	)
	for _, s := range rules.Bestiary.Species {
		wanted = slices.Concat(wanted, keys("species", s.ID), keys("fact", s.ID), keys("trick", s.ID))
	}
	for _, g := range append(rules.Goals, goal.Goal{ID: goal.Beyond}) {
		wanted = append(wanted, keys("goal", g.ID, g.ID+".hint")...)
	}
	for _, c := range rules.Chapters {
		wanted = append(wanted, keys("arc", c.ID, c.ID+".about")...)
	}
	for _, topic := range rules.Boosts.Research {
		wanted = append(wanted, keys("research", topic.Kind)...)
	}
	for _, perk := range rules.Boosts.Perks {
		wanted = append(wanted, keys("perk", perk.ID)...)
	}
	for _, name := range rules.Tracks.Names() {
		track, _ := rules.Tracks.Track(name)
		for _, m := range track.Milestones {
			wanted = append(wanted, keys("milestone", m.Name)...)
		}
	}
	for _, set := range rules.Sets {
		wanted = append(wanted, keys("set", set.Code)...)
		for _, tier := range set.Tiers {
			wanted, set.Rewards = append(wanted, keys("tier", tier.Code)...), append(set.Rewards, tier.Rewards...)
		}
		for _, reward := range set.Rewards {
			if reward.Kind == game.RewardBadge {
				wanted = append(wanted, keys("badge", reward.Reference)...)
			} else if reward.Kind == game.RewardItem {
				wanted = append(wanted, keys("piece", reward.Reference)...)
			}
		}
	}
	english, err := lang.Load(lang.English)
	if err != nil {
		t.Fatal(err)
	}
	for _, key := range wanted {
		if !english.Has(lang.Key(key)) {
			t.Errorf("no text has the key %q", key)
		}
	}
}

func TestEveryFaultOfAFileIsToldAtOnce(t *testing.T) {
	for file, c := range map[string]struct {
		text string
		want []string
	}{
		"sets/mine.json": {`{"code": "mine", "version": "1", "members": ["zebra", "pandaa"],
			"tiers": [{"code": "a", "required": 9}, {"code": "b", "required": 1, "levle": 2, "level": 2}]}`,
			[]string{":1: version", ":2: tiers[0].required", `did you mean "level"`, `did you mean "panda"`}},
		"tracks.json": {`{"player": {"curve": {"type": "linear", "step": 0}, "milstones": {}},
			"explorer": {"curve": {"type": "linear", "step": 1}, "rules": {"walk": {"verbs": [], "experience": 1}}}}`,
			[]string{":1: player.milstones", ":1: player.curve.step", ":2: explorer.rules.walk.verbs"}},
	} {
		_, err := content.Load(content.Over(assets.Data(), fstest.MapFS{file: {Data: []byte(c.text)}}))
		problems := jsonfile.Split(err)
		if len(problems) != len(c.want) {
			t.Fatalf("%s: want %d problems, got:\n%v", file, len(c.want), err)
		}
		for i, want := range c.want {
			if !strings.Contains(problems[i].Error(), want) {
				t.Errorf("%q lacks %q", problems[i], want)
			}
		}
	}
}

func TestAFaultyCurveIsNotBlamedOnItsMilestones(t *testing.T) {
	_, _, err := edited(t, "tracks.json", `"table"`, `"Table"`)
	if problems := jsonfile.Split(err); len(problems) != 1 || !strings.Contains(err.Error(), "player.curve.type") {
		t.Errorf("got %v", err)
	}
}
