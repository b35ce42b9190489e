// Package storybook deals the mayors' stories to the towns, and follows each through its chapters.
package storybook

import (
	"slices"

	"zooroute/game/boost"
	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/internal/discovery"
	"zooroute/game/internal/env"
	"zooroute/game/park"
	"zooroute/game/town"
	"zooroute/world"
)

// MaxAmount is the most crates or days that a chapter may ask for.
const MaxAmount = 1000

const hoursInDay = 24

// Book tells the stories to the player alone.
type Book struct {
	*env.Env
	Rules  *town.Rules
	Record *Record
	Towns  []town.Town
	Found  *discovery.Found
	Level  *int

	Report  func(career.Deed) int64
	Crates  func(stop world.Point, good park.Good) int // that lines bring each day
	Calls   func(stop world.Point) bool                // a line does
	Pavings func() int                                 // ever bought

	perks map[boost.Kind]int // summed from the gifts taken, since trucks ask at every tick
}

// Tidy catches up with a new game, an older save or edited data.
func (b *Book) Tidy() {
	b.deal()
	b.sumPerks()
	for _, t := range b.Towns {
		if tale := b.tale(t.Site); tale != nil && tale.Phase == town.Thanking && len(b.choices(tale)) == 0 {
			b.turnPage(tale)
		}
	}
}

// Hour counts what lines have brought. It opens one chapter at most, and looks at one way at most.
func (b *Book) Hour() {
	var opened, looked bool
	for _, t := range b.Towns {
		if !(*b.Found)[t.Site] {
			continue
		}
		tale := b.tale(t.Site)
		switch {
		case tale == nil:
		case tale.Phase == town.Waiting && !opened:
			opened = b.open(tale)
		case tale.Phase != town.Asking:
		case b.need(tale).Kind != town.WayNeed:
			b.count(tale)
		case !looked && tale.Looked != b.landChanges():
			looked = true
			b.lookAtWay(tale)
		}
	}
}

// tale is the one that a town is telling, or else the last that it told. It is nil if the data has none.
func (b *Book) tale(site world.SiteIndex) (tale *Tale) {
	for i := range b.Record.Tales {
		t := &b.Record.Tales[i]
		if t.Town != site || tale != nil && tale.Phase != town.Ended {
			continue
		}
		if _, known := b.Rules.Story(t.Story); known {
			tale = t
		}
	}
	return tale
}

func (b *Book) chapter(tale *Tale) town.Chapter {
	story, _ := b.Rules.Story(tale.Story)
	return story.Chapters[tale.Chapter]
}

func (b *Book) need(tale *Tale) town.Need {
	t, _ := town.Find(b.Towns, tale.Town)
	return b.chapter(tale).Need.In(t)
}

// Asked is what a site's mayor is waiting for, if anything.
func (b *Book) Asked(site world.SiteIndex) (town.Need, bool) {
	if tale := b.tale(site); tale != nil && tale.Phase == town.Asking {
		return b.need(tale), true
	}
	return town.Need{}, false
}

func (b *Book) page(tale *Tale) event.Page {
	cell := event.Cell(b.Site(tale.Town).Gate)
	return event.Page{Cell: cell, Town: tale.Town, Story: tale.Story, Chapter: tale.Chapter + 1}
}

func (b *Book) level(tale *Tale) int {
	return b.Rules.Levels[min(b.Site(tale.Town).Ring, len(b.Rules.Levels)-1)][tale.Chapter]
}

func (b *Book) open(tale *Tale) bool {
	if *b.Level < b.level(tale) {
		return false
	}
	tale.Phase = town.Asking
	b.Announce(event.ChapterBegan{Page: b.page(tale)})
	if b.need(tale).Kind == town.WayNeed {
		b.lookAtWay(tale)
	}
	return true
}

// pace is what lines add to a tale's progress each hour.
func (b *Book) pace(tale *Tale) int {
	switch need, gate := b.need(tale), b.Site(tale.Town).Gate; {
	case need.Kind == town.GoodsNeed:
		return b.Crates(gate, need.Good)
	case need.Kind == town.CoachNeed && b.Calls(gate):
		return 1
	}
	return 0
}

