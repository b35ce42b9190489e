package atlas

import (
	"image"
	"slices"
)

// room is what is still free on a sheet, so that nothing is written over anything else.
type room struct {
	bounds image.Rectangle
	square int // the side of one, in pixels
	width  int // in squares
	taken  []bool
}

func newRoom(bounds image.Rectangle, unit float64) room {
	square := max(int(2*unit), 1)
	width := bounds.Dx()/square + 1
	return room{bounds, square, width, make([]bool, width*(bounds.Dy()/square+1))}
}

// rows visits the squares under a box, until told to stop.
func (r room) rows(box image.Rectangle, visit func(row []bool) bool) bool {
	if box = box.Intersect(r.bounds).Sub(r.bounds.Min); box.Empty() {
		return true
	}
	for y := box.Min.Y / r.square; y <= (box.Max.Y-1)/r.square; y++ {
		if !visit(r.taken[y*r.width:][box.Min.X/r.square : (box.Max.X-1)/r.square+1]) {
			return false
		}
	}
	return true
}

func (r room) free(box image.Rectangle) bool {
	return r.rows(box, func(row []bool) bool { return !slices.Contains(row, true) })
}

func (r room) fill(box image.Rectangle) {
	r.rows(box, func(row []bool) bool {
		for i := range row {
			row[i] = true
		}
		return true
	})
}

// take fills some boxes, if all of them are free.
func (r room) take(boxes ...image.Rectangle) bool {
	if slices.ContainsFunc(boxes, func(box image.Rectangle) bool { return !r.free(box) }) {
		return false
	}
	for _, box := range boxes {
		r.fill(box)
	}
	return true
}
