// Package terrain draws the ground with one shader that reads a texel for each cell, so a
// frame costs the same on any map and at any zoom.
package terrain

import (
	_ "embed"
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/skin"
	"zooroute/scenes/noise"
	"zooroute/ui/iso"
	"zooroute/world"
)

//go:embed ground.kage
var groundShader []byte

// Terrain is the ground of one world.
type Terrain struct {
	*cells
	skin     *skin.Skin
	surfaces surfaces
	pass     *iso.Pass
	grain    *ebiten.Image
}

// New prepares a world's ground. Grain is a texture from noise.Grain.
func New(w *world.World, s *skin.Skin, grain *ebiten.Image) (*Terrain, error) {
	pass, err := iso.NewPass(groundShader)
	if err != nil {
		return nil, fmt.Errorf("ground shader: %w", err)
	}
	return &Terrain{cells: newCells(w, s), skin: s, surfaces: surfaces{skin: s}, pass: pass, grain: grain}, nil
}

// Season is the look of the land, part of the way from one season to the next.
type Season struct {
	From, To world.Season
	Blend    float64
}

// Draw paints the whole screen.
func (t *Terrain) Draw(screen, light *ebiten.Image, camera *iso.Camera, season Season, seconds, night float64) {
	sheet := t.surfaces.at(camera.Scale())
	from, to := t.skin.Manifest().Scenery.Seasons[season.From], t.skin.Manifest().Scenery.Seasons[season.To]
	open := t.world.OpenArea()

	p := t.pass
	p.Look(camera)
	p.Set("Side", float64(t.world.Size()))
	p.Set("Patch", float64(sheet.Bounds().Dx()/sheetPatches))
	p.Set("Time", seconds)
	p.Set("Night", night)
	p.Set("Open", float64(open.Min.X), float64(open.Min.Y), float64(open.Max.X), float64(open.Max.Y))
	p.Set("Snow", noise.Lerp(from.Snow, to.Snow, season.Blend))
	p.SetColours("Grass", straight(from.Grass).Mix(straight(to.Grass), season.Blend))
	p.SetColours("Sea", t.colour("sea_deep"), t.colour("sea_shallow"), t.colour("sea_shore"))
	p.SetColours("Heat", t.colour("overlay_low"), t.colour("overlay_high"))
	p.SetColours("Foam", t.colour("sea_foam"))
	p.SetColours("Kerb", t.colour("road_kerb"))
	p.SetColours("Road", t.colour("minimap_road"))
	p.SetColours("Lamp", t.colour("light_road"))
	p.SetColours("Mist", t.colour("minimap_fog"))
	p.SetColours("Border", t.colour("ring_border"))
	p.Draw(screen, t.texture, sheet, t.grain, light)
}

func (t *Terrain) colour(name skin.ColorName) iso.Colour { return iso.ColourOf(t.skin.Color(name)) }

// straight keeps a colour unmultiplied, since its alpha is a strength and not an opacity.
func straight(c skin.Color) iso.Colour {
	return iso.Colour{R: float32(c.R) / 255, G: float32(c.G) / 255, B: float32(c.B) / 255, A: float32(c.A) / 255}
}
