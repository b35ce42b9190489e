package launch

import (
	"errors"
	"syscall/js"

	"zooroute/game/save"
	"zooroute/game/save/session"
	"zooroute/scenes"
	"zooroute/scenes/skins"
)

// skinConfig says how skins leave a page.
func (*Config) skinConfig() skins.Config { return skins.Config{Deliver: download} }

// settle gives a game the storage and the events of a page, and returns where its settings are.
func (c *Config) settle(options *scenes.Options) save.Store {
	picked := make(chan session.Incoming, 1)
	options.Home = &session.Home{
		Library: save.Library{Store: save.Browser("zooroute/saves/")},
		Now:     now, Deliver: download, Pick: picker(picked), Picked: picked, Saved: forgetSeed,
	}
	options.OnHide = func(hide func()) {
		// A hidden tab gets no more updates, and may be closed with no other warning.
		listen(document(), "visibilitychange", func() {
			if document().Get("hidden").Bool() {
				hide()
			}
		})
		listen(js.Global(), "pagehide", hide)
	}
	return settingsStore()
}

// settingsStore is also read by the loading page, for its language.
func settingsStore() save.Store { return save.Browser("zooroute/") }

func document() js.Value { return js.Global().Get("document") }

// listen lasts as long as the page.
func listen(target js.Value, event string, handle func()) {
	target.Call("addEventListener", event, js.FuncOf(func(js.Value, []js.Value) any {
		handle()
		return nil
	}))
}

// forgetSeed rewrites the address, so that a reload offers the saved zoo and not a new one.
func forgetSeed() {
	address := js.Global().Get("URL").New(js.Global().Get("location").Get("href"))
	for _, name := range [...]string{"seed", "size", "land"} {
		if query := address.Get("searchParams"); query.Call("has", name).Bool() {
			query.Call("delete", name)
			js.Global().Get("history").Call("replaceState", nil, "", address)
		}
	}
}

func download(name string, data []byte) (where string, err error) {
	const keepMillis = 60_000 // ample for the browser to start reading
	bytes, urls := js.Global().Get("Uint8Array").New(len(data)), js.Global().Get("URL")
	js.CopyBytesToJS(bytes, data)
	blob := js.Global().Get("Blob").New([]any{bytes}, map[string]any{"type": "application/octet-stream"})
	url := urls.Call("createObjectURL", blob)
	link := document().Call("createElement", "a")
	link.Set("href", url)
	link.Set("download", name)
	link.Call("click")
	js.Global().Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, url), keepMillis)
	return name, nil
}

// picker returns a function that opens the browser's file chooser.
func picker(picked chan<- session.Incoming) func() {
	chooser := document().Call("createElement", "input")
	chooser.Set("type", "file") // with no filter: phones grey out extensions that they do not know
	chooser.Set("hidden", true)
	document().Get("body").Call("append", chooser)
	listen(chooser, "change", func() {
		if file := chooser.Get("files").Index(0); file.Truthy() {
			select {
			case picked <- func() ([]byte, error) { return read(file) }:
			default:
			}
		}
		chooser.Set("value", "") // so that the same file can be chosen again
	})
	return func() { chooser.Call("click") }
}

func read(file js.Value) ([]byte, error) {
	if file.Get("size").Float() > save.MaxBytes {
		return nil, save.TooBig
	}
	result := make(chan js.Value, 1)
	settled := js.FuncOf(func(_ js.Value, args []js.Value) any {
		result <- args[0]
		return nil
	})
	defer settled.Release()
	file.Call("arrayBuffer").Call("then", settled, settled)
	buffer := <-result
	if !buffer.InstanceOf(js.Global().Get("ArrayBuffer")) {
		return nil, errors.New(js.Global().Call("String", buffer).String())
	}
	data := make([]byte, buffer.Get("byteLength").Int())
	js.CopyBytesToGo(data, js.Global().Get("Uint8Array").New(buffer))
	return data, nil
}
