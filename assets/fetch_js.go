package assets

import (
	"errors"
	"fmt"
	"syscall/js"
	"time"
)

// patience is how long a download may go without a byte. A limit on the whole
// would fail slow connections that work.
const patience = 30 * time.Second

// fetch uses the browser's own, since net/http would add megabytes to the
// program.
func fetch(url string) ([]byte, error) {
	if data, ok := takePreloaded(url); ok {
		return data, nil
	}
	controller := js.Global().Get("AbortController").New()
	watchdog := time.AfterFunc(patience, func() { controller.Call("abort") })
	defer watchdog.Stop()

	response, err := await(js.Global().Call("fetch", url, map[string]any{"signal": controller.Get("signal")}))
	if err != nil {
		return nil, err
	}
	if !response.Get("ok").Bool() || !response.Get("body").Truthy() {
		return nil, fmt.Errorf("the server answered %d", response.Get("status").Int())
	}
	var data []byte
	for reader := response.Get("body").Call("getReader"); ; watchdog.Reset(patience) {
		chunk, err := await(reader.Call("read"))
		if err != nil {
			return nil, err
		}
		if chunk.Get("done").Bool() {
			return data, nil
		}
		data = appendBytes(data, chunk.Get("value"))
	}
}

// takePreloaded claims a file that the page downloaded alongside the program.
func takePreloaded(url string) ([]byte, bool) {
	preloaded := js.Global().Get("zooroutePreloaded")
	if !preloaded.Truthy() || !preloaded.Get(url).Truthy() {
		return nil, false
	}
	defer preloaded.Delete(url)
	return appendBytes(nil, preloaded.Get(url)), true
}

func appendBytes(data []byte, array js.Value) []byte {
	start := len(data)
	data = append(data, make([]byte, array.Length())...)
	js.CopyBytesToGo(data[start:], array)
	return data
}

func await(promise js.Value) (result js.Value, err error) {
	done := make(chan struct{})
	resolve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		result = args[0]
		close(done)
		return nil
	})
	defer resolve.Release()
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(js.Global().Call("String", args[0]).String())
		close(done)
		return nil
	})
	defer reject.Release()
	promise.Call("then", resolve, reject)
	<-done
	return result, err
}
