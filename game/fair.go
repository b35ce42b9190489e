package game

import (
	"math"

	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fair"
	"zooroute/game/fauna"
	"zooroute/game/internal/audit"
	"zooroute/game/park"
	"zooroute/game/reserve"
	"zooroute/world"
)

// OpenFair holds the World Zoo Fair. It costs nothing, and play goes on.
type OpenFair struct{}

func (OpenFair) plan(g *Game, _ *Zoo) (func(), error) {
	return func() {
		record := &g.state.Fair
		record.Held = min(record.Held+1, audit.MaxCount)
		g.env.Announce(event.FairOpened{Floats: g.Floats(), Times: record.Held})
		if record.Held == 1 {
			g.career.Report(career.Deed{Verb: career.FairOpened})
		}
	}, g.checkFloats(g.floatsNeeded())
}

// Fair tells how each float stands.
func (g *Game) Fair() fair.View {
	v := fair.View{Earned: g.Floats(), Needed: g.floatsNeeded(), Held: g.state.Fair.Held}
	for _, float := range g.rules.Fair.Floats {
		award, earned := g.state.Fair.Award(float.ID)
		float.Target = g.floatTarget(float)
		feat := fair.Feat{Float: float, Progress: float.Target, Earned: earned, At: award.At}
		if !earned {
			feat.Progress = min(g.countFeat(float.Measure), float.Target)
		}
		if float.Target > 0 {
			v.Feats = append(v.Feats, feat)
		}
	}
	return v
}

// fairground is the cells on which the Fair stands.
func (g *Game) fairground() world.Rect { return fair.Ground(g.env.World) }

// Floats counts those earned. One that has left the data still counts.
func (g *Game) Floats() int { return len(g.state.Fair.Awards) }

// RingFloats is how many floats the next ring needs, beside its price.
func (g *Game) RingFloats() int {
	return g.rules.Fair.ForRing(g.env.World.OpenRings(), g.env.World.Rings())
}

func (g *Game) checkFloats(needed int) error {
	if missing := needed - g.Floats(); missing > 0 {
		return Refusal{TooFewFloats, int64(missing)}
	}
	return nil
}

func (g *Game) floatsNeeded() int {
	possible := 0
	for _, float := range g.rules.Fair.Floats {
		possible += min(g.floatTarget(float), 1)
	}
	return min(g.rules.Fair.Needed, possible)
}

// judgeFeats awards each float whose feat is done.
func (g *Game) judgeFeats() {
	record := &g.state.Fair
	record.Judged = true
	for _, float := range g.rules.Fair.Floats {
		if _, earned := record.Award(float.ID); earned {
			continue
		}
		if target := g.floatTarget(float); target > 0 && g.countFeat(float.Measure) >= target {
			record.Awards = append(record.Awards, fair.Award{Float: float.ID, At: g.Now()})
			g.env.Announce(event.FloatEarned{Float: float.ID, Floats: g.Floats(), Needed: g.floatsNeeded()})
			g.career.Report(career.Deed{Verb: career.FloatEarned})
		}
	}
}

// floatTarget is the float's target, lowered to all that a small map or a designer's data has.
func (g *Game) floatTarget(float fair.Float) int {
	most := math.MaxInt
	switch float.Measure {
	case fair.Coats:
		most = len(g.rules.Bestiary.Species) * len(g.rules.Bestiary.Palette.Looks())
	case fair.Species:
		most = len(g.rules.Bestiary.Species)
	case fair.Landmarks:
		most = len(g.env.World.Landmarks())
	case fair.Reserves:
		most = len(g.wilds.Guides)
	case fair.Stories:
		most = len(g.rules.Towns.Stories)
	}
	return min(float.Target, most)
}

func (g *Game) countFeat(m fair.Measure) (count int) {
	switch m {
	case fair.Hearts:
		return g.grounds.AllHearts()
	case fair.Stars:
		return int(g.Rating(g.Player()) / park.Star)
	case fair.Coats:
		return g.Coats()
	case fair.Species:
		return g.SpeciesHeld(fauna.CommonCoat)
	case fair.Landmarks:
		return len(g.state.Wilds.Found)
	case fair.Roadworks:
		return int(g.Tally(career.RoadPaved) + g.Tally(career.WorkFinished)*int64(g.rules.Fair.WorkWorth))
	case fair.Reserves:
		for _, found := range g.state.Wilds.Found {
			if found.Stage == reserve.FullGrown {
				count++
			}
		}
	case fair.Stories:
		for _, story := range g.rules.Towns.Stories {
			if g.stories.Told(story.ID) {
				count++
			}
		}
	}
	return count
}
