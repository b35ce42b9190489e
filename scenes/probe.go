//go:build ebitenginevmguest

package scenes

import (
	"encoding/json"
	"image"
	"log"
	"os"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"zooroute/ui"
	"zooroute/ui/iso"
)

// probe lets an end-to-end test see where things are, so that it can aim real input at
// them. On F12 it writes the layout to the file that ZOOROUTE_PROBE names. It changes nothing.
func (a *app) probe() {
	if !inpututil.IsKeyJustPressed(ebiten.KeyF12) {
		return
	}
	type widget struct {
		ID     ui.ID
		Text   string
		Bounds image.Rectangle
	}
	layout := struct {
		Origin  iso.Vec
		Scale   float64
		Widgets []widget
	}{Origin: a.scenes.world.Camera.Origin(), Scale: a.scenes.world.Camera.Scale()}
	a.scenes.Interface().Visit(func(id ui.ID, text string, bounds image.Rectangle) {
		layout.Widgets = append(layout.Widgets, widget{id, text, bounds})
	})
	data, _ := json.Marshal(layout) // plain data always encodes
	if err := os.WriteFile(os.Getenv("ZOOROUTE_PROBE"), data, 0o600); err != nil {
		log.Print(err)
	}
}
