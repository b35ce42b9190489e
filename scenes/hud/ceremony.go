package hud

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/lang"
	"zooroute/game/nursery"
	"zooroute/scenes/noise"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/panels/zoo"
	"zooroute/scenes/play"
	"zooroute/ui"
	"zooroute/ui/iso"
)

// ceremony is the fanfare of a birth.
func (h *HUD) ceremony(id int, c play.Ceremony) *ui.Node {
	size, above := 128., 74.
	if h.Narrow { // clear of a panel along the bottom
		size, above = 100, 8
	}
	log := &h.play.Log
	card := ui.Watch(func() int { return log.Fanfare().Opened() }, func(opened int) *ui.Node {
		var baskets []*ui.Node
		for i := range nursery.Baskets {
			baskets = append(baskets, h.basket(c, i, size, opened == nursery.Baskets))
		}
		title, skip := h.Text("birth.waiting"), ui.IconButton("ceremony.skip", "icons/faster", log.SkipFanfare)
		who := h.Text("birth.who", lang.Str("species", h.Species(c.Animal.Species)))
		foot := ui.Row(ui.Label(who).Centered().Grow())
		if skip.Tip(h.Text("birth.skip")); opened == nursery.Baskets {
			message, _ := h.play.Word(c.AnimalBorn)
			title, foot = message.Fanfare, h.ceremonyChoice(c)
			skip = ui.IconButton("ceremony.close", "icons/close", log.SkipFanfare)
		}
		heading := ui.Heading(title).Tone(ui.Accent).Centered().OneLine().Margin(0, 0, 0, 36)
		panel := ui.Panel(
			ui.Row(heading.Grow(), skip.Kind(ui.Quiet).Width(36).Height(36).Pad(6)).Gap(0),
			ui.Row(baskets...).Gap(4).Align(ui.Stretch), foot.Height(44),
		)
		return h.overBars(panel.Gap(2).PadXY(12, 6).Width(nursery.Baskets*(size+12) + 32))
	})
	burst := h.burst(func(screen *ebiten.Image, area image.Rectangle, scale float64) {
		if seconds := log.Fanfare().Age() - c.Reveal(); c.Special() && seconds >= 0 {
			centre := iso.Vec{X: float64(area.Min.X+area.Max.X) / 2, Y: float64(area.Min.Y) + (above+size)*scale}
			drawConfetti(h.play.Media, screen, centre, scale, seconds)
		}
	})
	return ui.Stack(
		ui.Column(card).ID(kit.IDOf("fanfare", id)).Appear().Margin(above, 0, 0, 0).Place(ui.Top),
		burst.PassThrough().Place(ui.Top),
	)
}

func (h *HUD) ceremonyChoice(c play.Ceremony) *ui.Node {
	open := func() {
		h.play.Log.SkipFanfare()
		h.Open(zoo.Brood{Baby: c.Animal.ID})
	}
	stays := ui.Caption(h.Text("birth.kept", lang.Str("name", c.Animal.Name))).Tone(ui.Normal)
	return ui.Row(stays.Grow(), ui.Chip(kit.IDOf("ceremony.choose", c.Animal.ID), h.Text("birth.change"), false, open))
}

// basket is as tall covered as open, so that nothing moves as it opens.
func (h *HUD) basket(c play.Ceremony, i int, size float64, done bool) *ui.Node {
	const labels = 68
	b, log := c.Brood.Baskets[i], &h.play.Log
	since := func() float64 { return log.Fanfare().Age() - c.OpensAt(i) }
	motion := ui.Canvas(size, size, func(screen *ebiten.Image, area image.Rectangle, _ float64) {
		drawBasket(h.play.Media, screen, area, since(), b.New || b.Wanted)
	})
	lines := []*ui.Node{motion.PassThrough()}
	if since() >= 0 {
		baby := func(size float64) *ui.Node {
			return h.Baby(c.Animal.Species, b.Look, size).ID(kit.IDOf("ceremony.baby", b.Name)).Appear()
		}
		picture := ui.Stack(kit.InBasket(size, baby).Place(ui.Top), motion.Place(ui.Top),
			ui.Column(h.BasketBadge(b)).Place(ui.Bottom))
		coat := ui.Caption(h.Look(b.Look)).Tone(ui.Normal).Centered()
		lines = []*ui.Node{picture, kit.Nametag(b.Name, b.Sex), coat}
	}
	tile := ui.Card(lines...).Selected(done && i == c.Brood.Kept)
	return tile.Gap(0).Align(ui.Middle).PadXY(2, 4).Width(size + 12).Height(size + labels).PassThrough()
}

// drawBasket rocks a covered basket, more and more until it opens, and then puffs. The seconds count from then.
func drawBasket(m *play.Media, screen *ebiten.Image, area image.Rectangle, seconds float64, cheered bool) {
	side, still := float64(min(area.Dx(), area.Dy())), m.Settings().ReducedMotion
	centre := iso.VecOf(area.Min.Add(area.Max)).Mul(.5)
	m.Batch.Begin(screen, nil)
	defer m.Batch.Flush()
	if seconds < 0 {
		var pose iso.Pose
		if !still {
			pose.Turn = math.Sin(seconds*15) * .085 * noise.Step(-2.4, -.2, seconds)
		}
		basket := m.Atlas.Sprite("icons/basket_covered")
		extent := basket.Extent()
		zoom, anchor := side/max(extent.X, extent.Y), iso.VecOf(image.Pt(basket.Anchor[0], basket.Anchor[1]))
		m.Batch.Stamp(basket, 0, centre.Add(anchor.Sub(extent.Mul(.5)).Mul(zoom)), zoom, pose, iso.Paint{Unlit: 1})
		return
	}
	if still {
		return
	}
	const motes = 7
	stamp, light := stamper(m, centre, side/100), m.Colour("ui_light")
	for i := range motes {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / motes)
		out := iso.Vec{X: cos, Y: sin}
		stamp("effects/puff", out.Mul(30*(1-math.Exp(-7*seconds))), 1.1, 0, light.Faded(noise.Step(.55, .1, seconds)))
		if twinkle := math.Sin(seconds*4 + float64(i)*2.4); cheered && twinkle > 0 {
			stamp("effects/sparkle", out.Mul(40), twinkle*.75, 0, light)
		}
	}
}
