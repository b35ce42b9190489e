package iso

import (
	"image"
	"math"
	"slices"
)

// tag is something of an owner's that is drawn over the stage: a name, a pin, a bubble or a badge.
type tag struct {
	owner Owner
	area  image.Rectangle // on the screen, with its two short sides fully rounded
}

// Tag makes a pill-shaped area of the screen part of an owner until the next Clear. Whoever
// draws over the stage calls it, in drawing order.
func (s *Stage) Tag(owner Owner, area image.Rectangle) { s.tags = append(s.tags, tag{owner, area}) }

// TagDisc is Tag for something round.
func (s *Stage) TagDisc(owner Owner, centre Vec, diameter float64) {
	half := Vec{diameter, diameter}.Mul(.5)
	s.Tag(owner, image.Rectangle{Min: centre.Sub(half).Round(), Max: centre.Add(half).Round()})
}

func (s *Stage) pickTag(pixel image.Point) (Owner, bool) {
	for _, t := range slices.Backward(s.tags) {
		if t.covers(PixelCentre(pixel)) {
			return t.owner, true
		}
	}
	return 0, false
}

func (t tag) covers(p Vec) bool {
	radius := float64(min(t.area.Dx(), t.area.Dy())) / 2
	beyond := func(v float64, low, high int) float64 { return max(float64(low)+radius-v, v+radius-float64(high), 0) }
	return math.Hypot(beyond(p.X, t.area.Min.X, t.area.Max.X), beyond(p.Y, t.area.Min.Y, t.area.Max.Y)) < radius
}
