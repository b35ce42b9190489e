package plan

import (
	"slices"

	"zooroute/ui/iso"
)

func (p *Park) layAvenues() {
	for x := range columns + 1 {
		for y := range rows + 1 {
			j := junction{x, y}
			for axis, paved := range p.paved[x][y] {
				if paved {
					p.layAvenue(j, axis)
				}
			}
			if slices.ContainsFunc(j.neighbours(), func(to junction) bool { return p.joined(j, to) }) {
				p.cover(Paving, around(j.at(), 0), .58)
				p.lamp(j.at().Moved(.45, -.45))
			}
		}
	}
}

// layAvenue paves the way from a junction to the next, and furnishes its two verges.
func (p *Park) layAvenue(from junction, axis int) {
	// on is the point some way along from the avenue's middle, and across towards the viewer.
	on := func(along, across float64) iso.Ground {
		if axis == alongX {
			return from.at().Moved(pitch/2+along, across)
		}
		return from.at().Moved(across, pitch/2+along)
	}
	p.cover(Paving, Area{on(-pitch/2, 0), on(pitch/2, 0)}, avenueHalf)
	behind, before, facing := lot{from.X, from.Y - 1}, lot(from), iso.SouthWest
	if axis == alongY {
		behind, facing = lot{from.X - 1, from.Y}, iso.SouthEast
	}
	switch {
	case !p.inUse(behind) && behind.inGrid():
		p.put("park/bench", on(0, -.56), 1.25, .25).Frame = int(facing)
		for _, along := range [...]float64{-.85, .85} {
			p.put("park/flower_bed", on(along, -.85), 1, .32)
		}
	case p.fenced(behind):
		for along := -.9; along < 1.6; along += .35 {
			p.plant("nature/flowers", on(along, -.45), 1, .05)
		}
	}
	if !p.inUse(before) && before.inGrid() {
		p.line("park/hedge", on(-1.5, .6), on(1.5, .6), 1.2)
	}
}

func (l lot) inGrid() bool { return l.X >= 0 && l.Y >= 0 && l.X < columns && l.Y < rows }

func (p *Park) fenced(l lot) bool {
	lots := penLots()
	return l == nurseryLot() || slices.Contains(lots[:min(len(p.Pens), MostPens)], l)
}

// Gate is where the gate stands.
func Gate() iso.Ground { return iso.Ground{X: squareLot().centre().X, Y: Walled().Max.Y} }

// roadGap is from the gate to the middle of the road that passes it.
const roadGap = 2.3

// Parking is where the nth idle truck waits, beside the road.
func Parking(n int) iso.Ground { return Gate().Moved(-2.5-1.1*float64(n), roadGap-.95) }

func (p *Park) layBoundary() {
	const gateHalf, size = 1.05, 1.3
	wall, gate := Walled(), Gate()
	p.line("zoo/wall", wall.At(0, 0), wall.At(1, 0), size)
	p.line("zoo/wall", wall.At(0, 0), wall.At(0, 1), size)
	p.line("zoo/wall", wall.At(1, 0), wall.At(1, 1), size)
	p.line("zoo/wall", wall.At(0, 1), gate.Moved(-gateHalf, 0), size)
	p.line("zoo/wall", gate.Moved(gateHalf, 0), wall.At(1, 1), size)
	p.put("park/gate", gate, 1, 0).Thing = Thing{Reception, 1}
	p.light(gate.Moved(0, .3), 2.4, .9)

	road := gate.Moved(0, roadGap)
	p.cover(Dirt, Area{road.Moved(-Side, 0), road.Moved(Side, 0)}, .45)
	p.cover(Dirt, Area{Parking(2), Parking(0).Moved(0, .5)}, .6)
	p.cover(Paving, Area{gate.Moved(-.2, -wallGap), gate.Moved(.2, 1)}, .5)
	p.cover(Paving, Area{gate.Moved(-.7, 1), gate.Moved(.7, 1.35)}, .6)
	for _, side := range [...]float64{-1, 1} {
		p.lamp(gate.Moved(1.5*side, 1.55))
		p.put("park/flower_bed", gate.Moved(1.62*side, .52), 1, .32).Frame = 0
	}
	p.line("park/hedge", gate.Moved(2.2, 1.55), gate.Moved(5.2, 1.55), 1.2)
}
