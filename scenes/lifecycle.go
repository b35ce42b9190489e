package scenes

import (
	"errors"

	"zooroute/assets/lang"
	"zooroute/assets/pack"
	"zooroute/game"
	"zooroute/game/save"
	"zooroute/game/save/session"
	"zooroute/scenes/packs"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/panels/system"
	"zooroute/scenes/play"
	"zooroute/scenes/title"
	"zooroute/scenes/worldmap/terrain"
)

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
