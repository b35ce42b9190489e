package save

import (
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"syscall/js"
)

// Browser is a Store in localStorage, the one storage that a closing tab can still write
// to. Its value is the prefix of its keys, and each file is kept as base64.
type Browser string

func (b Browser) key(name string) string { return string(b) + name }

// withStorage turns JavaScript's exceptions into errors. Merely naming localStorage throws
// where it is blocked, and only Call reports an exception to Go, hence Reflect.get.
func withStorage(use func(storage js.Value) error) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			fault := Forbidden
			if thrown.Type() == js.TypeObject && thrown.Get("name").String() == "QuotaExceededError" {
				fault = Full
			}
			err = fmt.Errorf("%w: %s", fault, js.Global().Call("String", thrown.Value))
		default: // such as a storage that is null
			err = fmt.Errorf("%w: %v", Forbidden, thrown)
		}
	}()
	return use(js.Global().Get("Reflect").Call("get", js.Global(), "localStorage"))
}

// List implements Store.
func (b Browser) List() (names []string, err error) {
	err = withStorage(func(storage js.Value) error {
		for i := 0; ; i++ {
			key := storage.Call("key", i)
			if key.IsNull() {
				return nil
			}
			if name, ok := strings.CutPrefix(key.String(), string(b)); ok {
				names = append(names, name)
			}
		}
	})
	return names, err
}

// Read implements Store.
func (b Browser) Read(name string) (data []byte, err error) {
	err = withStorage(func(storage js.Value) (err error) {
		item := storage.Call("getItem", b.key(name))
		if item.IsNull() {
			return fs.ErrNotExist
		}
		if data, err = base64.StdEncoding.DecodeString(item.String()); err != nil {
			return fmt.Errorf("%w: %w", Damaged, err)
		}
		return nil
	})
	return data, err
}

// Write implements Store.
func (b Browser) Write(name string, data []byte) error {
	return withStorage(func(storage js.Value) error {
		storage.Call("setItem", b.key(name), base64.StdEncoding.EncodeToString(data))
		return nil
	})
}

// Rename implements Store.
func (b Browser) Rename(from, to string) error {
	return withStorage(func(storage js.Value) error {
		storage.Call("setItem", b.key(to), storage.Call("getItem", b.key(from)))
		storage.Call("removeItem", b.key(from))
		return nil
	})
}

// Remove implements Store.
func (b Browser) Remove(name string) error {
	return withStorage(func(storage js.Value) error {
		storage.Call("removeItem", b.key(name))
		return nil
	})
}

// Lock implements Store with a Web Lock, which pages have only over HTTPS or on localhost.
func (b Browser) Lock(name string) (func(), error) {
	locks := js.Global().Get("navigator").Get("locks")
	if !locks.Truthy() {
		return nil, errors.ErrUnsupported
	}
	// The browser keeps the lock until this promise is resolved.
	var resolve js.Value
	keep := js.FuncOf(func(_ js.Value, args []js.Value) any { resolve = args[0]; return nil })
	defer keep.Release()
	held := js.Global().Get("Promise").New(keep)

	answer := make(chan error, 1)
	granted := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if args[0].IsNull() {
			answer <- Busy
			return nil
		}
		answer <- nil
		return held
	})
	defer granted.Release()
	refused := js.FuncOf(func(js.Value, []js.Value) any { answer <- Forbidden; return nil })
	defer refused.Release()
	locks.Call("request", b.key(name), map[string]any{"ifAvailable": true}, granted).Call("catch", refused)
	if err := <-answer; err != nil {
		return nil, err
	}
	return func() { resolve.Invoke() }, nil
}
