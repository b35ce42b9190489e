package scenes

import (
	"testing"
	"time"
)

// advances counts the game's updates over some frames, as the engine would call them.
func advances(frame time.Duration, frames int) (total int) {
	var p pacer
	now, unspent := time.Unix(1e9, 0), time.Duration(0)
	for range frames {
		now, unspent = now.Add(frame), min(unspent+frame, 5*updateTime)
		for ; unspent >= updateTime; unspent -= updateTime {
			total += p.due(now)
		}
	}
	return total
}

func TestTheGameKeepsItsSpeedAtAnyFrameRate(t *testing.T) {
	for _, rate := range []int{144, 60, 30, 13, 8, 3} {
		if got := advances(time.Second/time.Duration(rate), 60*rate); got < 3600*98/100 || got > 3600 {
			t.Errorf("a minute at %d frames a second advanced %d updates, want 3600", rate, got)
		}
	}
}

func TestAnAbsenceIsNotMadeUp(t *testing.T) {
	if got := advances(time.Hour, 2); got != 10 {
		t.Errorf("two frames an hour apart advanced %d updates, want the engine's 10", got)
	}
}
