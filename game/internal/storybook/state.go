package storybook

import (
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/internal/audit"
	"zooroute/game/town"
	"zooroute/world"
)

// Record is what the player has done for the towns. A reset leaves it alone.
type Record struct {
	Tales []Tale        `json:"tales"` // a town tells its own in this order
	Gifts []town.GiftID `json:"gifts"` // taken
}

// Tale is one story, as one town tells it.
type Tale struct {
	Town    world.SiteIndex `json:"town"`
	Story   town.StoryID    `json:"story"`
	Chapter int             `json:"chapter,omitempty"` // from 0
	Phase   town.Phase      `json:"phase"`
	// Progress is the hours that a coach has called, or the sum of each hour's crates a day.
	Progress int          `json:"progress,omitempty"`
	Guests   []town.Guest `json:"guests,omitempty"`
	// Shortcut is what the last look at the way found, and Looked is Book.landChanges as it was then.
	Shortcut world.Span `json:"shortcut,omitzero"`
	Looked   int        `json:"looked,omitempty"`
}

// done counts the chapters whose need has been met.
func (t *Tale) done() int {
	if t.Phase == town.Thanking || t.Phase == town.Ended {
		return t.Chapter + 1
	}
	return t.Chapter
}

// Clone returns a copy that shares no memory.
func (r Record) Clone() Record {
	r.Tales, r.Gifts = slices.Clone(r.Tales), slices.Clone(r.Gifts)
	for i := range r.Tales {
		r.Tales[i].Guests = slices.Clone(r.Tales[i].Guests)
	}
	return r
}

// Validate is its part in the audit of a snapshot.
func (r Record) Validate(f audit.Field) {
	audit.Between(f, "tales", len(r.Tales), 0, audit.MaxCount+len(f.World.Sites()))
	for i, tale := range r.Tales {
		tale.validate(f.Key("tales").Index(i))
	}
	audit.Between(f, "gifts", len(r.Gifts), 0, 2*town.Chapters*audit.MaxCount)
}

func (t Tale) validate(f audit.Field) {
	const last = town.Chapters - 1
	f.Site("town", t.Town, world.City)
	f.Require(t.Story != "", "story", "it is missing")
	audit.Between(f, "chapter", t.Chapter, 0, last)
	audit.Among(f, "phase", t.Phase, town.Waiting, town.Asking, town.Thanking, town.Ended)
	f.Require(t.Phase != town.Ended || t.Chapter == last, "phase", "the story has chapters left")
	audit.Between(f, "progress", t.Progress, 0, hoursInDay*MaxAmount)
	f.Require(f.World.Contains(t.Shortcut.From) && f.World.Contains(t.Shortcut.To), "shortcut", "it is off the map")
	audit.Between(f, "guests", len(t.Guests), 0, town.Chapters)
	for i, guest := range t.Guests {
		f := f.Key("guests").Index(i)
		f.Require(guest.Story == t.Story, "story", "it is not %.40q", t.Story)
		audit.Between(f, "chapter", guest.Chapter, 0, t.done()-1)
		f.Key("animal").Animal(guest.Animal, fauna.OnShow)
	}
}
