package atlas

import (
	"image"
	"image/color"

	"zooroute/assets/skin"
	"zooroute/ui"
	"zooroute/ui/iso"
	"zooroute/world"
)

// palette is the wash of each kind of ground.
type palette struct {
	biomes [world.BiomeCount]color.RGBA
	peak   color.RGBA
}

// paletteOf leans towards the ground of a skin that has repainted it, so that its land keeps its colours far out.
func paletteOf(s *skin.Skin) (p palette) {
	const ground, lean = "biome_texture", .6
	var patches *image.RGBA
	if _, own := s.File(ground); own {
		patches, _ = s.Image(ground) // the skin reports a broken one
	}
	for b := world.Plain; b < world.BiomeCount; b++ {
		wash := iso.ColourOf(s.Color(washOf(b)))
		if patches != nil {
			wash = wash.Mix(meanOf(patches, b), lean)
		}
		p.biomes[b] = opaque(wash)
	}
	p.biomes[world.Ocean] = p.biomes[world.Beach] // for an islet that fell between two samples
	p.peak = opaque(iso.ColourOf(s.Color("atlas_peak")))
	return p
}

// meanOf samples a biome's square of the 3 × 3 sheet.
func meanOf(patches *image.RGBA, b world.Biome) (mean iso.Colour) {
	const across, probes = 3, 16
	size := patches.Rect.Size().Div(across)
	corner := image.Pt(int(b)%across*size.X, int(b)/across*size.Y)
	for i := range probes * probes {
		c := patches.RGBAAt(corner.X+i%probes*size.X/probes, corner.Y+i/probes*size.Y/probes)
		mean = mean.Mix(iso.ColourOf(color.NRGBA{R: c.R, G: c.G, B: c.B, A: 255}), 1/float64(i+1))
	}
	return mean
}

func opaque(c iso.Colour) color.RGBA {
	return color.RGBA{R: uint8(255*c.R + .5), G: uint8(255*c.G + .5), B: uint8(255*c.B + .5), A: 255}
}

func (p *palette) of(at sample) color.RGBA {
	if at.peak {
		return p.peak
	}
	return p.biomes[at.biome]
}

// SourceAt names the skin's colour that a cell is painted with.
func (a *Atlas) SourceAt(p world.Point) ui.Source {
	switch w := a.Game.Land(); {
	case !w.Explored(p):
		return ui.Source{Colour: "atlas_paper"}
	case w.Biome(p) == world.Ocean:
		return ui.Source{Colour: "atlas_sea"}
	default:
		return ui.Source{Colour: washOf(w.Biome(p))}
	}
}

func washOf(b world.Biome) skin.ColorName { return skin.ColorName("atlas_" + b.String()) }
