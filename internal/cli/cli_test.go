//go:build !js

package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"zooroute/internal/e2e/rig"
)

type result struct {
	code           int
	stdout, stderr string
}

func runLine(args ...string) result {
	var stdout, stderr strings.Builder
	code := Run(args, &stdout, &stderr)
	return result{code, stdout.String(), stderr.String()}
}

// failsPlainly wants an exit code, and a short message with some words in it.
func (r result) failsPlainly(t *testing.T, code int, words string) {
	t.Helper()
	if r.code != code || r.stdout != "" ||
		!strings.HasPrefix(r.stderr, "zooroute") || !strings.Contains(r.stderr, words) ||
		strings.Contains(r.stderr, "goroutine") || strings.Count(r.stderr, "\n") > 4 {
		t.Errorf("got %+v; want exit code %d and a plain message with %q", r, code, words)
	}
}

func TestMistakesOnTheCommandLine(t *testing.T) {
	for line, words := range map[string]string{
		"wrold":                            `did you mean "world"`,
		"xylophone":                        "the commands are",
		"-colour":                          "-colour",
		"-seed":                            "-seed",
		"-seed zebra":                      "a seed is a whole number",
		"-seed 99999999999999999999":       "a seed is a whole number",
		"-size 31":                         "from 32 to 1024",
		"-lang deutsch":                    "the languages are",
		"shot -seed 1 -lang de -out a.png": "the languages are",
		"world":                            "-seed is required",
		"world -seed 1 -size 1025":         "from 32 to 1024",
		"world -seed 1 more":               `unexpected argument "more"`,
		"route -seed 1 -from 1,1":          "-to is required",
		"route -seed 1 -from 1 -to 2,2":    "X,Y",
		"route -seed 1 -from 1,1,1 -to 2,": "X,Y",
		"shot -seed 1":                     "-out is required",
		"shot -hour 25":                    "from 0 to 24",
		"shot -hour NaN":                   "from 0 to 24",
		"shot -season monsoon":             "winter",
		"shot -frames 0":                   "from 1 to 9999",
		"shot -zoom 0":                     "above 0",
		"shot -window 10x10":               "WxH",
		"shot -scene coats -out a.png":     "-species is required",
		"shot -scene coats -species yeti -out a.png": `there is no species "yeti"`,
		"shot -seed 1 -species lion -out a.png":      "goes with -scene coats",
		"shot -scene moon":                           "the scenes are",
	} {
		t.Run(line, func(t *testing.T) { runLine(strings.Fields(line)...).failsPlainly(t, exitUsage, words) })
	}
}

func TestUnusablePathsAreNamed(t *testing.T) {
	dir := t.TempDir()
	absent := filepath.Join(dir, "absent", "file")
	for _, flag := range []string{"-events", "-skin", "-data", "-pack"} {
		t.Run(flag, func(t *testing.T) {
			runLine("-mute", "-home", dir, "-size", "32", flag, absent).failsPlainly(t, exitFailure, absent)
		})
	}
	rig.Must(t, os.WriteFile(filepath.Join(dir, "world.json"), []byte("{\n\"terrain\": ]"), 0o600))
	runLine("world", "-seed", "1", "-data", dir).failsPlainly(t, exitFailure, "world.json:2")
}

func TestEveryCommandExplainsItself(t *testing.T) {
	overview := runLine("-h").stdout
	for _, c := range commands() {
		r := runLine(strings.Fields(c.name + " -h")...)
		if r.code != 0 || r.stderr != "" ||
			!strings.Contains(r.stdout, c.usage) || !strings.Contains(r.stdout, c.summary) {
			t.Errorf("%s -h gave %+v", c.title(), r)
		}
		if !strings.Contains(overview, c.summary) {
			t.Errorf("zooroute -h leaves out %s", c.title())
		}
	}
}

func TestASecondDataFolderReplacesTheFirstWithANote(t *testing.T) {
	broken := t.TempDir()
	rig.Must(t, os.WriteFile(filepath.Join(broken, "world.json"), []byte("{"), 0o600))
	r := runLine("world", "-seed", "1", "-size", "32", "-data", broken, "-data", t.TempDir())
	if r.code != 0 || !strings.Contains(r.stderr, "give each with -pack") || strings.Contains(r.stdout, "note") {
		t.Errorf("exit %d, with %q", r.code, r.stderr)
	}
}
