//go:build !js

package e2e_test

import (
	"image"
	"testing"

	"zooroute/internal/e2e/driver"
	"zooroute/ui"
)

func TestTheFormStartsOnRivers(t *testing.T) {
	g := host.Start(t, driver.Options{Title: true, Window: image.Pt(900, 600)})
	for _, id := range []ui.ID{"title.new", "new.shuffle", "new.size.0", "new.start"} {
		g.ClickWidget(id)
	}
	awaitWidget(g, "speed.pause")
	openSavesPanel(g)
	wantText(t, g, "seed", "Rivers, seed")
}
