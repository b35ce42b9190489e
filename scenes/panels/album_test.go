package panels_test

import (
	"fmt"
	"image"
	"testing"

	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/aim"
	"zooroute/game/fauna"
	"zooroute/game/town"
	"zooroute/scenes/panels/album"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/panels/trade"
	"zooroute/scenes/panels/waiting"
	"zooroute/sets"
	"zooroute/world"
)

func TestAStickerIsPeeledOntoItsPage(t *testing.T) {
	b := newBench(t)
	b.show(album.Book{})
	b.wantWords("1 new sticker!")
	b.pressFirst("loose.zebra")
	b.wantWords("New sticker!", "1 / 60", "Rears up", b.Text("fact.zebra"), "Not found yet")
	if loose := b.game.LooseStickers(); len(loose) > 0 {
		t.Errorf("%v are still loose", loose)
	}
	b.press("species.next")
	b.wantWords("Ostrich", "Not seen yet", "0 / 60")
	b.press("species.back")
	if b.settle(); len(b.ids("album.stick")) > 0 || len(b.ids("page.")) != len(b.Bestiary.Species) {
		t.Errorf("the book has %v", b.ids(""))
	}
}

func TestAnyCoatCanBeAimedFor(t *testing.T) {
	b := newBench(t)
	aims := func(want aim.Aim) {
		t.Helper()
		b.press("plan.aim")
		if got, _ := b.game.Aim(); got != want {
			t.Errorf("the aim is %+v, want %+v", got, want)
		}
		b.press("plan.back")
	}
	b.show(album.SpeciesPage{Species: "zebra"})
	if cells := len(b.ids("coat.zebra")); cells != len(fauna.Looks()) {
		t.Errorf("the grid has %d coats", cells)
	}
	b.press("coat.zebra.lilac.stars")
	b.press("species.aim")
	aims(aim.At("zebra", fauna.Look{Colour: fauna.Lilac, Pattern: fauna.Stars}))
	b.wantWords("Lilac with stars", "Not seen yet")

	b.show(album.SetPage{Set: "sample_book"})
	b.wantWords("Any species · Pied, any colour", "Patchwork elephant")
	b.press("aim.coat:any/pied")
	pied := aim.For(nil, "zebra", fauna.Wanted{Pattern: fauna.Pied}, fauna.RareCoat)
	pied.Bred = false
	aims(pied)

	mint := fauna.Wanted{Colour: fauna.Mint}
	b = b.edited(func(s *game.State) { s.Requests[2].Wears = mint })
	b.show(waiting.List{Towns: true, All: true})
	b.wantWords("Zebra · Mint, any pattern")
	b.press(kit.IDOf("step", b.game.Requests()[2].ID))
	aims(aim.For(nil, "zebra", mint, fauna.RareCoat))

	city := b.game.FoundSites(world.City)[0].Index
	b = b.edited(func(s *game.State) {
		s.Stories.Tales = s.Stories.Tales[:1]
		tale := &s.Stories.Tales[0]
		tale.Town, tale.Story, tale.Chapter, tale.Phase = city, "carpet", 2, town.Asking
	})
	b.show(trade.Mayor{Site: city})
	b.wantWords("Stars, any colour")
	b.press("need.aim")
	aims(aim.For(nil, "zebra", fauna.Wanted{Pattern: fauna.Stars}, 0))
}

func TestTheNearestSetComesFirst(t *testing.T) {
	b := newBench(t).edited(func(s *game.State) {
		s.Holdings["fox"], s.Holdings["rabbit"], s.Holdings["frog"] = 1, 1, 1
	})
	b.show(album.Book{Chapter: album.NearlyDone})
	b.pressFirst("set.")
	b.wantWords("Aesop’s regulars", "3 / 4", "Tortoise", "Sold near")
}

func TestASetThatHasGrownShowsAsEarned(t *testing.T) {
	g := newBench(t).game
	snapshot := g.Snapshot()
	snapshot.Album.Completions = []sets.Completion{{Set: "savanna", Holder: "player", Version: 1}}
	g, err := game.Restore(g.Rules(), snapshot)
	if err != nil {
		t.Fatal(err)
	}
	b := benchOn(t, g)
	b.show(album.Book{Chapter: album.SpeciesSets})
	b.wantWords("Species 1 / ")
	b.press("set.savanna")
	b.wantWords("has grown since you completed it")
}

func TestEveryPageOfTheAlbumIsWordedAndFits(t *testing.T) {
	b := newBench(t)
	var pages []kit.Panel
	for chapter := album.Animals; chapter <= album.StorySets; chapter++ {
		pages = append(pages, album.Book{Chapter: chapter})
	}
	for _, set := range b.game.Collections() {
		pages = append(pages, album.SetPage{Set: set.Code})
	}
	for _, species := range b.Bestiary.Species {
		pages = append(pages, album.SpeciesPage{Species: species.ID, Look: fauna.Look{Pattern: fauna.Bands}})
	}
	for _, code := range lang.Available() {
		b.speak(code)
		for _, b.screen = range []image.Point{{360, 3000}, {900, 2000}, {1280, 2000}} {
			for _, page := range pages {
				b.show(page)
				b.checkLayout(fmt.Sprintf("%#v in %s on %v", page, code, b.screen))
			}
		}
	}
}

func TestTwelveColoursAreNamedInFull(t *testing.T) {
	b := newBench(t)
	bestiary := *b.Bestiary
	bestiary.Palette = make(fauna.Palette, 2)
	for i, id := range []string{"zinc", "teal"} {
		if err := bestiary.Palette[i].ID.UnmarshalText([]byte(id)); err != nil {
			t.Fatal(err)
		}
	}
	b.Bestiary = &bestiary
	b.show(album.SpeciesPage{Species: "zebra", Look: fauna.Look{Colour: fauna.Midnight}})
	if b.wantWords("Zinc"); len(b.root.Shortened()) > 0 {
		t.Errorf("%q are cut short", b.root.Shortened())
	}
}
