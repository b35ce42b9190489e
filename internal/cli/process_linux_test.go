package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"zooroute/internal/e2e/rig"
)

// machine runs the real program with no sound device, and with no display until it is given one.
type machine struct{ program, display string }

func (m machine) command(t *testing.T, args ...string) *exec.Cmd {
	const patience = 2 * time.Minute // only ends a hung test
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	home := t.TempDir()
	command := exec.CommandContext(ctx, m.program, args...)
	command.Env = []string{
		"HOME=" + home, "PULSE_SERVER=unix:" + filepath.Join(home, "absent"), "ALSA_CONFIG_PATH=" + os.DevNull,
	}
	if m.display != "" {
		command.Env = append(command.Env, "DISPLAY="+m.display)
	}
	return command
}

func (m machine) run(t *testing.T, args ...string) result {
	var stdout, stderr strings.Builder
	command := m.command(t, args...)
	command.Stdout, command.Stderr = &stdout, &stderr
	if err := command.Run(); command.ProcessState == nil {
		t.Fatal(err)
	}
	return result{command.ProcessState.ExitCode(), stdout.String(), stderr.String()}
}

func TestTheProgram(t *testing.T) {
	if testing.Short() {
		t.Skip("-short leaves out the tests that build the game")
	}
	program, err := rig.Build(t.TempDir())
	rig.Must(t, err)
	t.Run("without a display", machine{program: program}.testNoDisplay)
	t.Run("from a launcher", machine{program: program}.testAlert)
	t.Run("with a display", func(t *testing.T) {
		m := machine{program, rig.NeedDisplay(t)}
		t.Run("plays silently", m.testSilentPlay)
		t.Run("shot", m.testShot)
		t.Run("storm", m.testStorm)
	})
}

func (m machine) testNoDisplay(t *testing.T) {
	out := filepath.Join(t.TempDir(), "shot.png")
	m.run(t, "-seed", "1", "-size", "32").failsPlainly(t, exitFailure, "needs a display")
	m.run(t, "shot", "-seed", "1", "-size", "32", "-out", out).failsPlainly(t, exitFailure, "needs a display")
	if _, err := os.Stat(out); err == nil {
		t.Error("a shot that failed left a file")
	}
	if r := m.run(t, "world", "-seed", "1", "-size", "32"); r.code != 0 {
		t.Errorf("world needs no display, yet: %s", r.stderr)
	}
}

// testSilentPlay also starts from damaged settings, since each run of the program is slow.
func (m machine) testSilentPlay(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	events := filepath.Join(home, "events.jsonl")
	rig.Must(t, os.WriteFile(filepath.Join(home, "settings.json"), []byte(`{"music": [`), 0o600))
	var stderr strings.Builder
	game := m.command(t, "-seed", "1", "-size", "32", "-home", home, "-events", events)
	game.Stderr = &stderr
	rig.Must(t, game.Start())
	ended := make(chan error, 1)
	go func() { ended <- game.Wait() }()

	// A sound device that cannot be opened would end the game within its first updates.
	underWay := regexp.MustCompile(`"tick":([2-9]\d|\d{3,})`)
	for lines := []byte(nil); !underWay.Match(lines); lines, _ = os.ReadFile(events) {
		select {
		case err := <-ended:
			t.Fatalf("the game ended (%v): %s", err, &stderr)
		case <-time.After(50 * time.Millisecond):
		}
	}
	m.wantWindowClass(t)
	rig.Must(t, game.Process.Kill())
	<-ended
	if stderr.Len() > 0 {
		t.Errorf("the game complained: %s", &stderr)
	}
}

// wantWindowClass looks for the class that the desktop entry names.
func (m machine) wantWindowClass(t *testing.T) {
	entry, err := os.ReadFile("../dist/zooroute.desktop")
	rig.Must(t, err)
	class := regexp.MustCompile(`StartupWMClass=(.+)`).FindSubmatch(entry)[1]
	windows, err := machine{"xwininfo", m.display}.command(t, "-root", "-tree").Output()
	if errors.Is(err, exec.ErrNotFound) {
		t.Log("the window's class is not checked: that needs xwininfo (Debian: apt install x11-utils)")
	} else if !bytes.Contains(windows, fmt.Appendf(nil, `"Zooroute": (%q %[1]q)`, class)) {
		t.Errorf("no window has the class %s (%v):\n%s", class, err, windows)
	}
}

// testAlert starts the game as a launcher does, with no arguments and no terminal.
func (m machine) testAlert(t *testing.T) {
	tools := t.TempDir()
	shown := filepath.Join(tools, "shown")
	rig.Must(t, os.WriteFile(filepath.Join(tools, "zenity"), []byte("#!/bin/sh\necho \"$@\" >"+shown), 0o700))
	for _, args := range [][]string{{"-mute"}, {"world", "-size", "x"}, nil} {
		game := m.command(t, args...)
		game.Env = append(game.Env, "PATH="+tools)
		printed, err := game.CombinedOutput()
		text, _ := os.ReadFile(shown)
		if err == nil || len(printed) == 0 || bytes.Contains(text, []byte("needs a display")) != (args == nil) {
			t.Errorf("%q printed %q and showed %q (%v)", args, printed, text, err)
		}
	}
}

func (m machine) testShot(t *testing.T) {
	t.Parallel()
	const view = "shot -seed 1 -size 64 -zoom 0.25 -window 480x360 "
	shoot := func(t *testing.T, flags string) []byte {
		out := filepath.Join(t.TempDir(), "shot.png")
		r := m.run(t, append(strings.Fields(view+flags), "-out", out)...)
		if r != (result{}) {
			t.Fatalf("got %+v", r)
		}
		data, err := os.ReadFile(out)
		rig.Must(t, err)
		return data
	}
	data := shoot(t, "")
	plain := rig.Decode(t, data).Keep(t, "plain")
	if plain.Rect.Size() != image.Pt(480, 360) || plain.Colours() < 200 {
		t.Errorf("the picture is %v, with %d colours", plain.Rect.Size(), plain.Colours())
	}
	if !bytes.Equal(shoot(t, ""), data) {
		t.Error("one command gave two pictures")
	}
	if size := rig.Decode(t, shoot(t, "-window 333x444")).Rect.Size(); size != image.Pt(333, 444) {
		t.Errorf("-window 333x444 gave %v", size)
	}
	film := filepath.Join(t.TempDir(), "film")
	m.run(t, append(strings.Fields(view+"-frames 4"), "-out", film+".png")...)
	first, _ := os.ReadFile(film + "-0001.png") // a missing file is empty, and fails below
	last, _ := os.ReadFile(film + "-0004.png")
	if !bytes.Equal(first, data) || last == nil || bytes.Equal(last, data) {
		t.Error("a shot of several frames should begin with the still, and move on")
	}
	// A seam between cells would leave the blank frame showing through.
	if !plain.Opaque() || !rig.Decode(t, shoot(t, "-zoom 1.37")).Opaque() {
		t.Error("the ground has holes")
	}
	for _, flags := range []string{"-hour 23", "-season winter", "-zoom 1", "-reveal", "-lang fr"} {
		if changed := rig.Decode(t, shoot(t, flags)).Keep(t, flags).Changed(plain); changed < .002 {
			t.Errorf("%s changes %.4f of the picture", flags, changed)
		}
	}
}
