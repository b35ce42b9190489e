package pixel

import (
	"image"
	"image/color"
)

// frame is a surface of the interface, bevelled and with notched corners, in grey for the game to dye.
func frame(surface string) *image.NRGBA {
	const side = 72 / grain
	outline, shade, lip := uint8(70), uint8(195), 1
	switch surface {
	case "card":
		outline, shade = 190, 235
	case "button":
		shade, lip = 175, 2
	}
	img := image.NewNRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			across, down := min(x, side-1-x), min(y, side-1-y)
			corner := across + down
			if surface == "header" && y > side/2 { // it sits on a panel
				corner = side
			}
			grey := uint8(255)
			switch {
			case corner < 2:
				continue
			case across == 0, down == 0, corner == 2:
				grey = outline
			case y >= side-1-lip, x == side-2:
				grey = shade
			}
			img.SetNRGBA(x, y, color.NRGBA{grey, grey, grey, 255})
		}
	}
	return img
}
