package terrain

import (
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/ui/iso"
)

// Easel paints one ground with the land's textures, seasons and waves: the world's own, or
// that of another scene.
type Easel struct {
	// PaintStill, if set, adds what lies still on newly painted ground. Origin is the plane's, on the target.
	PaintStill func(target *ebiten.Image, origin iso.Vec)

	wet     func(cells image.Rectangle) bool
	land    *Terrain
	pass    *iso.Pass
	data    *ebiten.Image
	cache   *cache
	painted look
}

// NewEasel compiles a shader that paints from data, its image 0, with the helpers of brushes.kage.
// Wet reports whether some cells may show water.
func (t *Terrain) NewEasel(shader []byte, data *ebiten.Image, wet func(cells image.Rectangle) bool) (*Easel, error) {
	return t.newEasel(shader, data, wet, &cache{})
}

func (t *Terrain) newEasel(
	shader []byte, data *ebiten.Image, wet func(image.Rectangle) bool, c *cache,
) (*Easel, error) {
	pass, err := iso.NewPass(slices.Concat(shader, brushes))
	if err != nil {
		return nil, fmt.Errorf("ground shader: %w", err)
	}
	return &Easel{land: t, pass: pass, data: data, wet: wet, cache: c}, nil
}

// Set gives one of the shader's own uniforms its value.
func (e *Easel) Set(name string, values ...float64) { e.pass.Set(name, values...) }

// Forget has the ground painted afresh, once its data has changed.
func (e *Easel) Forget() { e.cache.forget() }

// ForgetBox is Forget for a box of the plane.
func (e *Easel) ForgetBox(low, high iso.Vec) { e.cache.forgetBox(low, high) }

// Draw paints the whole screen.
func (e *Easel) Draw(screen, light *ebiten.Image, camera *iso.Camera, season Season, seconds, night float64) {
	e.repaint(camera, season)
	t, corner := e.land, e.cache.corner(camera)
	e.cache.visitRuns(camera, func(run patch, wet bool) {
		pass := t.dry
		if wet {
			pass = t.shore
		}
		pass.Add(run.area.Sub(run.area.Min).Add(run.from).Add(camera.Origin().Round()), run.area.Min)
	})
	t.shore.Look(camera)
	t.shore.Set("Corner", float64(corner.X), float64(corner.Y))
	t.shore.Set("Time", seconds)
	t.shore.SetColours("Foam", t.colour("sea_foam"))
	for _, pass := range [...]*iso.Pass{t.dry, t.shore} {
		pass.Set("Night", night)
		pass.SetColours("Lamp", t.colour("light_road"))
		pass.DrawAdded(screen, e.cache.texture, light)
	}
}

// repaint brings the cache up to date.
func (e *Easel) repaint(camera *iso.Camera, season Season) {
	t := e.land
	const seasonSteps = 24 // each repaints the ground
	season.Blend = math.Round(season.Blend*seasonSteps) / seasonSteps
	now := look{t.skin, t.skin.Revision(), t.surfaces.at(camera.Scale()), season, t.world.OpenArea()}
	if now != e.painted {
		e.painted = now
		t.setLook(e.pass, now)
		e.cache.forget()
	}
	e.pass.Set("Scale", camera.Scale())
	patches := e.cache.refresh(camera, e.wet)
	for _, p := range patches {
		e.pass.Add(p.area, p.from)
	}
	e.pass.DrawAdded(e.cache.texture, e.data, e.painted.sheet, t.grain)
	if e.PaintStill != nil {
		for _, p := range patches {
			e.PaintStill(e.cache.texture.SubImage(p.area).(*ebiten.Image), iso.VecOf(p.area.Min.Sub(p.from)))
		}
	}
}
