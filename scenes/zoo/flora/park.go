package flora

import (
	"math"

	"zooroute/game/park"
	"zooroute/scenes/noise"
	"zooroute/scenes/zoo/layout"
	"zooroute/ui/iso"
)

// growBed fills a flower bed with drifts of one colour, and leaves the middle to a piece that stands there.
func (f *Flora) growBed(c park.Cell, underPiece bool) {
	const colours, shapes, corner = 4, 2, .21
	places := [...]iso.Ground{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}, {}}
	outer := noise.Pick((c.X+1)/2, (c.Y+1)/2, f.seed+1, colours)
	for i, place := range places {
		colour := outer
		if place == (iso.Ground{}) {
			if colour = (outer + 1) % colours; underPiece {
				continue
			}
		}
		at := layout.Centre(c).Moved(corner*place.X+.05*f.luck(c, 2+i), corner*place.Y+.05*f.luck(c, 8+i))
		f.put(f.clumps, shapes*colour+int(shapes*f.luck(c, 14+i)), at, 1.02)
	}
}

// growFloor gives a pen clumps of its plants, and dots the rest with the smallest, which is the last.
func (f *Flora) growFloor(c park.Cell, plants []*iso.Sprite) {
	if len(plants) == 0 {
		return
	}
	smallest := plants[len(plants)-1]
	thicket := noise.Step(.45, .75, noise.Smooth(float64(c.X)/1.7, float64(c.Y)/1.7, f.seed+29))
	if f.luck(c, 26) < .05+.5*thicket {
		const around = 3
		heart := layout.CellArea(c).Grown(-.36).Clamp(f.spot(c, 28))
		f.plant(plants[int(f.luck(c, 27)*f.luck(c, 19)*float64(len(plants)))], heart, 1.2)
		for i := range around {
			sin, cos := math.Sincos(2 * math.Pi * (float64(i) + f.luck(c, 60+i)) / around)
			f.plant(plants[len(plants)-1-i%2*len(plants)/2], heart.Moved(.24*cos, .24*sin), .74)
		}
		return
	}
	if !f.detailed {
		return
	}
	for i := range 2 {
		if f.luck(c, 20+i) < .4 {
			f.plant(smallest, f.spot(c, 22+i), .78)
		}
	}
	if f.luck(c, 24) < .1 {
		f.plant(f.pebbles, f.spot(c, 25), .6)
	}
}

// growLawn dots a lawn with tufts and drifts of flowers, and gives it borders.
func (f *Flora) growLawn(c park.Cell) {
	drift := noise.Step(.5, .8, noise.Smooth(float64(c.X)/2.3, float64(c.Y)/2.3, f.seed+30))
	for i := range 3 {
		if luck := f.luck(c, 31+i); luck < .04+.55*drift {
			f.plant(f.flowers, f.spot(c, 34+i), 1.1)
		} else if luck > .78 {
			f.plant(f.grass, f.spot(c, 34+i), 1.05)
		}
	}
	if f.luck(c, 37) < .03 {
		f.plant(f.pebbles, f.spot(c, 38), .8)
	}
	for facing, beyond := range c.Neighbours() {
		f.growBorder(c, park.Turn(facing), f.view.Tile(beyond))
	}
}

// growBorder lines a lawn with flowers along a path, and with shrubs at the foot of a fence or the wall.
func (f *Flora) growBorder(c park.Cell, facing park.Turn, beyond park.Tile) {
	dx, dy := layout.Outward(facing)
	for i, along := range [...]float64{-.3, 0, .3} {
		luck := f.luck(c, 40+3*int(facing)+i)
		at := func(out float64) iso.Ground { return layout.Centre(c).Moved(out*dx+along*dy, out*dy+along*dx) }
		switch edged := beyond.Pen != 0 || !beyond.Owned; {
		case beyond.Surface.IsPath() && luck < .42:
			f.plant(f.flowers, at(.36), 1.1)
		case edged && luck < .14:
			f.plant(f.bush, at(.08), 1.15)
		case edged && luck < .24:
			f.plant(f.berries, at(.08), 1.15)
		case edged && luck < .5:
			f.plant(f.flowers, at(.25), 1.1)
		}
	}
}
