package event

import (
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

func (LevelReached) Name() Name     { return "LEVEL_REACHED" }
func (MilestoneReached) Name() Name { return "MILESTONE_REACHED" }
func (TierReached) Name() Name      { return "TIER_REACHED" }
func (SetCompleted) Name() Name     { return "SET_COMPLETED" }
