package fauna

import (
	"zooroute/assets/forge/paint"
	"zooroute/assets/forge/sdf"
)

func monkey(m sdf.Pen, baby bool) {
	const fur, skin paint.Hex = 0xa65f30, 0xffd9ac
	b, h := sitter{Body: v(.18, .22, .18), HeadR: .245, Foot: .22, Hand: v(.16, .02, .27), Coat: fur, Belly: skin, Paws: skin}.draw(m.Scale(.95), baby)
	b.Curve(v(-.14, -.12, 0), v(-.5, -.2, 0), v(-.62, .3, 0), v(-.42, .32, 0), .038, .036, fur)
	b.Curve(v(-.42, .32, 0), v(-.28, .32, 0), v(-.28, .14, 0), v(-.39, .17, 0), .036, .034, fur)
	if !baby {
		b.Curve(v(.17, -.05, .27), v(.24, .02, .3), v(.24, .14, .33), v(.17, .21, .35), .042, .028, paint.Gold)
	}
	apeHead(h, fur, skin)
	tuft(h.At(.1, .85, 0).Scale(.45), fur)
	ears(h, 86, v(.16, .38, .38), skin, paint.Hex(0xf2a08a))
}

func gorilla(m sdf.Pen, baby bool) {
	const fur, skin paint.Hex = 0x4d4c62, 0xb5aebe
	back := paint.Hex(0xc3c8d8)
	if baby { // only grown males have a silver back
		back = fur
	}
	b := m.At(0, .44, 0)
	b.Pitch(32).Egg(v(-.06, 0, 0), v(.36, .25, .27), fur)
	b.Decal().Soft(.04).Egg(v(-.22, .08, 0), v(.19, .24, .34), back)
	b.Decal().Egg(v(.24, -.02, 0), v(.14, .17, .15), skin)
	for _, s := range b.Both() {
		s.Soft(.06).Ball(v(.1, .13, .22), .16, fur)
		s.Soft(.04).Curve(v(.1, .12, .25), v(.12, 0, .38), v(.2, -.15, .36), v(.25, -.3, .3), .11, .115, fur)
		s.Box(v(.28, -.38, .29), v(.095, .06, .1), .055, skin)
		s.Soft(.06).Limb(v(-.24, -.14, .15), v(-.22, -.35, .19), .125, .09, fur)
		s.Egg(v(-.17, -.4, .19), v(.12, .045, .085), skin)
	}
	h := lookUp(b.At(.27, .3, 0)).Scale(.235 * headScale(baby))
	h.Soft(.2).Egg(v(-.15, .5, 0), v(.72, .8, .66), fur)
	apeHead(h, fur, skin)
	ears(h, 88, v(.14, .2, .2), fur, skin)
	if !baby {
		h.Soft(.06).Curve(v(.62, .42, -.62), v(.95, .56, -.3), v(.95, .56, .3), v(.62, .42, .62), .12, .12, fur)
	}
}

// apeHead has a heart-shaped bare face and a smile.
func apeHead(h sdf.Pen, fur, skin paint.Hex) {
	h.Soft(.12).Ball(v(0, 0, 0), 1, fur)
	eyePatches(h, 23, 8, .5, .44, skin)
	h.Soft(.08).Egg(v(.62, -.38, 0), v(.52, .42, .64), skin)
	Face(h, 25, 12, .155)
	smile(h.At(.17, -.1, 0))
	for _, s := range h.Both() {
		s.Ball(v(1.03, -.15, .09), .06, paint.Hex(0x4a3030))
	}
}
