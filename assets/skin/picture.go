package skin

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	_ "image/jpeg"
	_ "image/png"
	"io"

	_ "golang.org/x/image/webp"
)

// sizeError is a picture's size when it is beyond the limit.
type sizeError image.Point

func (e sizeError) Error() string {
	return fmt.Sprintf("the picture is %d×%d pixels and the limit is %d a side; scale it down", e.X, e.Y, MaxSide)
}

func checkPictureHeader(r io.Reader) error {
	config, _, err := image.DecodeConfig(r)
	switch {
	case err != nil:
		return err
	case config.Width > MaxSide || config.Height > MaxSide:
		return sizeError{config.Width, config.Height}
	case config.Width < 1 || config.Height < 1:
		return fmt.Errorf("its size is %d×%d", config.Width, config.Height)
	}
	return nil
}

// decodePicture goes by the contents, so a JPEG renamed to .png loads too.
func decodePicture(data []byte) (*image.RGBA, error) {
	if err := checkPictureHeader(bytes.NewReader(data)); err != nil {
		return nil, err
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return toRGBA(decoded), nil
}

func toRGBA(source image.Image) *image.RGBA {
	bounds := source.Bounds()
	if rgba, ok := source.(*image.RGBA); ok && bounds.Min == (image.Point{}) && rgba.Stride == 4*bounds.Dx() {
		return rgba
	}
	rgba := image.NewRGBA(image.Rectangle{Max: bounds.Size()})
	if paletted, ok := source.(*image.Paletted); ok {
		expandPalette(rgba, paletted)
	} else {
		draw.Draw(rgba, rgba.Rect, source, bounds.Min, draw.Src)
	}
	return rgba
}

// expandPalette converts each colour once, where draw.Draw would convert each
// pixel.
func expandPalette(target *image.RGBA, source *image.Paletted) {
	var table [256][4]byte
	for i, entry := range source.Palette[:min(len(source.Palette), len(table))] {
		c := color.RGBAModel.Convert(entry).(color.RGBA)
		table[i] = [4]byte{c.R, c.G, c.B, c.A}
	}
	for y := range target.Rect.Dy() {
		row := target.Pix[y*target.Stride:]
		for x, index := range source.Pix[y*source.Stride:][:target.Rect.Dx()] {
			*(*[4]byte)(row[4*x:]) = table[index]
		}
	}
}
