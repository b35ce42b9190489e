package typeface

import (
	"image"
	"math"

	"zooroute/internal/forge/geom"
)

const (
	// tolerance is how far a contour may stray from the ink, in font units.
	tolerance = .6
	// speck is the length, in cells, up to which an edge is a pinhole between strokes.
	speck = 16
)

// node is a point of a contour, or the control point of the curve between its neighbours.
type node struct {
	image.Point
	control bool
}

// contour is closed, and has the ink on its right.
type contour []node

// crossing is two neighbouring points of the sheet with an edge between them.
type crossing struct{ inside, outside image.Point }

func (s sheet) trace() (contours []contour) {
	seen := map[crossing]bool{}
	for y := range sheetCells {
		for x := 1; x < sheetCells; x++ {
			c := crossing{image.Pt(x, y), image.Pt(x-1, y)}
			if !s.inked(c.inside) || s.inked(c.outside) {
				continue
			}
			var edge []geom.Vec
			for ; !seen[c]; c = s.next(c) {
				seen[c] = true
				in, out := s.at(c.inside), s.at(c.outside)
				edge = append(edge, position(c.inside).Mix(position(c.outside), in/(in-out)))
			}
			if len(edge) > speck {
				contours = append(contours, s.fit(append(edge, edge[0])))
			}
		}
	}
	return contours
}

// next takes one step along the edge.
func (s sheet) next(c crossing) crossing {
	left := c.outside.Sub(c.inside)
	forward := image.Pt(left.Y, -left.X)
	ahead := crossing{c.inside.Add(forward), c.outside.Add(forward)}
	switch {
	case s.inked(ahead.outside):
		return crossing{ahead.outside, c.outside}
	case s.inked(ahead.inside):
		return ahead
	}
	return crossing{c.inside, ahead.inside}
}

// fit covers an edge with curves, each as long as it can be.
func (s sheet) fit(edge []geom.Vec) (c contour) {
	for len(edge) > 1 {
		end := 1
		for end+1 < len(edge) && s.follows(edge[:end+2]) {
			end++
		}
		c = append(c, node{Point: rounded(edge[0])})
		if control, curved := controlOf(edge[:end+1]); curved {
			c = append(c, node{rounded(control), true})
		}
		edge = edge[end:]
	}
	return c
}

// controlOf finds the parabola that passes through a run's ends and its point of greatest bulge.
func controlOf(run []geom.Vec) (control geom.Vec, curved bool) {
	from, to := run[0], run[len(run)-1]
	chord, middle := to.Sub(from).Unit(), from.Mix(to, .5)
	apex, bulge := middle, tolerance/2
	for _, p := range run {
		if d := math.Abs((p.X-from.X)*chord.Y - (p.Y-from.Y)*chord.X); d > bulge {
			apex, bulge, curved = p, d, true
		}
	}
	return middle.Mix(apex, 2), curved
}

// follows reports whether one curve can stand for the run.
func (s sheet) follows(run []geom.Vec) bool {
	control, _ := controlOf(run)
	for i := 1; i < curveSteps; i++ {
		p := quadratic(run[0], control, run[len(run)-1], float64(i)/curveSteps)
		if math.Abs(s.distance(p)) > tolerance {
			return false
		}
	}
	return true
}

func rounded(p geom.Vec) image.Point { return image.Pt(int(math.Round(p.X)), int(math.Round(p.Y))) }

// boxOf bounds every node, as TrueType requires.
func boxOf(contours []contour) image.Rectangle {
	box := image.Rectangle{contours[0][0].Point, contours[0][0].Point}
	for _, c := range contours {
		for _, n := range c {
			box.Min = image.Pt(min(box.Min.X, n.X), min(box.Min.Y, n.Y))
			box.Max = image.Pt(max(box.Max.X, n.X), max(box.Max.Y, n.Y))
		}
	}
	return box
}
