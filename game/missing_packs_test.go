package game_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"zooroute/assets"
	"zooroute/assets/pack"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/aim"
	"zooroute/game/autoplay"
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/goal"
	"zooroute/game/park"
	"zooroute/game/replay"
	"zooroute/game/surplus"
	"zooroute/internal/gametest"
)

// everyKind is a pack with each kind of content. The zoo starts with its animals, so that they get everywhere.
func everyKind() skin.Files {
	chapter := `{"need": {"kind": "animal", "family": "hoofed"}, "gifts": [{"piece": "xp_%s"}, {"pair": "xp_%s"}]}`
	files := skin.Files{}
	for name, text := range map[string]string{
		"rules": `{"start": {"pair": "xp_okapi", "coins": 3000}}`,
		"species": `{"species": [
			{"id": "xp_okapi", "habitat": "jungle", "family": "hoofed", "rarity": 2, "biomes": ["forest", "plain"]},
			{"id": "xp_hare", "habitat": "polar", "family": "leapers", "rarity": 1, "biomes": ["plain", "savanna"]},
			{"id": "xp_bongo", "habitat": "forest", "family": "hoofed", "rarity": 1, "biomes": ["plain", "forest"]}]}`,
		"likes": `{"species": {"xp_okapi":
			{"size": 1, "likes": [{"company": "alone"}, {"company": "herd"}, {"piece": "xp_fern"}]}}}`,
		"pieces": `{"pieces": [
			{"id": "xp_fern", "kind": "garden", "size": [2, 1], "tags": ["shade"], "price": 5, "level": 1},
			{"id": "xp_cup", "kind": "prize", "level": 1, "size": [1, 1]},
			{"id": "xp_a", "kind": "prize", "level": 1, "size": [1, 1], "from": {"story": "xp_drum"}},
			{"id": "xp_b", "kind": "prize", "level": 1, "size": [1, 1], "from": {"story": "xp_drum"}},
			{"id": "xp_c", "kind": "prize", "level": 1, "size": [1, 1], "from": {"story": "xp_drum"}}]}`,
		"sets/xp_set": `{"code": "xp_set", "version": 1, "members": ["xp_okapi"], "rewards": [
			{"kind": "coins", "reference": "wallet", "quantity": 77}, {"kind": "item", "reference": "xp_cup"}]}`,
		"goals": `{"goals": [{"id": "xp_goal", "count": "species", "target": 1, "place": "zoo"}]}`,
		"tracks": `{"xp_track": {"curve": {"type": "table", "thresholds": [5, 50]},
			"rules": {"xp_rule": {"verbs": ["order.placed"], "experience": 3}}}}`,
		"stories": fmt.Sprintf(`{"stories": [{"id": "xp_drum", "suits": "farm", "chapters": [`+
			chapter+","+chapter+","+chapter+`]}]}`, "a", "okapi", "b", "hare", "c", "bongo"),
		"happenings": `{"happenings": [{"id": "xp_fete", "place": "home", "icon": "icons/gift",
			"scene": [{"sprite": "happenings/tent"}],
			"choices": [{"id": "join", "gives": {"coins": 9}},
				{"id": "host", "needs": {"coins": 5}, "gives": {"boost": "visitors", "amount": 5, "days": 1}}]}]}`,
	} {
		files["data/"+name+".json"] = []byte(text)
	}
	return files
}

