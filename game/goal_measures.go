package game

import (
	"slices"

	"zooroute/game/career"
	"zooroute/game/fair"
	"zooroute/game/fauna"
	"zooroute/game/goal"
	"zooroute/game/internal/goalchain"
	"zooroute/game/park"
	"zooroute/game/reserve"
	"zooroute/game/town"
	"zooroute/world"
)

func (g *Game) assembleGoals() {
	g.goals = goalchain.Chain{
		Env: &g.env, Goals: &g.rules.Goals, Reached: (*goalchain.Reached)(&g.state.Goals),
		Chapters: &g.rules.Chapters, Bookmark: &g.state.Bookmark,
		Measure: g.measure, Exhausted: g.exhausted, Away: g.chapterAway,
	}
}

// waysRoundALesson is how often a player gets the result of a lesson without it, before it is dropped.
const waysRoundALesson = 4

// exhausted reports whether this map or this data has too little left for a goal.
func (g *Game) exhausted(next goal.Goal) bool {
	if next.Place == goal.AtReserve && len(g.wilds.Guides) == 0 {
		return true
	}
	switch next.Measure {
	case goal.Measure(career.MapExpanded):
		return g.env.World.OpenRings() == g.env.World.Rings()
	case goal.Measure(career.WorkFinished): // a classic land has little to cross
		return g.env.World.Land() == world.Classic
	case goal.Measure(career.ChapterEnded):
		return len(g.rules.Towns.Stories) == 0
	case goal.Measure(career.FloatEarned):
		return next.Target > countOf(g.rules.Fair.Floats, func(f fair.Float) bool { return g.floatTarget(f) > 0 })
	case goal.GrownTowns:
		return len(g.rules.Towns.Stories) == 0 || next.Target > int64(len(g.stories.Towns))
	case goal.GrownReserves:
		return next.Target > int64(len(g.wilds.Guides))
	case goal.Permits: // gifts may have left too few species to use them for
		needs := func(s fauna.Species) bool { return g.NeedsPermit(s.ID) }
		return next.Target > g.measure(goal.Permits)+countOf(g.rules.Bestiary.Species, needs)
	case goal.Favourites:
		return !slices.ContainsFunc(g.rules.Pieces, needsGoods)
	case goal.Bushes:
		return !slices.ContainsFunc(g.rules.Pieces, park.Kind.IsBush)
	case goal.MixedColours:
		return len(g.rules.Nursery.Mixes) == 0
	case goal.Measure(career.SiteFound):
		return g.known.KnowsAll()
	case goal.Species, goal.RareCoats, goal.GoldenCoats:
		return next.Target > int64(len(g.rules.Bestiary.Species))
	case goal.Legendary:
		return next.Target > countOf(g.rules.Bestiary.Species, isLegendary)
	// Someone who has found another way needs no lesson. Inherited pens were no such way, and meet likes by chance.
	case goal.Measure(career.PenDrawn), goal.Measure(career.PathLaid):
		return g.Tally(career.EnclosureBuilt) >= waysRoundALesson+g.state.Grounds.Inherited
	case goal.Measure(career.HeartWon):
		return g.Tally(career.LikeMet) >= waysRoundALesson+g.state.Grounds.Inherited
	}
	return false
}

func (g *Game) measure(m goal.Measure) int64 {
	switch m {
	case goal.Level:
		return int64(g.state.Level)
	case goal.Species:
		return int64(g.SpeciesHeld(fauna.CommonCoat))
	case goal.RareCoats:
		return int64(g.SpeciesHeld(fauna.RareCoat))
	case goal.GoldenCoats:
		return int64(g.SpeciesHeld(fauna.GoldenCoat))
	case goal.Legendary:
		held := func(s fauna.Species) bool { return isLegendary(s) && g.Held(string(s.ID)) > 0 }
		return countOf(g.rules.Bestiary.Species, held)
	case goal.Coats:
		return int64(g.Coats())
	case goal.Colours, goal.MixedColours, goal.Patterns:
		return g.traitsHeld(m)
	case goal.Album:
		return int64(g.AlbumPercent())
	case goal.Permits:
		return int64(len(g.state.Wilds.Permitted))
	case goal.Plots:
		return int64(g.grounds.View().PlotsBought())
	case goal.Hearts:
		return int64(g.grounds.AllHearts())
	case goal.Stars:
		return int64(g.Rating(g.Player()) / park.Star)
	case goal.Favourites:
		return g.kindsStanding(needsGoods)
	case goal.Bushes:
		return g.kindsStanding(park.Kind.IsBush)
	case goal.GrownTowns:
		return countOf(g.stories.Towns, func(t town.Town) bool { return g.stories.Mayor(t).Stage >= town.Chapters })
	case goal.GrownReserves:
		grown := func(guide reserve.Guide) bool { return g.wilds.Stage(guide.Landmark) == reserve.FullGrown }
		return countOf(g.wilds.Guides, grown)
	}
	return g.Tally(career.Verb(m))
}

func isLegendary(s fauna.Species) bool { return s.Rarity == fauna.Legendary }

func needsGoods(k park.Kind) bool { return len(k.Goods) > 0 }

func countOf[T any](list []T, counts func(T) bool) (n int64) {
	for _, item := range list {
		if counts(item) {
			n++
		}
	}
	return n
}

// kindsStanding counts the kinds of piece of some sort that stand in the park.
func (g *Game) kindsStanding(of func(park.Kind) bool) int64 {
	v := g.grounds.View()
	return countOf(g.rules.Pieces, func(k park.Kind) bool {
		if !of(k) {
			return false
		}
		_, stands := v.PieceOf(k.ID)
		return stands
	})
}

// traitsHeld counts the colours or the patterns that the album has, on any species.
func (g *Game) traitsHeld(m goal.Measure) int64 {
	held := func(wears func(fauna.Look) bool) bool {
		return slices.ContainsFunc(g.rules.Bestiary.Palette.Looks(), func(l fauna.Look) bool {
			return wears(l) && slices.ContainsFunc(g.rules.Bestiary.Species, func(s fauna.Species) bool {
				return g.HasLook(s.ID, l)
			})
		})
	}
	if m == goal.Patterns {
		return countOf(fauna.Patterns()[1:], func(p fauna.Pattern) bool {
			return held(func(l fauna.Look) bool { return l.Pattern == p })
		})
	}
	return countOf(g.rules.Bestiary.Palette.Colours()[1:], func(c fauna.Colour) bool {
		return (c.Mixed() || m == goal.Colours) && held(func(l fauna.Look) bool { return l.Colour == c })
	})
}
