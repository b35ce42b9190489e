// Package zoo is the close-up of the player's zoo.
package zoo

import (
	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/scenes/hud"
	"zooroute/scenes/panels"
	"zooroute/scenes/play"
	"zooroute/ui"
	"zooroute/ui/input"
)

// Zoo is the close-up screen.
type Zoo struct {
	*panels.Desk
	root *ui.Root
}

// New opens the close-up of a game's zoo.
func New(d *panels.Desk) (*Zoo, error) {
	return &Zoo{Desk: d, root: ui.NewRoot(d.Theme, ui.Stack(hud.Toolbar(d).Place(ui.Bottom), d.Node()))}, nil
}

// Interface is the screen's widget tree.
func (z *Zoo) Interface() *ui.Root { return z.root }

// Update handles one update's input.
func (z *Zoo) Update(in *input.State, screen play.Screen) {
	if capture := z.root.Update(in, screen.Size, screen.Density*z.Settings().Scale); !capture.Keyboard {
		hud.Shortcuts(z.Desk, in)
	}
}

// Draw paints the park, then the interface.
func (z *Zoo) Draw(screen *ebiten.Image) {
	screen.Fill(z.Skin.Color("biome_plain"))
	z.root.Draw(screen)
}
