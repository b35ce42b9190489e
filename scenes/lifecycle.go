package scenes

import (
	"errors"
	"fmt"
	"io/fs"
	"log"
	"path"
	"runtime/debug"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/lang"
	"zooroute/assets/pack"
	"zooroute/game"
	"zooroute/game/event"
	"zooroute/game/save"
	"zooroute/game/save/session"
	"zooroute/scenes/packs"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/panels/system"
	"zooroute/scenes/play"
	"zooroute/scenes/title"
	"zooroute/scenes/worldmap/terrain"
	"zooroute/ui/input"
)

const autosaveUpdates = 30 * play.UpdatesPerSecond

// instantSize is the largest world that is made before the window shows, with no progress bar.
const instantSize = 256

// lifecycle is the way from the title to a game and back. One of title and session is set,
// except in a shot.
type lifecycle struct {
	title   *title.Title
	session *session.Session
	status  *session.Status // the last that the player was told of
	trial   bool            // the next game was asked for by its seed, and may be just a look
	hidden  bool
	fatal   error
	witness witness
}

// begin shows the first screen.
func (a *app) begin() error {
	setup := a.options.Setup
	a.trial = setup != nil
	if setup != nil && setup.Size <= instantSize {
		opened, err := a.options.Home.NewGame(*setup, nil)
		if err == nil {
			a.enter(opened, nil)
		}
		return errors.Join(err, a.fatal)
	}
	if a.leave(); setup != nil && a.fatal == nil {
		a.title.Start(*setup)
	}
	return a.fatal
}

// stage puts a game on show in place of the present one. Its ground may be nil, and is then baked.
func (a *app) stage(g *game.Game, ground *terrain.Baked) error {
	if err := a.media.SetCrates(pack.Crates(g)); err != nil {
		return err
	}
	p := play.New(a.media, g)
	scenes, err := newDirector(p, ground)
	if err == nil {
		a.game, a.play, a.scenes, a.updates = g, p, scenes, 0
	}
	return err
}

func (a *app) enter(opened save.Opened, ground *terrain.Baked) {
	if a.fatal = a.stage(opened.Game, ground); a.fatal != nil {
		return
	}
	if a.options.Events != nil {
		a.play.Listen(a.options.Events)
	}
	a.title, a.session = nil, a.options.Home.Begin(opened)
	a.status = a.session.Status()
	a.play.RestoreLog(opened.Log.Lines())
	a.session.FollowLog(a.play.Log.Lines)
	a.scenes.hud.System.Session = &system.Session{Saver: a.session, Leave: a.leave}
	a.scenes.postcard.Deliver = a.options.Home.ExportPicture
	a.scenes.world.Deliver = a.options.Home.ExportPicture
	if !a.trial {
		a.session.Keep()
	}
	a.trial = false
	if opened.Backup > 0 {
		when := lang.Str("when", a.play.WallTime(opened.Card.Saved))
		a.warn("backup.title", a.play.Text("backup.text", lang.Int("number", int64(opened.Backup)), when))
	}
}

// enterFromTitle also catches up with data that was edited while the zoo opened.
func (a *app) enterFromTitle(opened save.Opened, ground *terrain.Baked) {
	if a.enter(opened, ground); opened.Game.Rules() != a.options.Home.Rules {
		a.workshop.Tell(packs.Update{Failure: a.playBy(a.options.Home.Rules)})
	}
	if a.fatal == nil {
		a.tellOfPacks(game.MissingPack.Newsworthy)
		a.tellWhatIsNew(opened)
	}
}

// leave shows the title. It saves nothing.
func (a *app) leave() {
	if a.session != nil {
		a.session.Close()
		a.session = nil
	}
	showcase, err := title.Showcase(a.options.Home.Rules)
	if err == nil {
		err = a.stage(showcase, nil)
	}
	if a.fatal = err; err == nil {
		a.title = title.New(a.scenes.world, a.options.Home, a.enterFromTitle)
	}
}

// shown is what has the screen and the input.
func (a *app) shown() Scene {
	if a.media.InGallery {
		return a.gallery
	}
	if a.title != nil {
		return a.title
	}
	return a.scenes
}

func (a *app) warn(heading lang.Key, text string) {
	a.scenes.hud.Open(&kit.Notice{Icon: "icons/warning", Title: a.play.Text(heading), Text: text})
}

