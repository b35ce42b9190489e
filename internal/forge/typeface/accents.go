package typeface

import "image"

const (
	cedilla = '¸'
	// capitalLift raises an accent from a small letter to a capital.
	capitalLift = capHeight - xHeight
)

// accents are drawn where they sit on a small letter.
func accents() map[rune]design {
	return map[rune]design{
		'`':     {50, 50, "0,782*.92 122,674*.76"},
		'´':     {50, 50, "122,782*.92 0,674*.76"},
		'ˆ':     {40, 40, "0,672*.68 115,785*.74 230,672*.68"},
		'˜':     {40, 40, "0,680@60*.68 72,745e*.72 198,682e*.72 270,747@60*.68"},
		'¨':     {40, 40, "0,712*1.1; 220,712*1.1"},
		'˚':     {40, 40, "80,808w*.54 0,726s*.52 80,644e*.54 160,726n*.52 80,808w*.54"},
		cedilla: {40, 40, "80,-40*.62 66,-100*.6; 66,-100@-15*.6 140,-182s*.62 42,-258w*.58 0,-251@164*.56"},
	}
}

// family is the letters that carry one accent, and the same letters without it.
type family struct {
	accent          rune
	accented, plain string
}

func families() []family {
	return []family{
		{'`', "ÀÈÌÒÙàèìòù", "AEIOUaeıou"},
		{'´', "ÁÉÍÓÚÝáéíóúý", "AEIOUYaeıouy"},
		{'ˆ', "ÂÊÎÔÛâêîôû", "AEIOUaeıou"},
		{'˜', "ÃÑÕãñõ", "ANOano"},
		{'¨', "ÄËÏÖÜŸäëïöüÿ", "AEIOUYaeıouy"},
		{'˚', "Åå", "Aa"},
		{cedilla, "Çç", "Cc"},
	}
}

// part is another glyph, moved.
type part struct {
	of     rune
	offset image.Point
}

func (s glyphSet) addAccented() {
	for _, f := range families() {
		plain := []rune(f.plain)
		for i, r := range []rune(f.accented) {
			s[r] = s.compose(plain[i], f.accent)
		}
	}
}

func (s glyphSet) compose(letter, accent rune) glyph {
	base, mark := s[letter], s[accent]
	// A slanted accent looks centred when its foot is, and a c has its foot to the right.
	nudge := map[rune]int{'`': -24, '´': 32, cedilla: 18}[accent]
	offset := image.Pt((base.box.Min.X+base.box.Max.X-mark.box.Min.X-mark.box.Max.X)/2+nudge, 0)
	if accent != cedilla && base.box.Max.Y >= capHeight {
		offset.Y = capitalLift
	}
	return glyph{
		advance: base.advance,
		box:     base.box.Union(mark.box.Add(offset)),
		parts:   []part{{of: letter}, {accent, offset}},
	}
}
