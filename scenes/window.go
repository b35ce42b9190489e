package scenes

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/skin"
)

// started notes whether the engine got as far as a first update.
type started struct {
	*app
	update func() error
	did    bool
}

func (s *started) Update() error {
	s.did = true
	return s.update()
}

func runWindow(a *app, s *skin.Skin, size image.Point) error {
	ebiten.SetWindowTitle("Zooroute")
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowSizeLimits(360, 480, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false) // the ground covers every pixel
	if icon, err := s.Image("window_icon"); err == nil {
		ebiten.SetWindowIcon([]image.Image{icon})
	}
	return runEngine(a, a.Update)
}

// runEngine rewords the engine's obscure error for a missing display.
func runEngine(a *app, update func() error) error {
	game := &started{app: a, update: update}
	err := ebiten.RunGame(game)
	if err != nil && !game.did {
		return fmt.Errorf("cannot open a window: the game needs a display with OpenGL. Start it from a desktop, or under xvfb-run.\n(The engine said: %w)", err)
	}
	return err
}
