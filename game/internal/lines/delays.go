package lines

import (
	"cmp"
	"slices"

	"zooroute/game/calendar"
	"zooroute/game/ledger"
	"zooroute/game/line"
	"zooroute/world"
)

const plainCost world.Cost = 1000

// shownDelays is the most slow places that a quote lists, and the most booths.
const shownDelays = 3

// stretch is slow cells of one kind in a row.
type stretch struct {
	cells []world.Point
	lost  world.Cost
}

// delays finds where a round loses most time and pays most, and adds up its tolls.
func (s *Lines) delays(round line.Round, ways [][]world.Point) (delays []line.Delay, tolls ledger.Coins) {
	var slow []stretch
	var booths []line.Delay
	loads := 0
	for leg, way := range ways {
		slow = s.addStretches(slow, way[1:])
		for _, p := range way[1:] {
			if due := s.toll(p, loads); due > 0 {
				tolls, booths = tolls+due, addToll(booths, p, due)
			}
		}
		_, to := round.Ends(leg, s.Home())
		if _, isTown := s.townAt(to); isTown {
			loads++
		}
	}
	slow = s.byKind(slow)
	slices.SortStableFunc(booths, func(a, b line.Delay) int { return cmp.Compare(b.Toll, a.Toll) })
	for _, worst := range slow[:min(len(slow), shownDelays)] {
		if lost := s.Driver.Time(worst.lost); lost >= calendar.Second {
			delays = append(delays, line.Delay{Cell: worst.cells[len(worst.cells)/2], Time: lost})
		}
	}
	return append(delays, booths[:min(len(booths), shownDelays)]...), tolls
}

// byKind adds each stretch of land to the slowest of its kind, and puts the greatest losses first.
func (s *Lines) byKind(stretches []stretch) (kinds []stretch) {
	slowest := func(a, b stretch) int { return cmp.Compare(b.lost, a.lost) }
	for _, next := range slices.SortedStableFunc(slices.Values(stretches), slowest) {
		i := slices.IndexFunc(kinds, func(k stretch) bool { return s.alike(k.cells[0], next.cells[0]) })
		if i >= 0 && s.World.Crossing(next.cells[0]) == world.NoCrossing {
			kinds[i].lost += next.lost
		} else {
			kinds = append(kinds, next)
		}
	}
	return slices.SortedStableFunc(slices.Values(kinds), slowest)
}

func addToll(booths []line.Delay, p world.Point, due ledger.Coins) []line.Delay {
	i := slices.IndexFunc(booths, func(d line.Delay) bool { return d.Cell == p })
	if i < 0 {
		return append(booths, line.Delay{Cell: p, Toll: due})
	}
	booths[i].Toll += due
	return booths
}

// addStretches counts a stretch that two legs share as one.
func (s *Lines) addStretches(known []stretch, cells []world.Point) []stretch {
	for len(cells) > 0 {
		next := stretch{}
		for _, p := range cells {
			if !s.alike(p, cells[0]) {
				break
			}
			cost, _ := s.World.FairCost(p)
			next.cells, next.lost = append(next.cells, p), next.lost+max(0, cost-plainCost)
		}
		cells = cells[len(next.cells):]
		middle := next.cells[len(next.cells)/2]
		if i := slices.IndexFunc(known, func(k stretch) bool { return slices.Contains(k.cells, middle) }); i >= 0 {
			known[i].lost += next.lost
		} else if next.lost > 0 {
			known = append(known, next)
		}
	}
	return known
}

func (s *Lines) alike(p, q world.Point) bool {
	crossing := s.World.Crossing(p)
	return crossing == s.World.Crossing(q) && (crossing != world.NoCrossing || s.World.Biome(p) == s.World.Biome(q))
}
