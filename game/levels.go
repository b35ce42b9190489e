package game

import (
	"zooroute/game/arc"
	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/park"
	"zooroute/progression"
)

// Feature is something that a level unlocks.
type Feature string

// The features.
const (
	FeatureNursery       Feature = "nursery"
	FeatureSecondTruck   Feature = "second_truck"
	FeatureShops         Feature = "shops"
	FeaturePaving        Feature = "paving"
	FeatureThirdTruck    Feature = "third_truck"
	FeatureFourthTruck   Feature = "fourth_truck" // and any more
	FeatureResearch      Feature = "research"
	FeatureSecondNursery Feature = "second_nursery"
	FeatureThirdNursery  Feature = "third_nursery"
	FeatureFourthNursery Feature = "fourth_nursery" // and any more
	FeatureReset         Feature = "reset"
)

// Features lists every feature.
func Features() []Feature {
	return []Feature{
		FeatureNursery, FeatureSecondTruck, FeatureShops, FeaturePaving, FeatureThirdTruck,
		FeatureResearch, FeatureSecondNursery, FeatureThirdNursery, FeatureReset,
		FeatureFourthTruck, FeatureFourthNursery,
	}
}

// Level is the player's level. The experience of an open order fills the bar but never
// tips it over, since cancelling could take it back.
func (g *Game) Level() progression.Level { return g.career.Level() }

// Unlocked reports whether the player's level has opened a feature.
func (g *Game) Unlocked(f Feature) bool { return g.state.Level >= g.rules.Unlocks[f] }

// checkUnlocked refuses a feature that the player's level has not opened. Rivals have no level.
func (g *Game) checkUnlocked(z *Zoo, f Feature) error {
	if z.IsPlayer() && !g.Unlocked(f) {
		return Refusal{LevelTooLow, int64(g.rules.Unlocks[f])}
	}
	return nil
}

// announceFeatures tells of the features that a rise in level has opened.
func (g *Game) announceFeatures(from, to int) {
	for _, feature := range Features() {
		if level := g.rules.Unlocks[feature]; from < level && level <= to {
			g.env.Emit(event.FeatureUnlocked{Feature: string(feature)})
		}
	}
}

// LevelGifts lists what the data opens at a level, the most notable first.
func (r *Rules) LevelGifts(level int) (gifts []arc.Gift) {
	for _, f := range Features() {
		if r.Unlocks[f] == level {
			gifts = append(gifts, arc.Gift{Kind: arc.Feature, Name: string(f)})
		}
	}
	if r.Works.Level == level {
		gifts = append(gifts, arc.Gift{Kind: arc.Works})
	}
	for i, vehicle := range r.Lines.Vehicles {
		if vehicle.Level == level {
			gifts = append(gifts, arc.Gift{Kind: arc.Line, Number: i + 1})
		}
	}
	for _, m := range r.titles() {
		if m.Level == level {
			gifts = append(gifts, arc.Gift{Kind: arc.Title, Name: m.Name})
		}
	}
	for _, kind := range r.Pieces {
		sold := kind.From == park.Origin{} && kind.Class != park.Prize && kind.Class != park.Service
		if sold && kind.Level == level {
			gifts = append(gifts, arc.Gift{Kind: arc.Piece, Name: string(kind.ID)})
		}
	}
	return gifts
}

// Title is the highest milestone of the level bar that a level has passed, or empty.
func (r *Rules) Title(level int) (milestone string) {
	for _, m := range r.titles() {
		if 0 < m.Level && m.Level <= level {
			milestone = m.Name
		}
	}
	return milestone
}

func (r *Rules) titles() []progression.Milestone {
	track, _ := r.Tracks.Track(career.PlayerTrack) // no game starts without it
	return track.Milestones
}
