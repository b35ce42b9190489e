package storybook

import (
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/town"
	"zooroute/world"
)

// The streams keep the deal and the tastes apart from every other random stream of a seed.
const (
	dealStream  = 1<<61 + 1<<50
	tasteStream = 1<<61 + 1<<51
)

// deal gives a story to each town that has none, and a town to each story that has none. What
// is dealt already stays, so that a save outlives an edit of the data.
func (b *Book) deal() {
	told, tells := map[town.StoryID]int{}, map[world.SiteIndex]int{}
	note := func(t Tale) { told[t.Story]++; tells[t.Town]++ }
	for _, tale := range b.Record.Tales {
		if _, known := b.Rules.Story(tale.Story); known {
			note(tale)
		}
	}
	if len(b.Towns) == 0 || len(b.Rules.Stories) == 0 {
		return
	}
	luck := world.NewRand(b.World.Seed(), dealStream)
	for len(told) < len(b.Rules.Stories) || len(tells) < len(b.Towns) {
		towns := fewest(b.Towns, func(t town.Town) int { return tells[t.Site] })
		stories := fewest(b.Rules.Stories, func(s town.Story) int { return told[s.ID] })
		tale := b.bestMatch(towns[:min(len(towns), len(stories))], stories, &luck)
		b.Record.Tales = append(b.Record.Tales, tale)
		note(tale)
	}
}

// fewest keeps the items with the lowest count.
func fewest[T town.Town | town.Story](items []T, count func(T) int) []T {
	least := count(slices.MinFunc(items, func(a, b T) int { return count(a) - count(b) }))
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return count(item) > least })
}

func (b *Book) bestMatch(towns []town.Town, stories []town.Story, luck *world.Rand) (best Tale) {
	most := 0
	for _, t := range towns {
		for _, story := range stories {
			if fit := b.fit(t, story) + luck.Intn(40); best.Story == "" || fit > most {
				best, most = Tale{Town: t.Site, Story: story.ID, Phase: town.Waiting}, fit
			}
		}
	}
	return best
}

// fit is how well a story would go in a town.
func (b *Book) fit(t town.Town, story town.Story) (fit int) {
	// The first town is served first. It is nearly always a farm town, so its character counts for nothing.
	if first := t.Site == b.Towns[0].Site; first && b.beginsEasily(story, b.Site(t.Site).Biome) {
		fit += 200
	} else if !first && story.Suits == t.Character {
		fit += 50
	}
	home, _ := b.World.RegionAt(b.Site(world.Home).Gate)
	region, _ := b.World.RegionAt(b.Site(t.Site).Gate)
	for _, chapter := range story.Chapters {
		if chapter.Need.In(t) != chapter.Need {
			fit -= 100
		}
		if chapter.Need.Kind == town.WayNeed && region.Index == home.Index {
			fit -= 40
		}
	}
	return fit
}

// beginsEasily reports whether a story first asks for an animal that is common on some land.
func (b *Book) beginsEasily(story town.Story, land world.Biome) bool {
	return slices.ContainsFunc(b.Bestiary.Species, func(s fauna.Species) bool {
		return s.Rarity == fauna.Common && slices.Contains(s.Biomes, land) && story.Chapters[0].Need.Covers(s)
	})
}
