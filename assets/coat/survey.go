package coat

import (
	"image"
	"slices"
)

// Survey is what a dye must know of a whole sheet, so as to treat its frames alike.
type Survey struct {
	Pale  bool    // a light mark would be lost on the natural fur
	Glare float64 // the light that only the brightest bits of the coat pass

	markings markings

	// tints are the shares, in sevenths, by which whole areas are dyed, such as a belly that takes a hint of the
	// coat. Their pixels are not blends of two paints, as those of an edge are.
	tints [8]bool
}

func surveyOf(picture *image.RGBA, mask Mask) Survey {
	const step, pale, bits, leastTint = 3, .8, .04, .005
	var brightness, light float64
	var lights []float64
	var level [8]int
	for y := 0; y < picture.Rect.Dy() && mask.Gray != nil; y += step {
		for x := 0; x < picture.Rect.Dx(); x += step {
			if c := picture.RGBAAt(x, y); c.A == 0xff {
				t := mask.Texel(x, y)
				brightness, light = brightness+t.Fur*rgbOf(c).luma(), light+t.Fur*t.Light
				if t.Fur+t.Trim > .5 {
					lights = append(lights, t.Light)
				}
				if share := sevenths(t.Fur + t.Trim); share > 0 && share < 7 && isLevel(mask, image.Pt(x, y), share) {
					level[share]++
				}
			}
		}
	}
	s := Survey{Pale: brightness > pale*light}
	if slices.Sort(lights); len(lights) > 0 {
		s.Glare = lights[int((1-bits)*float64(len(lights)))]
	}
	for share, count := range level {
		s.tints[share] = float64(count) > leastTint*float64(len(lights))
	}
	return s
}

func sevenths(share float64) int { return min(int(7*share+.5), 7) }

// isLevel reports whether the same share is dyed all around a pixel.
func isLevel(mask Mask, p image.Point, share int) bool {
	const reach = 2
	for _, way := range neighbours() {
		near := p.Add(way.Mul(reach))
		if !near.In(image.Rectangle{Max: mask.Size()}) {
			return false
		}
		if t := mask.Texel(near.X, near.Y); sevenths(t.Fur+t.Trim) != share {
			return false
		}
	}
	return true
}
