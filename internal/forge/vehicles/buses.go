package vehicles

import (
	"fmt"
	"maps"
	"slices"

	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/skin"
)

// livery is what tells one line's bus from the others, in shape as well as in colour.
type livery struct {
	colour paint.Hex
	bonnet bool
	band   paint.Paint
}

func liveries() []livery {
	return []livery{
		{0x1fae9e, true, paint.Gold},
		{0x9468e0, false, paint.Stripes(paint.White, 0x9468e0, v(16, 0, 0), .5, 0)},
		{0xf7862a, true, paint.Stripes(paint.Cream, paint.Cocoa, v(11, 11, 0), .45, 0)},
		{0xf0609a, false, paint.White},
		{0x3a4c96, true, paint.Stripes(paint.Gold, 0x3a4c96, v(0, 70, 0), .4, 0)},
	}
}

// Bus is the first line's.
func Bus() sdf.Model { return liveries()[0].bus }

func lineSprites(style sdf.Style) (sprites []skin.Sprite) {
	for i, l := range liveries() {
		name, frames := fmt.Sprint("lines/bus_", i+1), sdf.Model(l.bus).Directions(1.3)
		sprites = append(sprites, skin.Sprite{Name: name, Style: style, Frames: frames})
	}
	rival := sdf.Model(livery{paint.Blue, false, paint.Cream}.bus)
	sprites = append(sprites, skin.Sprite{Name: "lines/rival_bus", Style: style, Frames: rival.Directions(1.3)})
	style.Floating = true
	goods := Goods()
	for _, name := range slices.Sorted(maps.Keys(goods)) {
		frames := []sdf.Model{goods[name].Posed(.135, 0)}
		sprites = append(sprites, skin.Sprite{Name: "lines/" + name, Style: style, Frames: frames})
	}
	return sprites
}

// bus is a country bus, with passengers at its windows and a rack on its roof for the goods.
func (l livery) bus(m sdf.Pen) {
	front, nose := .37, .37
	if l.bonnet {
		front, nose = .25, .39
	}
	middle, half := (front-.39)/2, (front+.39)/2
	body := m.Gloss(.35)
	body.Box(v(middle, .205, 0), v(half, .14, .14), .06, l.colour)
	m.Decal().Box(v(middle, .3, 0), v(.45, .1, .16), 0, paint.Cream)
	m.Decal().Box(v(middle, .172, 0), v(.45, .014, .16), 0, l.band)
	for _, s := range m.Both() {
		s.Decal().Box(v(middle, .255, .052), v(.45, .038, .043), .014, windscreen)
	}
	if l.bonnet {
		body.Box(v(.3, .14, 0), v(.095, .062, .08), .045, l.colour)
	}
	m.Box(v(nose, .135, 0), v(.01, .04, .046), .01, paint.Stripes(paint.White, 0x8a8fa8, v(0, 0, 55), .4, 0))
	for _, x := range [...]float64{nose + .012, -.395} {
		m.Box(v(x, .075, 0), v(.014, .016, .13), .012, paint.White)
	}
	for _, s := range m.Both() {
		l.side(s, front, nose)
	}
	rack(m.At(-.07, .345, 0))
}

func (l livery) side(s sdf.Pen, front, nose float64) {
	faces := [...]paint.Hex{0xffd2ae, 0xb5784e, 0xf0b98c, 0x8a5636}
	hair := [...]paint.Hex{paint.Cocoa, paint.Ink, paint.Gold, paint.Ink}
	for i, x := 0, -.29; x < front-.08; i, x = i+1, x+.138 {
		s.Glow().Box(v(x, .255, .133), v(.054, .042, .01), .01, paint.Hex(0x8fd2f4))
		if i%4 != 2 {
			s.Ball(v(x, .245, .132), .028, faces[i%4])
			s.Egg(v(x-.004, .262, .131), v(.029, .019, .027), hair[i%4])
		}
	}
	s.Glow().Ball(v(nose-.012, .14, .092), .026, paint.Cream)
	for _, x := range [...]float64{-.23, .25} {
		s.Gloss(.35).Egg(v(x, .1, .112), v(.098, .062, .042), l.colour.Mix(paint.Ink, .3))
		wheel(s.At(x, 0, .105))
	}
}

func rack(m sdf.Pen) {
	m.Box(v(0, 0, 0), v(.265, .008, .1), .006, paint.Stripes(0xe0ac60, 0xb47c3a, v(20, 0, 0), .2, 0))
	for _, s := range m.Both() {
		s.Limb(v(-.265, .026, .1), v(.265, .026, .1), .008, .008, paint.White)
		for _, x := range [...]float64{-.265, 0, .265} {
			s.Limb(v(x, 0, .1), v(x, .026, .1), .007, .007, paint.White)
		}
	}
}
