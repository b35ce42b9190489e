package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/skin"
)

// The skin's colours that the kit itself uses.
const (
	colorInk     skin.ColorName = "ui_ink"
	colorMuted   skin.ColorName = "ui_muted"
	colorLight   skin.ColorName = "ui_light"
	colorPaper   skin.ColorName = "ui_paper"
	colorCard    skin.ColorName = "ui_card"
	colorEdge    skin.ColorName = "ui_edge"
	colorHeader  skin.ColorName = "ui_header"
	colorPrimary skin.ColorName = "ui_primary"
	colorDanger  skin.ColorName = "ui_danger"
	colorAccent  skin.ColorName = "ui_accent"
	colorGood    skin.ColorName = "ui_good"
	colorBad     skin.ColorName = "ui_bad"
	colorGold    skin.ColorName = "ui_gold"
	colorFocus   skin.ColorName = "ui_focus"
	colorShadow  skin.ColorName = "ui_shadow"
	colorVeil    skin.ColorName = "ui_veil"
)

// rgba is a colour with channels from 0 to 1, not premultiplied.
type rgba struct{ r, g, b, a float64 }

func untinted() rgba { return rgba{1, 1, 1, 1} }

func (t *Theme) color(name skin.ColorName) rgba {
	c := t.skin.Color(name)
	return rgba{float64(c.R) / 255, float64(c.G) / 255, float64(c.B) / 255, float64(c.A) / 255}
}

// inkOn returns the ink that reads best on a background.
func (t *Theme) inkOn(background rgba) rgba {
	if background.light() {
		return t.color(colorInk)
	}
	return t.color(colorLight)
}

func (c rgba) light() bool { return 0.3*c.r+0.59*c.g+0.11*c.b > 0.68 }

func (c rgba) faded(alpha float64) rgba { c.a *= alpha; return c }

func (c rgba) mixed(with rgba, share float64) rgba {
	return rgba{c.r + (with.r-c.r)*share, c.g + (with.g-c.g)*share, c.b + (with.b-c.b)*share, c.a}
}

func (c rgba) lightened(share float64) rgba { return c.mixed(untinted(), share) }

// shaded darkens towards the colour's square, which deepens it instead of greying it.
func (c rgba) shaded(share float64) rgba {
	return c.mixed(rgba{c.r * c.r * 0.66, c.g * c.g * 0.62, c.b * c.b * 0.6, 1}, share)
}

func (c rgba) scale() (s ebiten.ColorScale) {
	s.Scale(float32(c.r*c.a), float32(c.g*c.a), float32(c.b*c.a), float32(c.a))
	return s
}
