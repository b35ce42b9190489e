// Package plan lays the park out: what covers the ground, what stands on it, and the ways
// that visitors take. It draws nothing, and the same zoo always gives the same park.
//
// The park is a grid of lots between avenues. Only the avenues around the lots in use are
// paved and the rest is parkland, so the zoo can be seen to grow.
package plan

import (
	"image"
	"slices"

	"zooroute/assets/skin"
	"zooroute/game/fauna"
	"zooroute/ui/iso"
)

// Side is the width of the ground, woods included, in cells.
const Side = 72

const (
	columns, rows = 5, 4
	margin        = 25   // from the ground's edge to the first avenue
	pitch         = 4.6  // from one avenue to the next
	lotHalf       = 1.75 // from the middle of a lot to its fence
	avenueHalf    = .4
	wallGap       = .85 // from the outer avenues to the wall
)

// MostPens and MostShops are how many the park has room for.
const MostPens, MostShops = 12, 4

// Zoo is what a park must hold.
type Zoo struct {
	Pens        []fauna.Habitat // empty for a pen where nobody lives
	Shops       int
	Decorations []string // ids, in the order won
	// PenForSale and ShopForSale show the next plot as a building site.
	PenForSale, ShopForSale bool
}

// Equal reports whether two zoos give the same park.
func (z Zoo) Equal(o Zoo) bool {
	return slices.Equal(z.Pens, o.Pens) && slices.Equal(z.Decorations, o.Decorations) &&
		z.Shops == o.Shops && z.PenForSale == o.PenForSale && z.ShopForSale == o.ShopForSale
}

// Park is a zoo laid out.
type Park struct {
	Zoo
	Patches  []Patch
	Fixtures []Fixture
	Lights   []Light

	scenery skin.Scenery
	used    []lot
	paved   [columns + 1][rows + 1][2]bool // the avenue from each junction along X, and along Y
}

// lot is a square of the grid, by column and row. The gate is in front of the last row.
type lot image.Point

// junction is a crossing of avenues. It is the back corner of the lot with the same numbers.
type junction image.Point

func (l lot) centre() iso.Ground { return junction(l).at().Moved(pitch/2, pitch/2) }

func (j junction) at() iso.Ground {
	return iso.Ground{X: margin + float64(j.X)*pitch, Y: margin + float64(j.Y)*pitch}
}

func squareLot() lot  { return lot{2, 3} }
func nurseryLot() lot { return lot{3, 3} }
func lakeLot() lot    { return lot{0, 3} }

// penLots spread out from the square, each touching an earlier one.
func penLots() [MostPens]lot {
	return [...]lot{{2, 2}, {3, 2}, {1, 2}, {3, 1}, {4, 2}, {1, 1}, {4, 1}, {3, 0}, {0, 1}, {1, 0}, {4, 0}, {0, 0}}
}

// Lay plans the park of a zoo, planted from a skin's scenery.
func Lay(z Zoo, scenery skin.Scenery) *Park {
	p := &Park{Zoo: z, scenery: scenery}
	p.laySquare()
	p.layNursery()
	for i, habitat := range z.Pens[:min(len(z.Pens), MostPens)] {
		p.layPen(i, habitat)
	}
	if z.PenForSale && len(z.Pens) < MostPens {
		p.layPenPlot(penLots()[len(z.Pens)])
	}
	p.layCourts()
	p.layAvenues()
	p.layIslands()
	p.layBoundary()
	p.layParkland()
	p.plantWild()
	return p
}

// use paves the avenues around a lot.
func (p *Park) use(l lot) {
	if !p.inUse(l) {
		p.used = append(p.used, l)
	}
	p.paved[l.X][l.Y] = [2]bool{true, true}
	p.paved[l.X][l.Y+1][alongX], p.paved[l.X+1][l.Y][alongY] = true, true
}

func (p *Park) inUse(l lot) bool { return slices.Contains(p.used, l) }

// Walled is the ground within the park's wall.
func Walled() Area {
	return Area{junction{}.at().Moved(-wallGap, -wallGap), junction{columns, rows}.at().Moved(wallGap, wallGap)}
}

// View is the part of the plane that is planted, which a camera must not leave.
func View() (low, high iso.Vec) {
	centre, reach := Walled().Centre().Project(), iso.Vec{X: 1760, Y: 1000}
	return centre.Sub(reach), centre.Add(reach)
}

// Heart has the gate, the square and the first pens around it.
func Heart() iso.Ground { return penLots()[0].centre().Moved(-.35, 1.85) }

// Area is a rectangle of ground.
type Area struct{ Min, Max iso.Ground }

func around(centre iso.Ground, half float64) Area {
	return Area{centre.Moved(-half, -half), centre.Moved(half, half)}
}

// Centre is the area's middle.
func (a Area) Centre() iso.Ground { return a.At(.5, .5) }

// At is the point some fractions of the way across the area.
func (a Area) At(u, v float64) iso.Ground {
	return a.Min.Moved(u*(a.Max.X-a.Min.X), v*(a.Max.Y-a.Min.Y))
}

// Clamp is the nearest point within the area.
func (a Area) Clamp(g iso.Ground) iso.Ground {
	return iso.Ground{X: min(max(g.X, a.Min.X), a.Max.X), Y: min(max(g.Y, a.Min.Y), a.Max.Y)}
}

// Contains reports whether a point is within the area.
func (a Area) Contains(g iso.Ground) bool { return a.Clamp(g) == g }

// Grown is the area with a border added.
func (a Area) Grown(by float64) Area { return Area{a.Min.Moved(-by, -by), a.Max.Moved(by, by)} }
