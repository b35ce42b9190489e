package ground

import (
	"image"
	"testing"

	"zooroute/internal/forge/paint"
)

// step sums the change in colour between two lines of n pixels.
func step(l *paint.Layer, a, b, along image.Point, n int) (sum float64) {
	for range n {
		sum += l.Get(a.X, a.Y).C.Sub(l.Get(b.X, b.Y).C).Len()
		a, b = a.Add(along), b.Add(along)
	}
	return sum
}

// seam compares the step from a patch's last line to its first with the steps just beside it.
func seam(l *paint.Layer, corner, across, along image.Point, width, length int) float64 {
	line := func(i int) image.Point { return corner.Add(across.Mul(i)) }
	beside := max(step(l, line(0), line(1), along, length), step(l, line(width-2), line(width-1), along, length))
	return step(l, line(width-1), line(0), along, length) / (beside + .001*float64(length))
}

func TestTexturesAreSeamless(t *testing.T) {
	patches := map[string]image.Point{
		"biome_texture": image.Pt(biomeSize, biomeSize),
		"road_texture":  image.Pt(roadSize, roadSize),
	}
	right, down := image.Pt(1, 0), image.Pt(0, 1)
	for _, texture := range Catalogue().Images {
		l := texture.Paint()
		size, ok := patches[texture.Name]
		if !ok {
			size = l.Rect.Size()
		}
		for y := 0; y < l.Rect.Dy(); y += size.Y {
			for x := 0; x < l.Rect.Dx(); x += size.X {
				at := image.Pt(x, y)
				worst := max(seam(l, at, right, down, size.X, size.Y), seam(l, at, down, right, size.Y, size.X))
				if worst > 1.6 {
					t.Errorf("%s at %v: the edge is %.1f times as abrupt as its surroundings", texture.Name, at, worst)
				}
			}
		}
	}
}
