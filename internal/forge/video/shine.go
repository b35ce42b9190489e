// Package video paints and encodes the glint that crosses a hovered cell.
package video

import (
	"fmt"
	"image"
	"image/color"
	"math"

	"zooroute/assets/webm"
	"zooroute/internal/forge/ffmpeg"
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/skin"
)

// The frame is that of world_tile_highlight: a 256x128 tile with a margin of 16.
const (
	width, height   = 288, 160
	halfTile        = 128
	frames          = 18
	framesPerSecond = 30
)

// Catalogue lists the video.
func Catalogue() skin.Catalogue {
	return skin.Catalogue{Files: []skin.File{{Name: "shine_hover", Extension: ".webm", Encode: encode}}}
}

func encode() ([]byte, error) {
	var raw []byte
	for i := range frames {
		raw = append(raw, paint((float64(i)+.5)/frames).Pix...)
	}
	input := fmt.Sprintf("-f rawvideo -pix_fmt rgba -s %dx%d -r %d", width, height, framesPerSecond)
	return ffmpeg.Encode(raw, input, webm.Options+" -b:v 2M -qmin 4 -qmax 8 -threads 1", ".webm")
}

// paint draws the moment at a progress from 0 to 1. Faint light is golden and full light is
// white. Clear pixels keep the gold, or compression would bleed black into the edges.
func paint(progress float64) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for row := range height {
		for column := range width {
			x, y := float64(column)+.5-width/2, float64(row)+.5-height/2
			light := geom.Clamp(max(glint(x, y, progress), sparkles(x, y, progress)))
			img.SetNRGBA(column, row, color.NRGBA{
				R: 255, G: uint8(243 + 12*light), B: uint8(190 + 65*light), A: uint8(255 * light),
			})
		}
	}
	return img
}

// glint is a broad and a thin band that cross the tile, and flare where they meet its edge.
func glint(x, y, progress float64) float64 {
	outside := (math.Abs(x) + 2*math.Abs(y) - halfTile) / math.Sqrt(5)
	front := 1.3 * halfTile * (2*geom.Smooth(-.25, 1.1, progress) - 1)
	ahead := x + .7*y - front
	bands := .72*bump(ahead, 19) + .5*bump(ahead+40, 6) + .16*bump(ahead+25, 55)
	flare := bump(outside, 6) * bump(ahead, 36)
	light := max(bands*geom.Smooth(1, -2, outside), flare)
	return light * geom.Smooth(0, .12, progress) * geom.Smooth(.97, .78, progress)
}

// sparkles are four-pointed stars that open as the glint passes.
func sparkles(x, y, progress float64) (light float64) {
	const halfLife = .2
	for _, star := range []struct{ x, y, radius, peak float64 }{
		{-78, -8, 22, .27}, {-26, 32, 17, .42}, {6, -44, 28, .5}, {52, 14, 19, .64}, {100, -10, 25, .77},
	} {
		open := geom.Smooth(halfLife, 0, math.Abs(progress-star.peak))
		if radius := star.radius * open; radius > 1 {
			dx, dy := math.Abs(x-star.x)/radius, math.Abs(y-star.y+20*(progress-star.peak))/radius
			light = max(light, geom.Smooth(1.1, .85, math.Sqrt(dx)+math.Sqrt(dy)), .55*bump(geom.Hypot(dx, dy), .5))
		}
	}
	return light
}

func bump(distance, reach float64) float64 { return math.Exp(-distance * distance / (reach * reach)) }
