package atlas

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/ui/iso"
)

// pen draws smooth lines, which the batch's are not when they are a pixel wide.
type pen struct {
	shader   *ebiten.Shader
	vertices []ebiten.Vertex
	indices  []uint32
}

func (p *pen) line(from, to iso.Vec, width float64, ink iso.Colour) {
	span, along := to.Sub(from), iso.Vec{X: 1}
	length, reach := math.Hypot(span.X, span.Y), width/2+1
	if length > 0 {
		along = span.Mul(1 / length)
	}
	n := uint32(len(p.vertices))
	end := length + reach
	for _, corner := range [...][2]float64{{-reach, -reach}, {end, -reach}, {-reach, reach}, {end, reach}} {
		at := from.Add(along.Mul(corner[0])).Add(iso.Vec{X: -along.Y, Y: along.X}.Mul(corner[1]))
		p.vertices = append(p.vertices, ebiten.Vertex{
			DstX: float32(at.X), DstY: float32(at.Y), ColorR: ink.R, ColorG: ink.G, ColorB: ink.B, ColorA: ink.A,
			Custom0: float32(corner[0]), Custom1: float32(corner[1]),
			Custom2: float32(length), Custom3: float32(width / 2),
		})
	}
	p.indices = append(p.indices, n, n+1, n+2, n+1, n+3, n+2)
}

// lift puts on a sheet what has been drawn.
func (p *pen) lift(sheet *ebiten.Image) {
	sheet.DrawTrianglesShader32(p.vertices, p.indices, p.shader, nil)
	p.vertices, p.indices = p.vertices[:0], p.indices[:0]
}

// dashes draws the part of a broken line that is on the sheet. Its measures are in logical pixels.
func (d *draft) dashes(from, to iso.Vec, width, dash, gap float64, ink iso.Colour) {
	span := to.Sub(from)
	length := math.Hypot(span.X, span.Y) / d.unit
	for along := 0.; along < length; along += dash + gap {
		if start := from.Add(span.Mul(along / length)); d.sees(start, dash) {
			d.tools.pen.line(start, from.Add(span.Mul(min(along+dash, length)/length)), width*d.unit, ink)
		}
	}
}
