package terrain

import (
	"zooroute/scenes/view"
	"zooroute/world"
)

// bakeRelief adds what only the newer lands have: cliffs, the ground under peaks, and rivers.
func (c *cells) bakeRelief(pause func()) {
	w := c.world
	where := func(is func(world.Point) bool) field {
		f := field{w.Size(), make([]float32, w.Size()*w.Size())}
		for p := range w.Bounds().Cells() {
			if is(p) {
				f.values[p.Y*f.side+p.X] = 1
			}
		}
		pause()
		return f
	}
	// A cliff's face hangs over the sea, so its share of the coast reaches well out.
	spread := []float32{.5, .22, .03}
	coast := where(func(p world.Point) bool { return w.Cliff(p) || c.onCoast(p) }).blurred(spread...)
	cliffs := where(w.Cliff).blurred(spread...)
	peaks := where(func(p world.Point) bool { return Towers(w, p) }).rounded()
	for p := range w.Bounds().Cells() {
		i := p.Y*w.Size() + p.X
		c.texel(traitPlane, p)[cliffChannel] = toByte(cliffs.values[i] / max(coast.values[i], 1e-4))
		c.texel(reliefPlane, p)[peakChannel] = toByte(peaks.values[i])
	}
	c.bakeRivers(pause)
}

func (c *cells) onCoast(p world.Point) bool {
	if c.world.Biome(p) == world.Ocean {
		return false
	}
	for _, d := range Ways() {
		if c.world.Biome(p.Add(d)) == world.Ocean {
			return true
		}
	}
	return false
}

// Towers reports whether a peak stands on a cell. One does over a tunnel, and none in a pass.
func Towers(w *view.Land, p world.Point) bool {
	return w.Barrier(p) == world.Peak && w.Crossing(p) != world.Pass
}
