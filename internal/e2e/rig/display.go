package rig

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// Display is a private X server, so that no test opens a window on anyone's desktop.
type Display struct {
	Name   string // the value for DISPLAY
	server *exec.Cmd
}

// StartDisplay runs the Xvfb at a path, on a display number that is free.
func StartDisplay(xvfb string) (*Display, error) {
	var log bytes.Buffer
	server := exec.Command(xvfb, "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp", "-noreset")
	server.Stderr, server.SysProcAttr = &log, endsWithParent()
	output, err := server.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := server.Start(); err != nil {
		return nil, err
	}
	d := &Display{server: server}
	number, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		d.Stop()
		return nil, fmt.Errorf("%s did not start:\n%s", xvfb, &log)
	}
	d.Name = ":" + strings.TrimSpace(number)
	return d, nil
}

// Stop ends the server. It is interrupted rather than killed, so that it removes its socket.
func (d *Display) Stop() {
	_ = d.server.Process.Signal(os.Interrupt) // it may have ended already
	_ = d.server.Wait()
}

// NeedDisplay starts a display for the length of a test, and returns the value for DISPLAY.
func NeedDisplay(t testing.TB) string {
	t.Helper()
	d, err := StartDisplay(Xvfb().Need(t))
	Must(t, err)
	t.Cleanup(d.Stop)
	return d.Name
}
