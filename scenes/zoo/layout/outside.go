package layout

import (
	"math"

	"zooroute/game/park"
	"zooroute/ui/iso"
)

// WallGap is how far the wall stands outside the park's land, so that a fence can run along it.
const WallGap = .22

// The road and the brook run along X, before the gate. The ground's shader has the brook's curve too.
const (
	RoadY      = park.Side + 2.7
	BrookY     = RoadY + 2.4
	BrookSwing = .55
	BrookBends = .6 // radians for each cell
)

// Brook is where the middle of the brook lies at some X.
func Brook(x float64) float64 { return BrookY + BrookSwing*math.Sin(x*BrookBends) }

// Beyond is how far a point lies outside the park's grid, in cells.
func Beyond(at iso.Ground) float64 { return max(-at.X, -at.Y, at.X-park.Side, at.Y-park.Side, 0) }

// Wooded is above 0 where the country has woods, and below it in the meadows that part them far from the
// park and line the road. The ground's shader has the same formula.
func Wooded(at iso.Ground) float64 {
	woods := math.Sin(.19*at.X+1.3*math.Sin(.13*at.Y)) + math.Sin(.17*at.Y+1.7*math.Sin(.11*at.X))
	return min(woods+max(2.4-.35*Beyond(at), -.1), .4*math.Abs(at.Y-RoadY+.5)-1)
}

// Gate is where the gate stands.
func Gate() iso.Ground { return AreaOf(park.Gate()).At(.5, 1).Moved(0, WallGap) }

// Apron is the paved cells between the gate and the road.
func Apron() park.Rect {
	gate := park.Gate()
	return park.Rect{
		Min: park.Cell{X: gate.Min.X, Y: park.Side},
		Max: park.Cell{X: gate.Max.X, Y: park.Side + 2},
	}
}

// CarPark is the bare earth beside the road where trucks wait.
func CarPark() Area {
	return Area{iso.Ground{X: Gate().X - 7, Y: RoadY - 1.35}, iso.Ground{X: Gate().X - 3, Y: RoadY}}
}

// Parking is where the nth idle truck waits.
func Parking(n int) iso.Ground { return CarPark().At(1, .3).Moved(-.5-float64(n), 0) }

// SaleSign is where a plot's sign stands: towards the land that it would join, and clear of what lies wild there.
func SaleSign(v park.View, p park.Plot) iso.Ground {
	sign := AreaOf(p.Area()).Centre()
	for facing := range park.Turn(4) {
		if dx, dy := Outward(facing); v.Tile(CellAt(sign.Moved(park.PlotSide*dx, park.PlotSide*dy))).Owned {
			sign = sign.Moved(2.5*dx, 2.5*dy)
			for _, aside := range [...]float64{.5, -1.5, 2.5, -2.5} {
				if at := sign.Moved(aside*dy, aside*dx); inTheOpen(v, at) {
					return at
				}
			}
			break
		}
	}
	return sign
}

func inTheOpen(v park.View, at iso.Ground) bool {
	c := CellAt(at)
	for near := range (park.Rect{Min: c, Max: c.Add(park.Cell{X: 1, Y: 1})}).Grown(1).Cells() {
		if tile := v.Tile(near); tile.Piece != 0 || tile.Wet() {
			return false
		}
	}
	return true
}

// Owned is the part of the plane that the park's own land covers.
func Owned(v park.View) Box {
	box := AreaOf(Apron()).Box()
	for p := range park.Plots {
		if v.Owns(p) {
			box = box.Union(AreaOf(p.Area()).Box())
		}
	}
	return box
}

// Roam is the ground that a camera may look at: the park's land, the plots for sale and the road.
func Roam(v park.View) Area {
	roam := Area{Gate(), iso.Ground{X: Gate().X, Y: RoadY}}
	for p := range park.Plots {
		if plot := AreaOf(p.Area()); v.Owns(p) || v.ForSale(p) {
			roam.Min = iso.Ground{X: min(roam.Min.X, plot.Min.X), Y: min(roam.Min.Y, plot.Min.Y)}
			roam.Max.X = max(roam.Max.X, plot.Max.X)
		}
	}
	return roam.Grown(1)
}
