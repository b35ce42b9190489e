// Package ffmpeg runs the encoder that the forge needs for sounds and video.
package ffmpeg

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Encode turns raw samples or pixels into a file with the given extension. The options that
// describe the input and the output are written as on a command line.
func Encode(raw []byte, input, output, ext string) ([]byte, error) {
	program, err := exec.LookPath("ffmpeg")
	if err != nil {
		const remedy = "install it with libmp3lame and libvpx, or pick pictures with -only"
		return nil, fmt.Errorf("sounds and video are encoded by ffmpeg: %s: %w", remedy, err)
	}
	// A pipe will not do: ffmpeg goes back to write lengths in the header.
	dir, err := os.MkdirTemp("", "forge")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	file := filepath.Join(dir, "encoded"+ext)
	options := fmt.Sprintf("-v error %s -i - %s -fflags +bitexact -flags +bitexact", input, output)
	command := exec.Command(program, append(strings.Fields(options), file)...)
	command.Stdin = bytes.NewReader(raw)
	if said, err := command.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("ffmpeg %s: %w\n%s", options, err, said)
	}
	return os.ReadFile(file)
}
