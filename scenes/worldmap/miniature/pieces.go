package miniature

import (
	"cmp"
	"math"
	"slices"

	"zooroute/assets/skin"
	"zooroute/game/park"
	"zooroute/scenes/noise"
	"zooroute/ui/iso"
)

// addPieces shows as many pieces as there is room for, the most striking first.
func (m *maker) addPieces() {
	var pieces []park.Piece
	for p := range m.park.Pieces() {
		if m.shown.Contains(p.At) && m.shown.Contains(p.Area().Max.Sub(park.Cell{X: 1, Y: 1})) {
			pieces = append(pieces, p)
		}
	}
	slices.SortStableFunc(pieces, func(a, b park.Piece) int { return cmp.Compare(m.rank(b), m.rank(a)) })
	for _, p := range pieces {
		m.addPiece(p)
	}
}

func (m *maker) sprite(p park.Piece) *iso.Sprite {
	return m.atlas.Sprite(skin.Name("pieces/" + p.Kind))
}

// rank is how much a piece tells of its park.
func (m *maker) rank(p park.Piece) float64 {
	kind, _ := m.park.Rules().Kind(p.Kind)
	rank := m.sprite(p).Height() * math.Sqrt(float64(p.Size[0]*p.Size[1]))
	if landmark(kind) {
		rank *= 2
	}
	return rank * (1 + .2*noise.Hash(p.At.X, p.At.Y, 90)) // so that a row of equals thins out evenly
}

func (m *maker) addPiece(p park.Piece) {
	kind, _ := m.park.Rules().Kind(p.Kind)
	if kind.Class == park.ForVisitors && kind.Has(park.TagLight) && p.Size == (park.Size{1, 1}) {
		m.addLamp(m.middle(p.Area()))
		return
	}
	// The smaller a piece, the more it is enlarged. It gives some of that up to find room.
	side := math.Sqrt(float64(p.Size[0] * p.Size[1]))
	largest := max(m.cell, .56*m.figure/math.Sqrt(side))
	prop := iso.Prop{Sprite: m.sprite(p), Frame: int(p.Turn)}
	if prop.Sprite.Flat {
		prop.At, prop.Size, prop.Floor = m.middle(p.Area()), m.cell*1.1, true
		m.Low = append(m.Low, prop)
		return
	}
	for _, size := range [...]float64{largest, max(.75*largest, m.cell)} {
		radius := .33 * side * size
		prop.At, prop.Size = m.within(m.middle(p.Area()), 1.3*radius), size
		if (side > 1 || landmark(kind) || m.spare(p, prop)) && m.stand(prop, radius) {
			return
		}
	}
}

func landmark(k park.Kind) bool {
	return k.Class == park.Prize || k.Class == park.Shop || k.Class == park.Service
}

// spare reports whether a lesser piece can be shown and leave the plan readable. The smaller the
// cells, the fewer can.
func (m *maker) spare(p park.Piece, prop iso.Prop) bool {
	const roomy, speck = .25, 14 // a cell at which all fit; a height on the plane
	if m.cell >= roomy {
		return true
	}
	gap := .46 * m.figure * roomy / m.cell
	crowded := slices.ContainsFunc(m.Standing, func(other iso.Prop) bool { return other.At.Distance(prop.At) < gap })
	return !crowded && prop.Sprite.Height()*prop.Size >= speck && !m.hidesAPen(p.At, prop)
}

// hidesAPen reports whether a prop on a cell would cover the inside of a pen other than its own.
func (m *maker) hidesAPen(c park.Cell, p iso.Prop) bool {
	pen := m.park.Tile(m.behind(c, p)).Pen
	return pen != 0 && pen != m.park.Tile(c).Pen
}

// behind is the cell that the crown of a prop on a cell covers.
func (m *maker) behind(c park.Cell, p iso.Prop) park.Cell {
	steps := int(math.Round(.6 * p.Sprite.Height() * p.Size / (iso.CellHeight * m.cell)))
	return c.Sub(park.Cell{X: steps, Y: steps})
}

// addLamp keeps lamps apart, since many together would wash the night out.
func (m *maker) addLamp(at iso.Ground) {
	const gap = .9
	if !slices.ContainsFunc(m.Lamps, func(l Lamp) bool { return l.At.Distance(at) < gap }) {
		m.light(at, m.figure)
	}
}

func (m *maker) light(at iso.Ground, size float64) {
	m.Lamps = append(m.Lamps, Lamp{at, size})
	m.Standing = append(m.Standing, m.prop("town/lamp", 0, at, size))
}
