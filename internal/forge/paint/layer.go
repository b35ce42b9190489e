package paint

import (
	"image"
	"image/color"

	"zooroute/internal/forge/geom"
)

// Pixel is a colour and its coverage. Layers store it premultiplied.
type Pixel struct {
	C geom.Vec
	A float64
}

// Layer is a floating-point image; reads and writes outside it are harmless.
type Layer struct {
	Rect image.Rectangle
	Pix  []Pixel
}

// NewLayer returns a clear layer.
func NewLayer(r image.Rectangle) *Layer { return &Layer{r, make([]Pixel, r.Dx()*r.Dy())} }

func (l *Layer) index(x, y int) int {
	if !image.Pt(x, y).In(l.Rect) {
		return -1
	}
	return (y-l.Rect.Min.Y)*l.Rect.Dx() + x - l.Rect.Min.X
}

// Get reads one premultiplied pixel.
func (l *Layer) Get(x, y int) Pixel {
	if i := l.index(x, y); i >= 0 {
		return l.Pix[i]
	}
	return Pixel{}
}

// Over paints a colour on top of one pixel.
func (l *Layer) Over(x, y int, c geom.Vec, a float64) {
	if i := l.index(x, y); i >= 0 {
		l.Pix[i] = Pixel{l.Pix[i].C.Mix(c, a), l.Pix[i].A*(1-a) + a}
	}
}

// Add accumulates a weighted sample in one pixel.
func (l *Layer) Add(x, y int, c geom.Vec, a float64) {
	if i := l.index(x, y); i >= 0 {
		l.Pix[i] = Pixel{l.Pix[i].C.Add(c.Mul(a)), l.Pix[i].A + a}
	}
}

// Each visits the visible pixels with their straight (unmultiplied) colour.
func (l *Layer) Each(do func(x, y int, c geom.Vec, a float64)) {
	for i, p := range l.Pix {
		if p.A > .004 {
			do(l.Rect.Min.X+i%l.Rect.Dx(), l.Rect.Min.Y+i/l.Rect.Dx(), p.C.Mul(1/p.A), p.A)
		}
	}
}

// Draw paints src on top, with its origin at the given point.
func (l *Layer) Draw(src *Layer, at image.Point) {
	src.Each(func(x, y int, c geom.Vec, a float64) { l.Over(at.X+x, at.Y+y, c, a) })
}

// Blurred approximates a Gaussian blur with two box passes per axis.
func (l *Layer) Blurred(radius int) *Layer {
	k := 1 / float64(2*radius+1)
	for _, d := range [4]image.Point{{1, 0}, {0, 1}, {1, 0}, {0, 1}} {
		out := NewLayer(l.Rect)
		l.Each(func(x, y int, c geom.Vec, a float64) {
			for i := -radius; i <= radius; i++ {
				out.Add(x+i*d.X, y+i*d.Y, c, a*k)
			}
		})
		l = out
	}
	return l
}

// Visible is the smallest rectangle that holds everything drawn.
func (l *Layer) Visible() (r image.Rectangle) {
	l.Each(func(x, y int, _ geom.Vec, _ float64) { r = r.Union(image.Rect(x, y, x+1, y+1)) })
	return r
}

// Image converts the part r of the layer to 8 bits.
func (l *Layer) Image(r image.Rectangle) *image.NRGBA {
	img := image.NewNRGBA(r)
	l.Each(func(x, y int, c geom.Vec, a float64) {
		img.SetNRGBA(x, y, color.NRGBA{R: level(c.X), G: level(c.Y), B: level(c.Z), A: level(a)})
	})
	return img
}

// Fill paints on top whatever shade returns for the centre of each pixel.
func (l *Layer) Fill(shade func(x, y float64) (c geom.Vec, a float64)) *Layer {
	for y := l.Rect.Min.Y; y < l.Rect.Max.Y; y++ {
		for x := l.Rect.Min.X; x < l.Rect.Max.X; x++ {
			c, a := shade(float64(x)+.5, float64(y)+.5)
			l.Over(x, y, c, a)
		}
	}
	return l
}

// Stamp paints an anti-aliased outline given in pixels.
func (l *Layer) Stamp(o geom.Outline, colour Hex) *Layer {
	return l.Fill(func(x, y float64) (geom.Vec, float64) { return colour.RGB(), geom.Clamp(.5 - o(x, y)) })
}

// Halved averages each 2x2 block into one pixel. The corners of the layer must be even.
func (l *Layer) Halved() *Layer {
	out := NewLayer(image.Rectangle{Min: l.Rect.Min.Div(2), Max: l.Rect.Max.Div(2)})
	l.Each(func(x, y int, c geom.Vec, a float64) { out.Add(x>>1, y>>1, c, a/4) })
	return out
}