func packed(t *testing.T, stack ...pack.Pack) *game.Rules {
	t.Helper()
	rules, err := pack.Stack(stack).Rules(assets.Data())
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func ofThePack[ID ~string](id ID) bool { return strings.HasPrefix(string(id), "xp_") }

// belongings describes all that the player has of the pack, less what the passing of time changes.
func belongings(g *game.Game) (list []string) {
	s := g.Snapshot()
	add := func(of bool, facts ...any) {
		if of {
			list = append(list, string(must(json.Marshal(facts))))
		}
	}
	for i, a := range g.Player().Animals {
		home := s.Park.Layout.Homes[i]
		add(ofThePack(a.Species), "animal", a.ID, a.Name, a.Look(), g.FamilyTree(a.ID))
		add(ofThePack(a.Species) && home.Pen != 0, "home", home)
	}
	for order := range g.Player().Orders() {
		a := order.Animal
		add(ofThePack(a.Species) && order.Kind == game.Fetch, "animal", a.ID, a.Name, a.Look(), g.FamilyTree(a.ID))
	}
	for _, l := range g.Player().Nursery.Litters {
		add(ofThePack(g.Player().Parents(l).Female.Species), "litter", l.Mother, l.Father, l.Persist, l.Prospect)
	}
	for _, p := range s.Park.Layout.Pieces {
		add(ofThePack(p.Kind), "piece", p)
	}
	for _, prize := range s.State.Prizes {
		add(ofThePack(prize.Reference), "prize", prize)
	}
	for species := range s.State.Looks {
		for _, look := range g.LooksOf(species) {
			add(ofThePack(species), "sticker", species, look)
		}
	}
	for _, r := range s.State.Wilds.Found {
		for _, a := range r.Released {
			add(ofThePack(a.Species), "released", a)
		}
		for _, photo := range r.Photos {
			add(ofThePack(photo.Species), "photo", photo)
		}
	}
	for _, c := range s.Album.Completions {
		add(ofThePack(c.Set), "set", c)
	}
	for _, id := range s.State.Goals {
		add(ofThePack(id), "goal", id)
	}
	for _, tale := range s.State.Stories.Tales {
		add(ofThePack(tale.Story), "story", tale)
	}
	for _, h := range s.State.Happenings.All() {
		add(ofThePack(h.Kind) && !h.Answered, "happening", h.Venue, h.Choices)
	}
	add(ofThePack(s.State.Aim.Species), "aim", s.State.Aim)
	for _, track := range g.Career() {
		add(strings.Contains(fmt.Sprint(track), "xp_track"), "track", track)
	}
	return list
}

func TestWhatCameFromAPackReturnsUnharmed(t *testing.T) {
	with, without := packed(t, pack.New("every kind", everyKind())), gametest.Rules(t)
	seen := map[string]bool{}
	for seed := range int64(2) {
		g := gametest.NewOn(t, with, seed+1, 64)
		for i := range park.Side * park.Side {
			fern := park.PlacePiece{Kind: "xp_fern", At: park.Cell{X: i % park.Side, Y: i / park.Side}}
			if g.Do(game.Build{Edit: fern}) == nil {
				break
			}
		}
		for point, minutes := range []int{0, 3, 6, 12} {
			autoplay.Balanced.Run(g, minutes, nil)
			saved := reload(t, g, with)
			saved.StageHappening("xp_fete")
			_ = saved.Do(game.SetSurplus{Fate: surplus.Sell})
			_ = saved.Do(game.AimAt{Aim: aim.At("xp_okapi", fauna.Look{Colour: fauna.Silver})})
			for _, f := range saved.Suggestions() {
				_ = saved.Do(game.Breed{Mother: f.Female.ID, Father: f.Male.ID, Persist: true})
			}
			for _, offer := range saved.Snapshot().State.Market.Offers {
				if ofThePack(offer.Animal.Species) && saved.Do(order(offer)) == nil {
					seen["order"] = true
					break
				}
			}
			before := belongings(saved)
			for _, line := range before {
				seen[strings.Split(line, `"`)[1]] = true
			}
			t.Run(fmt.Sprint("seed ", seed+1, " point ", point), func(t *testing.T) {
				away := reload(t, saved, without)
				playWithout(t, away)
				back := reload(t, reload(t, away, without), with)
				after := belongings(back)
				for _, line := range before {
					if !slices.Contains(after, line) {
						t.Errorf("lost or changed: %.300s", line)
					}
				}
				for _, paid := range only[event.SetCompleted](drain(back)) {
					t.Errorf("%s paid on the pack's return", paid.Set)
				}
				if missing := back.MissingPacks(); len(missing) > 0 || len(back.Crates()) > 0 {
					t.Errorf("still missing: %v, %v", missing, back.Crates())
				}
				if len(back.Snapshot().State.Happenings.Crated) > 0 {
					runUntil(t, back, func() bool { v, _ := back.Happening(); return v.Kind == "xp_fete" })
				}
				autoplay.Balanced.Run(back, 1, nil)
				reload(t, back, with)
			})
		}
	}
	const kinds = "animal home litter piece prize sticker photo set story happening aim track order"
	for kind := range strings.FieldsSeq(kinds) {
		if !seen[kind] {
			t.Errorf("no save held a %s of the pack", kind)
		}
	}
}

// playWithout leaves the game to itself, and sees that it asks nothing of the crates.
func playWithout(t *testing.T, g *game.Game) {
	t.Helper()
	if missing := g.MissingPacks(); len(missing) != 1 || !missing[0].Fresh {
		t.Fatalf("missing: %+v", missing)
	}
	if v, on := g.Happening(); on && ofThePack(v.Kind) {
		t.Error("its happening is on")
	}
	if a, aiming := g.Aim(); aiming && ofThePack(a.Species) {
		t.Error("the aim is a crate")
	}
	_ = g.Do(game.ComeBack{Now: g.Clock() + 2*24*3600}) // which ends every other wait
	asked := map[int64]bool{}
	for _, r := range g.Requests() {
		asked[int64(r.ID)] = true // a truck is on its way to it
	}
	for range 4 {
		run(g, calendar.Minute)
		s := g.Snapshot().State
		for _, offer := range s.Market.Offers {
			if ofThePack(offer.Animal.Species) {
				t.Fatalf("a crate is for sale: %+v", offer)
			}
		}
		for _, r := range s.Requests {
			if (ofThePack(r.Species) || ofThePack(r.Pair)) && !asked[int64(r.ID)] {
				t.Fatalf("a crate is asked for: %+v", r)
			}
		}
	}
}

func TestTheStandingOrderAndTheNurseryLeaveCratesAlone(t *testing.T) {
	s := veteran(gametest.NewOn(t, packed(t, pack.New("every kind", everyKind())), 1, 64)).Snapshot()
	for i := range s.State.Requests { // or they would be spared for it
		s.State.Requests[i].Species = "lion"
	}
	for i := range 6 {
		s.State.LastID++
		foal := s.State.Zoos[0].Animals[i%2]
		foal.ID, foal.Name, foal.Bred = fauna.AnimalID(s.State.LastID), fmt.Sprint("Foal ", i), true
		s.State.Zoos[0].Animals = append(s.State.Zoos[0].Animals, foal)
	}
	if g := must(game.Restore(packed(t, pack.New("every kind", everyKind())), s)); len(g.Surplus()) == 0 {
		t.Fatal("with the pack, none is spare")
	}
	g := must(game.Restore(gametest.Rules(t), s))
	if spare := g.Surplus(); len(spare) > 0 {
		t.Errorf("spare: %v", spare)
	}
	refused(t, g, startingPair(g), game.InCrate)
}

func TestAMissingPackIsToldOfOnlyWhenItMatters(t *testing.T) {
	coins := skin.Files{"data/rules.json": []byte(`{"start": {"coins": 900}}`)}
	edited := everyKind()
	edited["data/rules.json"] = []byte(`{"start": {"coins": 5}}`)
	g := gametest.NewOn(t, packed(t, pack.New("zoo.zip", everyKind()), pack.New("rich", coins)), 1, 64)
	told := func(g *game.Game) (names []string) {
		for _, m := range g.MissingPacks() {
			if m.Newsworthy() {
				names = append(names, fmt.Sprint(m.Name, " ", m.Animals, " ", m.Changed))
			}
		}
		return names
	}
	renamed := reload(t, g, packed(t, pack.New("zoo (1).zip", everyKind()), pack.New("richer", coins)))
	bare := reload(t, g, gametest.Rules(t))
	again := reload(t, bare, gametest.Rules(t))
	for name, c := range map[string]struct {
		game *game.Game
		want []string
	}{
		"renamed":            {renamed, nil},
		"renamed and edited": {reload(t, g, packed(t, pack.New("zoo 2", edited), pack.New("rich", coins))), nil},
		"cut down":           {reload(t, g, packed(t, pack.New("zoo", coins))), []string{"zoo 2 true"}},
		"gone":               {bare, []string{"zoo 2 false", "rich 0 false"}},
		"still gone":         {again, []string{"zoo 2 false"}},
	} {
		if got := told(c.game); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: told of %q, want %q", name, got, c.want)
		}
	}
	if len(again.MissingPacks()) != 2 {
		t.Errorf("saved without them, the game lists %+v", again.MissingPacks())
	}
	if renamed.Hash() != g.Hash() {
		t.Error("a pack's name is part of the hash")
	}
}

