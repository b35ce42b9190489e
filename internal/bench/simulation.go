//go:build linux

package main

import (
	"fmt"
	"runtime"
	"slices"
	"time"

	"zooroute/assets"
	"zooroute/assets/content"
	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/fleet"
	"zooroute/world"
)

// traffic is a revealed 1,024² game whose player keeps a fleet on the road.
type traffic struct {
	*game.Game
	rand         world.Rand
	ticks        samples
	saved        game.Snapshot
	slowestOrder time.Duration
}

func newTraffic(rules *game.Rules, trucks int) (*traffic, error) {
	g, err := game.New(rules, game.Setup{Seed: 1, Size: world.MaxSize})
	if err != nil {
		return nil, err
	}
	g.RevealAll()
	snapshot := g.Snapshot()
	zoo := snapshot.State.Zoos[0]
	for len(zoo.Trucks) < trucks {
		truck := *zoo.Trucks[0]
		truck.ID = fleet.TruckID(len(zoo.Trucks) + 1)
		zoo.Trucks = append(zoo.Trucks, &truck)
	}
	g, err = game.Restore(rules, snapshot)
	return &traffic{Game: g, rand: world.NewRand(1, 0)}, err
}

// run times each tick, with the copy that an autosave takes on the game's thread. The total
// also counts the orders that keep the fleet busy.
func (t *traffic) run(ticks calendar.Tick) (total time.Duration) {
	const reach, autosave = 150, 30 * calendar.Second
	home := t.Site(world.Home).Gate
	for range ticks {
		start := time.Now()
		if slices.ContainsFunc(t.Player().Trucks, func(truck *game.Truck) bool { return truck.Phase == game.Parked }) {
			// The sea is refused, and the next tick draws again.
			away := world.Point{X: t.rand.Intn(2*reach) - reach, Y: t.rand.Intn(2*reach) - reach}
			_ = t.Do(game.SendTruck{To: home.Add(away)})
		}
		ordered := time.Now()
		t.Step()
		t.DrainEvents(func(event.Stamped) {})
		if t.Now()%autosave == 0 {
			t.saved = t.SnapshotOver(t.saved)
		}
		t.ticks, t.slowestOrder = append(t.ticks, time.Since(ordered)), max(t.slowestOrder, ordered.Sub(start))
		total += time.Since(start)
	}
	return total
}

func benchSimulation() error {
	rules, err := content.Load(assets.Data())
	if err != nil {
		return err
	}
	few, err := newTraffic(rules, 100)
	if err != nil {
		return err
	}
	many, err := newTraffic(rules, 1000)
	if err != nil {
		return err
	}
	const warmUp, round, rounds = 90 * calendar.Second, 10 * calendar.Second, 12
	few.run(warmUp)
	many.run(warmUp)
	many.ticks = nil
	var small, large time.Duration
	for range rounds {
		small, large = small+few.run(round), large+many.run(round)
	}
	report("Simulation on 1,024², 1,000 trucks / 100 trucks", large, small, 12)
	report("Simulation with 1,000 trucks / real time", large, (round * rounds).Duration(), 1./20)
	report("Worst tick there, storms and autosave included / a frame", slices.Max(many.ticks), time.Second/60, .5)
	fmt.Printf("The slowest order there, a trip of up to 300 cells, took %v.\n",
		many.slowestOrder.Round(time.Millisecond))
	return nil
}

func benchLongGame() error {
	rules, err := content.Load(assets.Data())
	if err != nil {
		return err
	}
	g, err := autoplay.Play(rules, 1, 2*60)
	if err != nil {
		return err
	}
	early := liveHeap()
	autoplay.Balanced.Run(g, 18*60, nil)
	late := liveHeap()
	runtime.KeepAlive(g)
	after20, after2 := fmt.Sprint(late>>10, " KB"), fmt.Sprint(early>>10, " KB")
	reportRatio("Live heap after 20 hours / after 2", after20, after2, float64(late)/float64(early), 1.2)
	return nil
}

func liveHeap() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the first may only have run finalisers
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}
