package website

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// addProgram compiles the game, and adds the loader of the same Go release.
func (s site) addProgram(repoRoot, mainPackage string) error {
	scratch, err := os.MkdirTemp("", "zooroute-web")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	program := filepath.Join(scratch, plainProgram)
	if _, err := runGo(repoRoot, "build", "-trimpath", "-ldflags", "-s -w", "-o", program, mainPackage); err != nil {
		return err
	}
	if s[plainProgram], err = os.ReadFile(program); err != nil {
		return err
	}
	if s[packedProgram], err = compress(s[plainProgram]); err != nil {
		return err
	}
	goroot, err := runGo(repoRoot, "env", "GOROOT")
	if err != nil {
		return err
	}
	s["wasm_exec.js"], err = os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	return err
}

func runGo(dir string, args ...string) (string, error) {
	var stderr bytes.Buffer
	command := exec.Command("go", args...)
	command.Dir, command.Stderr = dir, &stderr
	command.Env = append(command.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s for the browser: %w\n%s", args[0], err, bytes.TrimSpace(stderr.Bytes()))
	}
	return strings.TrimSpace(string(output)), nil
}

func compress(data []byte) ([]byte, error) {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	if _, err := writer.Write(data); err != nil {
		return nil, err
	}
	err := writer.Close()
	return packed.Bytes(), err
}
