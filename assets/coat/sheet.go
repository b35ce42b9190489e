package coat

import (
	"image"
	"image/color"
)

// MaxSide is the most pixels that a side of a frame has.
const MaxSide = 512

// solid is the least alpha that counts as part of the body.
const solid = 128

// Sheet is a picture and its mask, cut into frames. Each is trimmed and compressed by itself, so that a
// sheet takes about the room of its files, and a frame is quick to get at.
type Sheet struct {
	grid   image.Point
	frames []*Frame // row by row
	weight int
}

// Frame is one cell of a sheet.
type Frame struct {
	Cell   image.Point     // the size of the cell
	Bounds image.Rectangle // the part of the cell that shows
	Survey

	// A run is a count of blank pixels, a count of painted ones, and those as indices in the palette.
	// Runs are larger than deflate's output, but every pose that is shown must be unpacked.
	runs    []byte // nil if the colours are too many
	palette []color.RGBA
	packed  []byte // deflated: the colours if there are no runs, then the bands of the mask
	solid   []byte // a bit for each pixel
}

// Cut makes a sheet with a grid of cells. The zero Mask dyes nothing. Pause is called between frames.
func Cut(picture *image.RGBA, mask Mask, grid image.Point, pause func()) *Sheet {
	cell, whole := cellSize(picture, grid), surveyOf(picture, mask)
	whole.markings = markingsOf(picture, mask, cell)
	s, p := &Sheet{grid: grid}, newPacker()
	for i := range grid.X * grid.Y {
		area := cellAt(i, grid, cell)
		var f *Frame
		if shown := visible(picture, area, 2); !shown.Empty() {
			f = p.pack(picture, mask, shown)
			f.Cell, f.Bounds, f.Survey = cell, shown.Sub(area.Min), whole
			s.weight += len(f.runs) + len(f.packed) + len(f.solid)
		}
		s.frames = append(s.frames, f)
		pause()
	}
	return s
}

// Frame is nil for a cell that is blank, or not in the sheet.
func (s *Sheet) Frame(cell image.Point) *Frame {
	if s == nil || !cell.In(image.Rectangle{Max: s.grid}) {
		return nil
	}
	return s.frames[cell.Y*s.grid.X+cell.X]
}

// Weight is about how many bytes the sheet holds.
func (s *Sheet) Weight() int { return s.weight }

// Solid tests a point given as a fraction of the cell's width and height.
func (f *Frame) Solid(u, v float64) bool {
	p := image.Pt(int(u*float64(f.Cell.X)), int(v*float64(f.Cell.Y)))
	i := (p.Y-f.Bounds.Min.Y)*f.Bounds.Dx() + p.X - f.Bounds.Min.X
	return p.In(f.Bounds) && f.solid[i/8]>>(i%8)&1 == 1
}

func cellSize(picture *image.RGBA, grid image.Point) image.Point {
	return image.Pt(picture.Rect.Dx()/grid.X, picture.Rect.Dy()/grid.Y)
}

func cellAt(i int, grid, size image.Point) image.Rectangle {
	return image.Rectangle{Max: size}.Add(image.Pt(i%grid.X*size.X, i/grid.X*size.Y))
}

// visible is the box around the pixels of an area that have at least some alpha.
func visible(picture *image.RGBA, area image.Rectangle, alpha uint8) image.Rectangle {
	low, high := area.Max, area.Min
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := picture.Pix[y*picture.Stride:]
		for x := area.Min.X; x < area.Max.X; x++ {
			if row[4*x+3] >= alpha {
				low, high = image.Pt(min(low.X, x), min(low.Y, y)), image.Pt(max(high.X, x+1), y+1)
			}
		}
	}
	return image.Rectangle{Min: low, Max: high}
}
