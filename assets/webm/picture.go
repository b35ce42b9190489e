package webm

import (
	"bytes"
	"errors"
	"image"

	"golang.org/x/image/vp8"
)

// openPicture reads only the header of a VP8 frame.
func openPicture(data []byte) (*vp8.Decoder, image.Point, error) {
	decoder := vp8.NewDecoder()
	decoder.Init(bytes.NewReader(data), len(data))
	header, err := decoder.DecodeFrameHeader()
	switch {
	case err != nil:
	case !header.KeyFrame:
		err = errors.New("it is not a key frame")
	case header.Width == 0 || header.Height == 0:
		err = errors.New("it is empty")
	}
	return decoder, image.Pt(header.Width, header.Height), err
}

// pictures gives the colours, then any transparency, which is the luma of a second picture.
func (b block) pictures() [][]byte {
	if b.alpha == nil {
		return [][]byte{b.colour}
	}
	return [][]byte{b.colour, b.alpha}
}

func (b block) decode() (*image.RGBA, error) {
	var planes [2]*image.YCbCr
	for i, picture := range b.pictures() {
		decoder, _, err := openPicture(picture)
		if err == nil {
			planes[i], err = decoder.DecodeFrame()
		}
		if err != nil {
			return nil, err
		}
	}
	return premultiply(planes[0], planes[1]), nil
}

// premultiply converts from BT.601 video range; the image package would assume full range and
// turn white to grey. Alpha may be nil.
func premultiply(colour, alpha *image.YCbCr) *image.RGBA {
	out := image.NewRGBA(colour.Rect)
	for y := range out.Rect.Dy() {
		for x := range out.Rect.Dx() {
			opacity := 255
			if alpha != nil {
				opacity = int(alpha.Y[alpha.YOffset(x, y)])
			}
			c := colour.YCbCrAt(x, y)
			luma, blue, red := 298*(int(c.Y)-16)+128, int(c.Cb)-128, int(c.Cr)-128
			pixel := out.Pix[out.PixOffset(x, y):]
			for i, level := range [...]int{luma + 409*red, luma - 100*blue - 208*red, luma + 516*blue} {
				pixel[i] = uint8(min(max(level>>8, 0), 255) * opacity / 255)
			}
			pixel[3] = uint8(opacity)
		}
	}
	return out
}
