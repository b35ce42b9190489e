package coat

import (
	"image"
	"image/color"
	"math"
)

// markings are an animal's own spots, patches or stripes, among which a pattern would be lost.
type markings struct {
	busy float64     // from 0 for a mane and socks, to 1 for a cheetah
	fur  color.NRGBA // between them, in full sun
}

// markingsOf counts how often a line across the first frame goes from fur to trim, or back.
func markingsOf(picture *image.RGBA, mask Mask, cell image.Point) markings {
	const few, many = 2.8, 5 // changes along one line
	const furry, trimmed = .85, .3
	var sum rgb
	var light, area, crossed float64
	for y := 0; y < cell.Y && mask.Gray != nil; y++ {
		var wasFur, wasTrim bool
		for x := range cell.X {
			c, t := picture.RGBAAt(x, y), mask.Texel(x, y)
			if c.A < 0xff || t.Fur+t.Trim < furry {
				wasFur, wasTrim = false, false
				continue
			}
			isFur, isTrim := t.Fur > furry, t.Trim > trimmed
			if area++; isFur && wasTrim || isTrim && wasFur {
				crossed++
			}
			if isFur || isTrim {
				wasFur, wasTrim = isFur, isTrim
			}
			if own := rgbOf(c); isFur {
				sum, light = rgb{sum.r + own.r, sum.g + own.g, sum.b + own.b}, light+t.Light
			}
		}
	}
	if light == 0 {
		return markings{}
	}
	level := func(v float64) uint8 { return uint8(0xff * min(v/light/1.05, 1)) }
	fur := color.NRGBA{R: level(sum.r), G: level(sum.g), B: level(sum.b)}
	return markings{smooth(few, many, crossed/math.Sqrt(area)), fur}
}

// CoatOn is the fur and the trim on a frame. Under a pattern, busy markings fade towards the fur.
func (d Dye) CoatOn(f *Frame) (fur, trim color.NRGBA) {
	const most = .66
	faded := most * f.markings.busy
	switch {
	case d.Pattern == 0 || faded == 0:
		return d.Fur, d.Trim
	case !d.Recolours():
		fur = f.markings.fur
		fur.A = uint8(0xff * faded)
		return fur, fur
	}
	mix := func(from, to uint8) uint8 { return uint8(float64(from) + faded*(float64(to)-float64(from))) }
	return d.Fur, color.NRGBA{mix(d.Trim.R, d.Fur.R), mix(d.Trim.G, d.Fur.G), mix(d.Trim.B, d.Fur.B), d.Trim.A}
}

// overpaint carries a pattern that lies on fur alone across the markings, which would cut it to shreds.
func (c *Cloth) overpaint() {
	const furry, unmarked = 215, 128
	roles, reach := c.Pix[len(c.Pix)/2:], max(c.size.X, c.size.Y)/14
	for i := range len(roles) / 4 {
		if _, whole := c.dyed(i); !whole || roles[4*i] >= furry || roles[4*i+3] < unmarked {
			continue
		}
		// The nearer the fur on each side, the more it counts.
		var sum, weight float64
		for _, way := range neighbours() {
			p := image.Pt(i%c.size.X, i/c.size.X)
			for distance := 1; distance <= reach && p.Add(way).In(image.Rectangle{Max: c.size}); distance++ {
				p = p.Add(way)
				near := roles[4*(p.Y*c.size.X+p.X):]
				if near[0] >= furry {
					share := 1 / float64(distance*distance)
					sum, weight = sum+share*float64(max(near[3], unmarked)-unmarked), weight+share
				}
				if near[0] >= furry || near[1] == 0 {
					break
				}
			}
		}
		if weight > 0 {
			roles[4*i+3] = max(roles[4*i+3], unmarked+uint8(126*smooth(40, 86, sum/weight)))
		}
	}
}
