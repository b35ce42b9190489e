package input

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// GridStep is the step over the cells that a key asks for, or none. Up is the upper right of the screen, and the
// other arrows follow.
func GridStep(key ebiten.Key) image.Point {
	switch key {
	case ebiten.KeyArrowUp:
		return image.Pt(0, -1)
	case ebiten.KeyArrowRight:
		return image.Pt(1, 0)
	case ebiten.KeyArrowDown:
		return image.Pt(0, 1)
	case ebiten.KeyArrowLeft:
		return image.Pt(-1, 0)
	}
	return image.Point{}
}
