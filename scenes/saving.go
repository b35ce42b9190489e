package scenes

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/game/event"
	"zooroute/game/save"
	"zooroute/scenes/play"
	"zooroute/ui/input"
)

const autosaveUpdates = 30 * play.UpdatesPerSecond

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
