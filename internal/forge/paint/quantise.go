package paint

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"math"
	"slices"
)

// tone is a premultiplied colour in 0..255, so that errors in faint pixels count for little.
type tone [4]float64

func toneOf(c color.NRGBA) tone {
	a := float64(c.A) / 255
	return tone{float64(c.R) * a, float64(c.G) * a, float64(c.B) * a, float64(c.A)}
}

func (t tone) colour() color.NRGBA {
	return color.NRGBA{R: level(t[0] / t[3]), G: level(t[1] / t[3]), B: level(t[2] / t[3]), A: level(t[3] / 255)}
}

// swatch is one distinct colour of an image and how much it matters.
type swatch struct {
	tone   tone
	weight float64
}

// Quantise reduces an image to at most 256 colours, the first of them clear.
// dither, in 0..1, is the share of each pixel's error handed to its neighbours:
// it hides bands but costs bytes.
func Quantise(src *image.NRGBA, dither float64) *image.Paletted { return QuantiseTo(src, 256, dither) }

// QuantiseTo is [Quantise] with a smaller palette, for a smaller file.
func QuantiseTo(src *image.NRGBA, colours int, dither float64) *image.Paletted {
	swatches := histogram(src)
	tones := refine(split(swatches, colours-1), swatches)
	palette := color.Palette{color.NRGBA{}}
	for i, t := range tones {
		palette = append(palette, t.colour())
		tones[i] = toneOf(t.colour())
	}
	r := src.Rect
	out := image.NewPaletted(r, palette)
	carried, next := make([]tone, r.Dx()+2), make([]tone, r.Dx()+2)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := range r.Dx() {
			c := src.NRGBAAt(r.Min.X+x, y)
			if c.A == 0 {
				continue
			}
			want := toneOf(c)
			for k := range 3 {
				want[k] += carried[x+1][k]
			}
			i := nearest(tones, want)
			out.SetColorIndex(r.Min.X+x, y, uint8(i+1))
			for k := range 3 { // Floyd-Steinberg; alpha is left alone to keep edges clean
				e := (want[k] - tones[i][k]) * dither / 16
				carried[x+2][k] += 7 * e
				next[x][k] += 3 * e
				next[x+1][k] += 5 * e
				next[x+2][k] += e
			}
		}
		clear(carried)
		carried, next = next, carried
	}
	return out
}

// histogram lists the visible colours in a fixed order. Weights grow more slowly than
// counts, so a large wall cannot starve a small flower of colours.
func histogram(src *image.NRGBA) []swatch {
	counts := map[uint32]int{}
	for p := range slices.Chunk(src.Pix, 4) {
		if p[3] > 0 {
			counts[uint32(p[0])<<24|uint32(p[1])<<16|uint32(p[2])<<8|uint32(p[3])]++
		}
	}
	var swatches []swatch
	for _, k := range slices.Sorted(maps.Keys(counts)) {
		c := color.NRGBA{R: uint8(k >> 24), G: uint8(k >> 16), B: uint8(k >> 8), A: uint8(k)}
		swatches = append(swatches, swatch{toneOf(c), math.Pow(float64(counts[k]), .75)})
	}
	return swatches
}

// cluster is a group of swatches, with the channel along which they differ most.
type cluster struct {
	swatches []swatch
	mean     tone
	channel  int
	spread   float64
}

func newCluster(swatches []swatch) cluster {
	c, total := cluster{swatches: swatches}, 0.
	for _, s := range swatches {
		total += s.weight
		for k := range c.mean {
			c.mean[k] += (s.tone[k] - c.mean[k]) * (s.weight / total)
		}
	}
	for k := range c.mean {
		spread := 0.
		for _, s := range swatches {
			d := s.tone[k] - c.mean[k]
			spread += d * d * s.weight
		}
		if spread > c.spread {
			c.channel, c.spread = k, spread
		}
	}
	return c
}

// split cuts the most varied cluster at its mean until there are n, and returns their means.
func split(swatches []swatch, n int) []tone {
	if len(swatches) == 0 {
		return nil
	}
	clusters := []cluster{newCluster(swatches)}
	for len(clusters) < n {
		slices.SortStableFunc(clusters, func(a, b cluster) int { return cmp.Compare(b.spread, a.spread) })
		c := clusters[0]
		if c.spread < 1e-6 {
			break
		}
		low := 0
		for i, s := range c.swatches {
			if s.tone[c.channel] < c.mean[c.channel] {
				c.swatches[i], c.swatches[low] = c.swatches[low], s
				low++
			}
		}
		clusters[0] = newCluster(c.swatches[:low])
		clusters = append(clusters, newCluster(c.swatches[low:]))
	}
	tones := make([]tone, len(clusters))
	for i, c := range clusters {
		tones[i] = c.mean
	}
	return tones
}

// refine runs a few rounds of k-means.
func refine(tones []tone, swatches []swatch) []tone {
	for range 4 {
		members := make([][]swatch, len(tones))
		for _, s := range swatches {
			i := nearest(tones, s.tone)
			members[i] = append(members[i], s)
		}
		for i, m := range members {
			if len(m) > 0 {
				tones[i] = newCluster(m).mean
			}
		}
	}
	return tones
}

// nearest never trades a solid pixel for a translucent one, which would leave pinholes.
func nearest(tones []tone, want tone) int {
	alphaWeight := 1.
	if want[3] == 255 {
		alphaWeight = 50
	}
	best, least := 0, math.MaxFloat64
	for i := range tones {
		t := &tones[i]
		r, g, b, a := t[0]-want[0], t[1]-want[1], t[2]-want[2], t[3]-want[3]
		if d := r*r + 1.5*g*g + .7*b*b + alphaWeight*a*a; d < least {
			best, least = i, d
		}
	}
	return best
}
