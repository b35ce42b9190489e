//go:build js || ebitenginevmguest

package sound

import (
	"io"

	"github.com/hajimehoshi/ebiten/v2/audio"

	"zooroute/ui/sound/pcm"
)

// engine plays through Ebitengine's own audio, which ends the game on any fault of a real device.
type engine struct {
	engineClock
	context *audio.Context
}

func openOutput() func() device {
	var d device = engine{context: audio.NewContext(pcm.Rate)}
	return func() device { return d }
}

func (e engine) ready() bool { return e.context.IsReady() }

func (e engine) newVoice(samples io.Reader) (voice, error) { return e.context.NewPlayer(samples) }
