package scenes

import (
	"fmt"
	"log"
	"runtime/debug"

	"zooroute/scenes/panels/system"
)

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
