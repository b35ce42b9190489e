package title

import (
	"fmt"
	"sync/atomic"

	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/save"
	"zooroute/game/save/pace"
	"zooroute/game/save/session"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/view"
	"zooroute/scenes/worldmap/terrain"
	"zooroute/ui"
)

// job gets a game ready beside the frames.
type job struct {
	label   lang.Key
	percent atomic.Int32
	done    chan struct{}
	onBusy  func() // offers a way round a slot that another window has

	opened save.Opened
	ground *terrain.Baked
	err    error
}

// work is what a job does. Its home is a copy, since a frame may give the title's other rules.
type work func(home session.Home, pacer *pace.Pacer) (save.Opened, error)

func (t *Title) run(label lang.Key, work work) {
	if t.job != nil {
		return
	}
	j := &job{label: label, done: make(chan struct{})}
	t.job = j
	t.Close()
	home, looks := *t.home, terrain.LooksOf(t.media.Skin)
	go func() {
		defer close(j.done)
		defer func() {
			if cause := recover(); cause != nil {
				j.err = fmt.Errorf("%w: %v", save.Impossible, cause)
			}
		}()
		const beforeGround = 85 // percent of the whole job
		pacer := pace.Watched(func(percent int) { j.percent.Store(int32(percent * beforeGround / 100)) })
		if j.opened, j.err = work(home, pacer); j.err == nil {
			j.ground = terrain.Bake(view.LandOf(j.opened.Game.World()), looks, pacer.Yield)
		}
	}()
}

// Start makes a new game, and plays it.
func (t *Title) Start(setup game.Setup) {
	t.run("job.new", func(home session.Home, pacer *pace.Pacer) (save.Opened, error) {
		return home.NewGame(setup, pacer)
	})
}

// Import plays a save from elsewhere, in a slot of its own.
func (t *Title) Import(read session.Incoming) {
	t.run("job.open", func(home session.Home, pacer *pace.Pacer) (save.Opened, error) {
		return home.Import(read, pacer)
	})
}

func (t *Title) open(id save.SlotID) {
	t.run("job.open", func(home session.Home, pacer *pace.Pacer) (save.Opened, error) {
		return home.Library.Open(id, home.Rules, pacer)
	})
	t.job.onBusy = func() {
		t.Open(&kit.Notice{
			Icon: "icons/lock", Title: t.Text("busy.title"), Text: t.Text("busy.text"), Dismiss: t.Text("notice.back"),
			Action:   t.Text("busy.copy"),
			OnAction: func() { t.Import(func() ([]byte, error) { return t.home.Library.Export(id) }) },
		})
	}
}

func (t *Title) watchJob() {
	j := t.job
	if j == nil {
		return
	}
	select {
	case <-j.done:
	default:
		return
	}
	t.job = nil
	switch {
	case j.err == nil:
		t.play(j.opened, j.ground)
	case save.FaultOf(j.err) == save.Busy:
		j.onBusy()
	default:
		t.list()
		t.Open(&kit.Notice{
			Icon: "icons/warning", Title: t.Text("job.failed"), Text: t.Fault(j.err), Technical: j.err.Error(),
		})
	}
}

func (t *Title) progress() *ui.Node {
	type key struct {
		label   lang.Key
		percent int32
	}
	return ui.Watch(func() key {
		if t.job == nil {
			return key{}
		}
		return key{t.job.label, t.job.percent.Load()}
	}, func(k key) *ui.Node {
		if k.label == "" {
			return nil
		}
		return ui.Modal(ui.Panel(
			ui.Row(ui.Icon("icons/truck", 44), ui.Heading(t.Text(k.label)).Grow()).Gap(10),
			ui.Bar(float64(k.percent)/100, "ui_gold").ID("job.bar"),
		).Gap(10).Pad(18).Width(menuWidth).Place(ui.Center).ID("job").Appear())
	})
}
