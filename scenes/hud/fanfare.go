package hud

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/skin"
	"zooroute/game/event"
	"zooroute/scenes/noise"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/play"
	"zooroute/ui"
	"zooroute/ui/iso"
)

// fanfare celebrates a great moment, without stopping play or taking the pointer.
func (h *HUD) fanfare() *ui.Node {
	type key struct {
		id    int
		panel bool
	}
	log := &h.play.Log
	return ui.Watch(func() key { return key{log.Fanfare().ID, h.Showing() != nil} }, func(now key) *ui.Node {
		if now.id == 0 {
			return nil
		}
		node := h.celebration(now.id, log.Fanfare().Latest.Event)
		switch {
		case !now.panel:
		case !h.Snug:
			node.Margin(0, kit.SideWidth+12, 0, cardWidth-24)
		case !h.Narrow, h.Low && !log.Fanfare().IsCard():
			node.Margin(0, kit.SideWidth+12, 0, 0)
		}
		return node
	})
}

func (h *HUD) celebration(id int, e event.Event) *ui.Node {
	if c, ok := play.CeremonyOf(e); ok {
		return h.ceremony(id, c)
	}
	message, _ := h.play.Word(e)
	if message.Lingers {
		return h.pictureCard(id, e, message)
	}
	return h.banner(id, message)
}

// banner is the fanfare of a headline. Beside a phone's panel it is small, and takes the toasts' place.
func (h *HUD) banner(id int, message play.Message) *ui.Node {
	above, portrait, headline := 70., 120., ui.Title(message.Fanfare)
	switch {
	case h.covered():
		above, portrait, headline = 96, 72, ui.Heading(message.Fanfare)
	case h.Narrow && !h.Low: // below a toast
		above = 170
	}
	burst := h.burst(func(screen *ebiten.Image, area image.Rectangle, scale float64) {
		top := iso.Vec{X: float64(area.Min.X+area.Max.X) / 2, Y: float64(area.Min.Y)}
		centre := top.Add(iso.Vec{Y: (above + portrait/2) * scale})
		drawBurst(h.play.Media, screen, centre, scale*portrait/120, h.play.Log.Fanfare().Age())
	})
	card := ui.Panel(headline.Tone(ui.Accent).Centered(), ui.Label(message.Text).Centered())
	card.Gap(2).PadXY(22, 10).MaxWidth(360).PassThrough()
	banner := ui.Column(h.Picture(message.Picture(), portrait), card).Gap(2).Align(ui.Middle)
	return ui.Stack(
		burst.PassThrough().Place(ui.Top),
		banner.ID(kit.IDOf("fanfare", id)).Appear().Margin(above, 0, 0, 0).Place(ui.Top),
	).PassThrough()
}

// burst is the canvas of a fanfare's confetti. One taller than the screen would stretch the whole interface.
func (h *HUD) burst(draw func(screen *ebiten.Image, area image.Rectangle, scale float64)) *ui.Node {
	if h.Low {
		return ui.Canvas(680, 340, draw)
	}
	return ui.Canvas(680, 480, draw)
}

// stamper draws effects around a centre, between the batch's Begin and Flush.
func stamper(m *play.Media, centre iso.Vec, scale float64) func(skin.Name, iso.Vec, float64, float64, iso.Colour) {
	return func(name skin.Name, offset iso.Vec, size, turn float64, colour iso.Colour) {
		if colour.A > 0 {
			at, paint := centre.Add(offset.Mul(scale)), iso.Paint{Tint: colour, Unlit: 1}
			m.Batch.Stamp(m.Atlas.Sprite(name), 0, at, size*scale, iso.Pose{Turn: turn}, paint)
		}
	}
}

// drawBurst draws a golden glow, a wheel of sparkles, and one throw of confetti.
func drawBurst(m *play.Media, screen *ebiten.Image, centre iso.Vec, scale, seconds float64) {
	stamp := stamper(m, centre, scale)
	m.Batch.Begin(screen, nil)
	defer m.Batch.Flush()
	stamp("effects/halo", iso.Vec{}, 5.2, 0, m.Colour("ui_gold"))
	stamp("effects/halo", iso.Vec{}, 3.6, 0, m.Colour("ui_light"))
	if m.Settings().ReducedMotion {
		return
	}
	const sparkles = 9
	for i := range sparkles {
		sin, cos := math.Sincos(2*math.Pi*float64(i)/sparkles + seconds*.7)
		twinkle := .8 + .4*math.Sin(seconds*5+float64(i)*2)
		stamp("effects/sparkle", iso.Vec{X: cos, Y: sin}.Mul(84), twinkle, 0, m.Colour("ui_light"))
	}
	drawConfetti(m, screen, centre, scale, seconds)
}

func drawConfetti(m *play.Media, screen *ebiten.Image, centre iso.Vec, scale, seconds float64) {
	if m.Settings().ReducedMotion {
		return
	}
	const confetti = 70
	stamp := stamper(m, centre, scale)
	m.Batch.Begin(screen, nil)
	defer m.Batch.Flush()
	colours := [...]skin.ColorName{"ui_gold", "ui_primary", "ui_blue", "ui_danger", "ui_header"}
	thrown, fallen, fade := 1-math.Exp(-3*seconds), iso.Vec{Y: 34 * seconds * seconds}, noise.Step(2.6, 1.8, seconds)
	for i := range confetti {
		sin, cos := math.Sincos(2 * math.Pi * noise.Hash(i, 0, 90))
		at := iso.Vec{X: 1.3 * cos, Y: .7 * sin}.Mul((90 + 170*noise.Hash(i, 0, 91)) * thrown).Add(fallen)
		spin := seconds*9*(noise.Hash(i, 0, 92)-.5) + float64(i)
		stamp("effects/confetti", at, 1.2, spin, m.Colour(colours[i%len(colours)]).Faded(fade))
	}
}
