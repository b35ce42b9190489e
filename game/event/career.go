package event

import (
	"zooroute/game/goal"
	"zooroute/sets"
)

// LevelReached is a rise on a track.
type LevelReached struct {
	Track string `json:"track"`
	Level int    `json:"level"`
}

// MilestoneReached is a named point of a track, passed for the first time.
type MilestoneReached struct {
	Track     string `json:"track"`
	Milestone string `json:"milestone"`
}

// TierReached is a step of a collection, with the rewards just granted.
type TierReached struct {
	Set     string        `json:"set"`
	Tier    string        `json:"tier"`
	Rewards []sets.Reward `json:"rewards"`
}

// SetCompleted is a collection with nothing missing, with the rewards just granted.
type SetCompleted struct {
	Set     string        `json:"set"`
	Rewards []sets.Reward `json:"rewards"`
}

// FeatureUnlocked follows the level that opens a feature.
type FeatureUnlocked struct {
	Feature string `json:"feature"`
}

// StreakKept is the first visit of a real day after the very first, with the streak that it makes.
type StreakKept struct {
	Days       int   `json:"days"`
	Experience int64 `json:"experience"`
}

// GoalReached is a link of the chain of goals.
type GoalReached struct {
	Goal    goal.ID `json:"goal"`
	Skipped bool    `json:"skipped,omitempty"` // it was met before it was set
}

func (FeatureUnlocked) Name() Name  { return "FEATURE_UNLOCKED" }
func (StreakKept) Name() Name       { return "STREAK_KEPT" }
func (GoalReached) Name() Name      { return "GOAL_REACHED" }
func (LevelReached) Name() Name     { return "LEVEL_REACHED" }
func (MilestoneReached) Name() Name { return "MILESTONE_REACHED" }
func (TierReached) Name() Name      { return "TIER_REACHED" }
func (SetCompleted) Name() Name     { return "SET_COMPLETED" }
