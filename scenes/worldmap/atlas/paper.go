package atlas

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
)

// pixels lays a survey out for paper.kage. In the first plane, red is the distance to the coast, green what
// is known, and blue a cliff. The second plane is the wash.
func (s *survey) pixels(washes *palette) *image.RGBA {
	width := s.area.Dx()
	planes := image.NewRGBA(image.Rect(0, 0, 2*width, s.area.Dy()))
	for i, at := range s.samples {
		// In the fog, the nearest thing known carries on, or its edge would be inked as a coast.
		distance := s.offshore[i] - .5
		if at.land || !at.known && s.offshore[i] < s.inland[i] {
			distance = min(.5-s.inland[i]+s.offshore[i], -.5)
		}
		field := color.RGBA{R: uint8(min(max((distance+4)/16, 0), 1)*255 + .5), A: 255}
		if at.known {
			field.G = 255
		}
		if !at.land {
			at = s.landBeside(i)
		}
		if at.cliff {
			field.B = 255
		}
		planes.SetRGBA(i%width, i/width, field)
		planes.SetRGBA(width+i%width, i/width, washes.of(at))
	}
	return planes
}

// landBeside is the known land next to a sample, whose colour may run into it.
func (s *survey) landBeside(i int) sample {
	width := s.area.Dx()
	for _, d := range [...]int{1, -1, width, -width, width + 1, width - 1, 1 - width, -1 - width} {
		if j := i + d; j >= 0 && j < len(s.samples) && s.samples[j].land {
			return s.samples[j]
		}
	}
	return sample{}
}

// paintPaper covers the whole sheet.
func (d *draft) paintPaper() {
	const leastRipple = 9 // the width of a sample, in logical pixels, under which ripples would run together
	pass, step, area := d.tools.paper, float64(d.survey.step), d.survey.area
	pass.Set("Origin", d.origin.X, d.origin.Y)
	pass.Set("Cell", d.cell.X*step, d.cell.Y*step)
	pass.Set("Unit", d.unit)
	pass.Set("Area", float64(area.Min.X), float64(area.Min.Y), float64(area.Dx()), float64(area.Dy()))
	pass.Set("Ripple", min(max(leastRipple*d.unit/(d.cell.X*step), 1), 1.6))
	pass.SetColours("Inks",
		d.Colour("atlas_paper"), d.Colour("atlas_stain"), d.Colour("atlas_ink"), d.Colour("atlas_sea"))
	pass.Draw(d.sheet, d.planes, d.grain)
}

func unmanaged(size image.Point) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
}
