package goalchain

import (
	"slices"

	"zooroute/game/arc"
	"zooroute/game/event"
	"zooroute/game/goal"
	"zooroute/game/internal/audit"
)

// prologue is how many goals come before the first card, which would hide the first truck on its way.
const prologue = 2

// Bookmark is the player's place among the chapters. It is empty during the prologue.
type Bookmark struct {
	Entry  arc.ChapterID `json:"entry"` // of the goals before it, only lessons are asked for
	Latest arc.ChapterID `json:"latest"`
}

// Clone returns a copy.
func (b Bookmark) Clone() Bookmark { return b }

// Validate finds no fault: if the data has dropped the chapter, the player enters again.
func (Bookmark) Validate(audit.Field) {}

// chapter finds one, and its place in the data or -1.
func (c *Chain) chapter(id arc.ChapterID) (arc.Chapter, int) {
	i := slices.IndexFunc(*c.Chapters, func(chapter arc.Chapter) bool { return chapter.ID == id })
	if i < 0 {
		return arc.Chapter{}, i
	}
	return (*c.Chapters)[i], i
}

// turnPage opens a chapter if one is due. A player with no bookmark enters at the last that their level fits,
// which for a new game is the first.
func (c *Chain) turnPage(offered []goal.Goal) bool {
	_, now := c.chapter(c.Bookmark.Latest)
	if len(*c.Reached) < prologue {
		return false
	}
	if now < 0 && c.Bookmark.Latest != "" && c.Away != nil && c.Away(c.Bookmark.Latest) {
		return false // entering afresh would skip goals for good
	}
	due := now
	for i, chapter := range *c.Chapters {
		first := c.index(chapter.From)
		fits := now < 0 && (i == 0 || c.Measure(goal.Level) >= int64(chapter.Level))
		begun := now >= 0 && len(offered) > 0 && c.index(offered[len(offered)-1].ID) >= first
		if first >= 0 && (fits || begun) {
			due = max(due, i)
		}
	}
	if due == now {
		return false
	}
	if c.Bookmark.Latest = (*c.Chapters)[due].ID; now < 0 && due > 0 {
		c.Bookmark.Entry = c.Bookmark.Latest
	}
	c.Emit(event.ArcChapterOpened{Chapter: c.Bookmark.Latest, Number: due + 1})
	return true
}

// Standings tells how far the player has come with each chapter.
func (c *Chain) Standings() (standings []arc.Standing) {
	_, latest := c.chapter(c.Bookmark.Latest)
	open := slices.Collect(c.open)
	for i, chapter := range *c.Chapters {
		s := arc.Standing{Chapter: chapter, Number: i + 1, Opened: i <= max(latest, 0)}
		first, end := max(0, c.index(chapter.From)), len(*c.Goals)
		if i+1 < len(*c.Chapters) {
			end = max(first, c.index((*c.Chapters)[i+1].From))
		}
		for _, g := range (*c.Goals)[first:end] {
			if slices.Contains(*c.Reached, g.ID) {
				s.Reached, s.Goals = s.Reached+1, s.Goals+1
			} else if slices.Contains(open, g) {
				s.Goals++
			}
		}
		standings = append(standings, s)
	}
	return standings
}
