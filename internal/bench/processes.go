//go:build linux

package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// These cases watch whole processes from outside, with xdotool and ImageMagick's import.

const openTTD = "/usr/games/openttd"

func benchProcesses() error {
	for _, tool := range [...]string{openTTD, "xdotool", "import"} {
		if _, err := exec.LookPath(tool); err != nil {
			return fmt.Errorf("%s is missing (Debian: apt install openttd xdotool imagemagick)", tool)
		}
	}
	home, err := os.MkdirTemp("", "zooroute-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(home)
	binary := filepath.Join(home, "zooroute")
	if out, err := exec.Command("go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		return fmt.Errorf("go build: %w\n%s", err, out)
	}
	ours := []string{binary, "-seed", "1", "-home", home}
	theirs := []string{openTTD, "-g", "-r", "1280x720", "-s", "null", "-m", "null"}

	var launches [2]samples
	var memory [2]int64
	for range 3 {
		for i, command := range [...][]string{ours, theirs} {
			err := watch(home, command, func(p process) error {
				took, err := p.untilMap()
				time.Sleep(3 * time.Second)
				launches[i], memory[i] = append(launches[i], took), p.residentKB()
				return err
			})
			if err != nil {
				return err
			}
		}
	}
	report("Launch to a map / openttd -g", launches[0].median(), launches[1].median(), 1)
	ourMB, theirMB := fmt.Sprint(memory[0]>>10, " MB"), fmt.Sprint(memory[1]>>10, " MB")
	reportRatio("Resident memory / OpenTTD", ourMB, theirMB, float64(memory[0])/float64(memory[1]), 2)
	return benchIdle(home, ours)
}

func benchIdle(home string, ours []string) error {
	var paused, empty time.Duration
	err := watch(home, ours, func(p process) error {
		if _, err := p.untilMap(); err != nil {
			return err
		}
		err := exec.Command("xdotool", "search", "--name", "Zooroute", "windowfocus", "--sync", "key", "space").Run()
		paused = p.idleCPU()
		return err
	})
	err = errors.Join(err, watch(home, []string{os.Args[0], "-empty-window"}, func(p process) error {
		empty = p.idleCPU()
		return nil
	}))
	if err == nil {
		report("CPU in 5 s, paused / an empty window", paused, empty, 1)
	}
	return err
}

type process struct {
	pid     int
	started time.Time
}

func watch(home string, command []string, observe func(process) error) error {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Env = append(os.Environ(), "HOME="+home)
	started := time.Now()
	if err := cmd.Start(); err != nil {
		return err
	}
	err := observe(process{cmd.Process.Pid, started})
	_ = cmd.Process.Kill() // it may have ended already
	_ = cmd.Wait()         // killed, as intended
	return err
}

// untilMap polls the display until a good part of it is grass.
func (p process) untilMap() (time.Duration, error) {
	for time.Since(p.started) < time.Minute {
		const thumbnail = "-silent -window root -resize 64x36! -filter point -depth 8 rgb:-"
		pixels, err := exec.Command("import", strings.Fields(thumbnail)...).Output()
		if err != nil {
			return 0, fmt.Errorf("import: %w", err)
		}
		green := 0
		for rgb := range slices.Chunk(pixels, 3) {
			if rgb[1] > rgb[0] && int(rgb[1]) > int(rgb[2])+20 {
				green++
			}
		}
		if green > 64*36/20 {
			return time.Since(p.started), nil
		}
		time.Sleep(50 * time.Millisecond)
	}
	return 0, errors.New("no map appeared within a minute")
}

func (p process) residentKB() int64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.pid))
	_, rest, _ := bytes.Cut(status, []byte("VmRSS:"))
	var kb int64
	_, _ = fmt.Sscan(string(rest), &kb) // 0 if the process is gone
	return kb
}

// idleCPU lets the process settle, then counts its CPU time over five seconds.
func (p process) idleCPU() time.Duration {
	used := func() (total time.Duration) {
		stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", p.pid))
		if fields := strings.Fields(string(stat)); len(fields) > 14 {
			for _, field := range fields[13:15] { // user and system time, in hundredths of a second
				ticks, _ := strconv.Atoi(field)
				total += time.Duration(ticks) * 10 * time.Millisecond
			}
		}
		return total
	}
	time.Sleep(6 * time.Second)
	before := used()
	time.Sleep(5 * time.Second)
	return used() - before
}

type emptyGame struct{}

func (emptyGame) Update() error              { return nil }
func (emptyGame) Draw(*ebiten.Image)         {}
func (emptyGame) Layout(w, h int) (int, int) { return w, h }

func runEmptyWindow() error {
	ebiten.SetWindowSize(screenWidth, screenHeight)
	return ebiten.RunGame(emptyGame{})
}
