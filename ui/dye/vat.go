// Package dye puts animals in their coats: it keeps their sheets at hand, and runs the shader that dyes a frame.
package dye

import (
	_ "embed"
	"fmt"
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/coat"
)

//go:embed coat.kage
var coatShader []byte

// mostTaps is the shader's limit on the samples across one pixel.
const mostTaps = 4

// closeUp is the height in pixels from which a frame has details twice as large, as a portrait does.
const closeUp = 140

// Vat dyes frames. Its shader is too dear to run at every draw, so callers keep what it makes.
type Vat struct {
	shader  *ebiten.Shader
	cloth   coat.Cloth
	texture *ebiten.Image // holds the cloth
	options ebiten.DrawTrianglesShaderOptions

	// The uniforms, which the options refer to.
	colours      [4][4]float32
	size, sample [2]float32
	finish       [3]float32
}

// NewVat compiles the shader.
func NewVat() (*Vat, error) {
	shader, err := ebiten.NewShader(coatShader)
	if err != nil {
		return nil, fmt.Errorf("coat shader: %w", err)
	}
	v := &Vat{shader: shader}
	v.options = ebiten.DrawTrianglesShaderOptions{Blend: ebiten.BlendCopy, Uniforms: map[string]any{
		"Fur": v.colours[0][:], "Trim": v.colours[1][:], "Mark": v.colours[2][:], "Ring": v.colours[3][:],
		"Size": v.size[:], "Sample": v.sample[:], "Finish": v.finish[:],
	}}
	return v, nil
}

// Dye replaces an area of the target with a part of a frame's cell, scaled to fit.
func (v *Vat) Dye(target *ebiten.Image, area image.Rectangle, f *coat.Frame, part image.Rectangle, d coat.Dye) {
	v.upload(f, d)
	fur, trim := d.CoatOn(f)
	for i, c := range [...]color.NRGBA{fur, trim, d.MarkOn(f), d.Ring} {
		v.colours[i] = [4]float32{float32(c.R) / 0xff, float32(c.G) / 0xff, float32(c.B) / 0xff, float32(c.A) / 0xff}
	}
	v.size = [2]float32{float32(f.Bounds.Dx()), float32(f.Bounds.Dy())}
	ratio := float64(part.Dx()) / float64(area.Dx())
	taps := min(math.Ceil(ratio), mostTaps)
	if ratio > 1 && ratio < taps { // pixels do not line up, and too few samples would make edges ragged
		taps = max(taps, 3)
	}
	v.sample = [2]float32{float32(taps), float32(ratio / taps)}
	if v.finish = [3]float32{0, float32(1 + f.Bounds.Dy()/closeUp), float32(f.Glare)}; d.Metal {
		v.finish[0] = 1
	}

	var corners [4]ebiten.Vertex
	part = part.Sub(f.Bounds.Min)
	for i := range corners {
		across, down := i&1, i>>1
		corners[i] = ebiten.Vertex{
			DstX: float32(area.Min.X + across*area.Dx()), DstY: float32(area.Min.Y + down*area.Dy()),
			SrcX: float32(part.Min.X + across*part.Dx()), SrcY: float32(part.Min.Y + down*part.Dy()),
		}
	}
	target.DrawTrianglesShader32(corners[:], []uint32{0, 1, 2, 1, 3, 2}, v.shader, &v.options)
}

func (v *Vat) upload(f *coat.Frame, d coat.Dye) {
	side := coat.MaxSide
	if max(f.Bounds.Dx(), f.Bounds.Dy()) <= side/2 { // as most are, in a quarter of the memory
		side /= 2
	}
	if v.texture == nil || v.texture.Bounds().Dx() < side {
		options := ebiten.NewImageOptions{Unmanaged: true}
		v.texture = ebiten.NewImageWithOptions(image.Rect(0, 0, side, 2*side), &options)
		v.options.Images[0] = v.texture
	}
	v.cloth.Spread(f, d)
	used := v.texture.RecyclableSubImage(image.Rect(0, 0, f.Bounds.Dx(), 2*f.Bounds.Dy()))
	used.WritePixels(v.cloth.Pix)
	used.Recycle()
}
