//go:build !windows && !js && !ebitenginevmguest

package sound

import "syscall"

func windowless() *syscall.SysProcAttr { return nil }
