package rig

import "syscall"

// endsWithParent keeps a test that panics or times out from leaving a server behind.
func endsWithParent() *syscall.SysProcAttr { return &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM} }
