package launch

import (
	"syscall/js"

	"zooroute/game/save"
	"zooroute/game/save/session"
	"zooroute/scenes"
	"zooroute/scenes/packs"
)

// packConfig says how packs leave a page.
func (*Config) packConfig() packs.Config { return packs.Config{Deliver: download} }

// settle gives a game the storage and the events of a page, and returns where its settings are.
func (c *Config) settle(options *scenes.Options) save.Store {
	door, storage := newDoor(), newPersistence()
	options.Home = &session.Home{
		Library: library(), Now: now, Deliver: download, Pick: door.pick, Picked: door.saves,
		Fragile: storage.fragile, Installer: installer,
		Saved: func() {
			forgetSeed()
			storage.request()
		},
	}
	options.Files = door.others
	options.OnHide = watchPage
	return settingsStore()
}

// settingsStore is also read by the loading page, for its language.
func settingsStore() save.Store { return save.Browser("zooroute/") }

func document() js.Value { return js.Global().Get("document") }

// listen lasts as long as the page, and hears an event before the engine does.
func listen(target js.Value, event string, handle func(event js.Value)) {
	target.Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}), map[string]any{"capture": true})
}

// watchPage saves whenever the page may be about to go.
func watchPage(saveAtOnce func() (safe bool)) {
	// Being hidden is the last event that a page can count on: a phone closes it with no other.
	listen(document(), "visibilitychange", func(js.Value) {
		if document().Get("hidden").Bool() {
			saveAtOnce()
		}
	})
	listen(js.Global(), "pagehide", func(js.Value) { saveAtOnce() })
	listen(js.Global(), "beforeunload", func(event js.Value) {
		if !saveAtOnce() {
			event.Call("preventDefault")   // the browser asks whether to leave, in its own words
			event.Set("returnValue", true) // the same, for older ones
		}
	})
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