func TestAChapterOfAMissingPackKeepsThePlayersPlace(t *testing.T) {
	files := everyKind()
	files["data/goals.json"] = []byte(`{"goals": [{"id": "xp_goal", "count": "species", "target": 99, "place": "zoo"}],
		"chapters": [{"id": "xp_coda", "from": "xp_goal", "at_once": 1, "level": 99,
			"picture": {"sky": "pen_ice", "ground": "biome_plain", "figures": []}}]}`)
	s := gametest.NewOn(t, packed(t, pack.New("zoo", files)), 1, 64).Snapshot()
	s.State.Goals, s.State.Bookmark.Latest = []goal.ID{"first_order", "first_delivery"}, "xp_coda"
	if now := must(game.Restore(gametest.Rules(t), s)).Snapshot().State.Bookmark; now != s.State.Bookmark {
		t.Errorf("the bookmark moved to %+v", now)
	}
}

func TestARecordingNamesItsPacks(t *testing.T) {
	g := gametest.NewOn(t, packed(t, pack.New("zoo", everyKind())), 1, 64)
	_, err := replay.Record(g).Recording().Open(gametest.Rules(t))
	if err == nil || !strings.Contains(err.Error(), `made with "zoo", and this game has no pack`) {
		t.Error(err)
	}
}

