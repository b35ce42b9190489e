//go:build ebitenginevmguest && !js

package scenes

import (
	"log"
	"os"

	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"zooroute/scenes/probe"
)

// probe writes a report on a key.
func (a *app) probe() {
	if !inpututil.IsKeyJustPressed(probe.Key) {
		return
	}
	if err := os.WriteFile(os.Getenv(probe.FileVariable), a.report(), 0o600); err != nil {
		log.Print(err)
	}
}
