package miniature

import (
	"cmp"
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/park"
	"zooroute/ui/iso"
)

// Tenant is an animal on show, which strolls within reach of a point.
type Tenant struct {
	fauna.Animal
	At          iso.Ground
	Reach, Size float64
}

// perch is a place in a pen with room for an animal.
type perch struct {
	pen         park.PenID
	at          iso.Ground
	reach, size float64
}

// addPerches goes round the pens, so that each has one before any has two. Where pens are tiny, a few
// animals that can be recognised are better than one speck in each.
func (m *maker) addPerches() {
	const mostInPen, apart = 4, .85
	pens, size := m.park.Pens(), min(.72+m.cell, 1.05)
	inhabited := func(p park.Pen) int { return min(m.park.Taken(p.ID), 1) }
	slices.SortStableFunc(pens, func(a, b park.Pen) int { return inhabited(b) - inhabited(a) })
	spots, counts := make([][]iso.Ground, len(pens)), make([]int, len(pens))
	for i, pen := range pens {
		spots[i] = m.spotsIn(pen)
		area := float64(pen.Cells) * m.cell * m.cell
		counts[i] = min(max(int(area/(.5*size*size)), 1), mostInPen)
		if counts[i] > 1 { // a group stands round the middle, and not on it
			middle := m.middle(pen.Bounds).Moved(-.1*size, .14*size)
			slices.SortStableFunc(spots[i], nearerTo(middle))
		}
	}
	for round := range mostInPen {
		for i, pen := range pens {
			if round >= counts[i] {
				continue
			}
			for _, at := range spots[i][:min(len(spots[i]), 4<<(2*round))] { // the first stays near the middle
				neighbour := func(p perch) bool { return p.pen != pen.ID && p.at.Distance(at) < apart*size }
				room := claim{at: at, radius: .27 * size, height: 48 * size, animal: true}
				if !slices.ContainsFunc(m.perches, neighbour) && m.claim(room) {
					m.perches = append(m.perches, perch{pen.ID, at, .4 * m.cell, size})
					break
				}
			}
		}
	}
}

// spotsIn lists the corners where four cells of a pen meet, from the middle outwards.
func (m *maker) spotsIn(pen park.Pen) (spots []iso.Ground) {
	for _, c := range m.park.PenCells(pen.ID) {
		inside := true
		for d := range (park.Rect{Min: c.Sub(park.Cell{X: 1, Y: 1}), Max: c.Add(park.Cell{X: 1, Y: 1})}).Cells() {
			inside = inside && m.park.Tile(d).Pen == pen.ID
		}
		if inside {
			spots = append(spots, m.corner(c))
		}
	}
	if len(spots) == 0 {
		spots = append(spots, m.centre(pen.Middle))
	}
	slices.SortStableFunc(spots, nearerTo(m.middle(pen.Bounds)))
	return spots
}

func nearerTo(at iso.Ground) func(a, b iso.Ground) int {
	return func(a, b iso.Ground) int { return cmp.Compare(a.Distance(at), b.Distance(at)) }
}

// House puts some of each pen's animals on its perches: one of every species first, adults before
// babies, and the rarest coats.
func (m *Model) House(v park.View, animals []fauna.Animal) {
	waiting := map[park.PenID][]fauna.Animal{}
	for _, a := range animals {
		if home, ok := v.Resident(a.ID); ok {
			waiting[home.Pen] = append(waiting[home.Pen], a)
		}
	}
	type herd struct {
		pen     park.PenID
		species fauna.SpeciesID
	}
	shown, young := map[herd]int{}, map[fauna.Age]int{fauna.Baby: 1}
	m.Tenants = m.Tenants[:0]
	for _, p := range m.perches {
		if len(waiting[p.pen]) == 0 {
			continue
		}
		next := slices.MinFunc(waiting[p.pen], func(a, b fauna.Animal) int {
			fewer := shown[herd{p.pen, a.Species}] - shown[herd{p.pen, b.Species}]
			return cmp.Or(fewer, young[a.Age]-young[b.Age], cmp.Compare(b.Coat, a.Coat))
		})
		waiting[p.pen] = slices.DeleteFunc(waiting[p.pen], func(a fauna.Animal) bool { return a.ID == next.ID })
		shown[herd{p.pen, next.Species}]++
		m.Tenants = append(m.Tenants, Tenant{next, p.at, p.reach, p.size})
	}
}
