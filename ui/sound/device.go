package sound

import (
	"io"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// device is what the mixer needs of the engine.
type device interface {
	// ready is false in a browser until the player's first click or key, and on a desktop while it has no device.
	ready() bool
	// tick is the time between two calls of Update.
	tick() time.Duration
	newVoice(samples io.Reader) (voice, error)
}

// voice is one sound being played.
type voice interface {
	Play()
	Pause()
	SetVolume(float64)
}

type engineClock struct{}

func (engineClock) tick() time.Duration {
	if tps := ebiten.TPS(); tps > 0 {
		return time.Second / time.Duration(tps)
	}
	return time.Second / ebiten.DefaultTPS
}
