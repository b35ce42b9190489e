package terrain

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/ui/iso"
)

// Easel paints one ground with the land's textures, seasons and waves: the world's own, or
// that of another scene.
type Easel struct {
	land    *Terrain
	pass    *iso.Pass
	data    *ebiten.Image
	cache   *cache
	painted look
}

// NewEasel compiles a shader that paints from data, its image 0, with the helpers of brushes.kage.
func (t *Terrain) NewEasel(shader []byte, data *ebiten.Image) (*Easel, error) {
	return t.newEasel(shader, data, &cache{})
}

func (t *Terrain) newEasel(shader []byte, data *ebiten.Image, c *cache) (*Easel, error) {
	pass, err := iso.NewPass(slices.Concat(shader, brushes))
	if err != nil {
		return nil, fmt.Errorf("ground shader: %w", err)
	}
	return &Easel{land: t, pass: pass, data: data, cache: c}, nil
}

// Set gives one of the shader's own uniforms its value.
func (e *Easel) Set(name string, values ...float64) { e.pass.Set(name, values...) }

// Forget has the ground painted afresh, once its data has changed.
func (e *Easel) Forget() { e.cache.forget() }
