//go:build linux

package main

import (
	"container/heap"
	"fmt"
	"slices"
	"time"

	"zooroute/assets"
	"zooroute/assets/content"
	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/fleet"
	"zooroute/world"
)

// benchRoutes drives the same trips with both searches, over the roads and storms of a game in progress.
func benchRoutes() error {
	rules, err := content.Load(assets.Data())
	if err != nil {
		return err
	}
	for _, setup := range [...]game.Setup{
		{Size: world.DefaultSize}, {Size: world.MaxSize},
		{Size: world.DefaultSize, Land: world.Rivers}, {Size: world.MaxSize, Land: world.Rivers},
		{Size: world.DefaultSize, Land: world.Archipelago}, {Size: world.DefaultSize, Land: world.Highlands},
	} {
		setup.Seed = 1
		g, err := game.New(rules, setup)
		if err != nil {
			return err
		}
		size, place := setup.Size, fmt.Sprintf("%d²", setup.Size)
		if setup.Land != world.Classic {
			place += fmt.Sprintf(" of %s, with works", setup.Land)
			buildWorks(g.World())
		}
		for range 600 * calendar.Second {
			g.Step()
		}
		for _, kind := range [...]struct {
			name         string
			cells, trips int
		}{{"short", 16, 200}, {"long", size / 2, 16}} {
			ours, textbook, err := raceRoutes(g.World(), kind.cells, kind.trips)
			if err != nil {
				return err
			}
			report(fmt.Sprintf("A %s route on %s / textbook A*", kind.name, place), ours, textbook, 1./5)
		}
	}
	return nil
}

// buildWorks opens bridges, tunnels and ferries here and there.
func buildWorks(w *world.World) {
	rand := world.NewRand(1, 1)
	for try := range 2 * w.Size() {
		p := world.Point{X: rand.Intn(w.Size()), Y: rand.Intn(w.Size())}
		if span, err := w.SpanAt(world.Bridge+world.Crossing(try%3), p, world.Anywhere); err == nil {
			_ = w.Open(span) // SpanAt has checked it
		}
	}
}

// benchLands makes the same seeds of each land in turn, so that a busy machine slows them alike.
func benchLands() error {
	const seeds = 100
	rules, err := content.Load(assets.Data())
	if err != nil {
		return err
	}
	var spent [world.LandCount]time.Duration
	for seed := range int64(seeds) {
		for _, land := range world.Lands() {
			start := time.Now()
			if _, err := world.GenerateLand(land, seed, world.DefaultSize, rules.World, nil); err != nil {
				return err
			}
			spent[land] += time.Since(start) / seeds
		}
	}
	for _, land := range world.Lands()[1:] {
		report(fmt.Sprintf("Making a world of %s / a classic one", land), spent[land], spent[world.Classic], 2)
	}
	return nil
}

// raceRoutes gives the mean time of a trip whose ends are some cells apart.
func raceRoutes(w *world.World, cells, trips int) (ours, textbook time.Duration, err error) {
	router, rand := world.NewRouter(w), world.NewRand(1, 0)
	for done := 0; done < trips; {
		from, across := world.Point{X: rand.Intn(w.Size()), Y: rand.Intn(w.Size())}, rand.Intn(cells)
		to := from.Add(world.Point{X: across, Y: cells - across})
		// The first search also has the system map the scratch memory, which happens once in a game.
		if _, err := router.Find(from, to, world.Anywhere); err != nil { // the sea, or an islet
			continue
		}
		textbookAStar(w, from, to)
		start := time.Now()
		route, _ := router.Find(from, to, world.Anywhere)
		found := time.Now()
		if other := textbookAStar(w, from, to); other.Cost != route.Cost {
			return 0, 0, fmt.Errorf("%v to %v costs %d, and %d by the textbook", from, to, route.Cost, other.Cost)
		}
		ours, textbook, done = ours+found.Sub(start), textbook+time.Since(found), done+1
	}
	return ours / time.Duration(trips), textbook / time.Duration(trips), nil
}

type visit struct {
	at       world.Point
	priority world.Cost
}

type visits []visit

func (h visits) Len() int           { return len(h) }
func (h visits) Less(i, j int) bool { return h[i].priority < h[j].priority }
func (h visits) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *visits) Push(v any)        { *h = append(*h, v.(visit)) }
func (h *visits) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

// textbookAStar is the baseline: container/heap and maps.
func textbookAStar(w *world.World, from, to world.Point) world.Route {
	const cheapestStep = 727 // a paved plain
	costs := map[world.Point]world.Cost{from: 0}
	parents := map[world.Point]world.Point{}
	closed := map[world.Point]bool{}
	for open := (&visits{{at: from}}); open.Len() > 0; {
		here := heap.Pop(open).(visit).at
		if here == to {
			path := []world.Point{to}
			for p := to; p != from; p = parents[p] {
				path = append(path, parents[p])
			}
			slices.Reverse(path)
			return world.Route{Cost: costs[to], Path: path}
		}
		if closed[here] {
			continue
		}
		closed[here] = true
		soFar := costs[here]
		for _, step := range fleet.Steps() {
			p := here.Add(step)
			cost, ok := w.TravelCost(p)
			if !ok {
				continue
			}
			if known, seen := costs[p]; !seen || soFar+cost < known {
				costs[p], parents[p] = soFar+cost, here
				heap.Push(open, visit{p, soFar + cost + cheapestStep*world.Cost(p.Distance(to))})
			}
		}
	}
	return world.Route{}
}
