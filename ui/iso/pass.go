package iso

import "github.com/hajimehoshi/ebiten/v2"

// Pass is a shader that paints a whole image. It reuses its uniforms' memory.
type Pass struct {
	shader   *ebiten.Shader
	options  ebiten.DrawTrianglesShaderOptions
	uniforms map[string][]float32
	vertices [4]ebiten.Vertex
	indices  [6]uint32
}

// NewPass compiles a Kage shader.
func NewPass(source []byte) (*Pass, error) {
	shader, err := ebiten.NewShader(source)
	if err != nil {
		return nil, err
	}
	return &Pass{
		shader:   shader,
		options:  ebiten.DrawTrianglesShaderOptions{Uniforms: map[string]any{}, Blend: ebiten.BlendCopy},
		uniforms: map[string][]float32{},
		indices:  [6]uint32{0, 1, 2, 1, 3, 2},
	}, nil
}

// Look sets the uniforms Origin and Scale, which turn a screen position into one on the plane.
func (p *Pass) Look(c *Camera) {
	p.Set("Origin", c.Origin().X, c.Origin().Y)
	p.Set("Scale", c.Scale())
}

// Set gives a uniform its value.
func (p *Pass) Set(name string, values ...float64) {
	slot := p.slot(name, len(values))
	for i, v := range values {
		slot[i] = float32(v)
	}
}

// SetColours gives a vec4 uniform, or an array of them, its value.
func (p *Pass) SetColours(name string, colours ...Colour) {
	slot := p.slot(name, 4*len(colours))
	for i, c := range colours {
		slot[4*i], slot[4*i+1], slot[4*i+2], slot[4*i+3] = c.R, c.G, c.B, c.A
	}
}

func (p *Pass) slot(name string, size int) []float32 {
	slot, ok := p.uniforms[name]
	if !ok {
		slot = make([]float32, size)
		p.uniforms[name], p.options.Uniforms[name] = slot, slot
	}
	return slot
}

// Draw replaces every pixel of the target.
func (p *Pass) Draw(target *ebiten.Image, sources ...*ebiten.Image) {
	copy(p.options.Images[:], sources)
	size := target.Bounds().Size()
	for i := range p.vertices {
		p.vertices[i] = ebiten.Vertex{DstX: float32(i % 2 * size.X), DstY: float32(i / 2 * size.Y)}
	}
	target.DrawTrianglesShader32(p.vertices[:], p.indices[:], p.shader, &p.options)
}