func TestADamagedListOfPacksIsRefused(t *testing.T) {
	s := gametest.NewOn(t, packed(t, pack.New("zoo", everyKind())), 1, 64).Snapshot()
	s.Packs[0].Species[0].Rarity = 9
	err := s.Validate(gametest.Rules(t))
	if err == nil || !strings.Contains(err.Error(), "packs[0].species[0].rarity") {
		t.Error(err)
	}
}

func TestAnAimDoesNotWaitForACratedLitter(t *testing.T) {
	rules := packed(t, pack.New("every kind", everyKind()))
	s := veteran(gametest.NewOn(t, rules, 1, 64)).Snapshot()
	for i := range 2 {
		s.State.LastID++
		zebra := s.State.Zoos[0].Animals[i]
		zebra.ID, zebra.Name, zebra.Species = fauna.AnimalID(s.State.LastID), fmt.Sprint("Zebra ", i), "zebra"
		look := [...]fauna.Look{{Colour: fauna.Sky}, {Pattern: fauna.Dots}}[i]
		s.State.Zoos[0].Animals = append(s.State.Zoos[0].Animals, zebra.Wearing(look))
	}
	g := must(game.Restore(rules, s))
	do(t, g, startingPair(g))
	kinds := func(g *game.Game) (kinds []aim.Kind) {
		for _, step := range g.PlanFor(aim.At("zebra", fauna.Look{Colour: fauna.Sky, Pattern: fauna.Dots})).Steps {
			kinds = append(kinds, step.Kind)
		}
		return kinds
	}
	if got := kinds(g); !slices.Contains(got, aim.AwaitNursery) {
		t.Fatalf("with the pack, the steps are %v", got)
	}
	got := kinds(must(game.Restore(gametest.Rules(t), g.Snapshot())))
	if !slices.Contains(got, aim.Vacate) || slices.Contains(got, aim.AwaitNursery) {
		t.Errorf("without it, the steps are %v", got)
	}
}
