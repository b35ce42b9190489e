package zoo

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/lang"
	"zooroute/scenes/noise"
	"zooroute/scenes/play"
	"zooroute/scenes/zoo/crowd"
	"zooroute/scenes/zoo/herd"
	"zooroute/scenes/zoo/thing"
	"zooroute/ui"
	"zooroute/world"
)

const bannerUpdates = 3 * play.UpdatesPerSecond

// banner is good news, written over an animal.
type banner struct {
	over *herd.Animal
	text string
	left int // updates
}

func (z *Zoo) drawLabels(screen *ebiten.Image) {
	unit := z.Camera.Density() * z.HUD.Scale
	if b := z.banner; b.left > 1 {
		if box := z.AnimalBounds(b.over.ID); !box.Empty() {
			at := image.Pt(int(z.Camera.ToScreen(b.over.At()).X), box.Min.Y-int(16*unit))
			style := ui.LabelStyle{Size: 18, Plate: "ui_header", Alpha: noise.Step(0, 20, float64(b.left))}
			z.stage.Tag(b.over.Thing().Owner(), z.Theme.DrawLabel(screen, b.text, at, unit, style))
		}
	}
}

// speech is what a visitor says, or what is said of something in a rival's park.
type speech struct {
	by         thing.Thing
	text, note string
	left       int // updates
}

// ask has a group of visitors say what it thinks.
func (z *Zoo) ask(group thing.Thing) {
	remark, ok := z.crowd.Ask(group.Visitors())
	if !ok {
		return
	}
	z.speech = speech{by: group, text: z.Thought(remark.Thought), left: crowd.TalkUpdates}
	if remark.Arriving {
		z.speech.text = z.Text("zoo.visitors.arriving", lang.Str("wish", z.Wish(remark.Wish, remark.Craze)))
	}
	if town := remark.Town.Site; z.Game.Site(town).Type == world.City && z.Game.Found(town) {
		z.speech.note = z.Text("zoo.visitors.from", lang.Str("town", z.SiteName(z.Game.Site(town))))
	}
}

// bubble shows the speech beside whoever makes it.
func (z *Zoo) bubble() *ui.Node {
	said := ui.Watch(func() speech {
		if z.speech.left == 0 {
			return speech{}
		}
		return speech{by: z.speech.by, text: z.speech.text, note: z.speech.note}
	}, func(s speech) *ui.Node {
		if s.text == "" {
			return nil
		}
		var note *ui.Node
		if s.note != "" {
			note = ui.Caption(s.note)
		}
		return ui.Panel(ui.Label(s.text).Bold(), note).Gap(1).PadXY(12, 7).MaxWidth(240).ID("zoo.speech")
	})
	return ui.Beside(func() image.Rectangle {
		if z.speech.left == 0 {
			return image.Rectangle{}
		}
		return z.stage.Bounds(z.speech.by.Owner())
	}, said)
}
