//go:build linux

package session

import (
	"bufio"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/calendar"
	"zooroute/game/save"
	"zooroute/internal/e2e/rig"
	"zooroute/internal/gametest"
)

const childVariable = "ZOOROUTE_TEST_FOLDER"

// child is this very test in another process, which finds its folder in childVariable.
func child(t *testing.T, folder string) *exec.Cmd {
	process := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	process.Env = append(os.Environ(), childVariable+"="+folder)
	return process
}

func TestAKilledProcessLeavesAWholeSave(t *testing.T) {
	if folder := os.Getenv(childVariable); folder != "" {
		s := newPlace(t, folder).resume(t)
		for {
			autoplay.Balanced.Step(s.game)
			rig.Must(t, s.Save())
			fmt.Println(s.game.Now())
		}
	}
	p := newPlace(t, t.TempDir())
	twin, random, midWrite := p.seedFullPark(t), rand.New(rand.NewPCG(1, 2)), 0
	kills := rig.Scaled(10, 200)
	for range kills {
		confirmed := p.killWhileSaving(t, time.Duration(random.Int64N(int64(60*time.Millisecond))))
		if drafts, _ := filepath.Glob(filepath.Join(p.folder, "*.tmp")); len(drafts) > 0 {
			midWrite++
		}
		opened := p.open(t)
		opened.Slot.Close()
		for twin.Now() < opened.Game.Now() {
			autoplay.Balanced.Step(twin)
		}
		if opened.Backup != 0 || opened.Game.Now() < confirmed || opened.Game.Hash() != twin.Hash() {
			t.Fatalf("tick %d was saved, but backup %d opened at tick %d, or as another game",
				confirmed, opened.Backup, opened.Game.Now())
		}
	}
	t.Logf("%d kills, of which %d left a draft behind; %d animals", kills, midWrite, len(twin.Player().Animals))
}

// seedFullPark saves one, and returns it.
func (p *place) seedFullPark(t *testing.T) *game.Game {
	s := p.Begin(save.Opened{Game: gametest.FullPark(t, 1), Slot: p.Library.Create()})
	defer s.Close()
	s.Keep()
	rig.Must(t, s.Save())
	return s.game
}

// killWhileSaving returns the last tick that the process said it had saved.
func (p *place) killWhileSaving(t *testing.T, delay time.Duration) (confirmed calendar.Tick) {
	process := child(t, p.folder)
	pipe, err := process.StdoutPipe()
	rig.Must(t, err)
	rig.Must(t, process.Start())
	output := bufio.NewReader(pipe)
	_, err = fmt.Fscanln(output, &confirmed)
	rig.Must(t, err)
	if _, err := p.Library.Open(p.slots(t)[0].ID, p.Rules, nil); !errors.Is(err, save.Busy) {
		t.Errorf("opening the slot of a running process gave %v", err)
	}
	time.Sleep(delay)
	rig.Must(t, process.Process.Kill())
	for err == nil {
		_, err = fmt.Fscanln(output, &confirmed)
	}
	process.Wait()
	return confirmed
}

func TestAFullDisk(t *testing.T) {
	testRefusedWrites(t, save.Full, func(string) (mend func() error) {
		var usual syscall.Rlimit
		rig.Must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
		// The kernel takes the first bytes of each file and refuses the rest.
		rig.Must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 512, Max: usual.Max}))
		return func() error { return syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual) }
	})
}

func TestAReadOnlyFolder(t *testing.T) {
	testRefusedWrites(t, save.Forbidden, func(folder string) (mend func() error) {
		const nobody = 65534
		user := os.Geteuid()
		rig.Must(t, errors.Join(os.Chmod(filepath.Dir(folder), 0o755), os.Chmod(folder, 0o555)))
		if user == 0 { // root writes anywhere
			rig.Must(t, syscall.Seteuid(nobody))
		}
		return func() error { return errors.Join(syscall.Seteuid(user), os.Chmod(folder, 0o755)) }
	})
}

// testRefusedWrites runs in a process of its own, since spoil changes the whole process.
func testRefusedWrites(t *testing.T, want save.Fault, spoil func(folder string) (mend func() error)) {
	folder := os.Getenv(childVariable)
	if folder == "" {
		if output, err := child(t, t.TempDir()).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		return
	}
	p := newPlace(t, folder)
	old := p.seed(t).Hash()
	mend := spoil(folder)
	s := p.resume(t)
	for range save.Backups + 2 {
		s.game.Step()
		if err := s.Save(); !errors.Is(err, want) || s.Status().Err == nil {
			t.Fatalf("saving gave %v, want %q", err, want)
		}
	}
	if data, err := p.Library.Export(p.slots(t)[0].ID); err != nil || p.decode(t, data).Hash() != old {
		t.Errorf("the old save is lost: %v", err)
	}
	if _, err := s.Export(); err != nil || p.decode(t, p.delivered).Hash() != s.game.Hash() {
		t.Errorf("the export failed: %v", err)
	}
	rig.Must(t, mend())
	rig.Must(t, s.Save())
	s.Close()
	if p.open(t).Game.Hash() != s.game.Hash() {
		t.Error("saving did not recover")
	}
}
