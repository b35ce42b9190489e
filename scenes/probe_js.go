//go:build probe

package scenes

import (
	"syscall/js"

	"zooroute/scenes/probe"
)

// probe hands a report to the page's script that is waiting for one.
func (a *app) probe() {
	if receive := js.Global().Get(probe.Callback); receive.Truthy() {
		js.Global().Delete(probe.Callback)
		receive.Invoke(string(a.report()))
	}
}
