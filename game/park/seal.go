package park

import (
	"slices"

	"zooroute/game/internal/grid"
)

// seal works out what follows from the layout.
func (l *layout) seal(rules *Rules) {
	paths, lawns := l.footing()
	l.paths, l.reached = paths, paths.Or(lawns).Flood(grid.Fill(Gate()))

	kinds := make(map[KindID]*Kind, len(rules.Kinds))
	for i := range rules.Kinds {
		kinds[rules.Kinds[i].ID] = &rules.Kinds[i]
	}
	l.shops = 0
	for _, p := range l.pieces {
		if k := kinds[p.Kind]; k != nil && k.Class == Shop {
			l.shops++
		}
	}

	l.pens = make([]pen, len(l.deeds))
	for i := range l.ground {
		if id := l.ground[i].pen; id != 0 {
			p := l.pen(id)
			if p.cells.Add(grid.At(i)); l.pieceAt[i] == 0 {
				p.Room++
			}
		}
	}
	open, noisy := paths.And(l.reached), paths.Around(Reach)
	for i := range l.pens {
		p := &l.pens[i]
		p.Deed, p.Bounds, p.Cells = l.deeds[i], p.cells.Bounds(), p.cells.Count()
		p.Frontage, p.Quiet = p.cells.Around(1).And(open).Count(), p.cells.Without(noisy).Count()
		p.findMiddle()
		l.hangGate(p)
		l.lookAround(p, kinds)
	}
	l.revision = l.fingerprint()
}

func (p *pen) findMiddle() {
	centre := p.Bounds.Middle()
	p.Middle = p.cells.First()
	for c := range p.cells.All() {
		if c.Distance(centre) < p.Middle.Distance(centre) {
			p.Middle = c
		}
	}
}

// hangGate puts the gate where it is seen and opens on a path, and the sign at the far end of such a stretch.
func (l *layout) hangGate(p *pen) {
	bestGate, bestSign := -1<<20, -1<<20
	for c := range p.cells.All() {
		for side, outside := range c.Neighbours() {
			if p.cells.Has(outside) {
				continue
			}
			edge, away := Edge{c, Turn(side)}, c.Distance(p.Middle)
			fit := 50 * (3 - side)
			if l.paths.Has(outside) {
				fit += 1000
			} else if l.reached.Has(outside) {
				fit += 500
			}
			if fit+away > bestSign {
				p.Sign, bestSign = edge, fit+away
			}
			if l.pieceAt.Get(c) != 0 {
				fit -= 300
			}
			if fit-away > bestGate {
				p.Gate, bestGate = edge, fit-away
			}
		}
	}
}

// lookAround lists what is within a pen's reach.
func (l *layout) lookAround(p *pen, kinds map[KindID]*Kind) {
	water, flowers := &Kind{ID: "/water", Tags: []Tag{TagWater}}, &Kind{ID: "/flowers", Tags: []Tag{TagGarden}}
	note := func(a amenity) {
		if a.kind != nil && !slices.ContainsFunc(p.amenities, func(b amenity) bool { return b.kind == a.kind }) {
			p.amenities = append(p.amenities, a)
		}
	}
	for _, cells := range [...]grid.Set{p.cells, p.cells.Around(Reach).Without(p.cells)} {
		for c := range cells.All() {
			t := l.tile(c)
			if t.Pen != 0 && !slices.Contains(p.neighbours, t.Pen) {
				p.neighbours = append(p.neighbours, t.Pen)
			}
			if piece, ok := l.piece(t.Piece); ok {
				note(amenity{kinds[piece.Kind], piece.At, piece.ID})
			} else if t.Wet() {
				note(amenity{kind: water, at: c})
			} else if t.Surface == Flowers {
				note(amenity{kind: flowers, at: c})
			}
		}
	}
}

// fingerprint covers all that can be seen of the layout.
func (l *layout) fingerprint() uint64 {
	var d grid.Digest
	d.Add(l.stalls)
	for p := range Plots {
		d.Add(l.owned.CountIn(p.Area()))
	}
	for i := range l.ground {
		g := &l.ground[i]
		if d.Add(int(g.pen)<<3 | int(g.surface)); g.bridge {
			d.Add(-1)
		}
	}
	for _, deed := range l.deeds {
		d.AddText(string(deed.Habitat))
	}
	for _, p := range l.pieces {
		d.Add(int(p.ID), p.At.X, p.At.Y, int(p.Turn))
		d.AddText(string(p.Kind))
	}
	return uint64(d)
}
