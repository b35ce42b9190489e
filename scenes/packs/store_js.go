package packs

import (
	"fmt"
	"io/fs"
	"syscall/js"

	"zooroute/assets/skin"
	"zooroute/game/save/idb"
)

// HasFolders is false in a browser, where skins come and go as zips.
const HasFolders = false

// store is an IndexedDB database of zips, which are too large for local storage. What the
// browser refuses to keep stays in memory until the page closes.
type store map[string][]byte

const database = "zooroute-skins"

func newStore(string) store { return store{} }

func pathID(path string) ID { return ID(path) }

func (s store) read(name string) ([]byte, error) {
	if data, ok := s[name]; ok {
		return data, nil
	}
	value, err := transact("get", name)
	if err != nil || !value.Truthy() {
		return nil, fmt.Errorf("%s: the browser no longer has this pack; drop it on the window again", name)
	}
	data := make([]byte, value.Length())
	js.CopyBytesToGo(data, value)
	return data, nil
}

func (s store) write(name string, data []byte) error {
	_, err := transact("put", toArray(data), name)
	if delete(s, name); err != nil {
		s[name] = data
	}
	return err
}

func (s store) open(source string) (fs.FS, error) {
	data, err := s.read(source)
	if err != nil {
		return nil, err
	}
	return skin.OpenZip(source, data)
}

func (store) folder(string) string { return "" }

func (store) editable(source string) bool { return source != "" }

func (s store) saveManifest(source string, files skin.Files) error {
	return s.write(source, files.Zip())
}

// holds asks the database too, which another tab may have added to.
func (s store) holds(name string) bool {
	_, err := s.read(name + ".zip")
	return err == nil
}

// add needs a name that is free. If the browser has no room it fails, but the id works until the page closes.
func (s store) add(name string, files skin.Files) (ID, error) {
	name += ".zip"
	return ID(name), s.write(name, files.Zip())
}

func (s store) release(id ID) {
	delete(s, string(id))
	_, _ = transact("delete", string(id)) // at worst it takes up room
}

func toArray(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

// transact makes one request of the store, and waits until it is committed.
func transact(method string, args ...any) (js.Value, error) {
	return idb.Database(database).Request(method, args...)
}

func (l *loader) handOver(_ ID, name string, files skin.Files) (Update, error) {
	where, err := l.config.Deliver(name+".zip", files.Zip())
	return Update{News: Downloaded, Detail: where}, err
}
