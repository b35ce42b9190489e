package e2e_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/internal/e2e/driver"
)

// glides reports whether the camera takes its time to fly home.
func glides(g *driver.Game) bool {
	g.Hold(ebiten.KeyArrowLeft, 40)
	g.Type("h")
	return g.Look().Camera.Moving
}

func TestMotionFollowsTheDesktopUntilThePlayerChooses(t *testing.T) {
	options := small()
	options.Home, options.Env = t.TempDir(), []string{standIn(t, "gsettings", "echo false")}
	g := host.Start(t, options)
	if glides(g) {
		t.Error("the camera glides on a desktop with no animations")
	}
	g.ClickWidget("tool.settings")
	g.ClickWidget("reduced_motion")
	g.Quit()
	if !glides(host.Start(t, options)) {
		t.Error("the desktop overrides the player's choice")
	}
}
