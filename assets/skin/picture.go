package skin

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	_ "image/gif"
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

// measure reads only a picture's header, and refuses a size beyond the limit.
func measure(data []byte) (image.Point, error) {
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	size := orientationOf(data).size(image.Pt(config.Width, config.Height))
	switch {
	case isAnimatedWebP(data):
		return size, refusal("it is an animated WebP, which the game does not play; export it as an APNG or a GIF")
	case err != nil:
		return size, err
	case isCutWebP(data):
		return size, io.ErrUnexpectedEOF
	case max(size.X, size.Y) > MaxSide:
		return size, sizeError(size)
	case min(size.X, size.Y) < 1:
		return size, fmt.Errorf("its size is %d×%d", size.X, size.Y)
	}
	return size, nil
}

func isAnimatedWebP(data []byte) bool {
	const flagsAt, animated = 20, 2
	return len(data) > flagsAt && string(data[8:16]) == "WEBPVP8X" && data[flagsAt]&animated != 0
}

// isCutWebP spares the decoder from making room for all that the header promises.
func isCutWebP(data []byte) bool {
	const header = 8
	return len(data) >= header && string(data[:4]) == "RIFF" &&
		uint64(binary.LittleEndian.Uint32(data[4:])) > uint64(len(data)-header)
}

// decodeAny goes by the contents, so a JPEG renamed to .png loads too.
func decodeAny(data []byte, pause func()) (image.Image, error) {
	size, err := measure(data)
	if err != nil {
		return nil, err
	}
	decoded, format, err := image.Decode(pausing{bytes.NewReader(data), pause})
	if err != nil {
		return nil, err
	}
	if format == "gif" { // its frame may be only a patch of the picture
		whole := image.NewRGBA(image.Rectangle{Max: size})
		draw.Draw(whole, decoded.Bounds(), decoded, decoded.Bounds().Min, draw.Src)
		return whole, nil
	}
	if format == "webp" {
		switch lossy := decoded.(type) {
		case *image.YCbCr:
			stretchVideoRange(lossy)
		case *image.NYCbCrA:
			stretchVideoRange(&lossy.YCbCr)
		}
	}
	return orientationOf(data).apply(decoded), nil
}

// stretchVideoRange keeps a lossy WebP from looking washed out: its samples
// span 16 to 235 or 240, and the image package expects 0 to 255.
func stretchVideoRange(picture *image.YCbCr) {
	for i, y := range picture.Y {
		picture.Y[i] = uint8(min(max((int(y)-16)*255/219, 0), 255))
	}
	for _, plane := range [][]uint8{picture.Cb, picture.Cr} {
		for i, c := range plane {
			plane[i] = uint8(min(max((int(c)-128)*255/224+128, 0), 255))
		}
	}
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
