// Package goalchain takes the player through the goals and their chapters, in order.
package goalchain

import (
	"slices"

	"zooroute/game/arc"
	"zooroute/game/event"
	"zooroute/game/goal"
	"zooroute/game/internal/audit"
	"zooroute/game/internal/env"
)

// Reached lists the goals behind the player.
type Reached []goal.ID

// Clone returns a copy that shares no memory.
func (r Reached) Clone() Reached { return slices.Clone(r) }

// Validate finds no fault: a goal that the data has dropped is kept, in case it returns.
func (Reached) Validate(audit.Field) {}

// Chain is the player's way through the goals.
type Chain struct {
	*env.Env
	Goals    *[]goal.Goal
	Chapters *[]arc.Chapter
	Reached  *Reached
	Bookmark *Bookmark

	Measure func(goal.Measure) int64
	// Exhausted reports whether this map or this data has nothing more to give towards a goal,
	// which is then skipped.
	Exhausted func(goal.Goal) bool
	// Away, if set, reports whether a chapter is with a pack that is not in use.
	Away func(arc.ChapterID) bool
}

// Offered lists the first goals that are still to be reached, as many as the chapter allows. A level is a
// gate: what follows may need it, and waits. So does a goal that counts the same as one on offer.
func (c *Chain) Offered() (goals []goal.Goal) {
	chapter, _ := c.chapter(c.Bookmark.Latest)
	for next := range c.open {
		if slices.ContainsFunc(goals, func(g goal.Goal) bool { return g.Measure == next.Measure }) {
			continue
		}
		if goals = append(goals, next); len(goals) >= chapter.AtOnce || next.Measure == goal.Level {
			break
		}
	}
	return goals
}

// Advance passes every goal on offer that is met, and opens the chapters that the next ones belong to.
func (c *Chain) Advance() {
	shown := c.Offered()
	for offered := shown; ; offered = c.Offered() {
		if c.turnPage(offered) {
			continue
		}
		i := slices.IndexFunc(offered, c.met)
		if i < 0 {
			return
		}
		c.Emit(event.GoalReached{Goal: offered[i].ID, Skipped: !slices.Contains(shown, offered[i])})
		*c.Reached = append(*c.Reached, offered[i].ID)
	}
}

// Reopen follows a fall in a count. The goals that it no longer meets are to be reached again.
func (c *Chain) Reopen(fallen goal.Measure) {
	for _, past := range *c.Goals {
		if past.Measure == fallen && !c.met(past) {
			*c.Reached = slices.DeleteFunc(*c.Reached, func(id goal.ID) bool { return id == past.ID })
		}
	}
}

func (c *Chain) met(g goal.Goal) bool { return c.Measure(g.Measure) >= g.Target }

func (c *Chain) index(id goal.ID) int {
	return slices.IndexFunc(*c.Goals, func(g goal.Goal) bool { return g.ID == id })
}

func (c *Chain) open(yield func(goal.Goal) bool) {
	reached := make(map[goal.ID]bool, len(*c.Reached))
	for _, id := range *c.Reached {
		reached[id] = true
	}
	entry, _ := c.chapter(c.Bookmark.Entry)
	first := c.index(entry.From)
	for i, next := range *c.Goals {
		if i < first && !next.Lesson || reached[next.ID] || c.Exhausted(next) && !c.met(next) {
			continue
		}
		if !yield(next) {
			return
		}
	}
}
