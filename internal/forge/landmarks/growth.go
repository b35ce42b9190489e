package landmarks

import (
	"image"
	"math"
	"sync"

	game "zooroute/assets/skin"
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/skin"
)

// A reserve comes into leaf, then into flower, then into fruit.
const (
	leafing = iota + 1
	flowering
	fruiting
)

// garden is what a reserve grows.
type garden struct {
	blossom, fruit paint.Hex
	shrub, tree    game.Name // around its front
}

// grow draws what a stage adds. The earlier stages are drawn too, to hide it where they stand in front.
func (s scene) grow(m sdf.Pen, stage int, draw func(sdf.Pen)) {
	if s.stage >= stage {
		draw(m.Cover(s.stage == stage))
	}
}

// growth is drawn over the reserve. Each frame holds all that has grown by a stage, and nothing else.
func (l landmark) growth() skin.Sprite {
	const margin = 4 * skin.Zoom
	frames := sync.OnceValue(func() (frames [fruiting]*paint.Layer) {
		only := style()
		only.CoverOnly, only.Unshadowed, only.Ink = true, true, .4
		var box image.Rectangle
		var added []*paint.Layer
		for stage := leafing; stage <= fruiting; stage++ {
			layer := sdf.Render(l.at(scene{stage: stage}), skin.Zoom, only).Cover
			added, box = append(added, layer), box.Union(layer.Visible())
		}
		box = image.Rect(box.Min.X&^1, box.Min.Y&^1, box.Max.X&^1, max(box.Max.Y, 0)&^1).Inset(-margin)
		for i := range frames {
			frames[i] = paint.NewLayer(box)
			for _, layer := range added[:i+1] {
				frames[i].Draw(layer, image.Point{})
			}
		}
		return frames
	})
	s := skin.Sprite{Name: folder + l.id + "_growth", Lean: true}
	for i := range fruiting {
		s.Flat = append(s.Flat, func() *paint.Layer { return frames()[i] })
	}
	return s
}

// extras are the plants around a reserve's front, which trucks and animals walk among.
func (g garden) extras() []extra {
	around := func(sprite game.Name, stage, count int, radius, size float64) extra {
		e := extra{Sprite: sprite, Motion: game.Ring, Stage: stage, Count: count, Size: size}
		return e.by(v(radius, 0, radius))
	}
	lawn := func(stage, count int, radius float64) extra {
		e := around(folder+"lawn", stage, count, radius, 1).when(game.Thawed)
		e.Motion = game.Lie
		return e
	}
	return []extra{
		lawn(leafing, 7, 1.75), around(g.shrub, leafing, 7, 2.1, 1.15),
		lawn(flowering, 6, 1.25), around("park/flowers", flowering, 10, 1.85, .6).when(game.Thawed),
		around("nature/bush", flowering, 5, 2.25, 1.1), butterflies(v(0, .4, .4)).from(flowering),
		lawn(fruiting, 9, 2.05), around(g.tree, fruiting, 2, 2.2, 1.05),
		around("nature/berry_bush", fruiting, 6, 2.35, 1.1),
	}
}

// bush is a ball of leaves of radius about 1.
func bush(m sdf.Pen, seed int) {
	leaves := paint.Fade(0x2f9448, paint.Hex(0x9ade52).Mix(0x5cc860, geom.Hash(seed, 0, 1)), -.3, 1.2)
	for i := range 7 {
		m.Ball(geom.OnSphere(i, 11).Times(v(.6, .5, .6)).Add(v(0, .2, 0)), .45+.15*geom.Hash(seed, i, 2), leaves)
	}
}

// flower faces the viewer, and has a radius of about 1.
func flower(m sdf.Pen, petal paint.Hex) {
	m = m.Screen().Roll(-25).Bare()
	petals := func(x, y float64) float64 {
		return .7 * (geom.Hypot(x,
			y) - .6 - .38*math.Abs(math.Cos(2.5*math.Atan2(x, y))))
	}
	m.Slab(petals, 1, .22, .15, petal)
	m.Ball(v(0, 0, .15), .3, paint.Hex(0xffd83a))
}

// bear studs an egg about the pen with blossom, then with fruit.
func (s scene) bear(m sdf.Pen, size geom.Vec, count, seed int) {
	m = m.Yaw(float64(seed) * 53)
	s.grow(m, flowering, func(m sdf.Pen) {
		for i := range count {
			petal := s.blossom.Mix(paint.White, .7*float64(i%3/2))
			flower(on(m, geom.OnSphere(i, count+count/3).Times(size)).Scale(.052), petal)
		}
	})
	s.grow(m.Yaw(70), fruiting, func(m sdf.Pen) {
		for i := range count * 3 / 4 {
			m.Gloss(.5).Ball(geom.OnSphere(i+1, count).Times(size).Mul(1.03), .046, s.fruit)
		}
	})
}

// thickets spring up at some points, each of which then flowers and fruits.
func (s scene) thickets(m sdf.Pen, spots ...geom.Vec) {
	for i, at := range spots {
		size := .15 + .06*geom.Hash(i, len(spots), 3)
		s.grow(on(m, at), leafing, func(m sdf.Pen) { bush(m.Scale(size), i) })
		s.bear(on(m, at).At(0, .04, 0), v(size, size, size).Mul(1.02), 7, i)
	}
}

// creeper hangs from the pen, and flowers at the given stage.
func (s scene) creeper(m sdf.Pen, length, flare float64, stage int) {
	const step = .065
	leaves := int(length / step)
	at := func(i int) geom.Vec { return v(.025*float64(i%2*2-1), -step*float64(i), flare*step*float64(i)) }
	s.grow(m, stage, func(m sdf.Pen) {
		for i := range leaves {
			r := .062 - .028*float64(i)/float64(leaves)
			m.Egg(at(i), v(r, r, r*.7), paint.Hex(0x3aa84c).Mix(0x9ade52, geom.Hash(i, leaves, 4)))
		}
	})
	s.grow(m, min(stage+1, fruiting), func(m sdf.Pen) {
		for i := 1; i < leaves; i += 3 {
			flower(on(m, at(i)).At(0, .02, .055).Scale(.046), s.blossom)
		}
	})
}
