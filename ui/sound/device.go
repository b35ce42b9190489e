package sound

import (
	"io"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/audio"

	"zooroute/ui/sound/pcm"
)

// device is what the mixer needs of the engine.
type device interface {
	// ready is false in a browser until the player's first click or key.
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

type engine struct{ context *audio.Context }

// openEngine shares the audio context, of which a process may have only one.
func openEngine() engine {
	if context := audio.CurrentContext(); context != nil {
		return engine{context}
	}
	return engine{audio.NewContext(pcm.Rate)}
}

func (e engine) ready() bool { return e.context.IsReady() }

func (e engine) tick() time.Duration {
	if tps := ebiten.TPS(); tps > 0 {
		return time.Second / time.Duration(tps)
	}
	return time.Second / ebiten.DefaultTPS
}

func (e engine) newVoice(samples io.Reader) (voice, error) { return e.context.NewPlayer(samples) }
