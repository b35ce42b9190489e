package scenery

import (
	"zooroute/assets/skin"
	"zooroute/scenes/noise"
	"zooroute/scenes/worldmap/terrain"
	"zooroute/world"
)

// peak is the mountain on a closed cell: tall in the heart of its range, and lower where it would
// hide something. Unlike a plant it is never left out, for a gap would look like a pass.
func (f *flora) peak(p world.Point) plant {
	const least, shrink = .5, .1
	random := func(n int) float64 { return noise.Hash(p.X, p.Y, f.salt+400+n) }
	around, inwards := 0., world.Point{}
	for _, d := range terrain.Ways() {
		if terrain.Towers(f.world, p.Add(d)) {
			around, inwards = around+1, inwards.Add(d)
		}
	}
	at := Centre(p).Moved(.1*float64(inwards.X)+.24*random(0)-.12, .1*float64(inwards.Y)+.24*random(1)-.12)
	peak := f.pick(skin.Scatter{Sprites: []skin.Name{"nature/peak"}, Size: skin.Huge}, at, random)
	peak.size = .66 + .05*around + .16*random(2)
	if around == 4 && (p.X+p.Y)%2 == 0 {
		peak.size += .5 * noise.Smooth(at.X*.7, at.Y*.7, f.salt+401)
	}
	for peak.size > least && !f.fits(peak) {
		peak.size -= shrink
	}
	return peak
}

// seaStack is the rock that stands here and there off a cliff.
func (f *flora) seaStack(p world.Point) (plant, bool) {
	random := func(n int) float64 { return noise.Hash(p.X, p.Y, f.salt+410+n) }
	for _, d := range terrain.Ways() {
		if !f.world.Cliff(p.Sub(d)) || random(0) > .22 {
			continue
		}
		at := Centre(p).Moved(.4+.25*random(1), .4+.25*random(2)) // the sea is lower than the land
		stack := f.pick(skin.Scatter{Sprites: []skin.Name{"nature/sea_stack"}, Size: skin.Large}, at, random)
		afloat := f.ground.Inland(at) < .3 && f.ground.Inland(at.Moved(-.8, -.8)) < .42
		return stack, afloat && f.fits(stack)
	}
	return plant{}, false
}
