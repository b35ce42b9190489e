//go:build !js

package session

import (
	"strings"
	"testing"

	"zooroute/game/save"
	"zooroute/internal/e2e/rig"
)

// gated is a store whose writes of saves each wait for a verdict, as those of IndexedDB wait for the browser.
type gated struct {
	save.Store
	waiting chan struct{}
	verdict chan error
}

func (g gated) Write(name string, data []byte) error {
	if strings.HasSuffix(name, save.Save.Extension()) {
		g.waiting <- struct{}{}
		if err := <-g.verdict; err != nil {
			return err
		}
	}
	return g.Store.Write(name, data)
}

func TestTheLastMomentIsSavedWhileAnAutosaveWaits(t *testing.T) {
	for name, verdicts := range map[string][2]error{
		"the page closes at once":   {save.Unknown, save.Unknown},
		"only the autosave arrives": {nil, save.Unknown},
		"the page lives on":         {nil, nil},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlace(t, t.TempDir())
			p.seed(t)
			folder, spill := p.Library.Store, save.Folder(t.TempDir())
			gate := gated{folder, make(chan struct{}), make(chan error)}
			p.Library = save.Library{Store: save.Tiers{Store: gate, Spill: spill}}
			s := p.resume(t)
			s.game.Step()
			s.SaveSoon()
			<-gate.waiting
			s.game.Step()
			rig.Must(t, s.SaveAtOnce())
			gate.verdict <- verdicts[0]
			<-gate.waiting
			gate.verdict <- verdicts[1]
			s.awaitBackground()
			s.Close()
			if left, _ := spill.List(); (len(left) == 0) != (verdicts[1] == nil) {
				t.Errorf("the spill holds %v", left)
			}
			p.Library.Store = save.Tiers{Store: folder, Spill: spill}
			if len(p.slots(t)) != 1 || p.open(t).Game.Hash() != s.game.Hash() {
				t.Errorf("the last moment is not the one zoo's latest save: %v", p.slots(t))
			}
		})
	}
}

func TestAFailedSaveIsTriedAgainThoughNothingIsNew(t *testing.T) {
	p := newPlace(t, t.TempDir())
	p.seed(t)
	gate := gated{p.Library.Store, make(chan struct{}, 2), make(chan error, 2)}
	gate.verdict <- save.Full
	gate.verdict <- nil
	p.Library.Store = gate
	s := p.resume(t)
	s.SaveSoon()
	s.awaitBackground()
	s.Autosave()
	if s.awaitBackground(); s.Status().Err != nil {
		t.Error(s.Status().Err)
	}
}

func TestASpilledSaveDoesNotOutliveAChangeOfRules(t *testing.T) {
	p := newPlace(t, t.TempDir())
	p.seed(t)
	folder, spill := p.Library.Store, save.Folder(t.TempDir())
	gate := gated{folder, make(chan struct{}, 3), make(chan error, 3)}
	gate.verdict <- save.Unknown
	p.Library = save.Library{Store: save.Tiers{Store: gate, Spill: spill}}
	s := p.resume(t)
	s.game.Step()
	rig.Must(t, s.SaveAtOnce())
	<-gate.waiting
	opened, err := s.Under(p.Rules)
	rig.Must(t, err)
	s = p.Begin(opened)
	s.Keep()
	for range 2 {
		gate.verdict <- nil
		s.game.Step()
		rig.Must(t, s.Save())
	}
	s.Close()
	p.Library.Store = save.Tiers{Store: folder, Spill: spill}
	if slots := p.slots(t); len(slots) != 1 || p.open(t).Game.Hash() != s.game.Hash() {
		t.Errorf("the spilled save has come back: %v", slots)
	}
}