func (b *Book) count(tale *Tale) {
	if pace := b.pace(tale); pace > 0 {
		tale.Progress += pace
		if tale.Progress >= hoursInDay*b.need(tale).Amount {
			b.meet(tale)
		}
		b.Revise()
	}
}

// Welcome gives a town the animal that it asked for. It is false if the town no longer wants it.
func (b *Book) Welcome(site world.SiteIndex, a fauna.Animal) bool {
	if need, _ := b.Asked(site); !need.Accepts(b.Bestiary, a) {
		return false
	}
	tale := b.tale(site)
	tale.Guests = append(tale.Guests, town.Guest{Story: tale.Story, Chapter: tale.Chapter, Animal: a})
	b.Emit(event.AnimalPresented{Page: b.page(tale), Animal: a})
	b.meet(tale)
	return true
}

func (b *Book) meet(tale *Tale) {
	*tale = Tale{Town: tale.Town, Story: tale.Story, Chapter: tale.Chapter, Phase: town.Thanking, Guests: tale.Guests}
	b.Announce(event.TownGrew{Page: b.page(tale), Stage: b.Stage(tale.Town)})
	if tale.done() == town.Chapters {
		b.Announce(event.StoryEnded{Page: b.page(tale)})
	}
	b.Report(career.Deed{Verb: career.ChapterEnded})
	if len(b.choices(tale)) == 0 {
		b.turnPage(tale)
	}
}

func (b *Book) turnPage(tale *Tale) {
	if tale.done() == town.Chapters {
		tale.Phase = town.Ended
		return
	}
	tale.Chapter, tale.Phase = tale.Chapter+1, town.Waiting
}

// Stage is how far a town has grown.
func (b *Book) Stage(site world.SiteIndex) (stage int) {
	for i := range b.Record.Tales {
		if tale := &b.Record.Tales[i]; tale.Town == site {
			stage += tale.done()
		}
	}
	return min(stage, town.Chapters)
}

// Told reports whether a story has come to its end in some town.
func (b *Book) Told(story town.StoryID) bool {
	ended := func(t Tale) bool { return t.Story == story && t.done() == town.Chapters }
	return slices.ContainsFunc(b.Record.Tales, ended)
}

// Growth is the percent of people that a town has gained.
func (b *Book) Growth(site world.SiteIndex) int { return b.Stage(site) * b.Rules.GrowthPercent }

// Fond is the family that a site pays more for, if it is a town.
func (b *Book) Fond(site world.SiteIndex) fauna.Family {
	t, _ := town.Find(b.Towns, site)
	tastes := b.Rules.Tastes[t.Character]
	if len(tastes) == 0 {
		return ""
	}
	luck := world.NewRand(b.World.Seed(), tasteStream+uint64(site))
	return tastes[luck.Intn(len(tastes))]
}

// Mayor describes a town. Nothing in it is shared.
func (b *Book) Mayor(t town.Town) town.Mayor {
	t.Goods = slices.Clone(t.Goods)
	m := town.Mayor{Town: t, Fond: b.Fond(t.Site), Stage: b.Stage(t.Site), Offers: b.Offers(t.Site), Phase: town.Ended}
	for i := range b.Record.Tales {
		if tale := &b.Record.Tales[i]; tale.Town == t.Site {
			m.Guests = append(m.Guests, tale.Guests...)
			if tale.done() == town.Chapters {
				m.Monument = tale.Story
			}
		}
	}
	if tale := b.tale(t.Site); tale != nil {
		m.Story, m.Chapter, m.Phase, m.Need = tale.Story, tale.Chapter, tale.Phase, b.need(tale)
		m.Percent, m.Shortcut = min(100*tale.Progress/max(hoursInDay*m.Need.Amount, 1), 100), tale.Shortcut
		m.Served = m.Phase == town.Asking && b.pace(tale) > 0
		if *b.Level < b.level(tale) && (*b.Level >= b.Rules.Levels[0][0] || tale.Chapter > 0) {
			m.Level = b.level(tale)
		}
	}
	return m
}
