package miniature

import (
	"math"

	"zooroute/ui/iso"
)

// addTrimmings dresses the walls, with something more for each star.
func (m *maker) addTrimmings() {
	for _, add := range []func(){m.addBorders, m.addCornerLamps, m.addBunting, m.addBlossom, m.addBalloon}[:m.stars] {
		add()
	}
}

// corners are those of the walls, clockwise from the back one.
func (m *maker) corners() (back, right, front, left iso.Ground) {
	back, front = m.Fit.Low, m.Fit.High
	return back, iso.Ground{X: front.X, Y: back.Y}, front, iso.Ground{X: back.X, Y: front.Y}
}

// spaced calls visit along a line, about a gap apart, and says how far apart exactly.
func spaced(from, to iso.Ground, gap float64, visit func(i int, at iso.Ground, gap float64)) {
	count := math.Round(from.Distance(to) / gap)
	for i := range int(count) {
		visit(i, from.Towards(to, (float64(i)+.5)/count), from.Distance(to)/count)
	}
}

// addBorders plants flowers at the foot of the two walls in front.
func (m *maker) addBorders() {
	const out, gateHalf = .17, .65
	_, right, front, left := m.corners()
	gate := m.Fit.Gate()
	for _, border := range [...][2]iso.Ground{
		{left.Moved(0, out), gate.Moved(-gateHalf, out)},
		{gate.Moved(gateHalf, out), front.Moved(out, out)},
		{front.Moved(out, 0), right.Moved(out, 0)},
	} {
		spaced(border[0], border[1], .21, func(i int, at iso.Ground, _ float64) {
			m.Blooms = append(m.Blooms, m.prop("park/flowers", i/2%3*2+i%2, at, .55))
		})
	}
}

func (m *maker) addCornerLamps() {
	back, right, front, left := m.corners()
	for _, at := range [...]iso.Ground{back, right, front, left} {
		m.light(at.Moved(.02, .02), 1.1)
	}
}

// addBunting hangs flags over the two walls at the back.
func (m *maker) addBunting() {
	const span = 1.36 // between its poles, at size 1
	back, right, _, left := m.corners()
	for axis, end := range [...]iso.Ground{right, left} {
		spaced(back, end, 1, func(_ int, at iso.Ground, gap float64) {
			m.Standing = append(m.Standing, m.prop("park/bunting", axis, at, gap/span))
		})
	}
}

// addBlossom plants an avenue behind the walls.
func (m *maker) addBlossom() {
	const out, garage = .35, 1.2
	back, right, _, left := m.corners()
	for _, row := range [...][2]iso.Ground{
		{back.Moved(0, -out), right.Moved(0, -out)},
		{back.Moved(-out, 0), left.Moved(-out, -garage)},
	} {
		spaced(row[0], row[1], 1, func(i int, at iso.Ground, _ float64) {
			m.Standing = append(m.Standing, m.prop("nature/cherry_tree", i, at, .9))
		})
	}
}

// addBalloon moors one at a corner, where it hides nothing. The fireworks come with it.
func (m *maker) addBalloon() {
	_, right, _, _ := m.corners()
	m.Standing = append(m.Standing, m.prop("decorations/balloon", 0, right.Moved(.1, -.45), 1.05))
	m.Festive = true
}
