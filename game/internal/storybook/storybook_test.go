package storybook_test

import (
	"slices"
	"testing"

	"zooroute/game/boost"
	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/internal/discovery"
	"zooroute/game/internal/envtest"
	"zooroute/game/internal/storybook"
	"zooroute/game/park"
	"zooroute/game/town"
	"zooroute/world"
)

const city world.SiteIndex = 1

func story(id town.StoryID, needs ...town.Need) town.Story {
	s := town.Story{ID: id}
	for i, need := range needs {
		perk := boost.Perk{ID: boost.PerkID(id) + boost.PerkID(rune('a'+i)), Kind: boost.Sight, Amount: i + 1}
		gifts := []town.Gift{{Perk: perk}, {Pair: fauna.SpeciesID(perk.ID)}}
		s.Chapters = append(s.Chapters, town.Chapter{Need: need, Gifts: gifts})
	}
	return s
}

func wetlandStory(id town.StoryID) town.Story {
	return story(id, town.Need{Kind: town.AnimalNeed, Habitat: fauna.Wetland},
		town.Need{Kind: town.GoodsNeed, Good: park.Ice, Amount: 2}, town.Need{Kind: town.CoachNeed, Amount: 1})
}

func newBook(t *testing.T, row string, stories ...town.Story) *storybook.Book {
	e := envtest.New(t, row)
	b := &storybook.Book{
		Env: e, Record: &storybook.Record{}, Level: new(1), Found: &discovery.Found{true, true, true, true},
		Rules:   &town.Rules{Levels: [][town.Chapters]int{{1, 1, 2}}, GrowthPercent: 10, Stories: stories},
		Report:  func(career.Deed) int64 { return 0 },
		Crates:  func(world.Point, park.Good) int { return 0 },
		Calls:   func(world.Point) bool { return false },
		Pavings: func() int { return 0 },
	}
	b.Rules.GiftPrices[1] = 70
	for _, site := range e.World.Sites()[1:] {
		b.Towns = append(b.Towns, town.Town{Site: site.Index, Goods: []park.Good{park.Timber}})
	}
	b.Tidy()
	return b
}

func hours(b *storybook.Book, n int) town.Mayor {
	for range n {
		b.Hour()
	}
	return b.Mayor(b.Towns[0])
}

// tell plays a wetlandStory to its last gift.
func tell(b *storybook.Book, site world.SiteIndex) {
	*b.Level = 2
	b.Crates, b.Calls = func(world.Point, park.Good) int { return 99 }, func(world.Point) bool { return true }
	for range town.Chapters {
		hours(b, 3)
		b.Welcome(site, envtest.Adult(fauna.AnimalID(b.NextID()), "frog"))
		if hours(b, 24); len(b.Offers(site)) > 0 && b.Offers(site)[0].Free {
			b.Take(site, b.Offers(site)[0])
		}
	}
}

func TestAStoryGoesThroughItsChapters(t *testing.T) {
	b := newBook(t, "H.C", wetlandStory("a"))
	envtest.Equal(t, "before the first hour", b.Welcome(city, envtest.Adult(1, "frog")), false)
	hours(b, 1)
	envtest.Equal(t, "the wrong animal", b.Welcome(city, envtest.Adult(1, "lion")), false)
	envtest.Equal(t, "the right one", b.Welcome(city, envtest.Adult(1, "frog")), true)
	envtest.Equal(t, "events", envtest.Events(b.Env), []event.Name{"CHAPTER_BEGAN", "ANIMAL_PRESENTED", "TOWN_GREW"})
	envtest.Equal(t, "a gift waits", hours(b, 99).Phase, town.Thanking)
	b.Take(city, b.Offers(city)[0])

	envtest.Equal(t, "with no line", hours(b, 99).Percent, 0)
	b.Crates = func(_ world.Point, good park.Good) int { return map[park.Good]int{park.Ice: 4}[good] }
	envtest.Equal(t, "one crate of two", hours(b, 6).Percent, 50)
	envtest.Equal(t, "both", hours(b, 6).Phase, town.Thanking)
	b.Take(city, b.Offers(city)[1])

	b.Calls = func(world.Point) bool { return true }
	envtest.Equal(t, "below the level", hours(b, 99).Level, 2)
	*b.Level = 2
	envtest.Equal(t, "an hour short", hours(b, 24).Monument, "")
	m := hours(b, 1)
	envtest.Equal(t, "the monument", m.Monument, "a")
	envtest.Equal(t, "growth", b.Growth(city), 30)
	envtest.Equal(t, "ended", slices.Contains(envtest.Events(b.Env), "STORY_ENDED"), true)
	b.Take(city, m.Offers[0])
	envtest.Equal(t, "perks", b.Perk(boost.Sight), 1+3)

	left := b.Offers(city)
	envtest.Equal(t, "left over", len(left), 3)
	envtest.Equal(t, "its price", left[1].Price, 70)
	b.Take(city, left[1])
	envtest.Equal(t, "all the perks", b.Perk(boost.Sight), 1+2+3)
	envtest.Equal(t, "fault", envtest.Fault(b.Env, b.Record.Validate), "")
}

