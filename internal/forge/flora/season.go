package flora

import (
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/skin"
)

// foliage is the colouring of a crown; dots is its fruit or blossom, 0 for none.
type foliage struct{ dark, light, dots paint.Hex }

// spring is fresher and, on two variants in three, in blossom.
func (f foliage) spring(variant int) foliage {
	dots := [3]paint.Hex{paint.White, 0, 0xffb3cf}[variant%3]
	return foliage{f.dark.Mix(0x55b84e, .6), f.light.Mix(0xc8f070, .6), dots}
}

// autumn turns each variant its own shade, and keeps the fruit.
func (f foliage) autumn(variant int) foliage {
	shades := [4][2]paint.Hex{{0xdd7a28, 0xffd04a}, {0xc9452e, 0xff9a42}, {0xc99a26, 0xffe468}, {0x8a9a34, 0xecc84a}}
	shade := shades[variant%len(shades)]
	return foliage{shade[0], shade[1], f.dots}
}

// winter is frosted and bare of fruit.
func (f foliage) winter() foliage {
	return foliage{dark: f.dark.Mix(0x4f8a88, .7), light: f.light.Mix(0xa5d0c4, .75)}
}

// broadleaf makes a sprite that follows the seasons, with one frame for each summer foliage.
func broadleaf(name string, plant func(variant int, f foliage) sdf.Model, summer ...foliage) skin.Sprite {
	s := skin.Sprite{Name: name, Style: sdf.Style{Ink: plantInk}, Snow: .5}
	for i, f := range summer {
		s.Frames = append(s.Frames, plant(i, f))
		s.Spring = append(s.Spring, plant(i, f.spring(i)))
		s.Autumn = append(s.Autumn, plant(i, f.autumn(i)))
		s.Winter = append(s.Winter, plant(i, f.winter()))
	}
	return s
}
