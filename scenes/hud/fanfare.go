package hud

import (
	"fmt"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/skin"
	"zooroute/scenes/noise"
	"zooroute/scenes/panels"
	"zooroute/scenes/play"
	"zooroute/ui"
	"zooroute/ui/iso"
)

// Fanfare celebrates a great moment, without stopping play or taking the pointer.
func Fanfare(d *panels.Desk) *ui.Node {
	return ui.Watch(func() int { return d.Log.Fanfare().ID }, func(id int) *ui.Node {
		if id == 0 {
			return nil
		}
		message, _ := d.Word(d.Log.Fanfare().Latest.Event)
		const width, height, portrait = 680, 480, 120
		above := 70.
		if d.Narrow { // below the toasts
			above = 170
		}
		burst := ui.Canvas(width, height, func(screen *ebiten.Image, area image.Rectangle, scale float64) {
			centre := iso.Vec{X: float64(area.Min.X+area.Max.X) / 2, Y: float64(area.Min.Y) + (above+portrait/2)*scale}
			drawBurst(d.Play, screen, centre, scale, d.Log.Fanfare().Age())
		})
		words := ui.Panel(ui.Title(message.Fanfare).Tone(ui.Accent).Centered(), ui.Label(message.Text).Centered()).Gap(2).PadXY(22, 10).MaxWidth(360)
		banner := ui.Column(d.Dyed(message.Icon, message.Coat, portrait), words.PassThrough()).Gap(2).Align(ui.Middle)
		return ui.Stack(
			burst.PassThrough().Place(ui.Top),
			banner.ID(ui.ID(fmt.Sprint("fanfare.", id))).Appear().Margin(above, 0, 0, 0).Place(ui.Top),
		).PassThrough()
	})
}

// drawBurst draws a golden glow, a wheel of sparkles, and one throw of confetti.
func drawBurst(p *play.Play, screen *ebiten.Image, centre iso.Vec, scale, seconds float64) {
	stamp := func(name skin.Name, offset iso.Vec, size, turn float64, colour iso.Colour) {
		if colour.A > 0 {
			p.Batch.Stamp(p.Atlas.Sprite(name), 0, centre.Add(offset.Mul(scale)), size*scale, iso.Pose{Turn: turn}, iso.Paint{Tint: colour, Unlit: 1})
		}
	}
	p.Batch.Begin(screen, nil)
	defer p.Batch.Flush()
	stamp("effects/halo", iso.Vec{}, 5.2, 0, p.Colour("ui_gold"))
	stamp("effects/halo", iso.Vec{}, 3.6, 0, p.Colour("ui_light"))
	if p.Settings().ReducedMotion {
		return
	}
	const sparkles, confetti = 9, 70
	for i := range sparkles {
		sin, cos := math.Sincos(2*math.Pi*float64(i)/sparkles + seconds*.7)
		stamp("effects/sparkle", iso.Vec{X: cos, Y: sin}.Mul(84), .8+.4*math.Sin(seconds*5+float64(i)*2), 0, p.Colour("ui_light"))
	}
	colours := [...]skin.ColorName{"ui_gold", "ui_primary", "ui_blue", "ui_danger", "ui_header"}
	thrown := 1 - math.Exp(-3*seconds)
	for i := range confetti {
		sin, cos := math.Sincos(2 * math.Pi * noise.Hash(i, 0, 90))
		at := iso.Vec{X: 1.3 * cos, Y: .7 * sin}.Mul((90 + 170*noise.Hash(i, 0, 91)) * thrown).Add(iso.Vec{Y: 34 * seconds * seconds})
		stamp("effects/confetti", at, 1.2, seconds*9*(noise.Hash(i, 0, 92)-.5)+float64(i), p.Colour(colours[i%len(colours)]).Faded(noise.Step(2.6, 1.8, seconds)))
	}
}
