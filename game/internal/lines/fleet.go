package lines

import (
	"slices"

	"zooroute/game/calendar"
	"zooroute/game/internal/audit"
	"zooroute/game/internal/driving"
	"zooroute/game/internal/route"
	"zooroute/game/line"
	"zooroute/world"
)

// MaxStopSeconds is the longest that a vehicle may stand at a stop.
const MaxStopSeconds = 600

// Fleet is the lines that have been bought, in the order of their ids.
type Fleet []line.Line

// Clone returns a copy that shares only what is never edited.
func (lines Fleet) Clone() Fleet {
	lines = slices.Clone(lines)
	for i := range lines {
		lines[i] = lines[i].Clone()
	}
	return lines
}

// Validate is the part of a zoo's lines in the audit of a snapshot.
func (lines Fleet) Validate(f audit.Field, zoo world.SiteIndex) {
	f.Require(len(lines) <= line.MaxLines, "", "there are more than %d", line.MaxLines)
	for i, l := range lines {
		f := f.Index(i)
		f.Require(l.ID == line.ID(i+1), "id", "it is not line %d", i+1)
		driving.Validate(f, l.Drive)
		f.Require(len(l.Round.Stops) <= line.MaxStops, "round.stops", "there are more than %d", line.MaxStops)
		f.Require(len(l.Calls) == len(l.Round.Stops), "calls", "there is not one for each stop")
		f.Require(len(l.Ways) == l.Round.Legs(), "ways", "there is not one for each leg")
		audit.Between(f, "leg", l.Leg, 0, len(l.Round.Stops))
		audit.Between(f, "cost", l.Cost, 0, audit.MaxAmount)
		audit.Between(f, "ready", l.Ready, 0, f.Now+MaxStopSeconds*calendar.Second)
		if f.Err() == nil {
			validateRound(f, l, f.World.Sites()[zoo].Gate)
		}
	}
}

func validateRound(f audit.Field, l line.Line, home world.Point) {
	for i, stop := range l.Round.Stops {
		once := l.Round.Index(stop.Cell) == i && stop.Cell != home
		f.Key("round.stops").Index(i).Require(once, "cell", "the round already passes %v", stop.Cell)
	}
	for leg, way := range l.Ways {
		from, to := l.Round.Ends(leg, home)
		via := l.Round.Via(leg)
		joins := len(way) > 0 && way[0] == from && route.End(way) == to && (!via.Set || via.Index(way) >= 0)
		f := f.Key("ways").Index(leg)
		f.Require(joins && unbroken(f.World, way), "", "it does not lead from %v to %v", from, to)
	}
	_, to := l.Round.Ends(l.Leg, home)
	f.Require(l.Arrived() || route.End(l.Ahead) == to, "ahead", "the route does not end at %v", to)
	f.Require(l.Arrived() || !l.Cut, "cut", "the vehicle is on its way")
}

// unbroken lets a way cross cells that have closed since: that is what cuts a line.
func unbroken(w *world.World, way []world.Point) bool {
	for i, p := range way {
		if !w.Contains(p) || i > 0 && p.Distance(way[i-1]) != 1 {
			return false
		}
	}
	return true
}
