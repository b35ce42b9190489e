// Package build turns gestures over the park into commands, and shows what they would do.
package build

import (
	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/scenes/play"
	"zooroute/ui"
	"zooroute/ui/input"
	"zooroute/ui/iso"
)

// Tools is the tool in the player's hand, and the gesture under way.
type Tools struct {
	play   *play.Play
	sketch Sketch
}

// New makes the tools of a game.
func New(p *play.Play) *Tools { return &Tools{play: p} }

// Update comes after the interface's. It returns the input that is left for the camera and the scene.
func (t *Tools) Update(in *input.State, capture ui.Capture, camera *iso.Camera, at Pointed) *input.State {
	return in
}

// Sketch is how to draw the park until the next Update.
func (t *Tools) Sketch() *Sketch { return &t.sketch }

// DrawGround adds the marks that lie under the sprites to a batch that has begun.
func (t *Tools) DrawGround(batch *iso.Batch, camera *iso.Camera) {}

// DrawAbove paints the ghost of a piece and the labels, over the park and under the interface.
func (t *Tools) DrawAbove(screen *ebiten.Image, camera *iso.Camera) {}
