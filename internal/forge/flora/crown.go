package flora

import (
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

// Season picks the look of a [Leaves].
type Season int

// The seasons, the usual look first.
const (
	Summer Season = iota
	Spring
	Autumn
	Winter
)

// Leaves is the colouring of a crown, for the trees of other packages. Fruit is 0 for none.
type Leaves struct{ Dark, Light, Fruit paint.Hex }

// In turns summer leaves to a season. The variant picks the blossom and the shade of autumn.
func (l Leaves) In(s Season, variant int) Leaves {
	f := foliage{l.Dark, l.Light, l.Fruit}
	f = [...]foliage{Summer: f, Spring: f.spring(variant), Autumn: f.autumn(variant), Winter: f.winter()}[s]
	return Leaves{f.dark, f.light, f.dots}
}

// Crown is a ball of leafy puffs about the pen, with the given radii.
func (l Leaves) Crown(m sdf.Pen, size geom.Vec, seed int) {
	r, leaves := geom.Random(seed), paint.Fade(l.Dark, l.Light, -size.Y*.9, size.Y*1.2)
	m.Egg(v(0, 0, 0), size.Mul(.9), leaves)
	flatness := max(size.X, size.Z) / size.Y
	puffs := int(min(15*flatness, 30))
	for i := range puffs {
		radius := size.Y * geom.Between(r, .42, .56) * (.8 + .2*flatness)
		inside := size.Sub(v(radius, radius, radius).Mul(.52))
		m.Soft(.02).Ball(geom.OnSphere(i, puffs+2).Times(inside), radius, leaves)
	}
	if l.Fruit != 0 {
		dots(m.Yaw(float64(seed)*50), size.Add(v(1, 1, 1).Mul(size.Y*.2)), 11, min(size.Y*.17, .046), l.Fruit)
	}
}
