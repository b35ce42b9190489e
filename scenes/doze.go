//go:build !js

//lint:file-ignore SA1019 What replaces the engine's mode of frames on demand still wakes sixty times a second.

package scenes

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// heartbeat is the longest that a dozing game goes without an update.
const heartbeat = 2 * time.Second

// drowsyUpdates gives the engine time to put the last frame in each of the window's buffers.
const drowsyUpdates = 15

// doze stops the engine's loop while the game is at rest. Any event of the window brings an update.
type doze struct {
	wake chan struct{} // nil while awake; closing it ends the watch
	idle int           // updates in a row
	last time.Time     // of the last update that is accounted for
}

func (d *doze) update(a *app) error {
	if d.wake != nil && !a.hidden {
		// A machine that was suspended owes nothing for it.
		missed := int(min(time.Since(d.last), 2*heartbeat)/updateTime) - 1
		a.makeUp(missed)
	}
	err := a.Update()
	d.last = time.Now()
	if d.idle++; !a.rest.asleep || a.fatal != nil || a.media.Sound.Fading() {
		d.idle = 0
	}
	switch idle := d.idle >= drowsyUpdates; {
	case idle && d.wake == nil:
		d.wake = make(chan struct{})
		go watch(d.wake, a.options.Quit, a.media.Packs.Ready())
		ebiten.SetTPS(ebiten.SyncWithFPS) // or the frame that an event brings might have no update to read it
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum)
	case !idle && d.wake != nil:
		close(d.wake)
		d.wake = nil
		ebiten.SetTPS(ebiten.DefaultTPS)
		ebiten.SetVsyncEnabled(true)
	}
	return err
}

// watch asks for a frame whenever one is needed that the window would not bring.
func watch(wake, quit, reloaded <-chan struct{}) {
	for beat := time.Tick(heartbeat); ; ebiten.ScheduleFrame() {
		select {
		case <-wake:
			return
		case <-quit:
			quit = nil
		case <-reloaded:
		case <-beat:
		}
	}
}

// makeUp does the part of some missed updates that goes on in a paused game.
func (a *app) makeUp(updates int) {
	defer a.survive()
	a.pacer = pacer{} // which would make them up again
	for range updates {
		a.keepTime()
		a.play.Update()
		a.autosave()
		a.scenes.listen()
		if a.play.Sound.Update(); a.play.Sound.Fading() {
			return // it is to be heard from its start
		}
	}
}
