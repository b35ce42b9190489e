//go:build linux

package main

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"iter"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/internal/launch"
	"zooroute/scenes/hud"
	"zooroute/scenes/play"
	"zooroute/scenes/sky"
	"zooroute/scenes/worldmap"
	"zooroute/ui/input"
	"zooroute/ui/iso"
	"zooroute/world"
)

const screenWidth, screenHeight = 1280, 720

// painter draws one frame.
type painter func(screen *ebiten.Image)

// scripted is an ebiten.Game that asks a script what to draw next.
type scripted struct {
	script iter.Seq[painter]
	next   func() (painter, bool)
	paint  painter
}

func (s *scripted) Update() error {
	if s.next == nil { // here and not earlier: a coroutine must stay on the thread that made it
		s.next, _ = iter.Pull(s.script)
	}
	var more bool
	if s.paint, more = s.next(); !more {
		return ebiten.Termination
	}
	return nil
}

func (s *scripted) Draw(screen *ebiten.Image) { s.paint(screen) }

func (*scripted) Layout(int, int) (int, int) { return screenWidth, screenHeight }

func (*scripted) DrawFinalScreen(screen ebiten.FinalScreen, frame *ebiten.Image, placement ebiten.GeoM) {
	screen.DrawImage(frame, &ebiten.DrawImageOptions{GeoM: placement, Blend: ebiten.BlendCopy})
}

func benchFrames() (err error) {
	game := &scripted{script: func(yield func(painter) bool) { err = cmp.Or(frameScript(yield), landScript(yield)) }}
	ebiten.SetWindowSize(screenWidth, screenHeight)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetScreenClearedEveryFrame(false)
	runErr := ebiten.RunGame(game)
	return cmp.Or(runErr, err)
}

// timing is the CPU time inside a painter, and the time from frame to frame.
type timing struct{ draw, frame samples }

// race alternates bursts of frames. The first frames of each burst are dropped, because
// the GPU is still busy with the other painter's.
func race(show func(painter) bool, bursts, frames int, painters ...painter) []timing {
	const settling = 2
	timings := make([]timing, len(painters))
	for range bursts {
		for i, paint := range painters {
			for n := range settling + frames {
				var inside time.Duration
				start := time.Now()
				show(func(screen *ebiten.Image) {
					entered := time.Now()
					paint(screen)
					inside = time.Since(entered)
				})
				if n >= settling {
					timings[i].frame = append(timings[i].frame, time.Since(start))
					timings[i].draw = append(timings[i].draw, inside)
				}
			}
		}
	}
	return timings
}

func frameScript(show func(painter) bool) error {
	small, err := busyMap(world.Classic, world.DefaultSize)
	if err != nil {
		return err
	}
	large, err := busyMap(world.Classic, world.MaxSize)
	if err != nil {
		return err
	}
	blank := func(screen *ebiten.Image) { screen.Clear() }

	stormy, err := busyMap(world.Classic, world.DefaultSize)
	if err == nil {
		err = stormy.seekStorm()
	}
	if err != nil {
		return err
	}

	show(small.Draw)
	t := race(show, 12, 8, small.DrawLand, newNaive(small).draw, small.Draw)
	fmt.Printf("The busy scene has %d sprites.\n", len(slices.Collect(small.Props())))
	report("CPU in Draw, busy scene / one DrawImage each", t[0].draw.median(), t[1].draw.median(), 1./4)
	compare("  the same with pins and the interface, on our side only", t[2].draw.median(), t[1].draw.median())

	// Means, so that frames which repaint a cache count.
	t = race(show, 20, 12, blank, small.frame, large.frame, stormy.frame, small.pan)
	report("CPU per frame, 1,024² map / 128² map", t[2].draw.median(), t[1].draw.median(), 1.2)
	report("Whole frame, day / blank frame", t[1].frame.mean(), t[0].frame.mean(), 3)
	compare("  the same while panning", t[4].frame.mean(), t[0].frame.mean())
	report("Whole frame, stormy night / blank frame", t[3].frame.mean(), t[0].frame.mean(), 3)

	large.look(iso.Ground{X: world.MaxSize / 2, Y: world.MaxSize / 2}, large.Camera.MinZoom())
	show(large.Draw)
	t = race(show, 3, 3, large.Draw, newNaive(large).draw)
	report("CPU in Draw, whole 1,024² map / one DrawImage each", t[0].draw.median(), t[1].draw.median(), 1./100)
	return nil
}

// scene is a map with no zoo close-up to switch to.
type scene struct {
	*worldmap.Map
	game   *game.Game
	idle   input.State
	panned int // frames
}

func (*scene) ShowZoo()                    {}
func (*scene) VisitFormerPark()            {}
func (*scene) VisitZoo(world.SiteIndex)    {}
func (*scene) ShowMap()                    {}
func (*scene) FollowAnimal(fauna.AnimalID) {}
func (*scene) InZoo() bool                 { return false }

// busyMap is a revealed world after five minutes of traffic, seen from the player's zoo.
func busyMap(land world.Land, size int) (*scene, error) {
	config := launch.Config{Language: "en"}
	options, rules, err := config.Options()
	if err != nil {
		return nil, err
	}
	if options.Game, err = game.New(rules, game.Setup{Land: land, Seed: 1, Size: size}); err != nil {
		return nil, err
	}
	options.Game.RevealAll()
	for range 300 * calendar.Second {
		options.Game.Step()
	}
	media, err := play.NewMedia(options.Look.Skin, options.Settings, false)
	if err != nil {
		return nil, err
	}
	s, p := &scene{game: options.Game, idle: input.State{Pinch: 1}}, play.New(media, options.Game)
	if s.Map, err = worldmap.New(p, hud.New(p, s)); err != nil {
		return nil, err
	}
	s.AtHour = new(sky.Hour(12))
	s.look(s.Camera.Target(), worldmap.DefaultZoom)
	return s, nil
}

func (s *scene) look(at iso.Ground, zoom float64) {
	s.Camera.JumpTo(at, zoom)
	s.update()
}

func (s *scene) update() {
	s.Play.Update()
	s.Update(&s.idle, play.Screen{Size: image.Pt(screenWidth, screenHeight), Density: 1})
}

// frame is all the work of one frame of play, at 30 frames a second.
func (s *scene) frame(screen *ebiten.Image) {
	s.update()
	s.update()
	s.Draw(screen)
}

// pan is a frame in which the view moves to and fro, by 300 pixels a second.
func (s *scene) pan(screen *ebiten.Image) {
	const pixels, turnAfter = 10, 7
	step := pixels / s.Camera.Scale() * float64(1-s.panned/turnAfter%2*2)
	s.panned++
	s.Camera.JumpTo(s.Camera.Target().Project().Add(iso.Vec{X: step}).Unproject(), s.Camera.Zoom())
	s.frame(screen)
}

// seekStorm waits for midnight weather over land, and looks at it.
func (s *scene) seekStorm() error {
	s.AtHour = new(sky.Hour(0))
	w := s.game.World()
	for range 100 {
		for _, site := range w.Sites() {
			if w.Weather(site.Gate) == world.Storm {
				s.look(iso.Centre(image.Point(site.Gate)), worldmap.DefaultZoom)
				return nil
			}
		}
		for range s.Game.WeatherPeriod() {
			s.game.Step()
		}
	}
	return errors.New("no storm came")
}
