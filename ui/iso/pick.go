package iso

import (
	"image"
	"math"
)

// Picking has two halves. The cell comes from the inverse projection, which is exact at
// every zoom. Sprites are tested in two phases: a box around each, then its alpha mask.
// The broad phase is a plain scan, which is enough for the few hundred clickable props
// of a screen; a shape library could replace it here without touching anything else.

// opaque is the least alpha that stops a pointer.
const opaque = 128

// CellAt is the cell under a screen pixel.
func (c *Camera) CellAt(pixel image.Point) image.Point { return c.ToGround(PixelCentre(pixel)).Cell() }

// Pick finds the front-most owner with an opaque pixel under a screen pixel. Scenery and
// transparent pixels let the pointer through.
func (s *Stage) Pick(pixel image.Point) (Owner, bool) {
	var front uint64
	var owner Owner
	for _, key := range s.order {
		p := s.prop(key)
		if p.Floor {
			key = 0
		}
		if p.Owner != 0 && key >= front && s.hits(p, PixelCentre(pixel)) {
			front, owner = key, p.Owner
		}
	}
	return owner, owner != 0
}

// Bounds is a box on the screen around all of an owner's props.
func (s *Stage) Bounds(owner Owner) (box image.Rectangle) {
	for i := range s.props {
		if p := &s.props[i]; p.Owner == owner {
			scale := s.scale
			if p.Size != 0 {
				scale *= p.Size
			}
			low := s.anchor(p).Sub(Vec{float64(p.Sprite.Anchor[0]), float64(p.Sprite.Anchor[1])}.Mul(scale))
			high := low.Add(Vec{float64(p.Sprite.Size[0]), float64(p.Sprite.Size[1])}.Mul(scale))
			box = box.Union(image.Rectangle{Min: low.Round(), Max: high.Round()})
		}
	}
	return box
}

func (s *Stage) hits(p *Prop, point Vec) bool {
	right, down := p.axes(s.scale)
	d, det := point.Sub(s.anchor(p)), right.X*down.Y-right.Y*down.X
	u := ((d.X*down.Y-d.Y*down.X)/det + float64(p.Sprite.Anchor[0])) / float64(p.Sprite.Size[0])
	v := ((d.Y*right.X-d.X*right.Y)/det + float64(p.Sprite.Anchor[1])) / float64(p.Sprite.Size[1])
	return u >= 0 && u < 1 && v >= 0 && v < 1 && p.Sprite.bodies[PlainLook].opaqueAt(p.Frame, u, v)
}

// mask is a sheet's opaque pixels, one bit each.
type mask struct {
	size image.Point
	bits []uint64
}

// opaqueAt tests a point given as a fraction of a frame's width and height.
func (l *layer) opaqueAt(frame int, u, v float64) bool {
	if l == nil {
		return false
	}
	if l.mask.bits == nil {
		sheet, ok := l.decode()
		if !ok {
			return false
		}
		l.mask = maskOf(sheet)
	}
	frames := l.sprite.FrameCount()
	width := l.mask.size.X / frames
	i := int(math.Floor(v*float64(l.mask.size.Y)))*l.mask.size.X + frame%frames*width + int(u*float64(width))
	return l.mask.bits[i/64]>>(i%64)&1 == 1
}

func maskOf(sheet *image.RGBA) mask {
	size := sheet.Rect.Size()
	m := mask{size: size, bits: make([]uint64, size.X*size.Y/64+1)}
	for i := range size.X * size.Y {
		if sheet.Pix[i/size.X*sheet.Stride+i%size.X*4+3] >= opaque {
			m.bits[i/64] |= 1 << (i % 64)
		}
	}
	return m
}
