//go:build !js

package driver

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/internal/e2e/rig"
	"zooroute/internal/launch"
	"zooroute/scenes/probe"
	"zooroute/world"
)

// patience only ends a hung test. Nothing else here depends on real time.
const patience = 2 * time.Minute

// Options say how to start the game.
type Options struct {
	Seed     int64
	Title    bool        // starts on the title screen, and not in the game of Seed
	Language lang.Code   // English by default
	Window   image.Point // 1280×720 by default
	Scale    float64     // the interface's, written to the settings; 0 leaves them alone
	Home     string      // a new folder by default
	Args     []string    // more flags
	Env      []string    // more variables, as NAME=value
}

// Game is a running game.
type Game struct {
	// Home is the folder of its settings and saves.
	Home string

	t       testing.TB
	frame   *testFrame
	waits   int // calls of Tick
	seed    int64
	dir     string
	session *vmhost.GuestSession
	screen  *ebiten.Image
	stop    func()
	shots   int
	awaited int // how many events WaitForEvent has gone past
	streams []*vmhost.GuestAudioStream
	method  *vmhost.GuestTextInput // the input method's latest session
}

// Start runs a new game until the test ends, and lets its first screen appear.
func (h *Host) Start(t testing.TB, o Options) *Game {
	t.Helper()
	rig.Xvfb().Need(t)
	program, err := h.build()
	rig.Must(t, err)
	dir, err := os.MkdirTemp("", "zoo") // t.TempDir may be too long for a socket's path
	rig.Must(t, err)
	t.Cleanup(func() { os.RemoveAll(dir) })

	g := &Game{Home: cmp.Or(o.Home, dir), t: t, frame: h.frame, seed: o.Seed, dir: dir}
	if o.Scale != 0 {
		settings := fmt.Appendf(nil, `{"scale": %g}`, o.Scale)
		rig.Must(t, os.WriteFile(filepath.Join(g.Home, "settings.json"), settings, 0o600))
	}
	flags := []string{"-lang", string(cmp.Or(o.Language, "en")), "-home", g.Home, "-events", g.eventsFile()}
	if !o.Title {
		flags = append(flags, "-seed", fmt.Sprint(o.Seed))
	}
	g.connect(program, append(flags, o.Args...), o.Env)
	g.session.MoveCursor(pointAt(outside()))
	g.Resize(cmp.Or(o.Window, image.Pt(1280, 720)))
	g.Settle()
	return g
}

func (g *Game) connect(program string, args, env []string) {
	g.t.Helper()
	listener, err := net.Listen("unix", filepath.Join(g.dir, "host"))
	rig.Must(g.t, err)
	defer listener.Close()
	endpoint, err := vmhost.EndpointURLFromAddr(listener.Addr())
	rig.Must(g.t, err)

	ctx, kill := context.WithCancel(context.Background())
	process := exec.CommandContext(ctx, program, args...)
	process.Env = append(os.Environ(), "EBITENGINE_VM_ENDPOINT="+endpoint, probe.FileVariable+"="+g.probeFile())
	process.Env = append(process.Env, "GSETTINGS_BACKEND=memory") // the tester's desktop may ask for less motion
	process.Env = append(process.Env, env...)
	process.Stderr = g.t.Output()
	g.t.Cleanup(kill)
	rig.Must(g.t, process.Start())
	ended := make(chan error, 1)
	go func() {
		ended <- process.Wait()
		listener.Close() // a game that ends at once must not be waited for
	}()
	g.stop = func() {
		defer time.AfterFunc(patience, kill).Stop()
		if err := <-ended; err != nil {
			g.t.Errorf("the game ended badly: %v", err)
		}
	}
	g.t.Cleanup(g.Quit)

	defer time.AfterFunc(patience, kill).Stop()
	connection, err := listener.Accept()
	rig.Must(g.t, err)
	g.session, err = vmhost.NewGuestSession(connection, &vmhost.NewGuestSessionOptions{
		IdleTimeout:   patience,
		OnTextInput:   func(t *vmhost.GuestTextInput) { g.method = t },
		OnAudioStream: func(s *vmhost.GuestAudioStream) { g.streams = append(g.streams, s) },
	})
	rig.Must(g.t, err)
}

// Quit ends the game, and fails the test unless it exits cleanly. The test's end does so too.
func (g *Game) Quit() {
	if g.session != nil {
		if err := g.session.Close(); err != nil {
			g.t.Errorf("closing the game: %v", err)
		}
	}
	if g.stop != nil {
		g.stop()
	}
	g.session, g.stop = nil, nil
}

// Twin builds the same new game in this process, for a test to learn its sites, offers and
// rules from. It follows neither the play nor Options.Args.
func (g *Game) Twin() *game.Game {
	g.t.Helper()
	config := launch.Config{Seed: &g.seed, Size: world.DefaultSize}
	rules, err := config.Rules()
	rig.Must(g.t, err)
	twin, err := game.New(rules, config.Setup(game.WallTimeOf(time.Now())))
	rig.Must(g.t, err)
	return twin
}

// Resize gives the window another size.
func (g *Game) Resize(size image.Point) {
	g.t.Helper()
	g.screen = ebiten.NewImage(size.X, size.Y)
	rig.Must(g.t, g.session.SetOutsideScreen(g.screen))
	g.Tick(1)
}

// Window is the whole screen.
func (g *Game) Window() image.Rectangle { return g.screen.Bounds() }

// Tick runs some updates, 60 to a second of play, without drawing them.
func (g *Game) Tick(n int) {
	g.t.Helper()
	g.session.AdvanceTicks(n)
	if !g.session.WaitTicks() {
		g.t.Fatalf("the game stopped: %v", g.session.Err())
	}
	const waitsPerFrame = 50
	if g.waits++; g.waits%waitsPerFrame == 0 {
		g.frame.next()
	}
}

func (g *Game) draw() {
	g.t.Helper()
	g.session.AdvanceFrame()
	if !g.session.WaitFrame() || !g.session.CompositeFrame() {
		g.t.Fatalf("the game drew no frame: %v", g.session.Err())
	}
}

// Screenshot draws a frame. The name is for the file that rig.ShotsVariable keeps.
func (g *Game) Screenshot(name string) rig.Picture {
	g.t.Helper()
	g.draw()
	picture := rig.Picture{RGBA: image.NewRGBA(g.Window())}
	g.screen.ReadPixels(picture.Pix)
	g.shots++
	return picture.Keep(g.t, fmt.Sprintf("%02d-%s", g.shots, name))
}

// Cursor is the mouse cursor's shape.
func (g *Game) Cursor() ebiten.CursorShapeType { return g.session.CursorShape() }
