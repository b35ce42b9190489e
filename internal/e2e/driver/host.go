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
	frame *testFrame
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
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetWindowSize(64, 64)
	h.frame = &testFrame{tests: m, turn: make(chan struct{}), code: make(chan int)}
	err = ebiten.RunGame(h.frame)
	return h.frame.result, err
}

// testFrame runs the tests while an update lasts, since images can be read only there.
type testFrame struct {
	tests   *testing.M
	started bool
	turn    chan struct{} // hands over from the tests to the engine, and back
	code    chan int
	result  int
}

func (f *testFrame) Update() error {
	if f.started {
		f.turn <- struct{}{}
	} else {
		f.started = true
		go func() { f.code <- f.tests.Run() }()
	}
	select {
	case <-f.turn:
		return nil
	case f.result = <-f.code:
		return ebiten.Termination
	}
}

// next lets the engine end its frame, which is when it frees what the games have drawn with.
func (f *testFrame) next() {
	f.turn <- struct{}{}
	<-f.turn
}

func (*testFrame) Draw(*ebiten.Image)         {}
func (*testFrame) Layout(w, h int) (int, int) { return w, h }
