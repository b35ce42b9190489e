package terrain

import (
	"zooroute/scenes/view"
	"zooroute/world"
)

// field is a number for each cell, row by row.
type field struct {
	side   int
	values []float32
}

func fieldOf(w *view.Land, value func(world.Biome) float32) field {
	var byBiome [world.BiomeCount]float32
	for b := range byBiome {
		byBiome[b] = value(world.Biome(b))
	}
	f := field{w.Size(), make([]float32, 0, w.Size()*w.Size())}
	for p := range w.Bounds().Cells() {
		f.values = append(f.values, byBiome[w.Biome(p)])
	}
	return f
}

func share(w *view.Land, is func(world.Biome) bool) field {
	return fieldOf(w, func(b world.Biome) float32 {
		if is(b) {
			return 1
		}
		return 0
	})
}

// blurred spreads each value over its neighbours; kernel runs from the centre outwards.
func (f field) blurred(kernel ...float32) field {
	for range 2 { // each pass blurs the rows and transposes
		out := make([]float32, len(f.values))
		for y := range f.side {
			row := f.values[y*f.side:][:f.side]
			for x := range row {
				sum := kernel[0] * row[x]
				for d := 1; d < len(kernel); d++ {
					sum += kernel[d] * (row[max(x-d, 0)] + row[min(x+d, f.side-1)])
				}
				out[x*f.side+y] = sum
			}
		}
		f.values = out
	}
	return f
}

// rounded smooths a field of 0 and 1 but keeps each cell's centre on its own side of the
// contour, so that what looks like land is land.
func (f field) rounded() field {
	const margin = .2
	soft := f.blurred(.6, .2)
	for i, v := range f.values {
		if v > .5 {
			soft.values[i] = max(soft.values[i], .5+margin)
		} else {
			soft.values[i] = min(soft.values[i], .5-margin)
		}
	}
	return soft
}

func grassy(b world.Biome) bool { return b != world.Ocean && b != world.Beach && b != world.Desert }

// Baked is the part of a world's ground that never changes, ready to become one Terrain.
type Baked struct{ cells *cells }

// Bake blends the cells, which would cost far more in the shader. It is long on a large map
// and touches no texture, so it may run beside the frames. It calls pause between its steps.
func Bake(w *view.Land, looks Looks, pause func()) *Baked {
	c := &cells{world: w, pixels: make([]byte, 4*planes*w.Size()*w.Size()), town: townPaving(w)}
	paced := func(f field) field {
		pause()
		return f
	}
	isLand := share(w, func(b world.Biome) bool { return b != world.Ocean })
	land, near := paced(isLand.rounded()), paced(isLand.blurred(.26, .21, .115, .045))
	grass := paced(share(w, grassy).rounded())
	desert := paced(share(w, func(b world.Biome) bool { return b == world.Desert }).blurred(.6, .2))
	seasons := paced(fieldOf(w, func(b world.Biome) float32 { return float32(looks[b].Seasons) }).blurred(.6, .2))
	sand := paced(share(w, func(b world.Biome) bool { return !grassy(b) }).blurred(.6, .2))
	i := 0
	for p := range w.Bounds().Cells() {
		*c.texel(coverPlane, p) = [4]byte{
			toByte(land.values[i]), toByte(near.values[i]), toByte(grass.values[i]),
			toByte(desert.values[i] / max(sand.values[i], .01)),
		}
		traits := c.texel(traitPlane, p)
		traits[grassChannel], traits[seasonChannel] = byte(nearestGrass(w, p)), toByte(seasons.values[i])
		if i++; p.X == 0 {
			pause()
		}
	}
	if w.Land() != world.Classic {
		c.bakeRelief(pause)
	}
	return &Baked{c}
}

// nearestGrass is the grass that would creep onto a cell of sand or sea.
func nearestGrass(w *view.Land, p world.Point) world.Biome {
	for _, d := range [...]world.Point{
		{}, {X: 1}, {Y: 1}, {X: -1}, {Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1},
	} {
		if b := w.Biome(p.Add(d)); grassy(b) {
			return b
		}
	}
	return world.Plain
}

func toByte(v float32) byte { return byte(min(max(v, 0), 1)*255 + .5) }
