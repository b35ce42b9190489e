package miniature

import (
	"math"

	"zooroute/ui/iso"
)

// claim is the room that something takes: a disc of ground, and the picture above it.
type claim struct {
	at     iso.Ground
	radius float64 // in cells
	height float64 // on the plane
	animal bool    // nothing may stand in front of it
}

func claimOf(p iso.Prop, radius float64) claim {
	return claim{at: p.At, radius: radius, height: .85 * p.Sprite.Height() * p.Size}
}

// hides reports whether c covers the body of something behind it.
func (c claim) hides(behind claim) bool {
	d := c.at.Project().Sub(behind.at.Project())
	halfWidth := (c.radius + behind.radius/2) * iso.CellWidth / math.Sqrt2
	return d.Y > 0 && d.Y+behind.height/4 < c.height && math.Abs(d.X) < halfWidth
}

// claim takes some room, unless it is taken or an animal would be hidden.
func (m *maker) claim(c claim) bool {
	for _, other := range m.taken {
		if c.at.Distance(other.at) < c.radius+other.radius || other.animal && !c.animal && c.hides(other) {
			return false
		}
	}
	m.taken = append(m.taken, c)
	return true
}

// stand adds a prop if there is room for it.
func (m *maker) stand(p iso.Prop, radius float64) bool {
	const low = 11 // on the plane
	c := claimOf(p, radius)
	switch {
	case !m.claim(c):
		return false
	case c.height <= low && p.Sprite.RowCount() == 1:
		m.Low = append(m.Low, p)
	default:
		m.Standing = append(m.Standing, p)
	}
	return true
}

// within moves a point far enough from the walls for something of a radius.
func (m *maker) within(at iso.Ground, radius float64) iso.Ground {
	low, high := m.Fit.Low.Moved(radius, radius), m.Fit.High.Moved(-radius, -radius)
	return iso.Ground{X: min(max(at.X, low.X), high.X), Y: min(max(at.Y, low.Y), high.Y)}
}
