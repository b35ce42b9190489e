//go:build !js

// Package driver plays the real game from a test, through the engine's exp/vmhost. The game
// runs as its own process, gets nothing but input, and advances only when told to.
//
//	var host driver.Host
//
//	func TestMain(m *testing.M) { os.Exit(host.Run(m)) }
//
//	func TestAlbumOpens(t *testing.T) {
//		g := host.Start(t, driver.Options{Seed: 1})
//		g.ClickWidget("tool.album")
//		if !g.Shows("album") {
//			t.Error("no album")
//		}
//	}
//
// Positions are pixels of the screenshot. A method that cannot do its job ends the test.
package driver

import (
	"fmt"
	"os"
	"sync"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/internal/e2e/rig"
)

// Host is the hidden window that draws for the games of one test package.
type Host struct {
	build func() (string, error)
}

// Run runs the tests, from TestMain, and returns their exit code.
func (h *Host) Run(m *testing.M) int {
	xvfb, ok := rig.Xvfb().Find()
	if !ok {
		return m.Run() // each test then says what it lacks
	}
	code, err := h.runOn(xvfb, m)
	if err != nil {
		fmt.Fprintln(os.Stderr, "cannot host the game:", err)
		return 1
	}
	return code
}

func (h *Host) runOn(xvfb string, m *testing.M) (int, error) {
	dir, err := os.MkdirTemp("", "zooroute-e2e")
	if err != nil {
		return 0, err
	}
	defer os.RemoveAll(dir)
	h.build = sync.OnceValues(func() (string, error) { return rig.Build(dir, "ebitenginevmguest") })

	display, err := rig.StartDisplay(xvfb)
	if err != nil {
		return 0, err
	}
	defer display.Stop()
	if err := os.Setenv("DISPLAY", display.Name); err != nil {
		return 0, err
	}
	ebiten.SetWindowVisible(false)
	window := &testFrame{tests: m}
	err = ebiten.RunGame(window)
	return window.code, err
}

// testFrame runs all the tests within one update, since images can be read only there.
type testFrame struct {
	tests *testing.M
	code  int
}

func (f *testFrame) Update() error {
	f.code = f.tests.Run()
	return ebiten.Termination
}

func (*testFrame) Draw(*ebiten.Image)         {}
func (*testFrame) Layout(w, h int) (int, int) { return w, h }
