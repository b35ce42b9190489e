//go:build linux && amd64

package replay_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"zooroute/game/replay"
	"zooroute/game/save"
	"zooroute/internal/e2e/rig"
)

func TestEveryTargetReplaysAlike(t *testing.T) {
	for386, forWasm := buildTests(t, "GOARCH=386"), buildTests(t, "GOOS=js", "GOARCH=wasm")
	eachRecording(t, 10, func(t *testing.T, start string, recording replay.Recording) {
		path := filepath.Join(t.TempDir(), "recording")
		data, err := save.EncodeRecording(save.Card{}, recording)
		rig.Must(t, err)
		rig.Must(t, os.WriteFile(path, data, 0o600))

		replayWith := func(t *testing.T, command ...string) {
			process := exec.Command(command[0], append(command[1:], "-test.run=ReplaysFromItsFile", "-test.v")...)
			// WebAssembly has little room for an environment.
			process.Env = []string{recordingVariable + "=" + path, startVariable + "=" + start}
			output := run(t, process)
			if !strings.Contains(output, recording.Hash) {
				t.Error("the recording was not played")
			}
			t.Log(output)
		}
		t.Run("amd64", func(t *testing.T) { replayWith(t, os.Args[0]) })
		t.Run("386", func(t *testing.T) { replayWith(t, for386) })
		t.Run("wasm", func(t *testing.T) {
			node, goRoot := rig.Node().Need(t), strings.TrimSpace(run(t, exec.Command("go", "env", "GOROOT")))
			replayWith(t, node, filepath.Join(goRoot, "lib/wasm/wasm_exec_node.js"), forWasm)
		})
	})
}

func buildTests(t *testing.T, target ...string) (program string) {
	program = filepath.Join(t.TempDir(), "tests")
	build := exec.Command("go", "test", "-c", "-vet=off", "-o", program)
	build.Env = append(os.Environ(), target...)
	run(t, build)
	return program
}

func run(t *testing.T, process *exec.Cmd) string {
	t.Helper()
	output, err := process.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", process, err, output)
	}
	return string(output)
}
