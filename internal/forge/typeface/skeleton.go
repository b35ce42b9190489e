package typeface

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/cmplx"
	"regexp"
	"strconv"
	"strings"

	"zooroute/internal/forge/geom"
)

// Guide lines of the skeletons.
const (
	smallTop   = 500
	capitalTop = 700
)

const (
	// overshoot pushes round ends past their guide line, where they would look short.
	overshoot = 6
	// fullness makes curves a little squarer than circles, which enlarges the counters.
	fullness = 1.05
	// curveSteps is the number of lines that stand for a curve.
	curveSteps = 24
)

// knot is a place that the pen passes through.
type knot struct {
	at       geom.Vec
	heading  float64 // in radians
	headed   bool
	pressure float64
}

type stroke []knot

func parseSkeleton(skeleton string) (strokes []stroke, err error) {
	syntax := regexp.MustCompile(`^([-\d]+),([-\d]+)(?:([ensw])|@([-\d]+))?(?:\*([\d.]+))?$`)
	compass := map[string]string{"e": "0", "n": "90", "w": "180", "s": "270"}
	number := func(text string) float64 {
		n, problem := strconv.ParseFloat(text, 64)
		err = errors.Join(err, problem)
		return n
	}
	for text := range strings.SplitSeq(skeleton, ";") {
		var s stroke
		for word := range strings.FieldsSeq(text) {
			m := syntax.FindStringSubmatch(word)
			if m == nil {
				return nil, fmt.Errorf("%q is not a knot such as 120,500e*.6", word)
			}
			degrees := cmp.Or(compass[m[3]], m[4])
			s = append(s, knot{
				at:       geom.V(number(m[1]), number(m[2]), 0),
				heading:  number(cmp.Or(degrees, "0")) * math.Pi / 180,
				headed:   degrees != "",
				pressure: number(cmp.Or(m[5], "1")),
			})
		}
		if len(s) == 0 {
			return nil, errors.New("a stroke has no knots")
		}
		strokes = append(strokes, s)
	}
	return strokes, err
}

// place turns a point of a skeleton into font units, so that ink ends on the same lines
// whatever the weight.
func (w weight) place(p geom.Vec) geom.Vec {
	small := geom.Clamp(p.Y/smallTop) * (xHeight - w.bar)
	above := geom.Pos(p.Y-smallTop) * (capHeight - xHeight) / (capitalTop - smallTop)
	return geom.V(p.X*w.stretch, w.bar/2+min(p.Y, 0)+small+above, 0)
}

// path is the stroke in font units, as short lines.
func (w weight) path(s stroke) stroke {
	placed := make(stroke, len(s))
	for i, k := range s {
		k.at = w.place(k.at)
		placed[i] = k
	}
	last := len(s) - 1
	if last == 0 {
		// Moving the oval pen up and down makes a round dot.
		low, high, reach := placed[0], placed[0], (w.stem-w.bar)/2*s[0].pressure
		low.at.Y -= reach
		high.at.Y += reach
		return stroke{low, high}
	}
	placed[0].at.Y += s[0].overshootFrom(s[1])
	placed[last].at.Y += s[last].overshootFrom(s[last-1])
	path := stroke{placed[0]}
	for i, k := range placed[1:] {
		if from := placed[i]; from.headed && k.headed {
			path = append(path, curve(from, k)...)
		}
		path = append(path, k)
	}
	return path
}

// overshootFrom is how far an end moves when a line brings it to a guide.
func (k knot) overshootFrom(previous knot) float64 {
	y := k.at.Y
	if k.headed || y == previous.at.Y || y != 0 && y != smallTop && y != capitalTop {
		return 0
	}
	return math.Copysign(overshoot, y-previous.at.Y)
}

// curve gives the points between two knots on Hobby's spline, the one that Metafont draws.
func curve(a, b knot) (between stroke) {
	chord := b.at.Sub(a.at)
	bearing := math.Atan2(chord.Y, chord.X)
	leave, arrive := a.heading-bearing, bearing-b.heading
	handle := func(heading, near, far float64) geom.Vec {
		sinNear, cosNear := math.Sincos(near)
		sinFar, cosFar := math.Sincos(far)
		speed := (2 + math.Sqrt2*(sinNear-sinFar/16)*(sinFar-sinNear/16)*(cosNear-cosFar)) /
			(3 * (1 + (math.Phi-1)*cosNear + (2-math.Phi)*cosFar))
		h := cmplx.Rect(fullness*speed*chord.Len(), heading)
		return geom.V(real(h), imag(h), 0)
	}
	first, second := a.at.Add(handle(a.heading, leave, arrive)), b.at.Sub(handle(b.heading, arrive, leave))
	for i := 1; i < curveSteps; i++ {
		t := float64(i) / curveSteps
		between = append(between, knot{
			at:       quadratic(a.at, first, second, t).Mix(quadratic(first, second, b.at, t), t),
			pressure: a.pressure + (b.pressure-a.pressure)*geom.Smooth(0, 1, t),
		})
	}
	return between
}

func quadratic(from, control, to geom.Vec, t float64) geom.Vec {
	return from.Mix(control, t).Mix(control.Mix(to, t), t)
}
