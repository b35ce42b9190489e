package title

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/scenes/noise"
)

// newRamp is a row of white that fades out, to be tinted and stretched.
func newRamp() *ebiten.Image {
	const steps = 256
	row := image.NewAlpha(image.Rect(0, 0, steps, 1))
	for x := range steps {
		row.SetAlpha(x, 0, color.Alpha{A: uint8(255 * (1 - noise.Step(0, steps-1, float64(x))))})
	}
	return ebiten.NewImageFromImage(row)
}

// shade darkens the side of the map that the logo stands on: the left, or on a phone the top.
func (t *Title) shade(screen *ebiten.Image) {
	const reach = .62
	size, length := screen.Bounds().Size(), float64(t.ramp.Bounds().Dx())
	var options ebiten.DrawImageOptions
	if t.Narrow {
		options.GeoM.SetElement(0, 0, 0)
		options.GeoM.SetElement(1, 1, 0)
		options.GeoM.SetElement(0, 1, float64(size.X))
		options.GeoM.SetElement(1, 0, reach*float64(size.Y)/length)
	} else {
		options.GeoM.Scale(reach*float64(size.X)/length, float64(size.Y))
	}
	options.ColorScale.ScaleWithColor(t.media.Skin.Color("ui_veil"))
	screen.DrawImage(t.ramp, &options)
}
