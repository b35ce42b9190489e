package launch

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// systemMotion returns a function that tells whether "Animation effects" was off at the start.
func systemMotion() (reduced func() bool) {
	const getClientAreaAnimation = 0x1042
	animated := int32(1) // a failure leaves it so
	parameters := windows.NewLazySystemDLL("user32.dll").NewProc("SystemParametersInfoW")
	_, _, _ = parameters.Call(getClientAreaAnimation, 0, uintptr(unsafe.Pointer(&animated)), 0)
	return func() bool { return animated == 0 }
}
