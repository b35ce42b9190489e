package worldmap

import (
	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/scenes/words"
	"zooroute/scenes/worldmap/scenery"
	"zooroute/ui"
	"zooroute/ui/iso"
	"zooroute/world"
)

// signZoom is the least zoom at which the signboards can be read.
const signZoom = .3

// A signboard's face, on the plane: how far its middle is from its foot, and the width to write in.
const signFace, signWidth = -30, 50

// sign is how a counter's icon and total share its board, on the plane and from the middle of the face.
type sign struct {
	icon, total iso.Vec
	room        float64 // the width that the total may take
}

const signIconSide = 23

// signFor gives a long total the whole board, and perches the icon on top.
func signFor(total string) sign {
	const digitsBesideIcon = 2
	if len(total) <= digitsBesideIcon {
		return sign{icon: iso.Vec{X: -13}, total: iso.Vec{X: 12}, room: signWidth - signIconSide}
	}
	return sign{icon: iso.Vec{Y: -24}, room: signWidth}
}

func (m *Map) onSign(counter world.Counter, offset iso.Vec) iso.Vec {
	foot := m.Camera.ToScreen(scenery.Signboard(m.world, counter))
	return foot.Add(offset.Add(iso.Vec{Y: signFace}).Mul(m.Camera.Scale()))
}

// signStyle is the largest at which a total fits its board.
func (m *Map) signStyle(total string) ui.LabelStyle {
	// Whole sizes keep the font's glyph cache small while zooming.
	style := ui.LabelStyle{Size: float64(int(20 * m.Camera.Zoom())), Ink: "ui_ink"}
	room := int(signFor(total).room * m.Camera.Scale())
	for style.Size > 1 && m.Theme.LabelSize(total, m.Camera.Density(), style).X > room {
		style.Size--
	}
	return style
}

// drawSigns writes the live totals on the signboards.
func (c *captions) drawSigns(m *Map, screen *ebiten.Image) {
	if m.Camera.Zoom() < signZoom {
		return
	}
	for counter := world.BabiesForSale; counter <= world.Cities; counter++ {
		at, side := m.onSign(counter, signFor(c.counts[counter]).icon), signIconSide*m.Camera.Scale()
		m.icon(words.CounterIcon(counter), at, side)
		m.stage.TagDisc(scenery.CounterThing(counter).Owner(), at, side)
	}
	m.Batch.Flush()
	for counter := world.BabiesForSale; counter <= world.Cities; counter++ {
		total := c.counts[counter]
		at := m.onSign(counter, signFor(total).total).Round()
		m.Theme.DrawLabel(screen, total, at, m.Camera.Density(), m.signStyle(total))
	}
}
