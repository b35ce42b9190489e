package build

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/game/park"
	"zooroute/scenes/actors"
	"zooroute/scenes/zoo/layout"
	"zooroute/ui/iso"
	"zooroute/world"
)

// Overlay is a figure drawn over the park. Each tells by size or by count, and needs no colour vision.
type Overlay int

// The overlays.
const (
	NoOverlay Overlay = iota
	Traffic
	Views
	Hearts
	overlayCount
)

// Next is the overlay that follows, and after the last none.
func (o Overlay) Next() Overlay { return (o + 1) % overlayCount }

func (o Overlay) String() string { return [...]string{"none", "traffic", "views", "hearts"}[o] }

// drawHeat gives each cell a diamond whose area is its figure, darker as it grows.
func (t *Tools) drawHeat(b brush) {
	if t.Overlay != Traffic && t.Overlay != Views {
		return
	}
	survey := t.play.Game.Survey(world.Home)
	figures := &survey.Traffic
	if t.Overlay == Views {
		figures = &survey.Views
	}
	low, high, edge := t.play.Colour("overlay_low"), t.play.Colour("overlay_high"), t.play.Colour("hover_white")
	for y := range figures {
		for x, figure := range figures[y] {
			if figure > 0 {
				share, mid := min(float64(figure)/100, 1), layout.Centre(park.Cell{X: x, Y: y})
				side := .1 + .52*math.Sqrt(share)
				b.square(mid, side+.1, edge)
				b.square(mid, side, low.Mix(high, .8*share))
			}
		}
	}
}

// drawHearts gives each species of each pen a plate, with its portrait and its hearts.
func (t *Tools) drawHearts(screen *ebiten.Image, camera *iso.Camera) {
	const rowHeight = 34
	v, unit := t.park(), camera.Density()*min(max(camera.Zoom()/.6, .6), 1) // smaller from afar, or they would overlap
	for _, pen := range v.Pens() {
		if !camera.Sees(layout.Centre(pen.Middle), 2*iso.CellWidth) {
			continue
		}
		kinds := Kinds(v, pen.ID)
		for i, r := range kinds {
			drop := (float64(i) - float64(len(kinds)-1)/2) * rowHeight * unit
			t.drawPlate(screen, camera.ToScreen(layout.Centre(pen.Middle)).Add(iso.Vec{Y: drop}), unit, r)
		}
	}
}

// Kinds lists one resident of each species of a pen. The others have the same hearts.
func Kinds(v park.View, pen park.PenID) (kinds []park.Resident) {
	for r := range v.Residents() {
		if r.Pen == pen && !slices.ContainsFunc(kinds, func(k park.Resident) bool { return k.Species == r.Species }) {
			kinds = append(kinds, r)
		}
	}
	return kinds
}

func (t *Tools) drawPlate(screen *ebiten.Image, mid iso.Vec, unit float64, r park.Resident) {
	const width, height, portrait, heart = 112, 28, 34, 20
	box := func(x, w, h float64) image.Rectangle {
		corner := mid.Add(iso.Vec{X: x - width/2, Y: -h / 2}.Mul(unit))
		return image.Rectangle{Min: corner.Round(), Max: corner.Add(iso.Vec{X: w, Y: h}.Mul(unit)).Round()}
	}
	theme := t.play.Theme
	theme.DrawPlate(screen, box(0, width, height), unit, "ui_paper")
	theme.DrawIcon(screen, actors.Portrait(r.Species), box(2, portrait, portrait), ebiten.ColorScale{})
	for i := range park.MaxHearts {
		var tint ebiten.ColorScale
		if i >= r.Hearts {
			tint.Scale(0, 0, 0, .16)
		}
		theme.DrawIcon(screen, "icons/heart", box(portrait+5+float64(i)*(heart+1), heart, heart), tint)
	}
}
