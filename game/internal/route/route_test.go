package route_test

import (
	"testing"

	"zooroute/game/internal/envtest"
	"zooroute/game/internal/route"
	"zooroute/world"
)

func row(xs ...int) (path []world.Point) {
	for _, x := range xs {
		path = append(path, world.Point{X: x})
	}
	return path
}

func TestJoinedPathsDoNotDoubleBack(t *testing.T) {
	envtest.Equal(t, "on the way home", route.Joined(row(2, 1, 0), row(0, 1, 2, 3)), row(2, 3))
	envtest.Equal(t, "onward", route.Joined(row(0, 1), row(1, 2)), row(0, 1, 2))
}

func TestASearchOutOfBudgetGoesOnWhereItStopped(t *testing.T) {
	finder, end := envtest.New(t, "......").Finder, world.Point{X: 5}
	_, err := finder.Find(world.Query{To: end}, new(route.Budget(4)))
	envtest.Equal(t, "at first", err, world.ErrUnfinished)
	found, _ := finder.To(end, new(route.Budget(2)))
	envtest.Equal(t, "path", found.Path, row(0, 1, 2, 3, 4, 5))
	envtest.Equal(t, "cells", finder.Examined(), 6)
}

func TestAScoutStopsAtTheFogAndGoesRoundWhatItSees(t *testing.T) {
	for want, rows := range map[world.Point][]string{
		{X: 2}:       {"...??"},
		{X: 1, Y: 1}: {"..~??", "~.???"},
		{X: 4}:       {"....."},
	} {
		finder := envtest.New(t, rows...).Finder
		finder.BeginScouting(world.Point{}, world.Point{X: 4})
		way, _ := finder.Scouted(route.Whole())
		envtest.Equal(t, rows[0], route.End(way), want)
	}
	finder := envtest.New(t, "..~??").Finder
	finder.BeginScouting(world.Point{}, world.Point{X: 4})
	_, err := finder.Scouted(route.Whole())
	envtest.Equal(t, "across the sea", err, world.ErrNoRoute)
}
