package save

import (
	"errors"
	"syscall"
)

// The system's codes that package syscall does not name.
const (
	errorWriteProtect     syscall.Errno = 19
	errorSharingViolation syscall.Errno = 32
	errorHandleDiskFull   syscall.Errno = 39
	errorDiskFull         syscall.Errno = 112
	flagDeleteOnClose                   = 0x04000000
)

func isFull(err error) bool {
	return errors.Is(err, errorDiskFull) || errors.Is(err, errorHandleDiskFull)
}

func isReadOnly(err error) bool { return errors.Is(err, errorWriteProtect) }

// lockFile opens a file that it shares with nobody.
func lockFile(path string) (unlock func(), err error) {
	name, err := syscall.UTF16PtrFromString(path)
	if err != nil {
		return nil, err
	}
	handle, err := syscall.CreateFile(name, syscall.GENERIC_WRITE, 0, nil, syscall.OPEN_ALWAYS, flagDeleteOnClose, 0)
	if errors.Is(err, errorSharingViolation) {
		return nil, Busy
	}
	if err != nil {
		return nil, Classify(err)
	}
	return func() { syscall.CloseHandle(handle) }, nil
}
