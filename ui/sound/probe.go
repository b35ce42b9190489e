//go:build !js && !ebitenginevmguest

package sound

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/ebitengine/oto/v3"

	"zooroute/ui/sound/pcm"
)

const (
	probeVariable = "ZOOROUTE_SOUND_PROBE"
	probeAnswer   = "sound works"
	probeTimeout  = 3 * time.Second
)

// Probe reports whether a sound device works. The engine ends the game if it
// cannot open one, and a process gets a single try, so a child process tries
// first. The program must begin with [RunProbe].
func Probe() bool {
	program, err := os.Executable()
	// A child that missed RunProbe must not start another.
	if err != nil || os.Getenv(probeVariable) != "" {
		return false
	}
	ctx, cancel := context.WithTimeout(context.Background(), probeTimeout)
	defer cancel()
	child := exec.CommandContext(ctx, program)
	child.Env = append(child.Environ(), probeVariable+"=1")
	child.SysProcAttr = windowless()
	child.WaitDelay = time.Second // a sound daemon that it starts may inherit its pipes
	answer, _ := child.Output()   // any failure leaves no answer
	return strings.Contains(string(answer), probeAnswer)
}

// RunProbe does the work of [Probe]'s child, if this process is one. If so, it
// returns true and main must return at once.
func RunProbe() (handled bool) {
	if os.Getenv(probeVariable) == "" {
		return false
	}
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: pcm.Rate, ChannelCount: 2, Format: oto.FormatFloat32LE,
	})
	if err != nil {
		return true
	}
	<-ready
	if device.Err() == nil {
		fmt.Println(probeAnswer)
	}
	return true
}
