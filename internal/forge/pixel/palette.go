package pixel

import (
	"image/color"
	"math"
)

// tone is a colour as a painter picks it. Hue is in turns; the others go from 0 to 1.
type tone struct{ hue, chroma, light float64 }

func toneOf(c color.NRGBA) tone {
	r, g, b := float64(c.R)/255, float64(c.G)/255, float64(c.B)/255
	light := .299*r + .587*g + .114*b
	return tone{math.Atan2(r-light, b-light) / (2 * math.Pi), math.Hypot(r-light, b-light), light}
}

func (t tone) colour() color.NRGBA {
	sin, cos := math.Sincos(2 * math.Pi * t.hue)
	r, b := t.light+t.chroma*sin, t.light+t.chroma*cos
	channel := func(v float64) uint8 { return uint8(min(max(v, 0), 1)*255 + .5) }
	return color.NRGBA{channel(r), channel((t.light - .299*r - .114*b) / .587), channel(b), 0xff}
}

// graded gives the skin its mood: emerald greens, and darker, richer middle tones.
func (t tone) graded() tone {
	const green, reach, turn = .56, .065, .06
	distance := math.Remainder(t.hue-green, 1)
	t.hue += turn * math.Exp(-distance*distance/(reach*reach))
	t.chroma *= 1.06
	t.light = math.Pow(t.light, 1.22)
	return t
}

// inPalette snaps a colour to a few hues and a few steps of light, so that shading comes in bands.
func inPalette(c color.NRGBA) color.NRGBA {
	const hues, chromas, lights = 36, 9, 9
	snap := func(v, steps float64) float64 { return math.Round(v*steps) / steps }
	t := toneOf(c).graded()
	return tone{
		snap(t.hue, hues), math.Pow(snap(math.Sqrt(t.chroma), chromas), 2), max(snap(t.light, lights), 1./lights),
	}.colour()
}
