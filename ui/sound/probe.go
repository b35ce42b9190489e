//go:build !js && !ebitenginevmguest

package sound

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"
)

const (
	probeVariable = "ZOOROUTE_SOUND_PROBE" // holds the child's job
	probeJob      = "1"
	relayJob      = "relay"
	probeAnswer   = "sound works"
	// patience only ends a try that hangs. A Bluetooth speaker may take many seconds to wake.
	patience = time.Minute
)

// Probe reports whether a sound device works, and waits for it to answer. A process gets a single
// try at opening one, so a child process tries first. The program must begin with [RunProbe].
// A [Mixer] probes by itself, without waiting.
func Probe() bool {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	child, err := newChild(ctx, probeJob)
	if err != nil {
		return false
	}
	answer, _ := child.Output() // any failure leaves no answer
	return strings.Contains(string(answer), probeAnswer)
}

func newChild(ctx context.Context, job string) (*exec.Cmd, error) {
	if os.Getenv(probeVariable) != "" {
		return nil, errors.New("a child that missed RunProbe must not start another")
	}
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	child := exec.CommandContext(ctx, program)
	child.Env = append(child.Environ(), probeVariable+"="+job)
	child.SysProcAttr = windowless()
	child.WaitDelay = time.Second // a sound daemon that it starts may inherit its pipes
	return child, nil
}

// RunProbe does the work of this package's child, if this process is one. If so, it
// returns true and main must return at once.
func RunProbe() (handled bool) {
	job := os.Getenv(probeVariable)
	if job == "" {
		return false
	}
	switch d, err := openDriver(); {
	case err != nil: // the parent takes silence for a no
	case job == relayJob:
		d.playRelayed(os.Stdin, os.Stdout)
	default:
		fmt.Println(probeAnswer)
	}
	return true
}