func TestALoneTownTellsEveryStoryInTurn(t *testing.T) {
	b := newBook(t, "H.C", wetlandStory("a"), wetlandStory("b"))
	first := hours(b, 0).Story
	tell(b, city)
	if m := hours(b, 1); m.Story == first || m.Phase != town.Asking || m.Monument != first || m.Stage != town.Chapters {
		t.Errorf("after %q the town is %+v", first, m)
	}
}

func TestAStoryToldAgainGivesNothingTwice(t *testing.T) {
	b := newBook(t, "H.C.C.C", wetlandStory("a"))
	for _, c := range b.Towns {
		tell(b, c.Site)
		envtest.Equal(t, "phase", b.Mayor(c).Phase, town.Ended)
	}
	envtest.Equal(t, "gifts", len(b.Record.Gifts), 6)
	envtest.Equal(t, "perks", b.Perk(boost.Sight), 1+2+3)
}

func TestADealOutlivesAnEditOfTheStories(t *testing.T) {
	b := newBook(t, "H.C.C", wetlandStory("a"), wetlandStory("b"))
	before := b.Record.Clone()
	b.Rules.Stories = []town.Story{wetlandStory("new"), wetlandStory(before.Tales[0].Story)}
	b.Tidy()
	envtest.Equal(t, "the old deal", b.Record.Tales[:2], before.Tales)
	orphan, _ := town.Find(b.Towns, before.Tales[1].Town)
	envtest.Equal(t, "in place of the story that went", b.Mayor(orphan).Story, "new")
}

func TestATownNeverAsksForWhatItMakes(t *testing.T) {
	timber := town.Need{Kind: town.GoodsNeed, Good: park.Timber, Amount: 9}
	b := newBook(t, "H.C", story("a", timber, timber, timber))
	envtest.Equal(t, "need", hours(b, 1).Need.Kind, town.CoachNeed)
}

func TestAnEditedRecordIsRefusedByItsField(t *testing.T) {
	for field, edit := range map[string]func(*storybook.Tale){
		"tales[0].town":              func(tale *storybook.Tale) { tale.Town = world.Home },
		"tales[0].chapter":           func(tale *storybook.Tale) { tale.Chapter = town.Chapters },
		"tales[0].phase":             func(tale *storybook.Tale) { tale.Phase = town.Ended },
		"tales[0].progress":          func(tale *storybook.Tale) { tale.Progress = -1 },
		"tales[0].shortcut":          func(tale *storybook.Tale) { tale.Shortcut.To.X = 99 },
		"tales[0].guests[0].chapter": func(tale *storybook.Tale) { tale.Guests = []town.Guest{{Story: "a"}} },
	} {
		b := newBook(t, "H.C", wetlandStory("a"))
		edit(&b.Record.Tales[0])
		envtest.Equal(t, "fault", envtest.Fault(b.Env, b.Record.Validate), field)
	}
}