// keepGame autosaves, and tells the player what came of it.
func (a *app) keepGame(in *input.State) {
	if a.session == nil {
		return
	}
	if in.Pressed || len(in.Chars) > 0 {
		a.session.Keep()
	}
	status := a.session.Status()
	a.autosave()
	if status == a.status {
		return
	}
	if status.Forks > a.status.Forks {
		a.warn("fork.title", a.play.Text("fork.text"))
	}
	if a.status = status; status.Err != nil {
		a.play.Announce(event.SaveFailed{Fault: string(save.FaultOf(status.Err)), Detail: status.Err.Error()})
	}
}

// autosave saves a game that is due for it at this update.
func (a *app) autosave() {
	status := a.session.Status()
	neverTried := status.Saved == 0 && status.Err == nil
	if neverTried || a.updates > 0 && a.updates%autosaveUpdates == 0 {
		a.session.Autosave()
	}
}

// minimised saves as the window goes out of sight.
func (a *app) minimised() bool {
	was := a.hidden
	if a.hidden = ebiten.IsWindowMinimized(); a.hidden && !was {
		a.saveAtOnce()
	}
	return a.hidden
}

// saveAtOnce is for a tab that is being hidden or closed, or a window that is minimised.
// keepGame reports a failure, if there is another update.
func (a *app) saveAtOnce() (safe bool) {
	return a.session == nil || a.session.SaveAtOnce() == nil && a.session.Status().Err == nil
}

// end saves a game whose window has closed. If it cannot, it exports it instead.
func (a *app) end() error {
	if a.session == nil {
		return nil
	}
	defer a.session.Close()
	err := a.session.Save()
	if err == nil {
		return nil
	}
	where, exportErr := a.session.Export()
	if exportErr != nil {
		return fmt.Errorf("the game could be neither saved (%w) nor exported (%w); its last good save is kept",
			err, exportErr)
	}
	const remedy = "drop that file on the window to go on"
	return fmt.Errorf("the game could not be saved (%w), so it was exported to %s; %s", err, where, remedy)
}

// takeFiles imports a save that was picked or dropped. A game in progress is saved first.
// Anything else that is dropped is taken for a skin.
func (a *app) takeFiles() {
	var incoming session.Incoming
	select {
	case incoming = <-a.options.Home.Picked:
	default:
		dropped := a.droppedFiles()
		if dropped == nil {
			return
		}
		entries, _ := fs.ReadDir(dropped, ".")
		if len(entries) == 0 {
			return
		}
		// The title explains any other lone file that is no save.
		ext := path.Ext(entries[0].Name())
		couldBeSkin := a.title == nil || entries[0].IsDir() || strings.EqualFold(ext, ".zip")
		if ext != save.Save.Extension() && couldBeSkin {
			a.media.Packs.Drop(dropped)
			return
		}
		incoming = func() ([]byte, error) {
			file, err := dropped.Open(entries[0].Name())
			if err != nil {
				return nil, err
			}
			defer file.Close()
			return save.ReadAll(file)
		}
	}
	open := func() {
		if a.title != nil {
			a.title.Import(incoming)
		}
	}
	if a.title != nil {
		open()
	} else {
		a.scenes.hud.System.SaveAndLeave(open)
	}
}

func (a *app) droppedFiles() fs.FS {
	select {
	case files := <-a.options.Files:
		return files
	default:
		return ebiten.DroppedFiles()
	}
}

// survive is deferred by Update and Draw. After a panic the game may be in any state, so it
// is not saved: the player gets a report, and the title with the last good save.
func (a *app) survive() {
	cause := recover()
	if cause == nil {
		return
	}
	stack := debug.Stack()
	if a.session == nil {
		a.fatal = crashed(cause, stack)
		return
	}
	where, err := a.session.ReportCrash(cause, stack, a.play.UnderWay())
	log.Printf("the game crashed: %v\n%s\nreport: %s", cause, stack, where)
	if a.leave(); a.fatal == nil {
		a.warn("crash.title", a.play.Text("crash.text")+"\n\n"+system.ExportedTo(where, err).Text(a.media.Words))
	}
}

func crashed(cause any, stack []byte) error {
	return fmt.Errorf("the game crashed, and your saves are unharmed: %v\n%s", cause, stack)
}
