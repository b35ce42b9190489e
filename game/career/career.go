// Package career is the game's use of package progression: the verbs that it reports, the
// names that it relies on, and the upkeep that keeps a long game's record small.
package career

import (
	"fmt"
	"slices"
	"strings"

	"zooroute/game/fauna"
	"zooroute/progression"
)

// The names that the game looks for in the data. Only the player's track must exist.
const (
	PlayerTrack = "player"
	AnimalTrack = "animal"
	DailyStreak = "daily"
)

// Player is the member of every activity.
const Player = "player"

// Rules are the figures that turn play into quantities.
type Rules struct {
	TicketCoins   int64 `json:"ticket_coins"`    // for each unit of tickets.sold
	MaxStreakDays int   `json:"max_streak_days"` // the largest quantity of streak.kept
}

// Deed is an activity before it has an id and a time.
type Deed struct {
	Verb     Verb
	Animal   fauna.AnimalID // its object, if any
	Quantity int64
	Facts    Facts
}

// Facts are the context of a deed.
type Facts = map[string]any

// AnimalFacts describes an animal to the tracks' rules.
func AnimalFacts(species fauna.Species, coat fauna.Coat) Facts {
	return Facts{
		"species": string(species.ID), "habitat": string(species.Habitat), "family": string(species.Family),
		"rarity": int(species.Rarity), "coat": int(coat),
	}
}

const animalPrefix = "animal:"

// Subject is an animal's name on the tracks.
func Subject(id fauna.AnimalID) string { return fmt.Sprint(animalPrefix, id) }

// Forget drops the settled record of every animal but those given.
func Forget(p *progression.Progression, kept []fauna.Animal) {
	present := make(map[string]bool, len(kept))
	for _, a := range kept {
		present[Subject(a.ID)] = true
	}
	gone := func(subject string) bool { return strings.HasPrefix(subject, animalPrefix) && !present[subject] }
	state := p.Export()
	state.Totals = slices.DeleteFunc(state.Totals, func(t progression.SavedTotal) bool { return gone(t.Subject) })
	state.Caps = slices.DeleteFunc(state.Caps, func(c progression.SavedCap) bool { return gone(c.Subject) })
	state.Milestones = slices.DeleteFunc(state.Milestones, func(m progression.ReachedMilestone) bool {
		return gone(m.Subject)
	})
	_ = p.Restore(state) // an export stays valid with less in it
}
