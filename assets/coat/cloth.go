package coat

import (
	"bytes"
	"compress/flate"
	"image"
	"io"
	"slices"
)

// Cloth is a frame unpacked for a shader. Its memory serves one frame after another.
type Cloth struct {
	// Pix is two images of the frame's size, one above the other, with four bytes to a pixel. The first is
	// the picture. The second holds the share of fur, that of trim, the light as a share of MaxLight, and
	// either the pattern, upwards from 128, or the ring, downwards from it.
	Pix []byte

	size    image.Point
	plain   []byte
	packed  bytes.Reader
	inflate io.Reader
}

// Spread unpacks a frame for a dye.
func (c *Cloth) Spread(f *Frame, d Dye) {
	c.size = f.Bounds.Size()
	n := c.size.X * c.size.Y
	c.Pix = slices.Grow(c.Pix[:0], 8*n)[:8*n]
	if c.packed.Reset(f.packed); c.inflate == nil {
		c.inflate = flate.NewReader(&c.packed)
	}
	_ = c.inflate.(flate.Resetter).Reset(&c.packed, nil) // never fails
	if f.runs == nil {
		copy(c.Pix, c.read(4*n))
	} else {
		f.unroll(c.Pix[:4*n])
	}
	if d == (Dye{}) {
		clear(c.Pix[4*n:])
		return
	}
	c.spreadMask(c.read(bands*n), d.Pattern)
	if sprinkled := d.Pattern == 1 || d.Pattern == Marks; d.Pattern > 0 && !sprinkled && f.markings.busy > .5 {
		c.overpaint()
	}
	if d.Recolours() {
		c.unmix(f.tints)
	}
}

func (f *Frame) unroll(pix []byte) {
	clear(pix)
	for runs := f.runs; len(runs) > 0; {
		blanks, painted := int(runs[0]), runs[2:][:runs[1]]
		pix, runs = pix[4*blanks:], runs[2+len(painted):]
		for _, index := range painted {
			c := f.palette[index]
			*(*[4]byte)(pix), pix = [4]byte{c.R, c.G, c.B, c.A}, pix[4:]
		}
	}
}

// read gives zeros past the end, which is the mask of a frame that has none.
func (c *Cloth) read(count int) []byte {
	c.plain = slices.Grow(c.plain[:0], count)[:count]
	got, _ := io.ReadFull(c.inflate, c.plain)
	clear(c.plain[got:])
	return c.plain
}

func (c *Cloth) spreadMask(mask []byte, pattern uint8) {
	n := len(mask) / bands
	light, roles, marks := mask[:n], mask[n:2*n], mask[2*n:]
	shift := 8 - 2*pattern // plain shifts every mark out
	if pattern == Marks {
		marks, shift = roles, 0
	}
	for i := range n {
		fur, trim := int(roles[i]>>5), int(roles[i]>>2&7)
		whole := 7
		if fur > 0 && trim > 0 && fur+trim >= whole-1 { // each was rounded by itself
			whole = fur + trim
		}
		extra := 128 + 42*(marks[i]>>shift&3)
		if ring := light[i] >> 6; ring > 0 {
			extra = 128 - 42*ring
		}
		*(*[4]byte)(c.Pix[4*(n+i):]) = [4]byte{
			uint8(fur * 255 / whole), uint8(trim * 255 / whole), uint8(int(light[i]&63) * 255 / 63), extra,
		}
	}
}

// dyed is the share of a pixel that is fur or trim, of 255. Rounding leaves a whole one at 254 or more.
func (c *Cloth) dyed(i int) (share int, whole bool) {
	roles := c.Pix[len(c.Pix)/2+4*i:]
	share = int(roles[0]) + int(roles[1])
	return share, share >= 254
}

// unmix takes the natural coat out of the pixels that are only partly dyed, at the edge of a belly or in a
// blush, where it would show as a fringe. The nearest pixel that is all coat tells what to take.
func (c *Cloth) unmix(tints [8]bool) {
	picture, roles := c.Pix[:len(c.Pix)/2], c.Pix[len(c.Pix)/2:]
	for i := range len(picture) / 4 {
		share, whole := c.dyed(i)
		if share == 0 || whole || tints[sevenths(float64(share)/255)] {
			continue
		}
		near, ok := c.nearestCoat(i)
		if !ok {
			continue
		}
		alpha, light := int(picture[4*i+3]), int(roles[4*i+2])
		for channel := range 3 {
			natural := int(picture[4*near+channel]) * alpha / 255 * light / max(int(roles[4*near+2]), 1)
			kept := (int(picture[4*i+channel])*255 - share*natural) / (255 - share)
			picture[4*i+channel] = uint8(min(max(kept, 0), alpha))
		}
	}
}

func (c *Cloth) nearestCoat(i int) (int, bool) {
	const reach = 16
	at, roles := image.Pt(i%c.size.X, i/c.size.X), c.Pix[len(c.Pix)/2:]
	furry := func(i int) bool { return roles[4*i] >= roles[4*i+1] }
	for distance := 1; distance <= reach; distance++ {
		for _, way := range neighbours() {
			if p := at.Add(way.Mul(distance)); p.In(image.Rectangle{Max: c.size}) {
				near := p.Y*c.size.X + p.X
				if _, whole := c.dyed(near); whole && c.Pix[4*near+3] == 0xff && furry(near) == furry(i) {
					return near, true
				}
			}
		}
	}
	return 0, false
}

func neighbours() [4]image.Point { return [...]image.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} }
