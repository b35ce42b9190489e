package driving_test

import (
	"errors"
	"testing"

	"zooroute/game/fauna"
	"zooroute/game/fleet"
	"zooroute/game/internal/audit"
	"zooroute/game/internal/driving"
	"zooroute/game/internal/envtest"
	"zooroute/game/internal/route"
	"zooroute/world"
)

func driver(t *testing.T, rows ...string) driving.Driver {
	return driving.Driver{Env: envtest.New(t, rows...), Rules: &driving.Rules{Speed: 2000, ReviewBudget: 100}}
}

func TestAPlanHasEveryRouteOfATrip(t *testing.T) {
	d := driver(t, "XHD.$.f??")
	trip := driving.Trip{Start: world.Point{X: 3}, Target: world.Point{X: 8}, Finish: d.Gate(), Scouting: true}
	search := &driving.Search{Finder: d.Finder}
	plan, err := driving.Plan{}, world.ErrUnfinished
	for errors.Is(err, world.ErrUnfinished) {
		plan, err = d.Plan(trip, search, new(route.Budget(1)))
	}
	envtest.Equal(t, "way", [2]world.Point{plan.Way[0], route.End(plan.Way)}, [2]world.Point{d.Depot(), {X: 6}})
	costs := []world.Cost{plan.Out.Cost, plan.Back.Cost, plan.Unseen}
	envtest.Equal(t, "out, back, fog", costs, []world.Cost{3400, 5000, 3000})
	load := []fauna.Animal{envtest.Adult(1, "lion"), envtest.Adult(2, "frog")}
	envtest.Equal(t, "tolls", d.Tolls(load, plan.Back.Path...), 3+1)
	envtest.Equal(t, "ticks", d.Time(plan.Out.Cost), 34)
}

func TestALegBeyondTheBudgetTakesTheKnownPath(t *testing.T) {
	known := []world.Point{{}, {Y: 1}, {X: 1, Y: 1}, {X: 2, Y: 1}, {X: 2}}
	for budget, cells := range map[int]int{100: 2, 1: 4} {
		d, truck := driver(t, "H..", "..."), fleet.Parked(world.Point{})
		d.Rules.ReviewBudget = budget
		d.DriveOut(&truck, known)
		envtest.Equal(t, "cells ahead", len(truck.Ahead), cells)
		envtest.Equal(t, "fault", envtest.Fault(d.Env, func(f audit.Field) { driving.Validate(f, truck) }), "")
	}
}

func TestOnlyRivalsDriveThroughTheFog(t *testing.T) {
	d := driver(t, "H?Z", "...")
	for zoo, cells := range []int{4, 2} {
		truck := fleet.Parked(world.Point{})
		d.Zoo = world.SiteIndex(zoo)
		d.DriveHome(&truck, world.Point{X: 2})
		envtest.Equal(t, "cells ahead", len(truck.Ahead), cells)
	}
}

func TestAnExtendedWayKeepsItsWaypoint(t *testing.T) {
	way, onward := []world.Point{{}, {X: 1}, {X: 2}}, []world.Point{{X: 2}, {X: 1}, {X: 1, Y: 1}}
	d := driver(t, "H..", "...")
	envtest.Equal(t, "cells with none", len(d.Extended(way, onward)), 3)
	envtest.Equal(t, "cells by the far end", len(d.By(fleet.By(way[2])).Extended(way, onward)), 5)
}
