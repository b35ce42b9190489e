package gallery

import (
	"image"
	"path"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/poses"
	"zooroute/assets/skin"
	"zooroute/game/fauna"
	"zooroute/scenes/actors"
	"zooroute/ui"
	"zooroute/ui/iso"
)

// PrintCoats fills a picture with a species in all its coats, standing still.
func (g *Gallery) PrintCoats(dst *ebiten.Image, species fauna.SpeciesID) {
	const heading, usualHeight = 44, 720
	area := dst.Bounds()
	unit := float64(area.Dy()) / usualHeight
	dst.Fill(g.Skin.Color("ui_paper"))
	area.Min.Y += int(heading * unit)
	g.Theme.DrawLabel(dst, g.Species(species), image.Pt(area.Dx()/2, area.Min.Y/2), unit, ui.LabelStyle{Size: 24})
	g.drawParade(dst, area, unit, actors.Still(species), 0)
}

// parade shows a picture of an animal in every coat, walking.
func (g *Gallery) parade(name skin.Name) *ui.Node {
	return ui.Canvas(200, 120, func(dst *ebiten.Image, area image.Rectangle, density float64) {
		g.preview.drawn = ""
		g.drawParade(dst, area, density, name, g.seconds())
	}).ID("gallery.parade").Grow()
}

// seconds is the clock of whatever moves. It stays at zero for a player who prefers less motion.
func (g *Gallery) seconds() float64 {
	if g.Settings().ReducedMotion {
		return 0
	}
	return g.Atlas.Seconds
}

// drawParade has a column for each colour and a row for each pattern, or the other way round in a tall area.
func (g *Gallery) drawParade(dst *ebiten.Image, area image.Rectangle, unit float64, name skin.Name, seconds float64) {
	const rowTitle, columnTitle, lettersInATitle = 58, 20, 4.6
	var columns, rows []string
	for _, colour := range g.palette().Colours() {
		columns = append(columns, g.Words.Colour(colour))
	}
	for _, pattern := range fauna.Patterns() {
		rows = append(rows, g.Pattern(pattern))
	}
	tall := area.Dy() > area.Dx()
	if tall {
		columns, rows = rows, columns
	}
	corner := area.Min.Add(image.Pt(int(rowTitle*unit), int(columnTitle*unit)))
	size := image.Pt((area.Max.X-corner.X)/len(columns), (area.Max.Y-corner.Y)/len(rows))
	if size.X <= 0 || size.Y <= 0 {
		return
	}
	style, titles := ui.LabelStyle{Size: min(13, float64(size.X)/unit/lettersInATitle)}, area.Min.Add(corner).Div(2)
	for i, title := range columns {
		g.Theme.DrawLabel(dst, title, image.Pt(corner.X+i*size.X+size.X/2, titles.Y), unit, style)
	}
	for i, title := range rows {
		g.Theme.DrawLabel(dst, title, image.Pt(titles.X, corner.Y+i*size.Y+size.Y/2), unit, style)
	}
	g.Batch.Begin(dst, nil)
	defer g.Batch.Flush()
	for _, look := range g.palette().Looks() {
		cell := image.Pt(g.palette().Index(look.Colour), int(look.Pattern))
		if tall {
			cell.X, cell.Y = cell.Y, cell.X
		}
		slot := image.Rectangle{Max: size}.Add(corner).Add(image.Pt(cell.X*size.X, cell.Y*size.Y)).Inset(int(unit))
		if picture := (actors.Picture{Name: name, Look: look}); name.Portrait() {
			name, dye := picture.In(g.Skin)
			g.Theme.DrawDyed(dst, name, dye, slot)
		} else {
			g.addWalker(slot, picture, seconds)
		}
	}
}

func (g *Gallery) addWalker(slot image.Rectangle, picture actors.Picture, seconds float64) {
	species, young := strings.CutSuffix(path.Base(string(picture.Name)), skin.Baby)
	a := fauna.Animal{Species: fauna.SpeciesID(species), Age: fauna.Adult}.Wearing(picture.Look)
	if young {
		a.Age = fauna.Baby
	}
	prop := iso.Prop{Sprite: picture.Sprite(g.Skin, g.Atlas), Still: true}
	if seconds > 0 {
		step := actors.Step{Walking: true, Phase: seconds}
		prop = g.Spotlight.Animal(a, g.Spotlight.Moves(a).Looping(poses.Walk, seconds, step))
	}
	prop.Unlit, prop.Airborne = 1, true
	// A still's frame has room on its right and below for the shadow, which is left out.
	sprite := prop.Sprite
	body := skin.Sprite{Size: sprite.Size}
	body.Size[0] = min(sprite.Size[0], 2*sprite.Anchor[0]+4)
	body.Size[1] = min(sprite.Size[1], sprite.Anchor[1]*5/4)
	scale, corner := fit(body, slot)
	stage := &g.preview.stage
	stage.ClearAt(corner.Add(vec(sprite.Anchor).Mul(scale)), scale)
	stage.Add(prop)
	stage.DrawGround(g.Batch)
	stage.DrawBodies(g.Batch)
}
