package scenery

import (
	"zooroute/assets/skin"
	"zooroute/scenes/noise"
	"zooroute/scenes/worldmap/terrain"
	"zooroute/world"
)

// growPeak stands a mountain on a closed cell, lower where it would hide something. On the front of a
// range it is never left out, for a gap would look like a pass. Behind, half as many fill the view at less cost.
func (f *flora) growPeak(p world.Point, plants []plant) []plant {
	const least, shrink = .5, .1
	random := func(n int) float64 { return noise.Hash(p.X, p.Y, f.salt+400+n) }
	screened := terrain.Towers(f.world, p.Add(world.Point{X: 1})) && terrain.Towers(f.world, p.Add(world.Point{Y: 1}))
	if screened && (p.X+p.Y)%2 == 1 {
		return plants
	}
	around, inwards := 0., world.Point{}
	for q := range world.Around(p, 1).Cells() {
		if terrain.Towers(f.world, q) {
			around, inwards = around+1, inwards.Add(q.Sub(p))
		}
	}
	at := Centre(p).Moved(.04*float64(inwards.X)+.24*random(0)-.12, .04*float64(inwards.Y)+.24*random(1)-.12)
	peak := f.pick(skin.Scatter{Sprites: []skin.Name{"nature/peak"}, Size: skin.Huge}, at, random)
	peak.size = .54 + .03*around + .24*random(2)
	if around == 9 {
		peak.size = 1 + .5*random(2)*random(2)*random(2)
	}
	for peak.size > least && !f.fits(peak) {
		peak.size -= shrink
	}
	return append(plants, peak)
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
