//go:build !js && !ebitenginevmguest

package sound

import (
	"errors"
	"io"
	"sync/atomic"
	"time"
)

// The pause between two tries doubles while there is no device.
const firstPause, longestPause = time.Second, 30 * time.Second

// speaker keeps the sound device of a desktop, which may be slow to answer, or come and go.
type speaker struct {
	probe func() bool
	// Each of these offers a device if it can open one, and returns when that is lost.
	direct, again func(offer func(device))
	sleep         func(time.Duration)

	offered atomic.Pointer[device]
}

// openOutput returns at once, with a function that gives the device of the moment.
func openOutput() func() device {
	s := &speaker{probe: Probe, direct: playDirectly, again: playByRelay, sleep: time.Sleep}
	go s.keep()
	return s.current
}

func (s *speaker) current() device {
	if d := s.offered.Load(); d != nil {
		return *d
	}
	return absent{}
}

// keep runs for as long as the program.
func (s *speaker) keep() {
	s.retry(s.probe)
	s.play(s.direct)
	for {
		s.sleep(firstPause)
		s.retry(func() bool { return s.play(s.again) })
	}
}

func (s *speaker) retry(try func() bool) {
	for pause := firstPause; !try(); pause = min(2*pause, longestPause) {
		s.sleep(pause)
	}
}

// play reports whether there was a device.
func (s *speaker) play(way func(offer func(device))) bool {
	way(func(d device) { s.offered.Store(&d) })
	return s.offered.Swap(nil) != nil
}

// absent stands for a device that has not answered yet, or is lost.
type absent struct{ engineClock }

func (absent) ready() bool { return false }

func (absent) newVoice(io.Reader) (voice, error) { return nil, errors.New("there is no sound device") }
