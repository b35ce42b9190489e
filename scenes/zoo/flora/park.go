package flora

import (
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

// growFloor dots a pen with the smallest of its plants, which is the last, and here and there with another.
func (f *Flora) growFloor(c park.Cell, plants []*iso.Sprite) {
	if len(plants) == 0 {
		return
	}
	for i := range 2 {
		if f.luck(c, 20+i) < .5 {
			f.plant(plants[len(plants)-1], f.spot(c, 22+i), .78)
		}
	}
	if f.luck(c, 26) < .25 {
		f.plant(plants[int(f.luck(c, 27)*float64(len(plants)))], f.spot(c, 28), .7)
	}
	if f.luck(c, 24) < .1 {
		f.plant(f.pebbles, f.spot(c, 25), .55)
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
