package zoo

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/scenes/noise"
	"zooroute/scenes/play"
	"zooroute/scenes/zoo/plan"
	"zooroute/ui"
	"zooroute/ui/iso"
)

const bannerUpdates = 3 * play.UpdatesPerSecond

// banner is good news, written over an animal.
type banner struct {
	over *beast
	text string
	left int // updates
}

// tag is a plot's price, written at its foot.
type tag struct {
	thing plan.Thing
	text  string
}

func (z *Zoo) drawLabels(screen *ebiten.Image) {
	unit := z.Camera.Density() * z.HUD.Scale
	label := func(of plan.Thing, text string, at image.Point, style ui.LabelStyle) {
		z.stage.Tag(of.Owner(), z.Theme.DrawLabel(screen, text, at, unit, style))
	}
	for _, t := range z.census.tags {
		if at, ok := z.spot(t.thing); ok {
			foot := z.Camera.ToScreen(at.Moved(.65, .65)).Round()
			label(t.thing, t.text, foot, ui.LabelStyle{Size: 14, Plate: "ui_gold", Ink: "ui_ink"})
		}
	}
	if b := z.banner; b.left > 1 {
		if box := z.AnimalBounds(b.over.ID); !box.Empty() {
			at := image.Pt(int(z.Camera.ToScreen(b.over.at).X), box.Min.Y-int(16*unit))
			alpha := noise.Step(0, 20, float64(b.left))
			label(b.over.thing(), b.text, at, ui.LabelStyle{Size: 18, Plate: "ui_header", Alpha: alpha})
		}
	}
}

// nameBoard is the zoo's name as painted on the gate.
type nameBoard struct {
	text    string
	fonts   int // the theme's revision
	picture *ebiten.Image
	written image.Rectangle
}

func (z *Zoo) drawName(screen *ebiten.Image) {
	// The board's face, on the plane; its middle is a little before the gate.
	const width, height, lift, forward = 80, 27, 63, .31
	n := &z.name
	if n.text != z.census.name || n.fonts != z.Theme.Revision() {
		if n.picture == nil {
			n.picture = ebiten.NewImage(1536, 96)
		}
		n.picture.Clear()
		n.text, n.fonts = z.census.name, z.Theme.Revision()
		style := ui.LabelStyle{Size: 52, Ink: "gate_name"}
		n.written = z.Theme.DrawLabel(n.picture, n.text, n.picture.Bounds().Max.Div(2), 1, style)
	}
	size, middle := iso.VecOf(n.written.Size()), iso.VecOf(n.written.Min.Add(n.written.Max)).Mul(.5)
	if size.X == 0 {
		return
	}
	// A long name is narrowed before it is shrunk.
	across := min(width/size.X, height/size.Y)
	down := min(1.6*across, height/size.Y)
	at := z.Camera.ToScreen(plan.Gate().Moved(0, forward)).Sub(iso.Vec{Y: lift * z.Camera.Scale()})
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	options.GeoM.Translate(-middle.X, -middle.Y)
	options.GeoM.Scale(across*z.Camera.Scale(), down*z.Camera.Scale())
	var slope ebiten.GeoM
	slope.SetElement(1, 0, float64(iso.CellHeight)/iso.CellWidth)
	options.GeoM.Concat(slope)
	options.GeoM.Translate(at.X, at.Y)
	screen.DrawImage(n.picture, &options)
}
