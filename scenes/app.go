// Package scenes is the Ebitengine loop: it opens the window, keeps time, and hands input
// and the screen to the scene on show.
package scenes

import (
	"errors"
	"io/fs"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/game"
	"zooroute/game/event"
	"zooroute/game/save"
	"zooroute/game/save/pace"
	"zooroute/game/save/session"
	"zooroute/scenes/gallery"
	"zooroute/scenes/packs"
	"zooroute/scenes/play"
	"zooroute/scenes/quality"
	"zooroute/scenes/workshop"
	"zooroute/ui/input"
)

// Options say what to play, and how.
type Options struct {
	Game     *game.Game    // for a shot
	Home     *session.Home // for playing
	Setup    *game.Setup   // goes straight into a new game; nil shows the title
	Look     packs.Look
	Packs    *packs.Library
	Settings play.Settings
	Audible  bool
	Events   func(event.Stamped) // may be nil
	// SettingsChanged keeps the player's preferences for the next run. It may be nil.
	SettingsChanged func(play.Settings) error
	// ReducedMotion, if set, tells at every update whether the system asks for less motion.
	ReducedMotion func() bool
	// Quit ends the game when it is closed. It may be nil.
	Quit <-chan struct{}
	// OnHide, if set, is given the function to call when a tab is hidden or about to close. That
	// saves without waiting, and reports whether the page can close with nothing lost.
	OnHide func(func() (safe bool))
	// Files brings the files that a page was given, each as if it had been dropped. It may be nil.
	Files <-chan fs.FS
}

// clockUpdates is how often the game is told the player's time.
const clockUpdates = 30 * play.UpdatesPerSecond

// app implements ebiten.Game.
type app struct {
	lifecycle
	designerTools
	options Options
	media   *play.Media
	game    *game.Game
	play    *play.Play
	scenes  *director
	input   input.Reader
	pacer   pacer
	meter   meter
	screen  play.Screen
	window  window
	rest    rest
	updates int  // of the game on show
	hasKeys bool // a letter was typed outside a field, where a phone has none

	governing governing
}

func newApp(options Options) (*app, error) {
	media, err := play.NewMediaIn(options.Look, options.Settings, options.Audible)
	if err != nil {
		return nil, err
	}
	media.Packs = options.Packs
	media.Live = realTime && options.Game == nil
	if home := options.Home; home != nil {
		media.Platform = play.Platform{Pick: home.Pick, Fragile: home.Fragile, Installer: home.Installer}
	}
	a := &app{options: options, media: media, designerTools: designerTools{workshop.New(media), gallery.New(media)}}
	found, _ := options.Settings.QualityFound.Step()
	a.governing.governor = quality.From(found)
	if options.Game != nil {
		return a, a.stage(options.Game, nil)
	}
	return a, a.begin()
}

// Run plays until the window is closed.
func Run(options Options) error {
	a, err := newApp(options)
	if err != nil {
		return err
	}
	if realTime {
		a.media.Atlas.Sheets().LoadInBackground(pace.New().Yield)
	}
	if options.OnHide != nil {
		options.OnHide(a.saveAtOnce)
	}
	return errors.Join(runWindow(a), a.end())
}

func (a *app) Update() error {
	defer a.survive()
	select {
	case <-a.options.Quit:
		return ebiten.Termination
	default:
	}
	if a.fatal != nil {
		return a.fatal
	}
	if a.minimised() {
		return nil
	}
	a.keepTime()
	a.followPacks()
	if !a.media.InGallery {
		a.advance()
	}
	in := a.input.Read()
	a.followSystem(in.Layout)
	a.followHands(in)
	a.window.update(a.media, in)
	a.meter.update(in)
	a.keepGame(in)
	a.shown().Update(a.workshop.Update(in, a.screen), a.screen)
	a.takeFiles()
	a.play.Sound.Update()
	a.keepSettings(in)
	a.noteStirrings(in)
	a.probe()
	return nil
}

// keepTime counts an update, and now and then tells the game the player's time.
func (a *app) keepTime() {
	if a.updates%clockUpdates == 0 {
		a.tellTime()
	}
	a.updates++
}

func (a *app) tellTime() {
	// A clock that was set back is refused, and the game keeps its own time until it catches up.
	if now := game.WallTimeOf(a.options.Home.Now()); a.session == nil || a.game.Do(game.ComeBack{Now: now}) != nil {
		_ = a.game.Do(game.SetClock{Now: now})
	}
	a.rest.clocked = true
}

// followSystem keeps up with the preferences that the player sets outside the game.
func (a *app) followSystem(layout input.Layout) {
	if a.options.ReducedMotion != nil {
		a.media.FollowSystem(a.options.ReducedMotion())
	}
	if layout != a.media.Keyboard {
		a.media.Keyboard = layout
		a.shown().Interface().Refresh() // its tips name keys
	}
}

// followHands keeps clicks and keys out of the texts of a player who only touches.
func (a *app) followHands(in *input.State) {
	root := a.shown().Interface()
	types := func(s input.Stroke) bool { return s.Char != 0 }
	a.hasKeys = a.hasKeys || !root.Typing() && slices.ContainsFunc(in.Strokes, types)
	if only := in.Touch && !a.hasKeys; only != a.media.FingersOnly() {
		a.media.Catalog = a.media.ByFinger(only)
		root.Refresh()
	}
}

// keepSettings waits for the button's release, so that dragging a slider writes once.
func (a *app) keepSettings(in *input.State) {
	now := a.play.Settings()
	if now == a.options.Settings || a.options.SettingsChanged == nil || in.Down {
		return
	}
	a.options.Settings = now
	if err := a.options.SettingsChanged(now); err != nil {
		a.play.Announce(event.Trouble{Detail: err.Error(), Fault: string(save.FaultOf(err))})
	}
}

func (a *app) Draw(screen *ebiten.Image) {
	defer a.survive()
	if a.updates == 0 || a.fatal != nil {
		return
	}
	if a.govern(); !ebiten.IsWindowMinimized() && a.rest.takeFrame() {
		a.meter.draw(screen, a.drawWithWorkshop, a.media, a.screen.Density)
		a.window.drawn(a.media)
	}
}

// DrawFinalScreen copies the frame: it needs no scaling, and the default filter is slow without a GPU.
func (a *app) DrawFinalScreen(screen ebiten.FinalScreen, frame *ebiten.Image, placement ebiten.GeoM) {
	screen.DrawImage(frame, &ebiten.DrawImageOptions{GeoM: placement, Blend: ebiten.BlendCopy})
}
