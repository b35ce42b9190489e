//go:build !ebitenginevmguest

package sound

import (
	"syscall"

	"golang.org/x/sys/windows"
)

// windowless keeps a console from flashing up for the probe.
func windowless() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
}
