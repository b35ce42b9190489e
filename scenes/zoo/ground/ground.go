// Package ground paints the lawns, paths, water and pens' floors of a park. Its shader finds every
// outline from a texel for each cell, so an edit changes a few texels and repaints what they cover.
package ground

import (
	_ "embed"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/skin"
	"zooroute/game/park"
	"zooroute/scenes/worldmap/terrain"
	"zooroute/scenes/zoo/layout"
	"zooroute/ui/iso"
)

//go:embed ground.kage
var shader []byte

// The texture has some planes side by side, each of the park and a border.
const (
	planes = 4
	border = 4
	span   = park.Side + 2*border
)

// Ground is the painted ground of one park at a time.
type Ground struct {
	*terrain.Painter
	texture     *ebiten.Image
	pixels      []byte
	built       [span][span]bool // a piece changes no texel, but clears the plants of its cells
	view        park.View
	grid, plots bool
}

// New paints with the textures of the land.
func New(land *terrain.Terrain, s *skin.Skin) (g *Ground, err error) {
	bounds := image.Rect(0, 0, planes*span, span)
	g = &Ground{
		texture: ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true}),
		pixels:  make([]byte, 4*bounds.Dx()*bounds.Dy()),
	}
	if g.Painter, err = land.NewPainter(shader, g.texture, g.wet); err != nil {
		return nil, err
	}
	cars := layout.CarPark()
	g.Set("Span", span)
	g.Set("Margin", border)
	g.Set("RoadY", layout.RoadY)
	g.Set("Brook", layout.BrookY, layout.BrookSwing, layout.BrookBends)
	g.Set("CarPark", cars.Min.X, cars.Min.Y, cars.Max.X, cars.Max.Y)
	g.ApplySkin(s)
	return g, nil
}

// ApplySkin takes on a skin's colours. Those of the pens wait for the next Show.
func (g *Ground) ApplySkin(s *skin.Skin) {
	for uniform, name := range map[string]skin.ColorName{
		"Gravel": "path_gravel", "Brick": "path_brick", "Planks": "path_boardwalk",
		"Earth": "path_trail", "Soil": "bed_soil",
	} {
		c := iso.ColourOf(s.Color(name))
		g.Set(uniform, float64(c.R), float64(c.G), float64(c.B))
	}
	g.Forget()
}

// Rule shows or hides the lines between the cells, and those around the plots for sale.
func (g *Ground) Rule(grid, plots bool) {
	if grid == g.grid && plots == g.plots {
		return
	}
	g.grid, g.plots = grid, plots
	strength := map[bool]float64{true: 1}
	g.Set("Lines", strength[grid], strength[plots])
	g.Forget()
}

// Show paints a park from now on, and has the cells that differ from the last one repainted.
func (g *Ground) Show(v park.View, s *skin.Skin) {
	g.view = v
	floors := floorsOf(v, s)
	for y := range span {
		for x := range span {
			c := park.Cell{X: x - border, Y: y - border}
			tile := v.Tile(c)
			floor, changed := floors[tile.Pen], g.built[y][x] != (tile.Piece != 0)
			g.built[y][x] = tile.Piece != 0
			for plane, now := range [planes]texel{coverOf(v, c), floor[0], floor[1], floor[2]} {
				held := (*texel)(g.pixels[4*((planes*y+plane)*span+x):])
				changed, *held = changed || *held != now, now
			}
			if changed {
				g.Repaint(layout.CellArea(c).Grown(1).Box())
			}
		}
	}
	g.texture.WritePixels(g.pixels)
}

// Repaint has a part of the plane painted afresh.
func (g *Ground) Repaint(b layout.Box) { g.ForgetBox(b.Low, b.High) }

func (g *Ground) wet(cells image.Rectangle) bool {
	const brookReach = layout.BrookSwing + 1
	if float64(cells.Max.Y) > layout.BrookY-brookReach && float64(cells.Min.Y) < layout.BrookY+brookReach {
		return true
	}
	for c := range (park.Rect{Min: park.Cell(cells.Min), Max: park.Cell(cells.Max)}).Cells() {
		if g.view.Tile(c).Wet() {
			return true
		}
	}
	return false
}

// TextureAt names the skin's file that colours a point.
func (g *Ground) TextureAt(at iso.Ground) skin.Name {
	c := layout.CellAt(at)
	switch tile := g.view.Tile(c); {
	case tile.Wet():
		return "water_texture"
	case tile.Surface.IsPath(), layout.Apron().Contains(c):
		return "road_texture"
	}
	return "biome_texture"
}
