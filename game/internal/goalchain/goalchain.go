// Package goalchain takes the player through the goals, in order.
package goalchain

import (
	"slices"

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
	Goals   *[]goal.Goal
	Reached *Reached

	Measure func(goal.Measure) int64
	// Exhausted reports whether this map or this data has nothing more to give towards a goal,
	// which is then skipped.
	Exhausted func(goal.Goal) bool
}

// Next is the first goal that is still to be reached.
func (c *Chain) Next() (goal.Goal, bool) {
	for next := range c.open {
		return next, true
	}
	return goal.Goal{}, false
}

// Advance passes every goal that is met, up to the first that is not.
func (c *Chain) Advance() {
	before := len(*c.Reached)
	for next := range c.open {
		if !c.met(next) {
			return
		}
		c.Emit(event.GoalReached{Goal: next.ID, Skipped: len(*c.Reached) > before})
		*c.Reached = append(*c.Reached, next.ID)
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

// Overtaken reports whether a goal that comes later in the chain has been reached.
func (c *Chain) Overtaken(g goal.Goal) bool {
	later := (*c.Goals)[slices.Index(*c.Goals, g)+1:]
	return slices.ContainsFunc(later, func(l goal.Goal) bool { return slices.Contains(*c.Reached, l.ID) })
}

func (c *Chain) met(g goal.Goal) bool { return c.Measure(g.Measure) >= g.Target }

func (c *Chain) open(yield func(goal.Goal) bool) {
	reached := make(map[goal.ID]bool, len(*c.Reached))
	for _, id := range *c.Reached {
		reached[id] = true
	}
	for _, next := range *c.Goals {
		if reached[next.ID] || c.Exhausted(next) && !c.met(next) {
			continue
		}
		if !yield(next) {
			return
		}
	}
}
